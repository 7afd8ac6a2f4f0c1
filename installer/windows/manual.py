#!/usr/bin/python3
"""Usage: manual.py FOLDER

Writes the user's manual and the changelog as web pages, since Windows has no program that shows Markdown.
"""
import html
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STYLE = """body { font: 16px/1.5 'Segoe UI', sans-serif; max-width: 60em; margin: 2em auto; padding: 0 1em }
img { max-width: 100% } pre { background: #f3f4f6; padding: 0.8em; overflow-x: auto }
table { border-collapse: collapse } td, th { border: 1px solid #d0d4da; padding: 0.3em 0.6em }"""


def with_anchor(heading: re.Match[str]) -> str:
    words = html.unescape(re.sub("<[^>]+>", "", heading[2])).lower()
    anchor = re.sub(r"[^\w -]", "", words).replace(" ", "-")
    return f'<h{heading[1]} id="{anchor}">{heading[2]}</h{heading[1]}>'


def page_of(source: Path) -> str:
    body = subprocess.check_output(["cmark-gfm", "--extension", "table", source], encoding="utf-8")
    body = re.sub(r"<h(\d)>(.*)</h\1>", with_anchor, body)
    # The developers' pages are not packaged, so a link to one leaves only its words.
    body = re.sub(r'<a href="docs/development/[^"]*">(.*?)</a>', r"\1", body, flags=re.DOTALL)
    body = re.sub(r'(href="[^":]+)\.md\b', r"\1.html", body)
    return f'<!DOCTYPE html>\n<meta charset="utf-8">\n<title>Interfile</title>\n<style>{STYLE}</style>\n{body}'


def write_manual(folder: Path) -> None:
    shutil.copytree(ROOT / "docs/images", folder / "docs/images")
    for source in [ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")]:
        (folder / source.relative_to(ROOT)).with_suffix(".html").write_text(page_of(source), encoding="utf-8")


if __name__ == "__main__":
    write_manual(Path(sys.argv[1]))
