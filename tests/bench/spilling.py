"""Jobs that do not fit in their budget: their time, their growth, and their temporary files."""
import contextlib
import os
import shlex
import tempfile
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from growth import MOST_GROWTH
from jobs import LEDGER_FIELDS, Job
from measure import Bench, Contestant, interfile, time_in_turn, verdict
from race import digest, duckdb_peer

# What a ledger is matched with, and how many of their rows meet.
PARTNERS = {"a_revised.csv": "99% of the rows match", "b.csv": "No row matches, so Interfile also seeks hints"}
GROWING = {
    "merge": "merge a_sorted.csv b_sorted.csv --key invoice",
    "presort": "merge a.csv b.csv --key invoice --presort both",
    "update": "update a.csv a_revised.csv --key invoice",
}
LONG_ROWS = [
    "export a.csv", "sort a.csv --key id:desc", "summarize a.csv --key id", "append a.csv b.csv",
    "merge a.csv b.csv --key id", "merge a.csv b.csv --key id --presort both", "update a.csv b.csv --key id",
    "join a.csv b.csv --key id", "link a.csv b.csv --key id", "diff a.csv b.csv --key id",
    "reconcile a.csv b.csv --amount amount",
]


@dataclass
class TemporaryFiles:
    folder: Path
    most_bytes: int = 0

    def look(self) -> list[Path]:
        """They have no names, but show among the open files of their process."""
        sizes = {}
        for link in Path("/proc").glob("[0-9]*/fd/*"):
            with contextlib.suppress(OSError):
                if link.readlink().parent == self.folder:
                    sizes[link.stat().st_ino] = (link, link.stat().st_size)
        self.most_bytes = max(self.most_bytes, sum(size for _, size in sizes.values()))
        return [link for link, _ in sizes.values()]


def evict(path: Path) -> None:
    """Puts a file on the disk, and out of the page cache."""
    with contextlib.suppress(OSError), path.open("rb") as file:
        os.fdatasync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


@contextlib.contextmanager
def watched_folder(bench: Bench, evicted: Sequence[Path] = ()) -> Iterator[TemporaryFiles]:
    """A folder for temporary files. If any tables are `evicted`, then they and those files are, all the time."""
    with tempfile.TemporaryDirectory(dir=bench.tables) as name:
        files = TemporaryFiles(Path(name))
        is_over = threading.Event()

        def watch() -> None:
            while not is_over.wait(0.1 if evicted else 0.001):
                temporary = files.look()
                for path in [*evicted, *temporary] if evicted else []:
                    evict(path)

        watcher = threading.Thread(target=watch)
        watcher.start()
        try:
            yield files
        finally:
            is_over.set()
            watcher.join()


def within(bench: Bench, arguments: str, memory: str, folder: Path) -> Contestant:
    return interfile(bench, [*shlex.split(arguments), "--memory", memory, "--temp-dir", str(folder)])


def full_join(partner: str, keeps_order: bool) -> Job:
    fields = f"invoice, {', '.join(f'a.{name}' for name in LEDGER_FIELDS)}, " + ", ".join(
        f"b.{name} AS {name}_2" for name in LEDGER_FIELDS)
    numbered = "(SELECT *, row_number() OVER () AS place FROM {0}) {0}"
    tables = (f"{numbered.format('a')} FULL JOIN {numbered.format('b')} USING (invoice) ORDER BY a.place, b.place"
              if keeps_order else "a FULL JOIN b USING (invoice)")
    return Job("join", ("a.csv", partner), "join {} {} --key invoice --kind full", polars="",
               duckdb=f"SELECT {fields} FROM {tables}", has_same_bytes=keeps_order)


def matching_with(bench: Bench, partner: str) -> bool:
    job = full_join(partner, keeps_order=True)
    jobs = {"update": f"update a.csv {partner} --key invoice", "join": job.arguments()}
    output = bench.scratch / "output.csv"
    with tempfile.TemporaryDirectory(dir=bench.tables) as folder:
        ours = {(name, memory): within(bench, arguments, memory, Path(folder))
                for name, arguments in jobs.items() for memory in ("1G", "128M")}
        settings = f"SET memory_limit = '256MB'; SET temp_directory = '{folder}'; "
        peer, unordered = (duckdb_peer(bench, one, settings) for one in (job, full_join(partner, keeps_order=False)))
        ours["join", "128M"].run(bench, output)
        expected = digest(bench, job, output)
        time_in_turn(bench, [*ours.values(), unordered, peer])
        agrees = digest(bench, job, output) == expected

    def compared(what: str, one: Contestant, other: Contestant, most: float) -> bool:
        times = one.median() / other.median()
        return verdict(times <= most, f"{what}: {one.median():.2f} s against {other.median():.2f} s, {times:.2f} times "
                                      f"as long, in {one.mebibytes:.0f} MiB; the target is at most {most}.")

    print(f"  {PARTNERS[partner]}. With its rows in any order, DuckDB takes {unordered.median():.2f} s.")
    return all([verdict(agrees, "DuckDB writes the same bytes."),
                *(compared(f"{name} spilled and in memory", ours[name, "128M"], ours[name, "1G"], 2) for name in jobs),
                compared("update and join in memory", ours["update", "1G"], ours["join", "1G"], 1.5),
                compared("join spilled and DuckDB in 256 MB", ours["join", "128M"], peer, 0.2)])


