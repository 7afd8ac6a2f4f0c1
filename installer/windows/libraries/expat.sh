# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.

# Debian's patches expect the value that the other build system gives this name.
sed -i 's/^#cmakedefine XML_DTD$/& 1/' ../source/expat/expat_config.h.cmake
cmake_project ../source/expat -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF
