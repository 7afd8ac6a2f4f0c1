# shellcheck shell=bash
# What the checks of an installed Interfile share. Included by check-release.sh and windows/check-setup.sh.

# eventually COMMAND...: repeats it for up to a minute, until it succeeds.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || { echo "Gave up on: $*" >&2 && return 1; }
        sleep 1
    done
}

# The samples hold no line break in a cell, so sort(1) can say what their merge must be.
expected_merge() {
    local samples=${BASH_SOURCE[0]%/*}/../resources/samples
    head -n 1 "$samples/ledger-north.csv"
    tail --quiet -n +2 "$samples"/ledger-{north,south}.csv | LC_ALL=C sort --stable -t , -k 1,1
}

is_merged() { expected_merge | cmp --silent - "$1"; }

focus() { xdotool search --onlyvisible --name "$1" windowfocus --sync 2>/dev/null; }

# Run stays disabled until the tables are read.
open_run_dialog() { focus '^Save the' || { focus 'Interfile$' && xdotool key ctrl+r && false; }; }