def matching(bench: Bench) -> bool:
    print("\nspill: the update and the full join of two ledgers, with --memory 128M and in memory", flush=True)
    return all([matching_with(bench, partner) for partner in PARTNERS])


def multiplying(bench: Bench) -> bool:
    print("\nspill-size: a join whose result is far larger than its tables, with --memory 16M; the target is that "
          "temporary files stay within 5 times the tables", flush=True)
    met = []
    for keys in (1, 10):
        for rows in (50, 500):
            (bench.scratch / "a.csv").write_text("id,n\n" + "".join(f"K{row % keys},{row}\n" for row in range(rows)))
            (bench.scratch / "b.csv").write_text("id,text\n" + "".join(f"K{row % keys},x{row:095}\n"
                                                                       for row in range(100_000)))
            size = sum((bench.scratch / table).stat().st_size for table in ("a.csv", "b.csv"))
            with watched_folder(bench) as files:
                run = within(bench, "join a.csv b.csv --key id", "16M", files.folder)
                run.run(bench, Path(os.devnull), bench.scratch)
            met.append(verdict(0 < files.most_bytes <= 5 * size,
                               f"{rows} rows against {size / 1e6:.0f} MB, {keys} different keys: "
                               f"{files.most_bytes / 1e6:.0f} MB."))
    return all(met)


def holding_long_rows(bench: Bench) -> bool:
    print("\nlong-rows: 20 rows of 10 MB a table, with --memory 16M; the target is under 150 MiB", flush=True)
    met = []
    with tempfile.TemporaryDirectory(dir=bench.tables) as name:
        folder = Path(name)
        for table in "ab":
            (folder / f"{table}.csv").write_text("id,text,amount\n" + "".join(
                f"K{row:02},{f'{table} long {row:02} ' * 10**6},{row}.50\n" for row in range(20)))
        for arguments in LONG_ROWS:
            run = within(bench, arguments, "16M", folder)
            run.run(bench, Path(os.devnull), folder)
            met.append(verdict(run.mebibytes < 150, f"{arguments}: {run.mebibytes:.0f} MiB."))
    return all(met)


def write_tenfold(ledger: Path, to: Path) -> None:
    """Ten copies whose keys start differently, so that a sorted ledger stays sorted."""
    header, _, rows = ledger.read_bytes().partition(b"\n")
    with to.open("wb") as file:
        file.write(header + b"\n")
        for copy in range(10):
            file.write(rows.replace(b"INV-", b"IN%d-" % copy))
        file.flush()
        os.fsync(file.fileno())


def on_the_disk(bench: Bench, arguments: str, folder: Path) -> tuple[Contestant, int]:
    """The long tables and their temporary files may not stay in the page cache, so those of neither size do.

    Returns the run, and the most bytes in its temporary files.
    """
    ledgers = [folder / ledger for ledger in shlex.split(arguments)[1:3]]
    for ledger in ledgers:
        evict(ledger)
    with watched_folder(bench, ledgers) as files:
        run = within(bench, arguments, "128M", files.folder)
        run.seconds.append(run.run(bench, Path(os.devnull), folder))
    return run, files.most_bytes


def scale(bench: Bench) -> bool:
    print("\nscale: ten times the rows with --memory 128M, with the tables and the temporary files of both sizes on "
          f"the disk; the target is 200 MiB and {MOST_GROWTH} times as long", flush=True)
    met = []
    for name, arguments in GROWING.items():
        with tempfile.TemporaryDirectory(dir=bench.tables) as folder:
            for ledger in shlex.split(arguments)[1:3]:
                write_tenfold(bench.tables / ledger, Path(folder) / ledger)
            large, temporary = on_the_disk(bench, arguments, Path(folder))
        small = sorted((on_the_disk(bench, arguments, bench.tables)[0] for _ in range(3)), key=Contestant.median)[1]
        times = large.median() / small.median()
        met.append(verdict(times <= MOST_GROWTH and large.mebibytes < 200,
                           f"{name}: {large.median():.1f} s against {small.median():.2f} s, {times:.1f} times "
                           f"({large.processor_seconds / small.processor_seconds:.1f} in processor time); "
                           f"{large.mebibytes:.0f} MiB against {small.mebibytes:.0f}; "
                           f"{temporary / 1e9:.1f} GB of temporary files."))
    return all(met)
