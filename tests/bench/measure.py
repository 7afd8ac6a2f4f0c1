"""Runs programs, and says whether what was measured meets a target."""
import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Bench:
    """What every part of the benchmark works with."""
    cli: Path
    peers: Path
    tables: Path
    # A folder in memory.
    scratch: Path
    rows: int
    runs: int


@dataclass
class Contestant:
    name: str
    # OUTPUT stands for the result's path.
    command: list[str]
    # Whether it prints the seconds that its work took, which then count instead of those of the whole process.
    times_itself: bool = False
    exit_code: int = 0
    seconds: list[float] = field(default_factory=list)
    mebibytes: float = 0
    # The processor time of its last run, outside the kernel.
    own_seconds: float = 0
    # And with the kernel's.
    processor_seconds: float = 0

    def median(self) -> float:
        return statistics.median(self.seconds)

    def run(self, bench: Bench, output: Path, folder: Path | None = None) -> float:
        if output.is_file():
            output.unlink()
        usage = bench.scratch / "usage"
        command = [word.replace("OUTPUT", str(output)) for word in self.command]
        start = time.perf_counter()
        ended = subprocess.run(["/usr/bin/time", "--quiet", "--format=%M %U %S", f"--output={usage}", *command],
                               cwd=folder or bench.tables, capture_output=True, check=False)
        elapsed = time.perf_counter() - start
        if ended.returncode != self.exit_code:
            sys.stderr.buffer.write(ended.stderr)
            raise subprocess.CalledProcessError(ended.returncode, command)
        kibibytes, self.own_seconds, kernel_seconds = map(float, usage.read_text().split())
        self.processor_seconds = self.own_seconds + kernel_seconds
        self.mebibytes = max(self.mebibytes, kibibytes / 1024)
        return float(ended.stdout) if self.times_itself else elapsed


def interfile(bench: Bench, arguments: list[str], name: str = "Interfile") -> Contestant:
    """The tables of every diff here differ, so it exits with 1."""
    return Contestant(name, [str(bench.cli), *arguments, "--quiet", "-o", "OUTPUT"],
                      exit_code=1 if arguments[0] == "diff" else 0)


def time_in_turn(bench: Bench, contestants: list[Contestant], folder: Path | None = None) -> None:
    for _ in range(bench.runs):
        for one in contestants:
            one.seconds.append(one.run(bench, bench.scratch / "output.csv", folder))


def duckdb(bench: Bench, query: str, folder: Path | None = None) -> str:
    return subprocess.check_output([bench.peers / "bin" / "duckdb", "-bail", "-csv", "-noheader", "-c", query],
                                   cwd=folder or bench.tables, text=True)


def verdict(is_met: bool, text: str) -> bool:
    print(f"  {'Met' if is_met else 'MISSED'}: {text}", flush=True)
    return is_met


def machine() -> str:
    facts = dict(line.split(":", 1) for line in Path("/proc/cpuinfo").read_text().expandtabs(0).splitlines() if line)
    gibibytes = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return f"{len(os.sched_getaffinity(0))} cores of {facts.get('model name', 'a CPU').strip()}, {gibibytes:.0f} GiB"
