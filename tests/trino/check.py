"""Runs each job locally and on a real cluster, and compares the rows, the counts and the totals."""
import argparse
import csv
import functools
import io
import itertools
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cases
import tables
from cluster import Cluster, running_cluster


@dataclass(frozen=True)
class Checks:
    """Each check raises an AssertionError, or returns what it saw."""
    cluster: Cluster
    program: Path
    folder: Path

    def command(self, line: str) -> list[str]:
        operation, *words = shlex.split(line)
        names = list(itertools.takewhile(lambda word: not word.startswith("-"), words))
        addresses = [name if ":" in name else self.cluster.address(name) for name in names]
        return [str(self.program), operation, *addresses, *words[len(names):]]

    def run(self, line: str, status: int = 0, password: str = "") -> str:
        """Returns standard output, or standard error if it is to fail."""
        result = subprocess.run(self.command(line), cwd=self.folder, capture_output=True, check=False,
                                env=os.environ | {"TRINO_PASSWORD": password})
        assert result.returncode == status, f"exit {result.returncode}: {result.stderr.decode()}"
        return (result.stderr if status else result.stdout).decode()

    def rows(self, line: str, password: str = "") -> list[list[str]]:
        header, *rows = csv.reader(io.StringIO(self.run(line, password=password), newline=""))
        return [header, *sorted(rows)]

    def figures(self, name: str) -> dict[str, object]:
        summary = json.loads((self.folder / name).read_text())
        assert ("sql" in summary) == (name == "cluster.json"), "The job ran in the wrong place."
        return {part: summary.get(part) for part in ("primary", "secondary", "output", "totals")}

    def table_names(self) -> list[list[str]]:
        return self.cluster.query("SHOW TABLES")

    def same(self, line: str) -> str:
        local = self.rows(f"{line} --force --summary local.json")
        self.run(f"{line} --force --summary cluster.json -o {self.cluster.address('result')}")
        pushed = self.rows("export result")
        differing = [pair for pair in itertools.zip_longest(local, pushed) if pair[0] != pair[1]]
        assert not differing, f"{len(differing)} rows differ, locally and on the cluster: {differing[:5]}"
        figures = self.figures("local.json"), self.figures("cluster.json")
        assert figures[0] == figures[1], f"The figures differ: {figures}"
        assert len(local) > 1, "The result has no rows, and so proves nothing."
        return f"{len(local) - 1} rows"

    def same_for_every_character(self, line: str) -> str:
        if ["characters"] not in self.table_names():
            sql = self.run(f"export ledger --compute 'x=UPPER(name)' --explain -o {self.cluster.address('result')}")
            tables.create_characters(self.cluster, re.findall(r"U&'\[\^[^']*'", sql)[0])
        return self.same(line)

    def refused(self, line: str, status: int, words: str) -> str:
        before = self.table_names()
        message = self.run(f"{line} -o {self.cluster.address('refused')}", status)
        assert words in message, message
        assert self.table_names() == before, "A table was left."
        return f"exit {status}"

    def reading(self) -> str:
        query = ("SELECT BIGINT '-9223372036854775807' a, DECIMAL '12345678901234567890123456789.012345678' b, "
                 "TIMESTAMP '2024-02-29 23:59:59.123456789' c, DOUBLE '0.1' d, "
                 "ARRAY[9007199254740993] e, DECIMAL '0.00000001' f, X'00ff' g, CAST('ab' AS char(4)) h, "
                 "chr(65279) || 'x' i")
        text = self.run("export " + shlex.quote(self.cluster.address("?query=" + query)))
        assert text == ("a,b,c,d,e,f,g,h,i\n-9223372036854775807,12345678901234567890123456789.012345678,"
                        "2024-02-29 23:59:59.123456789,0.1,[9007199254740993],0.00000001,\\x00ff,ab,\ufeffx\n"), text
        self.run("export " + shlex.quote(self.cluster.address("?query=DROP TABLE odd")), 4)
        assert ["odd"] in self.table_names(), "A source changed the cluster."
        return "every digit"

    def login(self) -> str:
        line = "export " + self.cluster.tls_address("ledger")
        assert self.rows(line, self.cluster.password) == self.rows("export ledger")
        assert "refused the login" in self.run(line, 4, "wrong")
        assert "certificate" in self.run(line.partition("?")[0], 4, self.cluster.password)
        return "TLS"

    def local_run(self) -> str:
        line = "join ledger changes --key name:natural"
        self.run(f"{line} --local --force -o {self.cluster.address('result')}")
        assert self.rows("export result") == self.rows(line)
        assert "exists already" in self.run(f"{line} --local -o {self.cluster.address('result')}", 2)
        assert "is an input" in self.run(f"{line} --local --force -o {self.cluster.address('LEDGER')}", 2)
        return "uploaded"

    def input_beneath_a_view(self) -> str:
        self.cluster.query("CREATE TABLE beneath AS SELECT 1 AS id")
        self.cluster.query("CREATE VIEW above AS SELECT id FROM beneath")
        assert "is an input" in self.run(f"export above --force -o {self.cluster.address('beneath')}", 2)
        self.run(f"export ledger --force -o {self.cluster.address('beneath')}")
        return "refused"

    def saved_job(self) -> str:
        self.cluster.query("CREATE TABLE turned AS SELECT memo, day, amount, number, seq FROM other")
        line = f"link ledger other --key id=number {cases.FIRST} --secondary-convert 'memo=UPPER(memo)'"
        self.run(f"{line} --force --dry-run --save-job job.interfile -o {self.cluster.address('result')}")
        turned = self.cluster.address("turned")
        subprocess.run([self.program, "run", "job.interfile", "--secondary", turned, "--force", "--quiet"],
                       cwd=self.folder, check=True)
        assert self.rows("export result") == self.rows(line)
        return "fields in another order"

    def cancel(self) -> str:
        """The join has a hundred million pairs to count."""
        self.cluster.query("CREATE TABLE alike AS SELECT 1 AS k, n FROM UNNEST(sequence(1, 10000)) AS t (n)")
        before = self.table_names()
        states = "SELECT state, error_code FROM system.runtime.queries WHERE query LIKE 'WITH%alike%'"
        line = f"join alike alike --key k --total n -o {self.cluster.address('pairs')}"
        with subprocess.Popen(self.command(line), stderr=subprocess.DEVNULL) as process:
            while process.poll() is None and not self.cluster.query(states):
                time.sleep(0.1)
            process.send_signal(signal.SIGINT)
        assert process.returncode == 130, f"exit {process.returncode}"
        assert (seen := self.cluster.query(states)) == [["FAILED", "USER_CANCELED"]], seen
        assert self.table_names() == before, "A table was left."
        return "the cluster stopped the query"


