"""Runs clang-tidy on all cores, and remembers the units that passed.

A unit is what the build compiles as one: a source, or the sources of a folder. It is checked again only when something
that the verdict depends on has changed: its text, a project header that it reaches, its flags, the configuration, this
script, or the version of a package. The project's own path is no part of that, so clones share the cache.
"""
import fcntl
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import windows_sources

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "interfile" / "clang-tidy"


@dataclass(frozen=True)
class Unit:
    sources: tuple[Path, ...]
    flags: tuple[str, ...]

    def reached(self) -> list[Path]:
        """The sources, and the project's headers that they include, however indirectly."""
        reached = list(self.sources)
        for path in reached:
            reached += [ROOT / name for name in quoted_includes(path)
                        if (ROOT / name).is_file() and ROOT / name not in reached]
        return reached


def flags_of(command: str) -> tuple[str, ...]:
    """What tells the meaning of a source. Left out are GCC's warnings and its precompiled header, which Clang cannot
    read."""
    flags = []
    words = iter(shlex.split(command))
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith(("-I", "-D", "-std=", "-fPIC")) and word != "-DNDEBUG":
            flags.append(word)
    return tuple(flags)


def compiled_units() -> list[Unit]:
    database = ROOT / "build" / "compile_commands.json"
    if not database.exists():
        sys.exit("build/ is not configured. Run tests/run.sh first.")
    # Takes in the sources that were added since the last build.
    subprocess.run(["cmake", "--build", database.parent, "--target", "build.ninja"], capture_output=True, check=False)
    units: dict[tuple[Path, ...], Unit] = {}
    for entry in json.loads(database.read_text()):
        file = Path(entry["file"])
        named = map(Path, quoted_includes(file)) if file.parent.name == "Unity" else [file]
        sources = tuple(path.resolve() for path in named if not path.resolve().is_relative_to(ROOT / "build"))
        if sources and not set(sources) <= {source for seen in units for source in seen}:
            units[sources] = Unit(sources, flags_of(entry["command"]))
    for_windows = ("--target=x86_64-w64-mingw32", *windows_sources.flags())
    return [*units.values(), *(Unit(sources, for_windows) for sources in windows_sources.units())]


@functools.cache
def quoted_includes(path: Path) -> list[str]:
    return re.findall(r'^\s*#\s*include\s*"([^"]+)"', path.read_text(encoding="utf-8"), re.MULTILINE)


@functools.cache
def tool_state() -> bytes:
    packages = re.findall(r"^\w+\s+(\S+)", (ROOT / "installer" / "packages.txt").read_text(), re.MULTILINE)
    libraries = [name for name in packages if name.endswith("-dev") or name.startswith(("clang-tidy", "g++"))]
    versions = subprocess.run(["dpkg-query", "--show", *libraries], capture_output=True, check=False).stdout
    return versions + (ROOT / ".clang-tidy").read_bytes() + Path(__file__).read_bytes()


def precompiled_header(flags: tuple[str, ...]) -> list[str]:
    """The flags for a header with the source's Qt module, whose parsing would otherwise take most of the time."""
    module = "QtWidgets" if "-DQT_WIDGETS_LIB" in flags else "QtCore"
    names = [module, *(["QTest"] if "-DQT_TESTLIB_LIB" in flags else []), "deque", "ranges", "span", "thread"]
    text = "".join(f"#include <{name}>\n" for name in names)
    common = [flag for flag in flags if str(ROOT) not in flag]
    header = CACHE / (hashlib.sha256(tool_state() + shlex.join([text, *common]).encode()).hexdigest() + ".h")
    compiled = header.with_suffix(".pch")
    with open(header, "a", encoding="utf-8") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if not compiled.exists():
            header.write_text(text)
            subprocess.run(["clang++-22", "-w", "-fpch-instantiate-templates", *common, "-x", "c++-header", header,
                            "-o", compiled], check=True)
    # The header's name stands for the versions of all that it includes.
    return ["-include-pch", str(compiled), "-Xclang", "-fno-validate-pch"]


def fingerprint(unit: Unit) -> str:
    digest = hashlib.sha256(tool_state() + shlex.join(unit.flags).replace(str(ROOT), "").encode())
    for path in unit.reached():
        digest.update(bytes(path.relative_to(ROOT)) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def joined(sources: tuple[Path, ...]) -> tuple[str, list[str]]:
    """The sources as one text, since some checks pass over included files, and where each of its lines comes from."""
    lines: list[str] = []
    places = []
    for source in sources:
        included = {line for line in lines if line.startswith("#include")}
        for number, line in enumerate(source.read_text(encoding="utf-8").split("\n"), 1):
            lines.append("" if line in included else line)
            places.append(f"{source}:{number}:")
    return "\n".join(lines), places


def check(unit: Unit) -> list[str]:
    """The findings, each with its excerpt and notes."""
    stamp = CACHE / fingerprint(unit)
    if stamp.exists():
        return []
    text, places = joined(unit.sources)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "unit.cpp"
        file.write_text(text, encoding="utf-8")
        # An empty file stands in for moc's output, which is not ours to check and may not be built yet.
        for name in re.findall(r'#include "(\w+\.moc)"', text):
            (Path(folder) / name).touch()
        done = subprocess.run(["clang-tidy-22", "--quiet", f"--config-file={ROOT}/.clang-tidy", file, "--", "-w",
                               *unit.flags, *precompiled_header(unit.flags)],
                              capture_output=True, text=True, check=False)
    if done.returncode != 0:
        output = re.sub(rf"{re.escape(str(file))}:(\d+):", lambda found: places[int(found[1]) - 1], done.stdout)
        findings = re.split(r"^(?=\S+:\d+:\d+: error: )", output.replace(f"{ROOT}/", ""), flags=re.MULTILINE)
        return [finding for finding in findings if finding] or [done.stderr]
    stamp.touch()
    return []


def passes(files: list[Path]) -> bool:
    """Checks each source in its unit, and each header in a unit that includes it."""
    units = compiled_units()
    chosen = [unit for unit in units if not set(unit.sources).isdisjoint(files)]
    covered = {path for unit in chosen for path in unit.reached()}
    findings = []
    for path in files:
        if path in covered:
            continue
        if user := next((unit for unit in units if path in unit.reached()), None):
            chosen.append(user)
            covered.update(user.reached())
        else:
            findings.append(f"{path.relative_to(ROOT)}: error: nothing compiles or includes this file\n")

    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for found in pool.map(check, chosen):
            findings += found
    # A finding in a header comes once from each unit that includes it.
    print("".join(dict.fromkeys(findings)), end="")
    return not findings
