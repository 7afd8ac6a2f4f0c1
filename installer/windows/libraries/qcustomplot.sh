# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.

cmake_project ../source -DUSE_QT_VERSION=6
