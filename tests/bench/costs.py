"""What Interfile's own features cost, or save, against the same job without them."""
import json
import shlex
import subprocess
import tempfile
from pathlib import Path

from jobs import MAIN
from measure import Bench, duckdb, interfile, time_in_turn, verdict


def ratio(bench: Bench, slower: str, faster: str, folder: Path | None = None) -> tuple[float, str]:
    both = [interfile(bench, shlex.split(arguments)) for arguments in (slower, faster)]
    time_in_turn(bench, both, folder)
    return both[0].median() / both[1].median(), f"{both[0].median():.3f} s against {both[1].median():.3f} s"


def converting(bench: Bench) -> bool:
    print("\nconvert: the sorted merge, with a date field and a number field of the secondary converted", flush=True)
    merge = "merge a_sorted.csv b_sorted.csv --key invoice"
    times, words = ratio(bench, merge + """ --as-is --secondary-convert 'posted=DATE(posted, "DD.MM.YYYY")'"""
                                        """ --secondary-convert 'amount=REFORMAT(amount, "1.234,5")'""", merge)
    return verdict(times <= 2, f"{words}, {times:.2f} times as long; the target is at most 2.")


def forecasting(bench: Bench) -> bool:
    print("\nforecast: each job with --dry-run, against its run", flush=True)
    met = []
    for job in MAIN:
        run = job.arguments()
        times, words = ratio(bench, run + " --dry-run", run)
        met.append(verdict(times <= 3, f"{job.name}: {words}, {times:.2f} times as long; the target is at most 3."))
    return all(met)


def segmenting(bench: Bench) -> bool:
    print("\nsegments: linking keys that fall in 2 of 100 segments, against the same table in one file", flush=True)
    each = bench.rows // 50
    with tempfile.TemporaryDirectory(dir=bench.tables) as name:
        folder = Path(name)
        subprocess.run([bench.cli, "merge", bench.tables / "a_sorted.csv", bench.tables / "b_sorted.csv", "--key",
                        "invoice", "-q", "-o", "whole.csv"], cwd=folder, check=True)
        subprocess.run([bench.cli, "segment", "whole.csv", "--key", "invoice", "--rows", str(each), "-q",
                        "-o", "parts"], cwd=folder, check=True)
        picks = " UNION ALL ".join(f"(SELECT invoice FROM read_csv('whole.csv') LIMIT {each // 20} OFFSET {start})"
                                   for start in (each * 17 + each // 2, each * 71 + each // 2))
        duckdb(bench, f"COPY (FROM ({picks}) ORDER BY hash(invoice)) TO 'keys.csv'", folder)
        times, words = ratio(bench, "link keys.csv whole.csv --key invoice",
                             "link keys.csv parts --key invoice --force --summary summary.json", folder)
        segments = json.loads((folder / "summary.json").read_text())["segments"]
    return all([verdict(segments == {"total": 100, "read": 2}, f"{segments['read']} of {segments['total']} were read."),
                verdict(times >= 20, f"{words}, {times:.1f} times as fast; the target is 20.")])
