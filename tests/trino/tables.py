"""Seeded random tables of the values on which two engines are likeliest to disagree."""
import random
from collections.abc import Sequence

from cluster import Cluster

Values = Sequence[str | None]

NAMES: Values = [None, "", " ", "Ada", "ada", " ADA ", "Zürich", "Zu\u0308rich", "ZURICH", "Straße", "STRASSE", "co-op",
                 "Coop", "a\u00a0b", "a b", "\u3000a b\t", "007", "7", "000", "0", "Łódź", "lodz", "ΟΔΟΣ", "οδος", "東京",
                 "O'Neil", 'say "hi", twice', "two\nlines", "100%1", "back\\slash", "\u00a0", "\u200eA\u200bda"]
IDS: Values = [None, "0", "-1", "9223372036854775807", "9007199254740993", "9007199254740992", *map(str, range(1, 40))]
AMOUNTS: Values = [None, "0", "0.05", "-0.05", "1.5", "10", "100", "-12.35", "2.25", "99999999.99"]
FIGURES: Values = [None, "", "7", "007", " 7.0 ", "1,234.50", "-0.125", "+3", "0.00", "100", "9007199254740993"]
DAYS: Values = [None, "2023-12-31", "2024-01-01", "2024-02-29", "2024-03-05", "2024-11-30", "1500-03-01"]
WRITTEN_DAYS: Values = [None, "", "31.12.2023", "1.1.2024", " 29.02.2024", "05.03.2024", "01.03.1500"]
MOMENTS: Values = [None, "2024-01-01 00:00:00", "2024-02-29 23:59:59.999999", "2024-03-05 08:07:06.000001"]

SHARED: dict[str, tuple[str, Values]] = {
    "id": ("bigint", IDS), "name": ("varchar", NAMES), "branch": ("varchar(3)", [None, "", "N", "S"]),
    "amount": ("decimal(12,2)", AMOUNTS), "figure": ("varchar", FIGURES), "day": ("date", DAYS),
    "written": ("varchar", WRITTEN_DAYS), "moment": ("timestamp(6)", MOMENTS),
    "rate": ("double", [None, "0.1", "2", "1e300"]), "flag": ("boolean", [None, "true", "false"]),
    "code": ("char(4)", [None, "ab", "abcd"]), "it's \"odd\" %2; --": ("varchar", [None, "x", "y"])}


def literal(value: str | None) -> str:
    return "NULL" if value is None else "'" + value.replace("'", "''") + "'"


def create(cluster: Cluster, name: str, rows: int, columns: dict[str, tuple[str, Values]]) -> None:
    """The first field, `seq`, numbers the rows in another order than they are stored in."""
    dice = random.Random(name)
    values = ", ".join(f"({seq}, {', '.join(literal(dice.choice(values)) for _, values in columns.values())})"
                       for seq in dice.sample(range(rows), rows))
    names = ['"' + column.replace('"', '""') + '"' for column in columns]
    casts = ", ".join(f"CAST({column} AS {kind}) AS {column}" for column, (kind, _) in zip(names, columns.values()))
    cluster.query(f"CREATE TABLE {name} AS SELECT seq, {casts} FROM (VALUES {values}) AS t (seq, {', '.join(names)})")


def create_tables(cluster: Cluster) -> None:
    create(cluster, "ledger", 150, SHARED)
    create(cluster, "changes", 60, SHARED)
    create(cluster, "other", 40, {"number": ("integer", IDS[6:]), "amount": ("decimal(14,3)", AMOUNTS),
                                  "day": ("varchar", WRITTEN_DAYS), "memo": ("varchar", NAMES)})
    cluster.query("CREATE TABLE empty AS SELECT * FROM changes WITH NO DATA")
    cluster.query("CREATE TABLE odd AS SELECT * FROM (VALUES ('İzmir', '12 CR'), ('n/a', 'n/a')) AS t (name, figure)")


def create_characters(cluster: Cluster, excluded: str) -> None:
    """Each character that `excluded`, a regular expression in SQL, does not match."""
    cluster.query("CREATE TABLE characters AS SELECT 256 * high + low AS seq, 'a' || chr(256 * high + low) AS name "
                  "FROM UNNEST(sequence(0, 255)) AS h (high), UNNEST(sequence(0, 255)) AS l (low) "
                  f"WHERE IF(high BETWEEN 216 AND 223, false, NOT regexp_like(chr(256 * high + low), {excluded}))")
