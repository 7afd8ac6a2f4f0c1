# The programs' icon, version details and manifest, and the part of the packages that is Interfile's own.

set(made ${CMAKE_CURRENT_BINARY_DIR})
set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/app.svg)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

foreach(size IN ITEMS 16 24 32 48 64 256)
    add_custom_command(OUTPUT app-${size}.png DEPENDS ${drawing}
        COMMAND ${RSVG_CONVERT} --width ${size} --output app-${size}.png ${drawing})
    list(APPEND pictures app-${size}.png)
endforeach()
add_custom_command(OUTPUT interfile.ico DEPENDS ${pictures} COMMAND ${ICOTOOL} --create -o interfile.ico ${pictures})
add_custom_target(icon DEPENDS interfile.ico)

function(describe_program program description)
    configure_file(windows/program.rc.in ${program}.rc @ONLY)
    set_source_files_properties(${made}/${program}.rc TARGET_DIRECTORY ${program}
        PROPERTIES OBJECT_DEPENDS "${made}/interfile.ico;${CMAKE_CURRENT_SOURCE_DIR}/windows/program.manifest")
    target_sources(${program} PRIVATE ${made}/${program}.rc)
    add_dependencies(${program} icon)
    install(TARGETS ${program} DESTINATION .)
endfunction()

describe_program(interfile-cli "Interfile's command line")
if(INTERFILE_DESKTOP)
    describe_program(interfile "Interfile")
    set_target_properties(interfile PROPERTIES WIN32_EXECUTABLE ON)
    install(FILES windows/qt.conf DESTINATION .)
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/samples DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME Interfile.txt)
