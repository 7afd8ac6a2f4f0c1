# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.

cmake_project ../source -DHWY_ENABLE_{EXAMPLES,TESTS}=OFF -DBUILD_TESTING=OFF
