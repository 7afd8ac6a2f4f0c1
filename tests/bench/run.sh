#!/usr/bin/env bash
# Builds Interfile and times it against Polars, DuckDB and qsv. See --help.
set -euo pipefail
root=$(cd -P "$(dirname "$0")/../.." && pwd)

"$root/installer/install-packages.sh" bench
"$root/installer/build.sh" -DINTERFILE_TESTS=ON interfile-cli window_bench
exec /usr/bin/python3 "$root/tests/bench/benchmark.py" "$@"
