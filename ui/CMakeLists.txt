find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

list_sources(sources *.cpp *.h)
add_library(interfile_ui STATIC ${sources})
compile_by_folder(interfile_ui)
set_target_properties(interfile_ui PROPERTIES AUTOMOC ON)
target_link_libraries(interfile_ui
    PUBLIC interfile_core Qt6::Widgets
    PRIVATE Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
if(NOT WIN32)
    find_package(Qt6Keychain REQUIRED)
    target_link_libraries(interfile_ui PRIVATE $<LINK_ONLY:qt6keychain>)
endif()
target_precompile_headers(interfile_ui PRIVATE <QtWidgets> ${standard_headers})

# The stencils that theme_icons.cpp tints, eight times as large as their drawings.
file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/icons)
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    set(stencil ${CMAKE_CURRENT_BINARY_DIR}/icons/${name}.png)
    add_custom_command(OUTPUT ${stencil} DEPENDS ${drawing} VERBATIM
        COMMAND sed -e "s/currentColor/red/g" -e "s/var(--primary)/lime/g" -e "s/var(--secondary)/blue/g" ${drawing}
                | ${RSVG_CONVERT} --zoom 8 --output ${stencil})
    list(APPEND stencils ${stencil})
endforeach()
qt_add_resources(interfile_ui icons PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${stencils})

file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.qss ${PROJECT_SOURCE_DIR}/resources/samples/*)
qt_add_resources(interfile_ui assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${assets})

file(GLOB manual CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(interfile_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
