cmake_minimum_required(VERSION 3.25)
project(Interfile VERSION 0.2.0 LANGUAGES CXX)

option(INTERFILE_DESKTOP "Build the desktop as well as the command line" ON)
option(INTERFILE_TESTS "Build the tests" ON)
option(INTERFILE_WERROR "Treat warnings as errors" OFF)
option(INTERFILE_UNITY "Compile the sources of each folder as one unit" ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${INTERFILE_WERROR}>:-Werror>)
# Designated initializers leave members at their defaults on purpose.
add_compile_options(-Wno-missing-field-initializers)

if(WIN32)
    set(other_system posix)
    include(installer/windows/building.cmake)
else()
    set(other_system win32)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

# Precompiled, together with the Qt module that a target uses.
set(standard_headers <condition_variable> <deque> <random> <ranges> <set> <span> <stop_token> <thread>)

# A folder named posix or win32 is compiled for that system alone.
function(list_sources variable)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    list(FILTER found EXCLUDE REGEX "(^|/)${other_system}/")
    list(TRANSFORM found PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Most of a small source's time goes to Qt's templates, which the sources of a folder share if they are compiled as one.
# Names that are private to a source must therefore be unique in its folder.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${INTERFILE_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(app/cli)
if(INTERFILE_DESKTOP)
    add_subdirectory(ui)
    add_subdirectory(app/desktop)
endif()
add_subdirectory(installer)
if(INTERFILE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
