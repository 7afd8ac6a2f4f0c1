find_package(Qt6 6.4 REQUIRED COMPONENTS Network Sql)
find_package(Threads REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
find_program(PYTHON python3 REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy-contrib libhwy)
pkg_check_modules(Workbooks REQUIRED IMPORTED_TARGET libzip expat)
pkg_check_modules(Databases REQUIRED libpq sqlite3)
find_library(ODBC_LIBRARY NAMES odbc odbc32 REQUIRED)
pkg_check_modules(Hashes REQUIRED IMPORTED_TARGET libxxhash libcrypto)

list_sources(sources *.cpp)
add_library(interfile_core STATIC ${sources})
compile_by_folder(interfile_core)
# Highway includes these sources again for each instruction set.
set_source_files_properties(formats/csv/formula_clues.cpp formats/csv/vector_scanner.cpp table/row_splitting.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(interfile_core PUBLIC ${PROJECT_SOURCE_DIR})
# Made while configuring, so that the linter needs no build.
set(lister ${CMAKE_CURRENT_SOURCE_DIR}/formats/html/list_named_characters.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lister})
execute_process(COMMAND ${PYTHON} ${lister} OUTPUT_VARIABLE named_characters COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT generated/named_characters.inc CONTENT "@named_characters@" @ONLY)
target_include_directories(interfile_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_compile_definitions(interfile_core PUBLIC INTERFILE_VERSION="${PROJECT_VERSION}")
target_link_libraries(interfile_core
    PUBLIC Qt6::Core Threads::Threads
    PRIVATE ICU::uc ICU::i18n PkgConfig::Hashes PkgConfig::Highway PkgConfig::Workbooks ZLIB::ZLIB)
# Few files need these, and include them with their module: <QtSql/QSqlQuery>.
target_link_libraries(interfile_core
    PRIVATE $<LINK_ONLY:Qt6::Network> $<LINK_ONLY:Qt6::Sql> ${Databases_LINK_LIBRARIES} ${ODBC_LIBRARY} $<$<BOOL:${WIN32}>:ws2_32>)
target_precompile_headers(interfile_core PRIVATE <QtCore> ${standard_headers})
