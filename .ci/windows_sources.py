"""The sources that only Windows compiles, checked without the Qt for Windows that takes an hour to build.

Debian's own Qt headers describe the same classes, and so serve MinGW's compiler for everything but making code.
"""
import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def is_for_windows(path: Path) -> bool:
    return path.parent.name == "win32"


def flags() -> list[str]:
    qt = Path(subprocess.check_output(["qmake6", "-query", "QT_INSTALL_HEADERS"], text=True).strip())
    folders = [qt, *(qt / module for module in ("QtCore", "QtTest"))]
    return ["-std=c++20", "-D_WIN32_WINNT=0x0A00", "-DNOMINMAX", "-DWIN32_LEAN_AND_MEAN", "-DUNICODE",
            f"-I{ROOT}", *(word for folder in folders for word in ("-isystem", str(folder)))]


def units() -> list[tuple[Path, ...]]:
    """As in the build: each test program alone, and the other sources of a folder together."""
    found: dict[Path, list[Path]] = {}
    for source in sorted(path for top in ("core", "ui", "tests") for path in (ROOT / top).glob("**/win32/*.cpp")):
        found.setdefault(source if source.stem.endswith("_test") else source.parent, []).append(source)
    return [tuple(sources) for sources in found.values()]


def compiles(sources: tuple[Path, ...]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        for name in re.findall(r'#include "(\w+\.moc)"', sources[0].read_text(encoding="utf-8")):
            (Path(folder) / name).touch()
        command = ["x86_64-w64-mingw32-g++-posix", "-fsyntax-only", "-Wall", "-Wextra", "-Wconversion", "-Werror",
                   "-Wno-missing-field-initializers", *flags(), f"-I{folder}", "-x", "c++", "-"]
        unit = "".join(f'#include "{source}"\n' for source in sources)
        return subprocess.run(command, input=unit, text=True, check=False).returncode == 0


def passes(files: list[Path]) -> bool:
    folders = {path.parent for path in files if is_for_windows(path)}
    verdicts = [compiles(sources) for sources in units() if sources[0].parent in folders]
    return all(verdicts)
