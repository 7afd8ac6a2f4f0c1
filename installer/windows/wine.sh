#!/usr/bin/env bash
# Runs a command with a new Wine prefix and a display of its own, and removes both afterwards.
# Usage: wine.sh COMMAND...
set -euo pipefail

folder=$(mktemp --directory)
# The home is new too, since Wine links the user's Documents into the prefix. It offers none of its downloads.
export HOME=$folder/home WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# Wine hands on a variable of Qt only with this prefix.
export WINEQT_FORCE_STDERR_LOGGING=1
# CTest has its own limit on time, which allows for Wine.
export LC_ALL=C.UTF-8 QTEST_FUNCTION_TIMEOUT=86400000
mkdir "$HOME"

exec {announcement}< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -fbdir "$folder" -noreset 2>/dev/null)
display=$!
trap 'wineserver --kill || true; kill "$display"; rm -rf "$folder"' EXIT
read -r -u "$announcement" number
export DISPLAY=:$number SCREEN_FILE=$folder/Xvfb_screen0

mkdir "$WINEPREFIX"
wineserver --persistent
wine winecfg -v win10 &>/dev/null
# A crash prints its stack, and waits for no click.
wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null
wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /v 'MS Shell Dlg' /d 'DejaVu Sans' /f >/dev/null
mkdir -p "$WINEPREFIX/dosdevices/unc/server/share"
export INTERFILE_TEST_SHARE=//server/share

"$@"
