# run.sh builds these with clang and its sanitizers. Other builds only configure them, so that they are linted.
add_library(fuzz_support OBJECT EXCLUDE_FROM_ALL
    fuzz_input.cpp ../support/sheet_documents.cpp ../support/workbook_parts.cpp ../support/zip_archive.cpp)
target_link_libraries(fuzz_support PUBLIC interfile_core)

function(add_fuzzer name source)
    add_executable(${name}_fuzzer EXCLUDE_FROM_ALL ${source}_fuzzer.cpp)
    target_link_libraries(${name}_fuzzer PRIVATE fuzz_support)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endfunction()

foreach(name IN ITEMS csv expression layout ods workbook)
    add_fuzzer(${name} ${name})
endforeach()
foreach(name IN ITEMS html xls xml2003)
    add_fuzzer(${name} document)
endforeach()

# The targets reach only these folders, and the others would double the time of a sanitized build.
if(CMAKE_BUILD_TYPE STREQUAL "Fuzz")
    get_target_property(sources interfile_core SOURCES)
    list(FILTER sources INCLUDE REGEX "/core/(base|expression|formats|io|table)/")
    set_target_properties(interfile_core PROPERTIES SOURCES "${sources}")
endif()
