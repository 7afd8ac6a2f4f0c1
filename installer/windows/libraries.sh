#!/usr/bin/env bash
# Builds libraries for Windows from Debian's source packages, each by the recipe of its name in libraries/.
# What is built is skipped, what was interrupted goes on, and a recipe that has changed runs again.
# Usage: libraries.sh SOURCE_PACKAGE...
set -euo pipefail
exec </dev/null >&2
# shellcheck source=installer/windows/folders.sh
source "$(dirname "$0")/folders.sh"

host=x86_64-w64-mingw32
# shellcheck disable=SC2034 # Recipes use it.
compilers=("CC=$host-gcc-posix" "CXX=$host-g++-posix")
MAKEFLAGS=-j$(nproc)
export MAKEFLAGS

# apt with lists of our own, which name the sources of this computer's Debian archives. It needs no administrator.
apt_for_sources() {
    "$1" -o Dir::Etc::sourcelist="$cache/apt/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User=root "${@:2}"
}

list_sources() {
    mkdir -p "$cache/apt/lists/partial"
    # shellcheck disable=SC2016 # apt fills these in.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' |
        awk '!seen[$0]++' >"$cache/apt/sources.list"
    apt_for_sources apt-get -qq update
}

# Unpacks the newest version that the archive has, with Debian's patches. A mirror may list one before it has it.
unpack() {
    local name=$1 offered
    rm -rf download unpacked
    mkdir download
    list_sources
    for offered in $(apt_for_sources apt-cache showsrc --only-source "$name" | sed -n 's/^Version: //p' | sort -urV); do
        if (cd download && apt_for_sources apt-get -qq source --download-only --only-source "$name=$offered"); then
            dpkg-source --extract download/*_"${offered#*:}".dsc unpacked
            mv unpacked source
            return
        fi
    done
    echo "Debian's archive has no source of $name."
    return 1
}

# For recipes: configures, builds and installs a CMake project. Usage: cmake_project FOLDER [OPTION...]
cmake_project() {
    cmake -S "$1" -B . -G Ninja --toolchain "$scripts/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_{INSTALL,STAGING}_PREFIX="$prefix" "${@:2}"
    ninja -j "$(nproc)" install
}

# A recipe runs in an empty or half-built folder, beside ../source, and installs into $prefix.
build() {
    local name=$1
    [[ -d source ]] || unpack "$name"
    mkdir -p build
    # shellcheck source=/dev/null
    (cd build && source "$scripts/libraries/$name.sh")
    install -D -m 644 source/debian/copyright "$prefix/licences/$name.txt"
    dpkg-parsechangelog --file source/debian/changelog --show-field Version >"$prefix/licences/$name.version"
}

for name in "$@"; do
    folder=$cache/libraries/$name
    recipe=$(grep --invert-match '^ *#' "$scripts/libraries/$name.sh" | sha256sum)
    mkdir -p "$folder"
    exec 9>"$folder/lock"
    flock 9
    [[ -f $folder/built && $(<"$folder/built") == "$recipe" ]] && continue
    echo "Building $name for Windows. Its log is $folder/log"
    trap 'tail -n 30 "$folder/log"' ERR
    (cd "$folder" && build "$name") >"$folder/log" 2>&1
    echo "$recipe" >"$folder/built"
done
