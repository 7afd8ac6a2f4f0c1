"""Installs the programs that Interfile is measured against."""
import os
import shutil
import subprocess
import sys
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "interfile"


def has(folder: Path, package: str) -> bool:
    return any(folder.glob(f"conda-meta/{package}-*"))


def install(folder: Path, packages: list[str]) -> None:
    if all(has(folder, package) for package in packages):
        return
    names = " and ".join(packages)
    if not shutil.which("micromamba"):
        sys.exit(f"The benchmark installs {names} from conda-forge with micromamba, which is not on the PATH. "
                 f"Install micromamba, or name with --peers a conda environment that has {names}.")
    if folder.exists():
        sys.exit(f"{folder} exists, but must have {names}. Remove it, or name another folder with --peers.")
    subprocess.run(["micromamba", "create", "--yes", "--quiet", "--prefix", folder, "--override-channels",
                    "--channel", "conda-forge", *packages], check=True)


def environment_with(peers: Path, package: str) -> Path:
    """Unless the peers have it, it gets an environment of its own, which only the parts that need it install."""
    folder = peers if has(peers, package) else CACHE / f"peers-{package}"
    install(folder, [package])
    return folder


def qsv_program(peers: Path) -> Path:
    return environment_with(peers, "qsv") / "bin" / "qsv"
