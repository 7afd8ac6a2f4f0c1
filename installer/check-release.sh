#!/usr/bin/env bash
# Shows that the last commit builds, passes its tests, packages and runs on a bare Debian 12. Run it as root.
#
# Usage: check-release.sh FOLDER [STEP...]
#
#   clone     copies a bare root to FOLDER/source, and clones the project into it; later, only pulls
#   run       runs installer/run.sh there, then a merge on the command line and in the window
#   tests     runs tests/run.sh there
#   package   runs installer/package.sh there, and copies the package to FOLDER
#   install   installs that package in a second bare root, FOLDER/installed, and runs both merges
#
# Without a step, it takes all five. debootstrap makes the bare root, in BARE_ROOT or FOLDER/bare, unless it is there.
# git, Xvfb and xdotool stay outside the roots, so that they cannot supply what the project forgot to ask for.
set -euo pipefail
project=$(cd -P "$(dirname "$0")/.." && pwd)
folder=$(realpath -m "${1:?Usage: check-release.sh FOLDER [STEP...]}")
bare=${BARE_ROOT-$folder/bare}
shift
# shellcheck source=installer/window-checks.sh
source "$project/installer/window-checks.sh"

# inside ROOT COMMAND...: its mounts and processes end with it.
inside() {
    unshare --pid --kill-child --mount-proc="$1/proc" chroot "$1" \
        env --ignore-environment HOME=/root PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "${@:2}"
}

copy_bare_root() {
    if [[ ! -d $bare ]]; then
        debootstrap --variant=minbase bookworm "$bare.partial"
        mv "$bare.partial" "$bare"
    fi
    cp --archive --no-target-directory "$bare/" "$1"
    # As on a running system, but with no service started by its package.
    chmod 1777 "$1/dev/shm"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$1/usr/sbin/policy-rc.d"
}

# merge_in_window ROOT PROGRAM JOB RESULT
merge_in_window() (
    exec {announcement}< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -noreset 2>/dev/null)
    # The program ends with its display.
    trap 'kill "$server"' EXIT
    server=$!
    read -r -u "$announcement" number
    export DISPLAY=:$number
    inside "$1" DISPLAY="$DISPLAY" "$2" "$3" &>"$folder/window.log" &
    eventually open_run_dialog
    xdotool key ctrl+a type "$4"
    xdotool key Return
    eventually is_merged "$1$4"
)

# merge_both_ways ROOT PROGRAM_FOLDER SAMPLES_FOLDER
merge_both_ways() {
    local work
    work=$(inside "$1" mktemp -d)
    inside "$1" "$2/interfile-cli" merge "$3"/ledger-{north,south}.csv --key Invoice --presort secondary \
        --save-job "$work/ledger.interfile" | diff <(expected_merge) -
    echo "$2/interfile-cli merged the samples."
    merge_in_window "$1" "$2/interfile" "$work/ledger.interfile" "$work/window.csv"
    echo "$2/interfile merged the samples in the window."
}

step_clone() {
    if [[ -d $folder/source/interfile ]]; then
        git -C "$folder/source/interfile" pull --ff-only
    else
        copy_bare_root "$folder/source"
        git clone "file://$project" "$folder/source/interfile"
    fi
}

step_run() {
    inside "$folder/source" /interfile/installer/run.sh
    merge_both_ways "$folder/source" /interfile/build/bin /interfile/resources/samples
}

step_tests() {
    inside "$folder/source" /interfile/tests/run.sh
}

step_package() {
    inside "$folder/source" /interfile/installer/package.sh
    rm -f "$folder"/interfile_*.deb
    cp "$folder"/source/interfile/build/interfile_*.deb "$folder"
}

step_install() {
    local root=$folder/installed
    rm -rf --one-file-system "$root"
    copy_bare_root "$root"
    cp "$folder"/interfile_*.deb "$root/interfile.deb"
    inside "$root" apt-get --quiet update
    inside "$root" apt-get --quiet install --yes --no-install-recommends /interfile.deb
    merge_both_ways "$root" /usr/bin /usr/share/interfile/samples
}

"$project/installer/install-packages.sh" release
mkdir -p "$folder"
(($# > 0)) || set -- clone run tests package install
for step; do
    echo "=== $step"
    "step_$step"
done
echo "Passed: $*"
