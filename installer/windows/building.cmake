# How everything is compiled and linked for Windows 10 and later.

enable_language(RC)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
# A folder's unit has more sections than the plain object format can number.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# As much stack as on Linux, where the limits on nesting were chosen.
add_link_options(LINKER:--stack,0x800000)
