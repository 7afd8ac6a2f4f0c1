#!/usr/bin/env bash
# Fuzzes one reader under the address and undefined-behaviour sanitizers, from the inputs in seeds/.
# The inputs that it finds stay in build-fuzz/, and so does one that shows a fault, as crash-*.
# Usage: run.sh csv|layout|workbook|xls|ods|xml2003|html|expression [SECONDS]
set -euo pipefail
root=$(cd -P "$(dirname "$0")/../.." && pwd)
target=${1:-}
seeds=$root/tests/fuzz/seeds/$target
if [[ -z $target || ! -d $seeds ]]; then
    sed -n 's/^# //p' "$0" >&2
    exit 2
fi

"$root/installer/install-packages.sh" build
"$root/installer/install-packages.sh" fuzz
cmake -S "$root" -B "$root/build-fuzz" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Fuzz -DINTERFILE_DESKTOP=OFF \
    -DCMAKE_CXX_COMPILER=clang++-22 \
    -DCMAKE_CXX_FLAGS="-O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build "$root/build-fuzz" --target "${target}_fuzzer"

cd "$root/build-fuzz"
mkdir -p "inputs/$target"
exec "bin/${target}_fuzzer" -max_total_time="${2:-600}" -max_len=8192 -timeout=60 -print_final_stats=1 \
    "inputs/$target" "$seeds"
