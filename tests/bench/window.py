"""How soon the window shows a very long table or a view of one, and how long work keeps it from answering."""
import json
import os
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from measure import Bench, duckdb, interfile, time_in_turn, verdict

BLOCKS = 100

# For each view of window_bench: the key of the sort that it is held against, and its own rows and order in SQL.
VIEWS = {
    "invoice": ("invoice", "true", "invoice"),
    "posted": ("posted:date", "true", "posted"),
    "amount": ("amount:number", "true", "amount"),
    "range": ("amount:number", "amount >= 99999.5", "place"),
    "text": ("amount:number", "memo ILIKE '%urgent%'", "place"),
}
LEDGER = "(SELECT *, row_number() OVER () AS place FROM read_csv('a.csv', types = {'amount': 'DECIMAL(18, 2)'}))"


def figures_of_window(bench: Bench, *arguments: str | Path) -> Any:
    return json.loads(subprocess.check_output([bench.cli.with_name("window_bench"), *arguments],
                                              env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, timeout=600))


def write_long_table(to: Path, rows: int) -> str:
    """Returns the last row's first cell."""
    each = rows // BLOCKS
    block = b"".join(b"@@-%07d,%07d,2025-03-04,%06d.50,EU\n" % (row, row % 9973, row % 99991) for row in range(each))
    with to.open("wb") as file:
        file.write(b"invoice,vendor,posted,amount,region\n")
        for number in range(BLOCKS):
            file.write(block.replace(b"@@", b"%02d" % number))
        file.flush()
        os.fsync(file.fileno())
    return f"{BLOCKS - 1}-{each - 1:07}"


def responding(bench: Bench) -> bool:
    rows = bench.rows * 20
    output = bench.scratch / "output.csv"
    output.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory(dir=bench.tables) as folder:
        table = Path(folder) / "long.csv"
        last_cell = write_long_table(table, rows)
        print(f"\nwindow: a table of {rows:,} rows and {table.stat().st_size / 1e9:.1f} GB, then the presorted merge",
              flush=True)
        figures = figures_of_window(bench, table, bench.tables / "a.csv", bench.tables / "b.csv", "invoice", output)
    browse, run = figures["browse"], figures["run"]
    return all([
        verdict(browse["first_rows_ms"] <= 300, f"first rows after {browse['first_rows_ms']} ms; the target is 300."),
        verdict(browse["last_cell"] == last_cell, f"the last row after {browse['last_row_ms'] / 1000:.1f} s."),
        verdict(run["longest_stall_ms"] <= 50 and run["merged_rows"] == 2 * bench.rows,
                f"the longest stall of the run is {run['longest_stall_ms']} ms; the target is 50.")])


def viewing(bench: Bench) -> bool:
    print(f"\ngrid: sorted and filtered views of {bench.rows:,} rows", flush=True)
    sorts = {key: interfile(bench, ["sort", "a.csv", "--key", key]) for key, _, _ in VIEWS.values()}
    time_in_turn(bench, list(sorts.values()))
    runs = [figures_of_window(bench, bench.tables / "a.csv") for _ in range(bench.runs)]

    def median_seconds(view: str, figure: str) -> float:
        return float(statistics.median(run[view][figure] for run in runs)) / 1000

    def shows_sum(view: str, total: str) -> bool:
        return all(f"Sum {total} " in run[view]["selection"].replace(",", "") for run in runs)

    verdicts = []
    for view, (key, test, order) in VIEWS.items():
        rows, total, first = duckdb(bench, f"SELECT count(*), sum(amount), first(invoice ORDER BY {order}, place) "
                                           f"FROM {LEDGER} WHERE {test}").strip().split(",")
        is_right = all((run[view]["rows"], run[view]["first_cell"]) == (int(rows), first) for run in runs)
        is_right = is_right and (view in ("invoice", "posted") or shows_sum(view, total))
        seconds, limit = median_seconds(view, "first_rows_ms"), sorts[key].median()
        verdicts.append(verdict(is_right and seconds <= 1.5 * limit,
                                f"{view}: first rows after {seconds:.2f} s, {seconds / limit:.2f} times the sort's "
                                f"{limit:.2f} s; the target is 1.5. All {int(rows):,} rows are counted after "
                                f"{median_seconds(view, 'whole_ms'):.2f} s, "
                                f"{'as' if is_right else 'NOT as'} DuckDB has them."))
    total = duckdb(bench, f"SELECT sum(amount) FROM {LEDGER}").strip()
    stall = max(view["longest_stall_ms"] for run in runs for view in run.values())
    return all([*verdicts,
                verdict(shows_sum("sum", total), f"the whole field sums to DuckDB's {total}, after "
                                                 f"{median_seconds('sum', 'whole_ms'):.2f} s."),
                verdict(stall < 50, f"the longest stall is {stall} ms; the target is below 50.")])
