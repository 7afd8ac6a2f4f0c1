# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.

cmake_project ../source -DCLI11_BUILD_{DOCS,EXAMPLES,TESTS}=OFF