def checks_by_name(checks: Checks) -> dict[str, Callable[[], str]]:
    partial = functools.partial
    return {"reading": checks.reading, "login": checks.login,
            **{name: partial(checks.same, line) for name, line in cases.SAME.items()},
            **{name: partial(checks.same_for_every_character, line)
               for name, line in cases.SAME_FOR_EVERY_CHARACTER.items()},
            **{f"refusal of {name}": partial(checks.refused, *case) for name, case in cases.REFUSED.items()},
            "local run": checks.local_run, "input beneath a view": checks.input_beneath_a_view,
            "saved job": checks.saved_job, "cancel": checks.cancel}


def count_failures(checks: Checks, only: str) -> int:
    failures = 0
    for name, check in checks_by_name(checks).items():
        try:
            if re.search(only, name):
                print(f"pass  {name}: {check()}", flush=True)
        except AssertionError as error:
            print(f"FAIL  {name}: {error}", flush=True)
            failures += 1
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(prog="tests/trino/run.sh", description=__doc__,
                                     epilog="INTERFILE_CLI names a program to test in place of building one.")
    parser.add_argument("installation", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--only", default="", metavar="PATTERN", help="run the checks whose names match")
    arguments = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory() as folder, running_cluster(arguments.installation, Path(folder)) as cluster:
        tables.create_tables(cluster)
        failures = count_failures(Checks(cluster, arguments.program.resolve(), Path(folder)), arguments.only)
    print(f"{failures} failed." if failures else "All passed.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
