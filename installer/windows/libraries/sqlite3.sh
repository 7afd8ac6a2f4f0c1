# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.
# A shared library, because Interfile works on the handles that Qt's driver has opened.
# It has those of Debian's options that change a result or the bytes of a file.

../source/configure --disable-tcl
make sqlite3.c
mkdir -p "$prefix"/{bin,include,lib/pkgconfig}
"$host-gcc-posix" -O2 -shared -DSQLITE_ENABLE_{COLUMN_METADATA,FTS4,FTS5,RTREE,MATH_FUNCTIONS} -DSQLITE_USE_URI \
    -DSQLITE_{ALLOW_ROWID_IN_VIEW,LIKE_DOESNT_MATCH_BLOBS,SECURE_DELETE,SOUNDEX} -DSQLITE_MAX_VARIABLE_NUMBER=250000 \
    sqlite3.c -o "$prefix/bin/libsqlite3.dll" -Wl,--out-implib,"$prefix/lib/libsqlite3.dll.a"
install -m 644 sqlite3.h "$prefix/include"
sed "s|^prefix=.*|prefix=$prefix|" sqlite3.pc >"$prefix/lib/pkgconfig/sqlite3.pc"
