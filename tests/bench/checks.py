"""The two checks: diff against its peers, and reconcile against Interfile's own join."""
import json
import shlex
import subprocess

from costs import ratio
from jobs import RECONCILED, Job, reconciliation
from measure import Bench, Contestant, duckdb, interfile, verdict
from peers import qsv_program
from race import race


def summary_of(bench: Bench, arguments: str) -> dict[str, dict[str, int]]:
    path = bench.scratch / "summary.json"
    interfile(bench, [*shlex.split(arguments), "--force", "--summary", str(path)]).run(
        bench, bench.scratch / "output.csv")
    summary: dict[str, dict[str, int]] = json.loads(path.read_text())
    return summary


def counts_of_qsv(bench: Bench, qsv: Contestant) -> list[int]:
    """It lists a changed row twice, as removed and as added."""
    result = bench.scratch / "output.csv"
    qsv.run(bench, result)
    counts = duckdb(bench, "SELECT count_if(signs IN ('-+', '+-')), count_if(signs = '+'), count_if(signs = '-') FROM "
                           "(SELECT string_agg(diffresult, '') AS signs "
                           f"FROM read_csv('{result}', all_varchar = true) GROUP BY invoice)")
    return [int(count) for count in counts.split(",")]


def differing(bench: Bench, job: Job) -> bool:
    program = str(qsv_program(bench.peers))
    qsv = Contestant("qsv", [program, "diff", *job.inputs, "--key", "invoice", "--output", "OUTPUT"])
    is_fast = race(bench, job, [qsv])
    output = summary_of(bench, job.arguments())["output"]
    ours = [output["changed"], output["added"], output["removed"]]
    theirs = counts_of_qsv(bench, qsv)
    version = subprocess.check_output([program, "--version"], text=True).partition("-")[0]
    return verdict(ours == theirs, f"changed, added and removed are {ours}; {version} finds {theirs}.") and is_fast


def reconciling(bench: Bench) -> bool:
    print(f"\nreconcile: {bench.rows // 5:,} rows against as many, and a full join of the same two files", flush=True)
    met = []
    for shape, (books, bank) in RECONCILED.items():
        # This run is not timed, so it also brings the tables into the page cache.
        counts = summary_of(bench, reconciliation(books, bank))["primary"]
        print(f"  {shape}: {counts['matched']:,} matched, {counts['suggested']:,} suggested and "
              f"{counts['unmatched']:,} open in {books}")
        times, words = ratio(bench, reconciliation(books, bank), f"join {books} {bank} --key entry --kind full")
        met.append(verdict(times <= 3, f"{shape}: {words}, {times:.2f} times as long; the target is at most 3."))
    return all(met)
