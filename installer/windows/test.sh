#!/usr/bin/env bash
# Installs what is missing, builds for Windows, and tests that under Wine. Each step has a new prefix.
#
# Usage: test.sh [STEP...]      without a step, it takes all three
#        test.sh tests [CTEST_ARGUMENT...]
#
#   tests   runs the core's and the window's tests and the worked examples, and names those that it has skipped
#   bytes   runs the same jobs with the programs for Linux and for Windows, and compares what they write
#   setup   makes the packages, installs one, merges the samples in the window, and uninstalls it
set -euo pipefail
# shellcheck source=installer/windows/folders.sh
source "$(dirname "$0")/folders.sh"

# Lets the programs of the build folder find their libraries.
with_libraries() {
    "$scripts/wine.sh" env WINEPATH="$(printf 'Z:%s;' "${library_folders[@]}")" "$@"
}

step_tests() {
    "$root/installer/install-packages.sh" test
    "$scripts/build.sh"
    with_libraries ctest --test-dir "$built" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
    echo "Skipped, as tests of POSIX itself:"
    (cd "$root" && printf '  %s\n' tests/*/posix/*_test.cpp)
    tr -d '\r' <"$built/Testing/Temporary/LastTest.log" | sed -n 's/^SKIP *: \([^(]*\)(.*POSIX only:/  \1:/p' | sort -u
}

step_bytes() {
    "$root/installer/build.sh" interfile-cli
    "$scripts/build.sh" interfile-cli
    with_libraries "$scripts/same_bytes.py" "$root/build/bin/interfile-cli" "$built/bin/interfile-cli.exe"
}

step_setup() {
    "$scripts/package.sh"
    "$scripts/wine.sh" "$scripts/check-setup.sh"
}

"$root/installer/install-packages.sh" wine
if [[ ${2-} == -* ]]; then
    "step_$1" "${@:2}"
    exit
fi
(($# > 0)) || set -- tests bytes setup
for step; do
    echo "=== $step"
    "step_$step"
done
echo "Passed: $*"
