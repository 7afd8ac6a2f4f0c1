#!/usr/bin/env bash
# Uses both packages as a user would, and leaves screenshots in build/windows/screenshots. test.sh runs it in a new
# Wine prefix, in which nothing of the build can be found.
set -euo pipefail
# shellcheck source=installer/windows/folders.sh
source "$(dirname "$0")/folders.sh"
# shellcheck source=installer/window-checks.sh
source "$root/installer/window-checks.sh"

drive=$WINEPREFIX/drive_c
user=$drive/users/$(id -un)
installed=$user/AppData/Local/Programs/Interfile
setup=$root/build/interfile-$version-setup.exe
screenshots=$built/screenshots

fail() { echo "$1" >&2 && return 1; }

take_screenshot() { xwdtopnm "$SCREEN_FILE" 2>/dev/null | pnmtopng >"$screenshots/$1.png" 2>/dev/null; }

# Every file, and every line of the registry, that is Interfile's by its name or its content.
traces() {
    find "$drive" -ipath '*interfile*' -not -path "$drive/work/*"
    wine reg export HKCU 'C:\work\user.reg' /y >/dev/null
    wine reg export HKLM 'C:\work\machine.reg' /y >/dev/null
    cat "$drive"/work/*.reg | iconv -c -f UTF-16LE -t UTF-8 | { grep -a -i -e interfile -e QtProject || true; }
}

has_no_traces() { [[ -z $(traces) ]]; }

save_job() { grep --quiet window.csv "$drive/work/ledger.interfile" || { focus 'Interfile$' && xdotool key ctrl+s && false; }; }

quit() { ! focus 'Interfile$' || { xdotool key ctrl+q && false; }; }

# merge_on_command_line FOLDER
merge_on_command_line() {
    (cd "$1/samples" && wine ../interfile-cli.exe merge ledger-{north,south}.csv --key Invoice --presort secondary \
        --quiet --force --save-job 'C:\work\ledger.interfile') | diff <(expected_merge) -
    (cd "$1/samples" && wine ../interfile-cli.exe export vendors.csv -o 'sqlite:C:\work\books.db?table=t' --force --quiet)
    for file in manual/docs/README.html licences/{Interfile,qt6-base}.txt; do
        [[ -s $1/$file ]] || fail "$1 lacks $file."
    done
}

class_of() { wine reg query "HKCU\\Software\\Classes\\$1" /ve | tr -d '\r' | sed -n 's/.*REG_SZ *//p'; }

# Opens the job as a double click does. Wine's own shell looks only at the file types of the whole computer.
merge_in_window() {
    local command
    command=$(class_of "$(class_of .interfile)\\shell\\open\\command")
    [[ $command =~ ^\"(.*)\"\ \"%1\"$ ]] || fail "Jobs open with: $command"
    wine "${BASH_REMATCH[1]}" 'C:\work\ledger.interfile' &>/dev/null &
    eventually open_run_dialog
    take_screenshot saving
    xdotool key Home shift+End type 'C:\work\window.csv'
    xdotool key Return
    eventually is_merged "$drive/work/window.csv"
    take_screenshot merged
}

rm -rf "$screenshots"
mkdir -p "$screenshots" "$drive/work"
has_no_traces || fail "The prefix is not new."

unzip -q "$root/build/interfile-$version-win64.zip" -d "$drive/work/Prüfung 東京"
merge_on_command_line "$drive/work/Prüfung 東京/Interfile"
echo "The zip's command line merged the samples."

wine "$setup" /S
[[ -f "$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Interfile.lnk" ]] || fail "No Start menu entry."
diff --recursive --exclude uninstall.exe "$installed" "$drive/work/Prüfung 東京/Interfile"
merge_on_command_line "$installed"
merge_in_window
echo "The installed window merged the samples."

! wine "$setup" /S || fail "The installer has run over a program that is in use."
eventually save_job
eventually quit

wine reg query 'HKCU\Software\Interfile' >/dev/null || fail "The window has stored no settings."
eventually wine "$setup" /S
wine reg query 'HKCU\Software\Interfile' >/dev/null || fail "An upgrade has lost the settings."
echo "An upgrade kept the settings."

wine "$installed/uninstall.exe" /S
eventually has_no_traces || fail "$(traces)"
echo "The uninstaller left nothing."
