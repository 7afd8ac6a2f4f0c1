# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.

cmake_project ../source/cmake_unofficial -DBUILD_SHARED_LIBS=OFF -DXXHASH_BUILD_XXHSUM=OFF
