# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.

cmake_project ../source/expat -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF
