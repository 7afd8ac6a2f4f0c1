# shellcheck shell=bash disable=SC2034 # The scripts that include this use the names.
# The folders of the Windows build. Included by the scripts beside it.

scripts=$(cd -P "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=${scripts%/installer/windows}
built=$root/build/windows
version=$(sed -n 's/^project(Interfile VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")

# These outlive a checkout.
cache=${INTERFILE_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/interfile-windows}
prefix=$cache/prefix

# Where the libraries are that the programs load: ours, zlib and MinGW's threads, and GCC's own.
library_folders=("$prefix/bin" "$prefix/lib" /usr/x86_64-w64-mingw32/lib /usr/lib/gcc/x86_64-w64-mingw32/*-posix)
