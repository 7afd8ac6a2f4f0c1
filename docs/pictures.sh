#!/usr/bin/env bash
# Makes every picture in docs/images again from the real window. Needs no display.
# Usage: pictures.sh [PROGRAM]      PROGRAM is a build of tests/ui/pictures.cpp; without it, one is built
set -euo pipefail
root=$(cd -P "$(dirname "$0")/.." && pwd)

"$root/installer/install-packages.sh" picture
if (($# == 0)); then
    "$root/installer/build.sh" -DINTERFILE_TESTS=ON pictures
fi
program=$(realpath "${1-$root/build/tests/bin/pictures}")

taken=$(mktemp -d)
trap 'rm -r "$taken"' EXIT
cd "$taken"
QT_QPA_PLATFORM=offscreen "$program" -silent
pdftoppm -png -singlefile -r 120 -H 720 report.pdf report
pngquant --nofs --speed 1 --strip --force --ext .png 128 ./*.png
mkdir -p "$root/docs/images"
cp ./*.png "$root/docs/images"
