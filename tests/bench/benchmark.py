"""Measures Interfile against Polars, DuckDB and qsv, and against its own targets.

Exits with 1 if a target is missed or the rows differ. The peers and the tables are kept in the user's cache folder.
"""
import argparse
import functools
import hashlib
import itertools
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import budgets
import checks
import costs
import growth
import names
import sheets
import spilling
import window
import workbooks
from jobs import DIFFS, MAIN, MONTH_END, SHAPES
from measure import Bench, machine
from peers import CACHE, install
from race import race

HERE = Path(__file__).resolve().parent

PARTS: dict[str, Callable[[Bench], bool]] = {
    **{job.name: functools.partial(race, job=job) for job in MAIN + SHAPES},
    "month-end": lambda bench: all([race(bench, MONTH_END), budgets.memory(bench, ["month-end"])]),
    **{job.name: functools.partial(checks.differing, job=job) for job in DIFFS},
    "reconcile": checks.reconciling,
    "checks-memory": lambda bench: budgets.memory(bench, budgets.CHECKS),
    "names": names.seeking,
    "convert": costs.converting,
    "forecast": costs.forecasting,
    "segments": costs.segmenting,
    "memory": budgets.memory,
    "cancel": budgets.cancelling,
    "spill": spilling.matching,
    "spill-size": spilling.multiplying,
    "long-rows": spilling.holding_long_rows,
    "scale": spilling.scale,
    **{measure: functools.partial(growth.growing, measure=measure) for measure in growth.SIZES},
    "sheets": sheets.reading,
    "xlsx-read": workbooks.reading,
    "xlsx-write": workbooks.writing,
    "xlsx-memory": workbooks.memory,
    "window": window.responding,
    "grid": window.viewing,
}


def cut_into_months(ledger: Path, rows: int, folder: Path, files: int = 100) -> None:
    """No cell of the ledger has a line break."""
    with tempfile.TemporaryDirectory(dir=folder.parent) as parent, ledger.open("rb") as lines:
        draft = Path(parent) / folder.name
        draft.mkdir()
        header = next(lines)
        for number in range(files):
            count = rows * (number + 1) // files - rows * number // files
            (draft / f"{number:03}.csv").write_bytes(header + b"".join(itertools.islice(lines, count)))
        draft.rename(folder)


def make_tables(peers: Path, rows: int) -> Path:
    scripts = {name: (HERE / name).read_bytes() for name in ("ledgers.sql", "shapes.sql", "checks.sql")}
    folder = CACHE / f"ledgers-{rows}-{hashlib.sha256(scripts['ledgers.sql']).hexdigest()[:8]}"
    folder.mkdir(parents=True, exist_ok=True)
    for name, script in scripts.items():
        if not (folder / name).exists() or (folder / name).read_bytes() != script:
            print(f"Making the tables of {name} in {folder}", flush=True)
            subprocess.run([peers / "bin" / "duckdb", "-bail", "-cmd", f"SET VARIABLE n = {rows}"],
                           input=script, cwd=folder, check=True)
            (folder / name).write_bytes(script)
    if not (folder / "months").exists():
        cut_into_months(folder / "a.csv", rows, folder / "months")
    return folder


def versions(peers: Path) -> str:
    polars = subprocess.check_output([peers / "bin" / "python", "-c", "import polars; print(polars.__version__)"])
    duckdb = subprocess.check_output([peers / "bin" / "duckdb", "--version"])
    return f"Polars {polars.decode().strip()}, DuckDB {duckdb.decode().split()[0]}"


def parse_options() -> argparse.Namespace:
    def absolute(text: str) -> Path:
        return Path(text).resolve()

    parser = argparse.ArgumentParser(prog="tests/bench/run.sh", description=__doc__)
    parser.add_argument("--job", action="append", choices=PARTS, help="only this part; repeats")
    parser.add_argument("--rows", type=int, default=5_000_000, help="rows in each ledger (%(default)s)")
    parser.add_argument("--runs", type=int, default=3, help="timed runs of each program (%(default)s)")
    parser.add_argument("--peers", type=absolute, default=CACHE / "peers", help="conda environment of the peers")
    parser.add_argument("--cli", type=absolute, default=HERE.parents[1] / "build" / "bin" / "interfile-cli",
                        help="another build of interfile-cli")
    options = parser.parse_args()
    if options.rows < 10_000 or options.runs < 1:
        parser.error("it takes at least 10,000 rows and one run")
    return options


def main() -> int:
    options = parse_options()
    install(options.peers, ["polars", "duckdb-cli"])
    tables = make_tables(options.peers, options.rows)
    print(f"{options.rows:,} rows a ledger, {options.runs} runs; {machine()}; {versions(options.peers)}")
    with tempfile.TemporaryDirectory(prefix="interfile-bench-", dir="/dev/shm") as scratch:
        bench = Bench(options.cli, options.peers, tables, Path(scratch), options.rows, options.runs)
        met = [PARTS[name](bench) for name in options.job or PARTS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as error:
        sys.exit(f"{shlex.join(map(str, error.cmd))}\nfailed with exit code {error.returncode}.")
