#!/usr/bin/python3
"""Usage: same_bytes.py LINUX_PROGRAM WINDOWS_PROGRAM

Runs the same jobs on the same seeded tables with both command lines, the second under Wine, and compares every byte of
what they write. Each system then runs the jobs that the other has saved, in a folder that has moved.
"""
import csv
import random
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROWS = 20_000
SYLLABLES = ["a", "A", "ä", "Å", "a\u0308", "z", "ß", "ss", "é", "E", "ç", "ch", "ñ", "ı", "I", "İ", "ø", "œ", "co-op",
             "coop", "'", " ", "-", ".", "0", "00", "7", "12", "ж", "Ё", "ω", "ア", "ｱ", "あ", "Ａ", "東", "京", "한",
             "ก", "😀"]
LOCALES = ["en", "de", "de-u-co-phonebk", "fr-CA", "sv", "da", "es", "cs", "tr", "ru", "el", "ja", "zh", "ko", "th"]
KEYS = ["name", "amount:number", "day:date", "amount:number,desc",
        *(f"name:{option}" for option in ("exact", "desc", "nocase", "noaccents", "nosymbols", "nowidth", "nokana",
                                          "nozeros", "natural", "windows", "natural,nocase,noaccents,nosymbols")),
        *(f"name:locale={locale}" for locale in LOCALES)]
OPERATIONS = [
    "merge p.csv s.csv --key name:windows --presort both",
    "update p.csv s.csv --key id --changes {}-changes.csv",
    "join p.csv s.csv --key id --kind full",
    "link p.csv s.csv --key id --keep name --unmatched-primary {}-unmatched.csv",
    "diff p.csv s.csv --key id",
    "summarize p.csv --key day:date --total amount",
    "reconcile p.csv s.csv --amount amount --date day --days 3",
    "append p.csv s.csv --compute 'third=amount / 3' --compute 'big=UPPER(name)' then sort --key big",
]
ENCODINGS = {"cp1252": "windows-1252", "cp850": "IBM850", "shift_jis": "Shift_JIS", "utf-16": "UTF-16"}
# Less than one table needs, with its long memos.
SPILLING = " --memory 16M --threads 3"


def write_table(path: Path, seed: int, rows: int, encoding: str = "utf-8") -> None:
    dice = random.Random(seed)
    with path.open("w", encoding=encoding, errors="ignore", newline="") as file:
        table = csv.writer(file)
        table.writerow(["id", "name", "amount", "day", "memo"])
        for number in dice.sample(range(rows * 2), rows):
            table.writerow([f"{number:07}", "n" + "".join(dice.choices(SYLLABLES, k=dice.randint(1, 5))),
                            f"{dice.randint(-10**7, 10**7) / 100:.2f}",
                            f"2025-{dice.randint(1, 12):02}-{dice.randint(1, 28):02}", f"memo {number} " * 80])


def jobs() -> list[str]:
    """Each names its files after {}."""
    in_memory = [*(f"sort p.csv --key {key}" for key in KEYS), *OPERATIONS]
    return [*(f"{job}{resources} -o {{}}.csv" for job in in_memory for resources in ("", SPILLING)),
            *(f"export {name}.csv --encoding {encoding} -o {{}}.csv" for name, encoding in ENCODINGS.items()),
            *(f"export {name}.csv --encoding {encoding} -o {{}}.tsv --dialect excel"
              for name, encoding in ENCODINGS.items()),
            "export p.csv -o {}.csv.gz", "export p.csv -o {}.xlsx", "export p.csv -o 'sqlite:{}.db?table=t'"]


def run(program: list[str], arguments: str, folder: Path) -> None:
    done = subprocess.run([*program, *shlex.split(arguments)], cwd=folder, stdin=subprocess.DEVNULL,
                          capture_output=True, check=False)
    # These say with 1 that the tables differ.
    if done.returncode not in ((0, 1) if arguments.startswith(("diff", "reconcile", "run")) else (0,)):
        sys.exit(f"{program[-1]} {arguments}\nexits with {done.returncode}: {done.stderr.decode(errors='replace')}")


def differences(job: str, name: str, one: Path, other: Path) -> list[str]:
    files = [{path.name: path.read_bytes() for path in folder.glob(f"out/{name}[.-]*")} for folder in (one, other)]
    if not files[0]:
        return [f"{job}: wrote nothing"]
    return [f"{job}: {file} differs" for file in files[0] | files[1] if files[0].get(file) != files[1].get(file)]


def compare(programs: dict[str, list[str]], work: Path) -> list[str]:
    linux, windows = (work / system for system in programs)
    (linux / "out").mkdir(parents=True)
    write_table(linux / "p.csv", 1, ROWS)
    write_table(linux / "s.csv", 2, ROWS)
    for encoding in ENCODINGS:
        write_table(linux / f"{encoding}.csv", 3, 1000, encoding)
    shutil.copytree(linux, windows)

    found = []
    for number, job in enumerate(jobs()):
        for system, program in programs.items():
            run(program, job.replace("{}", f"out/{number}") + f" --save-job {number}.interfile", work / system)
        found += differences(job, str(number), linux, windows)

    for system, other in zip(programs, reversed(programs)):
        moved = work / f"März from {other}"
        shutil.copytree(work / other, moved, ignore=lambda folder, names: names if folder.endswith("out") else [])
        for number, job in enumerate(jobs()):
            if not job.startswith("sort") and SPILLING not in job:
                run(programs[system], f"run '{moved.name}/{number}.interfile'", work)
                found += differences(f"{job}, saved on {other}", str(number), linux, moved)
    return found


def main(linux: str, windows: str) -> int:
    with tempfile.TemporaryDirectory() as work:
        found = compare({"Linux": [linux], "Windows": ["wine", windows]}, Path(work))
    print("\n".join(found) or f"{len(jobs())} jobs wrote the same bytes on both systems.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
