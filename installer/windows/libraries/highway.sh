# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.
# A secure seed for the choice of pivots would load a provider of cryptography for every sort, however small.

cmake_project ../source -DHWY_ENABLE_{EXAMPLES,TESTS}=OFF -DBUILD_TESTING=OFF \
    -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG -DVQSORT_SECURE_SEED=0"
