# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.
# SHA-256 for reports, and encryption for PostgreSQL. Qt's own connections use Windows' Schannel.

# Every user may create the usual folder of a MinGW build, and so could plant settings that load a library. This one
# needs an administrator.
[[ -f Makefile ]] || ../source/Configure mingw64 --cross-compile-prefix="$host-" CC=gcc-posix --prefix="$prefix" \
    --libdir=lib --openssldir=/Windows/Interfile shared no-{tests,module,legacy,engine,dso,autoload-config,comp}
make build_libs
make install_dev install_runtime_libs
