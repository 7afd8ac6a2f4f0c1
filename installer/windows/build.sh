#!/usr/bin/env bash
# Installs the toolchain, builds the libraries that are missing, and then the targets, or everything, in build/windows.
# Usage: build.sh [TARGET...]
set -euo pipefail
exec </dev/null >&2
# shellcheck source=installer/windows/folders.sh
source "$(dirname "$0")/folders.sh"

for purpose in build mingw windows; do
    "$root/installer/install-packages.sh" "$purpose"
done
# Each after those that it needs.
"$scripts/libraries.sh" icu openssl sqlite3 postgresql-15 qt6-base qcustomplot \
    expat libzip xxhash highway cli11

export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
export CCACHE_BASEDIR=$root
if [[ ! -f $built/build.ninja ]]; then
    cmake --fresh -S "$root" -B "$built" -G Ninja --log-level=WARNING --toolchain "$scripts/toolchain.cmake" \
        -DCMAKE_STAGING_PREFIX="$prefix" -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DINTERFILE_WERROR=ON
fi
ninja -C "$built" -j "$(nproc)" "$@"
