file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(ui_test_support STATIC ${support} ${process_support}
    ../support/command_line.cpp ../support/postgresql_server.cpp ../support/scratch_folder.cpp
    ../support/watched_file_system.cpp ../support/workbook_parts.cpp ../support/zip_archive.cpp)
target_link_libraries(ui_test_support PUBLIC interfile_ui Qt6::Test)
target_precompile_headers(ui_test_support PRIVATE <QtWidgets> <QTest> ${standard_headers})

add_tests_in_this_folder(ui_test_support)
find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
target_link_libraries(servers_test PRIVATE $<LINK_ONLY:Qt6::Network>)

add_executable(window_bench EXCLUDE_FROM_ALL ../bench/window_bench.cpp)
target_link_libraries(window_bench PRIVATE ui_test_support)
target_precompile_headers(window_bench REUSE_FROM ui_test_support)

# For docs/pictures.sh.
add_executable(pictures EXCLUDE_FROM_ALL pictures.cpp)
set_target_properties(pictures PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(pictures PRIVATE ui_test_support)
