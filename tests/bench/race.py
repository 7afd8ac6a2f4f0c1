"""Times Interfile, its peers and a plain copy in turn on one job, with the results written to memory."""
import hashlib
import shlex
import string
from collections.abc import Sequence
from pathlib import Path

from jobs import Job
from measure import Bench, Contestant, duckdb, interfile, time_in_turn, verdict


def patterns(bench: Bench, job: Job) -> dict[str, str]:
    """The files of each input, by the name that the peers' queries give it."""
    return {name: f"{path}/*.csv" if (bench.tables / path).is_dir() else path
            for name, path in zip(string.ascii_lowercase, job.inputs)}


def polars_peer(bench: Bench, job: Job) -> Contestant:
    """Starting Python and importing Polars are not charged to it. Its streaming engine is the faster at every job."""
    scans = "".join(f"{name} = pl.scan_csv('{files}', infer_schema=False)\n"
                    for name, files in patterns(bench, job).items())
    script = ("import time, polars as pl\n"
              "start = time.perf_counter()\n"
              f"{scans}({job.polars}).sink_csv('OUTPUT', engine='streaming')\n"
              "print(time.perf_counter() - start)")
    return Contestant("Polars", [str(bench.peers / "bin" / "python"), "-c", script], times_itself=True)


def duckdb_peer(bench: Bench, job: Job, settings: str = "") -> Contestant:
    views = "".join(f"CREATE VIEW {name} AS FROM read_csv('{files}', all_varchar = true); "
                    for name, files in patterns(bench, job).items())
    unordered = "" if job.order or job.has_same_bytes else "SET preserve_insertion_order = false; "
    return Contestant("DuckDB", [str(bench.peers / "bin" / "duckdb"), "-c",
                                 f"{settings}{unordered}{views}COPY ({job.duckdb}) TO 'OUTPUT' (FORMAT csv)"])


def digest(bench: Bench, job: Job, result: Path) -> str:
    """The same for the same rows, however they are quoted, with the same keys in the same places."""
    if job.has_same_bytes:
        with result.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    return duckdb(bench, f"SELECT count(*), sum(hash(t)), sum(hash(place, {job.order or 0})) FROM "
                         f"(SELECT t, t.*, row_number() OVER () AS place "
                         f"FROM read_csv('{result}', all_varchar = true) t)")


def race(bench: Bench, job: Job, others: Sequence[Contestant] = ()) -> bool:
    """Prints the job's figures, and returns whether the rows agree and its targets are met.

    The `others` are peers whose results have another form, which is the caller's to check.
    """
    arguments = shlex.split(job.arguments())
    ours = interfile(bench, arguments)
    peers = [polars_peer(bench, job), duckdb_peer(bench, job)]
    inputs = patterns(bench, job).values()
    everyone = [ours, *peers, *others, Contestant("cat", ["sh", "-c", f"cat {' '.join(inputs)} > OUTPUT"])]
    megabytes = sum(file.stat().st_size for files in inputs for file in bench.tables.glob(files)) / 1e6
    print(f"\n{job.name}: interfile-cli {shlex.join(arguments)}  ({megabytes:,.0f} MB in)", flush=True)

    # This first round is not timed, so it also brings the tables and the programs into the page cache.
    digests = set()
    for one in [ours, *peers]:
        one.run(bench, bench.scratch / "output.csv")
        digests.add(digest(bench, job, bench.scratch / "output.csv"))
    if not verdict(len(digests) == 1, f"Polars and DuckDB write the same {'bytes' if job.has_same_bytes else 'rows'}."):
        return False

    time_in_turn(bench, everyone)
    print(f"  {'':<12}{'median s':>9}{'range s':>14}{'vs Interfile':>14}{'peak MiB':>10}")
    for one in everyone:
        spread = f"{min(one.seconds):.2f}-{max(one.seconds):.2f}"
        print(f"  {one.name:<12}{one.median():>9.2f}{spread:>14}{one.median() / ours.median():>13.2f}x"
              f"{one.mebibytes:>10.0f}")
    best = min([*peers, *others], key=Contestant.median)
    speedup = best.median() / ours.median()
    return all([verdict(speedup >= job.least_speedup,
                        f"{speedup:.2f} times as fast as {best.name}; the target is {job.least_speedup}."),
                verdict(ours.mebibytes < job.most_mebibytes,
                        f"{ours.mebibytes:.0f} MiB; the target is under {job.most_mebibytes}.")])
