#!/usr/bin/env bash
# Installs what is missing, builds Interfile for Windows, and leaves build/interfile-VERSION-win64.zip and
# build/interfile-VERSION-setup.exe. If it is stopped, the next run goes on from there.
set -euo pipefail
# shellcheck source=installer/windows/folders.sh
source "$(dirname "$0")/folders.sh"
umask 022

staged=$built/package/Interfile
zip=$root/build/interfile-$version-win64.zip
setup=$root/build/interfile-$version-setup.exe

add_plugins() {
    local plugin
    for plugin in platforms/qwindows tls/qschannelbackend sqldrivers/qsql{ite,psql,odbc}; do
        install -D "$prefix/plugins/$plugin.dll" "$staged/$plugin.dll"
    done
}

# Those that the files load, however indirectly. The rest are Windows' own.
add_libraries_of() {
    local name file
    for name in $(x86_64-w64-mingw32-objdump -p "$@" | sed -n 's/^\tDLL Name: //p' | sort -u); do
        file=$(find "${library_folders[@]}" -maxdepth 1 -iname "$name" -print -quit)
        if [[ -n $file && ! -f $staged/${file##*/} ]]; then
            x86_64-w64-mingw32-strip -o "$staged/${file##*/}" "$file"
            add_libraries_of "$staged/${file##*/}"
        fi
    done
}

add_licences() {
    local licences=$staged/licences file package
    cp "$prefix"/licences/*.txt "$licences"
    for package in libz-mingw-w64 gcc-mingw-w64-base mingw-w64-common nsis-common; do
        cp "/usr/share/doc/$package/copyright" "$licences/$package.txt"
    done
    mkdir "$licences/common-licenses"
    for file in /usr/share/common-licenses/*; do
        cp "$file" "$licences/common-licenses/${file##*/}.txt"
    done
    {
        echo "Interfile is built with these packages of Debian 12, which has the source of each. The file of a package's"
        echo "name has its licence. Where that points to /usr/share/common-licenses, see the folder common-licenses."
        echo "The few changes to them are in Interfile's source, in installer/windows/libraries."
        echo
        for file in "$prefix"/licences/*.version; do
            echo "$(basename "$file" .version) $(<"$file")"
        done
        dpkg-query --show --showformat '${Package} ${Version}\n' libz-mingw-w64 gcc-mingw-w64-base mingw-w64-common nsis-common
    } >"$licences/README.txt"
}

# The uninstaller removes these, and nothing that the user has put beside them.
list_for_uninstaller() {
    # shellcheck disable=SC2016 # NSIS fills it in.
    find "$staged" -mindepth 1 -depth \( -type d -printf RMDir -o -printf Delete \) -printf ' "$INSTDIR/%P"\n' |
        tr / \\\\
}

"$scripts/build.sh" interfile-cli interfile

rm -rf "$built/package" "$zip" "$setup"
cmake --install "$built" --prefix "$staged" --strip >/dev/null
add_plugins
add_libraries_of "$staged"/*.exe "$staged"/*/*.dll
add_licences
"$scripts/manual.py" "$staged/manual"
list_for_uninstaller >"$built/package/removal.nsh"

(cd "$built/package" && zip --quiet --recurse-paths -X "$zip" Interfile)
makensis -V2 -WX -DVERSION="$version" -DBUILT="$built" -DOUTPUT="$setup" "$scripts/setup.nsi"
ls -l "$zip" "$setup"
