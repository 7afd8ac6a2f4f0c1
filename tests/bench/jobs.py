"""The jobs that Interfile races its peers at. Peers read every field as text, so that no cell changes."""
from dataclasses import dataclass

# Beside its key, the invoice.
LEDGER_FIELDS = ["vendor", "posted", "amount", "currency", "city", "memo", "units"]


@dataclass(frozen=True)
class Job:
    name: str
    # Files, or folders of them.
    inputs: tuple[str, ...]
    # Interfile's arguments, with {} for each input.
    command: str
    # A lazy frame of the inputs `a`, `b` and so on.
    polars: str
    # A query of the same.
    duckdb: str
    least_speedup: float = 2
    # The result's order as SQL, if the job defines one that the peers keep too.
    order: str = ""
    most_mebibytes: int = 1024
    # Whether the peers must write Interfile's very bytes, and so keep the order of its rows.
    has_same_bytes: bool = False

    def arguments(self) -> str:
        return self.command.format(*self.inputs)


def sorted_merge(name: str, shape: str, least_speedup: float = 2) -> Job:
    return Job(name, (f"a_{shape}.csv", f"b_{shape}.csv"), "merge {} {} --key invoice",
               polars="a.merge_sorted(b, key='invoice')", duckdb="FROM a UNION ALL FROM b ORDER BY invoice",
               least_speedup=least_speedup, order="invoice", most_mebibytes=100)


def presorted_merge(name: str, shape: str, keys: str, polars: str, sql: str, least_speedup: float = 2) -> Job:
    return Job(name, (f"a{shape}.csv", f"b{shape}.csv"), f"merge {{}} {{}} {keys} --presort both",
               polars=f"pl.concat([a, b]).sort({polars})", duckdb=f"FROM (FROM a UNION ALL FROM b) ORDER BY {sql}",
               least_speedup=least_speedup, order=sql)


def left_join(name: str, ledger: str, least_speedup: float = 2) -> Job:
    """The peers need not keep the ledger's order, though Interfile does."""
    return Job(name, (ledger, "vendors.csv"), "join {} {} --key vendor --kind left",
               polars="a.join(b, on='vendor', how='left')", duckdb="FROM a LEFT JOIN b USING (vendor)",
               least_speedup=least_speedup)


def diff(name: str, later: str) -> Job:
    """The peers need not keep the rows in order, and compare text where Interfile compares values."""
    fields = LEDGER_FIELDS
    return Job(
        name, ("a.csv", later), "diff {} {} --key invoice",
        polars="a.join(b, on='invoice', how='full', suffix='_b')"
               f".filter(pl.any_horizontal(pl.col(f).ne_missing(pl.col(f + '_b')) for f in {fields}))"
               ".select(pl.when(pl.col('invoice').is_null()).then(pl.lit('added'))"
               ".when(pl.col('invoice_b').is_null()).then(pl.lit('removed'))"
               ".otherwise(pl.lit('changed')).alias('change'), "
               f"*(pl.coalesce(f + '_b', f).alias(f) for f in {['invoice', *fields]}))",
        duckdb="SELECT CASE WHEN a.invoice IS NULL THEN 'added' WHEN b.invoice IS NULL THEN 'removed' "
               "ELSE 'changed' END AS change, invoice, "
               + ", ".join(f"coalesce(b.{field}, a.{field}) AS {field}" for field in fields)
               + " FROM a FULL JOIN b USING (invoice) WHERE "
               + " OR ".join(f"a.{field} IS DISTINCT FROM b.{field}" for field in fields))


def reconciliation(books: str, bank: str) -> str:
    return f"reconcile {books} {bank} --amount amount --date posted=booked --days 3 --reference reference"


MAIN = [
    sorted_merge("merge", "sorted", least_speedup=3),
    presorted_merge("presort", "", "--key invoice", "'invoice'", "invoice", least_speedup=3),
    left_join("join", "a.csv", least_speedup=2.5),
    Job("update", ("a.csv", "changes.csv"), "update {} {} --key invoice",
        polars="a.update(b, on='invoice', how='full', maintain_order='none')",
        duckdb="SELECT invoice, vendor, posted, amount, currency, city, coalesce(b.memo, a.memo) AS memo, "
               "coalesce(b.units, a.units) AS units FROM a FULL JOIN b USING (invoice)",
        least_speedup=2.5),
    Job("summarize", ("a.csv",), "summarize {} --key vendor --total amount",
        polars="a.group_by('vendor').agg(pl.len().alias('rows'), pl.col('amount').cast(pl.Decimal(18, 2)).sum())"
               ".sort('vendor')",
        duckdb="SELECT vendor, count(*) AS rows, sum(amount::DECIMAL(18, 2)) AS amount FROM a "
               "GROUP BY vendor ORDER BY vendor",
        least_speedup=1, has_same_bytes=True),
]

MONTH_END = Job(
    "month-end", ("months", "vendors.csv", "cities.csv"),
    "append {} then link {} --key vendor then link {} --key city",
    polars="a.join(b, on='vendor', how='left', maintain_order='left')"
           ".join(c, on='city', how='left', maintain_order='left')",
    duckdb="SELECT * EXCLUDE (place) FROM (SELECT *, row_number() OVER () AS place FROM a) "
           "LEFT JOIN b USING (vendor) LEFT JOIN c USING (city) ORDER BY place",
    has_same_bytes=True)

DIFFS = [diff("diff", "a_later.csv"), diff("diff-revised", "a_revised.csv")]

RECONCILED = {
    "varied amounts": ("books.csv", "bank.csv"),
    "half the amounts equal": ("books_equal.csv", "bank_equal.csv"),
}

SHAPES = [
    sorted_merge("quoted", "quoted"),
    sorted_merge("crlf", "crlf"),
    sorted_merge("wide", "wide"),
    sorted_merge("keys-last", "last"),
    presorted_merge("nested", "_nested", "--key company --key account --key invoice",
                    "'company', 'account', 'invoice'", "company, account, invoice"),
    presorted_merge("typed", "_typed", "--key posted:date --key amount:number",
                    "pl.col('posted').str.to_date('%Y-%m-%d'), pl.col('amount').cast(pl.Decimal(12, 2))",
                    "posted::DATE, amount::DECIMAL(12, 2)"),
    presorted_merge("nocase", "_named", "--key name:nocase", "pl.col('name').str.to_lowercase()", "lower(name)"),
    presorted_merge("skewed-sort", "_skewed", "--key vendor", "'vendor'", "vendor"),
    left_join("skewed-join", "a_skewed.csv"),
]
