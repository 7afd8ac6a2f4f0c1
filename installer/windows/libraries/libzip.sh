# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.

cmake_project ../source -DBUILD_{DOC,EXAMPLES,REGRESS,TOOLS}=OFF \
    -DENABLE_{BZIP2,COMMONCRYPTO,GNUTLS,LZMA,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
