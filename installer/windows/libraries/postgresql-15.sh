# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.
# libpq, the client's library, alone.

[[ -f GNUmakefile ]] || ../source/configure --host="$host" --prefix="$prefix" --includedir="$prefix/include/postgresql" \
    --with-ssl=openssl --without-{readline,zlib} --with-includes="$prefix/include" --with-libraries="$prefix/lib" \
    "${compilers[@]}" ZIC=true
make -C src/interfaces/libpq install
install -m 644 ../source/src/include/postgres_ext.h src/include/pg_config{,_ext}.h "$prefix/include/postgresql"
mv "$prefix/lib/libpq.dll" "$prefix/bin"
