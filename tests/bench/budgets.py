"""Memory within a budget, and how soon a run stops when it is told to."""
import os
import shlex
import signal
import subprocess
import time
from collections.abc import Iterable
from pathlib import Path

from jobs import DIFFS, MONTH_END, RECONCILED, reconciliation
from measure import Bench, Contestant, interfile, verdict

OPERATIONS = {
    "merge": "merge a_sorted.csv b_sorted.csv --key invoice",
    "presort": "merge a.csv b.csv --key invoice --presort both",
    "update": "update a.csv b.csv --key invoice",
    "join": "join a.csv b.csv --key invoice --kind full",
    "join by key": "join a.csv b.csv --key invoice --kind full --order key --presort both",
    "link": "link a.csv b.csv --key invoice",
    "link as of": "link a.csv b.csv --key vendor --key posted:date --kind asof --duplicates last",
    "sort": "sort a.csv --key vendor",
    "summarize": "summarize a.csv --key invoice --total amount",
    "forecast": "update a.csv b.csv --key invoice --dry-run",
    "month-end": MONTH_END.arguments(),
}
CHECKS = {
    **{job.name: job.arguments() for job in DIFFS},
    "diff without a key": "diff a.csv a_later.csv",
    **{f"reconcile, {shape}": reconciliation(*tables) for shape, tables in RECONCILED.items()},
}


def within_budget(bench: Bench, name: str) -> Contestant:
    arguments = shlex.split((OPERATIONS | CHECKS)[name])
    run = interfile(bench, [*arguments, "--memory", "128M", "--temp-dir", str(bench.tables)])
    run.seconds.append(run.run(bench, Path(os.devnull)))
    return run


def memory(bench: Bench, names: Iterable[str] = OPERATIONS) -> bool:
    print("\nmemory: with --memory 128M; the target is under 200 MiB", flush=True)
    runs = ((name, within_budget(bench, name)) for name in names)
    return all([verdict(run.mebibytes < 200, f"{name}: {run.mebibytes:.0f} MiB, {run.median():.1f} s.")
                for name, run in runs])


def seconds_to_stop(command: list[str], after: float, folder: Path) -> float | None:
    """None if the run was over first."""
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as run:
        time.sleep(after)
        run.send_signal(signal.SIGINT)
        start = time.perf_counter()
        return time.perf_counter() - start if run.wait() == 130 else None


def cancelling(bench: Bench) -> bool:
    print("\ncancel: from SIGINT to the exit, at nine moments of each run; the target is 200 ms", flush=True)
    met = []
    output = bench.scratch / "output.csv"
    for name, budget in [("merge", "1G"), ("presort", "1G"), ("presort", "128M"), ("update", "1G"), ("join", "128M"),
                         ("summarize", "1G")]:
        run = interfile(bench, [*shlex.split(OPERATIONS[name]), "--memory", budget, "--force"])
        whole = run.run(bench, output)
        output.unlink()
        command = [word.replace("OUTPUT", str(output)) for word in run.command]
        waits = [wait for tenth in range(1, 10) if (wait := seconds_to_stop(command, whole * tenth / 10, bench.tables))]
        met.append(verdict(max(waits) < 0.2, f"{name} in {budget}: at most {max(waits) * 1000:.0f} ms."))
    return all(met)
