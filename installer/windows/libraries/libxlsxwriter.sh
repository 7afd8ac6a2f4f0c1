# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.
# Static, so that core/io/win32/c_library.cpp can open its files: its own calls know no Unicode names and no long paths.
# Its offsets must have 64 bits, and MinGW's printf writes an exponent with two digits, as Linux does.

cmake_project ../source -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_C_FLAGS="-UUSE_FILE32API -Dfopen64=interfileOpenAgain -D__USE_MINGW_ANSI_STDIO"
