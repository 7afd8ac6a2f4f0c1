# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.
# The same version and data as on Debian, so that both systems collate and decode alike.

options=(--disable-{tools,tests,samples,extras,icuio,layoutex})

# A cross-build asks for a native build, but needs only its description and the tools that Debian has built already.
mkdir -p native/bin
(cd native && ../../source/source/configure "${options[@]}" && make config/icucross.mk config/icucross.inc)
dpkg --listfiles icu-devtools | grep -E '/s?bin/' | xargs ln -sf -t native/bin

../source/source/configure --host="$host" --prefix="$prefix" --with-cross-build="$PWD/native" "${options[@]}" \
    "${compilers[@]}"
make
make install
