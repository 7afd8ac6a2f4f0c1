# What `cmake --install` installs, and where.

if(WIN32)
    include(windows/windows.cmake)
else()
    include(linux/linux.cmake)
endif()
