"""Reads the top of a ledger as xls, ods, Excel 2003 XML and a web page, and then ten times as much of it."""
import csv
import html
import itertools
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import Bench, interfile, time_in_turn, verdict


def rows_of(table: Path) -> Iterator[list[str]]:
    with table.open(newline="", encoding="utf-8") as lines:
        yield from csv.reader(lines)


def save_with_libreoffice(table: Path, target: Path) -> None:
    subprocess.run(["soffice", "--headless", "--infilter=CSV:44,34,76", "--convert-to", target.suffix[1:],
                    "--outdir", target.parent, table], check=True, capture_output=True)


def save_in_markup(start: str, row: str, cell: str, end: str) -> Callable[[Path, Path], None]:
    def save(table: Path, target: Path) -> None:
        with target.open("w", encoding="utf-8") as text:
            text.write(start)
            for cells in rows_of(table):
                text.write(row.format("".join(cell.format(html.escape(one)) for one in cells)))
            text.write(end)
    return save


# For each ending, the rows of the larger file and how it is made. An xls sheet holds 65,536.
FORMATS: dict[str, tuple[int, Callable[[Path, Path], None]]] = {
    "xls": (65_000, save_with_libreoffice),
    "ods": (500_000, save_with_libreoffice),
    "xml": (500_000, save_in_markup('<Workbook xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">'
                                    '<Worksheet ss:Name="Ledger"><Table>', "<Row>{}</Row>\n",
                                    '<Cell><Data ss:Type="String">{}</Data></Cell>',
                                    "</Table></Worksheet></Workbook>")),
    "html": (500_000, save_in_markup("<html><table>", "<tr>{}</tr>\n", '<td class="cell">{}</td>', "</table></html>")),
}


def file_with(bench: Bench, rows: int, ending: str) -> Path:
    target = bench.tables / f"top-{rows}.{ending}"
    if not target.exists():
        table = bench.scratch / f"{target.stem}.csv"
        with (bench.tables / "a.csv").open("rb") as lines:
            table.write_bytes(b"".join(itertools.islice(lines, rows + 1)))
        draft = table.with_suffix(target.suffix)
        FORMATS[ending][1](table, draft)
        target.write_bytes(draft.read_bytes())
        draft.unlink()
    return target


def reading(bench: Bench) -> bool:
    print("\nsheets: an export of each format at two sizes; the target is 13 times as long for ten times the rows",
          flush=True)
    met = []
    for ending, (most, _) in FORMATS.items():
        rows = min(most, bench.rows)
        files = [file_with(bench, rows // 10, ending), file_with(bench, rows, ending)]
        small, large = (interfile(bench, ["export", file.name]) for file in files)
        time_in_turn(bench, [small, large])
        is_whole = sum(1 for _ in rows_of(bench.scratch / "output.csv")) == rows + 1
        times = large.median() / small.median()
        met.append(verdict(is_whole and times <= 13,
                           f"{ending}: {rows:,} rows in {files[1].stat().st_size / 1e6:.0f} MB take "
                           f"{large.median():.2f} s against {small.median():.2f} s, {times:.1f} times; "
                           f"{large.mebibytes:.0f} MiB against {small.mebibytes:.0f}."))
    return all(met)
