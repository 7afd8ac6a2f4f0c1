file(GLOB support CONFIGURE_DEPENDS ../support/*.cpp)
add_library(core_test_support STATIC ${support} ${process_support})
compile_by_folder(core_test_support)
target_link_libraries(core_test_support PUBLIC interfile_core Qt6::Test)
target_precompile_headers(core_test_support PRIVATE <QtCore> <QTest> ${standard_headers})

add_tests_in_this_folder(core_test_support)

find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
target_link_libraries(database_test PRIVATE $<LINK_ONLY:Qt6::Network>)
target_link_libraries(trino_test PRIVATE $<LINK_ONLY:Qt6::Network>)

# The test sees each call of throwIfStopped, so that it can cancel a run there.
set(stop_check _ZN9interfile14throwIfStoppedERKSt10stop_token)
target_compile_definitions(fault_test PRIVATE STOP_CHECK_SYMBOL="${stop_check}")
target_link_options(fault_test PRIVATE LINKER:--wrap=${stop_check})

if(NOT WIN32)
    # The test stands in for a file system that lacks these calls, or fails them.
    target_link_options(commit_test PRIVATE LINKER:--wrap=renameat2,--wrap=link,--wrap=fsync)
endif()
