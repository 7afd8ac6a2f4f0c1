"""Reads and writes the first million rows of a ledger as xlsx."""
import filecmp
import itertools
import random
import re
import subprocess
import zipfile
from pathlib import Path

from measure import Bench, Contestant, interfile, time_in_turn, verdict
from peers import environment_with

SHEET = "xl/worksheets/sheet1.xml"
INLINE_TEXT = re.compile(rb't="inlineStr"><is><t>([^<]*)</t></is>')

# Only the loading of the sheet counts, and not the making of Python's objects, nor the start of Python.
TIME_CALAMINE = """
import sys, time
from python_calamine import CalamineWorkbook
start = time.perf_counter()
sheet = CalamineWorkbook.from_path(sys.argv[1]).get_sheet_by_index(0)
print(time.perf_counter() - start)
"""
COMPARE_WITH_CALAMINE = """
import csv, sys
from python_calamine import CalamineWorkbook
sheet = CalamineWorkbook.from_path(sys.argv[1]).get_sheet_by_index(0)
rows = zip(sheet.iter_rows(), csv.reader(open(sys.argv[2], newline="", encoding="utf-8")), strict=True)
print(all(value == float(text) if isinstance(value, float) else str(value) == text
          for values, texts in rows for value, text in zip(values, texts, strict=True)))
"""


def row_count(bench: Bench, fraction: int = 1) -> int:
    return min(bench.rows, 1_000_000) // fraction


def top_of_ledger(bench: Bench, rows: int) -> Path:
    table = bench.scratch / f"top-{rows}.csv"
    with (bench.tables / "a.csv").open("rb") as lines:
        table.write_bytes(b"".join(itertools.islice(lines, rows + 1)))
    return table


def share_strings(source: Path, target: Path, is_scattered: bool) -> None:
    """Excel numbers the strings in the order of their first use, and gives each row these two attributes."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as new:
        parts = {name: old.read(name) for name in old.namelist()}
        texts = list(dict.fromkeys(INLINE_TEXT.findall(parts[SHEET])))
        if is_scattered:
            random.Random(1).shuffle(texts)
        cells = {text: b't="s"><v>%d</v>' % number for number, text in enumerate(texts)}
        sheet = INLINE_TEXT.sub(lambda match: cells[match[1]], parts[SHEET])
        sheet = re.sub(rb'(<row r="\d+")', rb'\1 spans="1:8" x14ac:dyDescent="0.25"', sheet)
        parts[SHEET] = sheet.replace(b"<worksheet", b'<worksheet xmlns:x14ac="extension"', 1)
        parts["xl/sharedStrings.xml"] = b"<sst>" + b"".join(b"<si><t>%s</t></si>" % text for text in texts) + b"</sst>"
        for name, content in parts.items():
            new.writestr(name, content)


def workbook_with(bench: Bench, rows: int, strings: str) -> Path:
    """Its strings are "inline", "shared" or "scattered"."""
    target = bench.tables / f"top-{rows}-{strings}.xlsx"
    if not target.exists():
        draft = target.with_stem("draft")
        if strings == "inline":
            interfile(bench, ["export", str(top_of_ledger(bench, rows))]).run(bench, draft)
        else:
            share_strings(workbook_with(bench, rows, "inline"), draft, strings == "scattered")
        draft.rename(target)
    return target


def calamine_command(bench: Bench, script: str, *files: Path) -> list[str]:
    return [str(environment_with(bench.peers, "python-calamine") / "bin" / "python"), "-c", script, *map(str, files)]


def calamine_agrees(bench: Bench, workbook: Path, table: Path) -> bool:
    return subprocess.check_output(calamine_command(bench, COMPARE_WITH_CALAMINE, workbook, table)).strip() == b"True"


def reading(bench: Bench) -> bool:
    rows = row_count(bench)
    print(f"\nxlsx-read: an export of {rows:,} rows to CSV; the target is 1.5 times as fast as python-calamine loads "
          "them", flush=True)
    met = []
    for strings in ("shared", "inline"):
        workbook = workbook_with(bench, rows, strings)
        peer = Contestant("calamine", calamine_command(bench, TIME_CALAMINE, workbook), times_itself=True)
        own = interfile(bench, ["export", str(workbook)])
        time_in_turn(bench, [peer, own])
        agrees = calamine_agrees(bench, workbook, bench.scratch / "output.csv")
        times = peer.median() / own.median()
        met.append(verdict(agrees and times >= 1.5,
                           f"{strings} strings: {own.median():.2f} s against {peer.median():.2f} s, {times:.1f} times "
                           f"as fast; {own.mebibytes:.0f} MiB against {peer.mebibytes:.0f}; "
                           f"the rows {'are the same' if agrees else 'DIFFER'}."))
    return all(met)


def writing(bench: Bench) -> bool:
    rows = row_count(bench)
    print(f"\nxlsx-write: an export of {rows:,} rows from CSV; the target is 7.5 s", flush=True)
    table, workbook = top_of_ledger(bench, rows), bench.scratch / "output.xlsx"
    own = interfile(bench, ["export", str(table)])
    own.seconds = [own.run(bench, workbook) for _ in range(bench.runs)]
    agrees = calamine_agrees(bench, workbook, table)
    return verdict(agrees and own.median() <= 7.5,
                   f"{own.median():.2f} s and {own.mebibytes:.0f} MiB for {workbook.stat().st_size / 1e6:.0f} MB, in "
                   f"which python-calamine finds {'the same' if agrees else 'OTHER'} rows.")


def memory(bench: Bench) -> bool:
    rows = row_count(bench)
    print("\nxlsx-memory: shared strings with --memory 16M; the target for four times the rows is at most 4 MiB more, "
          "and 6 times as long", flush=True)
    met = []
    for strings in ("shared", "scattered"):
        small, large = (interfile(bench, ["export", str(workbook_with(bench, count, strings)), "--memory", "16M",
                                          "--temp-dir", str(bench.tables)]) for count in (row_count(bench, 4), rows))
        time_in_turn(bench, [small, large])
        is_whole = filecmp.cmp(bench.scratch / "output.csv", top_of_ledger(bench, rows), shallow=False)
        times = large.median() / small.median()
        met.append(verdict(is_whole and large.mebibytes <= small.mebibytes + 4 and times <= 6,
                           f"{strings}: {rows:,} rows take {large.median():.2f} s against {small.median():.2f} s, "
                           f"{times:.1f} times; {large.mebibytes:.0f} MiB against {small.mebibytes:.0f}."))
    return all(met)
