"""Tries every operation at ten times the rows, the fields and the files, and flags what grows faster than they do."""
import contextlib
import datetime
import random
import shlex
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from measure import Bench, Contestant, verdict

MOST_GROWTH = 13

# `a` and `b` share nine tenths of their keys, `german` is `b` in other formats, and in `hot` all rows have one key.
JOBS = {
    "export": "export {a} -o OUTPUT",
    "export, computing": "export {a} --compute 'twice=amount * 2' --if 'amount > 10' -o OUTPUT",
    "sort": "sort {a} --key vendor --key posted:date -o OUTPUT",
    "summarize": "summarize {a} --key vendor --total amount -o OUTPUT",
    "merge": "merge {a} {b} --key id --presort both --total amount -o OUTPUT",
    "merge, harmonizing": "merge {a} {german} --key id --presort both --harmonize -o OUTPUT",
    "append": "append {a} {b} --total amount -o OUTPUT",
    "append, harmonizing": "append {a} {german} --harmonize -o OUTPUT",
    "update": "update {a} {b} --key id --total amount -o OUTPUT",
    "update, with a report": "update {a} {b} --key id --changes changes.csv --report report.html --force -o OUTPUT",
    "join": "join {a} {b} --key id --kind full -o OUTPUT",
    "join in key order": "join {a} {b} --key id --order key --presort both -o OUTPUT",
    "link": "link {a} {b} --key id -o OUTPUT",
    "link as of": "link {a} {b} --key vendor --key posted:date --kind asof --duplicates last -o OUTPUT",
    "diff": "diff {a} {b} --key id --total amount -o OUTPUT",
    "diff without a key": "diff {a} {b} -o OUTPUT",
    "reconcile": "reconcile {a} {b} --amount amount --date posted --days 3 --reference id -o OUTPUT",
    "steps": "append {a} then link {b} --key id then summarize --key vendor --total amount -o OUTPUT",
    "forecast": "update {a} {b} --key id --dry-run",
    "forecast of one key": "join {hot} {hot} --key id --total amount --dry-run",
    "compare": "compare {a} {german}",
    "profile": "profile {a}",
    "segment": "segment {a} --key id --force -o segments",
}
# The tables differ.
EXIT_CODES = {"diff": 1, "compare": 1}


@dataclass(frozen=True)
class Size:
    """Of each table. One of several files is a folder."""
    rows_a_file: int
    fields: int = 8
    files: int = 1

    def __str__(self) -> str:
        return f"{self.files:,} x {self.rows_a_file:,} rows of {self.fields:,} fields"


SIZES = {
    "rows": (small := Size(200_000), replace(small, rows_a_file=2_000_000)),
    "fields": (small := Size(10_000, fields=100), replace(small, fields=1000)),
    "files": (small := Size(200, files=100), replace(small, files=1000)),
}


def cell(kind: int, number: int, is_german: bool) -> str:
    """A date, an amount or a text."""
    if kind == 0:
        day = datetime.date(2020, 1, 1) + datetime.timedelta(number % 2000)
        return day.strftime("%d.%m.%Y" if is_german else "%Y-%m-%d")
    if kind == 1:
        return f'"{number // 100},{number % 100:02}"' if is_german else f"{number // 100}.{number % 100:02}"
    return f"note {number % 1000}"


def write_table(folder: Path, name: str, size: Size) -> Path:
    rows = size.rows_a_file * size.files
    is_german = name == "german"
    dice = random.Random(1)
    days = [cell(0, day, is_german) for day in range(2000)]
    rests = [",".join(cell(field % 3, dice.randrange(10**6), is_german) for field in range(4, size.fields))
             for _ in range(211)]
    header = ",".join(["id", "vendor", "posted", "amount", *(f"f{field}" for field in range(4, size.fields))])
    numbers = list(range(rows) if name in ("a", "hot") else range(rows // 10, rows + rows // 10))
    random.Random(name).shuffle(numbers)

    def line(number: int) -> str:
        # Every fifth row has other values in the second table.
        rest = rests[(number + (name != "a" and number % 5 == 0)) % len(rests)]
        amount = cell(1, number * 7919 % 10**8, is_german)
        return (f"K{0 if name == 'hot' else number:08},V{number % (rows // 10):07},{days[number * 31 % 1999]},"
                f"{amount},{rest}\n")

    table = folder / (name if size.files > 1 else f"{name}.csv")
    for file in range(size.files):
        path = table / f"{name}{file:04}.csv" if size.files > 1 else table
        path.parent.mkdir(exist_ok=True)
        own = numbers[file * size.rows_a_file:(file + 1) * size.rows_a_file]
        path.write_text(header + "\n" + "".join(map(line, own)))
    return table


@contextlib.contextmanager
def timer_for(bench: Bench, size: Size) -> Iterator[Callable[[str], float]]:
    """Gives the processor time of a job on tables of this size."""
    with tempfile.TemporaryDirectory(dir=bench.scratch) as name:
        folder = Path(name)
        tables = {table: write_table(folder, table, size).name for table in ("a", "b", "german", "hot")}

        def seconds(job: str) -> float:
            words = shlex.split(JOBS[job].format(**tables))
            run = Contestant(job, [str(bench.cli), *words, "--quiet"], exit_code=EXIT_CODES.get(words[0], 0))
            run.run(bench, folder / "output.csv", folder)
            return run.processor_seconds

        yield seconds


def growing(bench: Bench, measure: str) -> bool:
    """Whatever else the computer does only adds time, so a job that misses is run again, and its least times count."""
    small, large = SIZES[measure]
    print(f"\ngrowth with the {measure}: processor time for {small}, and for {large}; the target is at most "
          f"{MOST_GROWTH} times as long", flush=True)
    met = []
    with timer_for(bench, small) as time_small, timer_for(bench, large) as time_large:
        for job in JOBS:
            before, after = time_small(job), time_large(job)
            for _ in range(1, bench.runs):
                if after > MOST_GROWTH * before:
                    before, after = min(before, time_small(job)), min(after, time_large(job))
            met.append(verdict(after <= MOST_GROWTH * before,
                               f"{job}: {before:.2f} s and {after:.2f} s, {after / before:.1f} times."))
    return all(met)
