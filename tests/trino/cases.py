"""Command lines without their output. The words that follow the command and are no options name tables."""

ORDERED = "--order-by seq"
TOTALS = "--total amount"
FIRST = f"--duplicates first {ORDERED}"
WRITTEN = "--field 'written:date(DD.MM.YYYY)'"
FIGURE = "--field 'figure:number(1,234.5)'"


def computing(*expressions: str) -> str:
    return " ".join(f"--compute 'c{number}={expression}'" for number, expression in enumerate(expressions))


# Each gives the same rows, counts and totals on the cluster as it does locally.
SAME = {
    "merge": f"merge ledger changes --key id:number --presort both --source-field origin {TOTALS} --total id",
    "merge with a map": "merge ledger other --key id=number --presort both --fields union --map memo~name "
                        f"--secondary-field 'day:date(DD.MM.YYYY)' --harmonize {TOTALS}",
    "merge with a scope": f"merge ledger changes --key name --presort both --strict {ORDERED} --next 90 --from 11 "
                          "--while 'seq < 80 OR flag = \"true\"' --if 'amount > 0' "
                          "--primary-compute 'twice=amount * 2'",
    "merge with no rows": f"merge empty changes --key id --presort both {TOTALS}",
    "update": f"update ledger changes --key seq {TOTALS}",
    "update adding rows": f"update changes ledger --key seq --set unless-blank --set name=fill-blank {TOTALS}",
    "update by the last": f"update ledger changes --key id --duplicates last {ORDERED} {TOTALS} "
                          f"--total figure {FIGURE}",
    "update across types": "update ledger other --key id=number:number --map 'memo~name|amount~amount' "
                           f"{FIRST} {TOTALS}",
    "update of blank keys": "update ledger changes --key branch --key day:date --match-blank-keys " + FIRST,
    **{f"{kind} join": f"join ledger changes --key id --key branch --kind {kind} {TOTALS} --total amount_2"
       for kind in ("inner", "left", "right", "full")},
    **{f"{kind} link": f"link ledger changes --key name --kind {kind} {FIRST} {TOTALS} --if 'day >= `2024-01-01`'"
       for kind in ("exact", "select", "include", "exclude")},
    "link without repeats": "link ledger changes --key seq --keep name",
    "link with repeats that agree": "link ledger changes --key name:exact --secondary-compute 'n=LEN(name)' --keep n",
    "link as of a date": f"link ledger changes --key branch --key moment=day:date --kind asof {FIRST} {TOTALS}",
    "link as of a number": f"link ledger changes --key figure=id:number {FIGURE} --kind asof "
                           f"--duplicates last {ORDERED}",
    "link as of blanks": f"link ledger other --key name=memo --kind asof --match-blank-keys {FIRST}",
    **{f"key {options}": f"join ledger changes --key name:{options} --kind full --keep seq"
       for options in ("exact", "nocase", "noaccents,nozeros", "nocase,noaccents,nosymbols,desc")},
    "key of numbers": f"join ledger changes --key amount=figure:number {FIGURE} --kind full --keep seq",
    "key of dates": f"join ledger changes --key moment=written:date {WRITTEN} --kind full --keep seq",
    "computed key": "join ledger other --primary-compute 'k=PADLEFT(id, 3, \"0\")' "
                    "--secondary-convert 'number=PADLEFT(number, 3, \"0\")' --key k=number --kind left",
    "text functions": "export ledger " + computing(
        "ALLTRIM(name) + LTRIM(code) + TRIM(name)", "UPPER(name) + LOWER(name)", "SUBSTR(name, 2, 3) + BLANKS(2)",
        "LEN(name)", 'PADRIGHT(name, 5, "é")', 'INCLUDE(name, "aA0") + EXCLUDE(name, "a% ")',
        'REPLACE(name, branch, "%1")', 'IF(name < "a" OR name <> branch, flag, moment + "")', "ISBLANK(name)"),
    "a spreadsheet's functions": "export ledger " + computing(
        "LEFT(name) & MID(name, 2, 2) & RIGHT(name, 3) & RIGHT(name, 0)", 'SUBSTITUTE(name, "a", "%1")',
        "YEAR(moment) * 100 + MONTH(moment)", "DAY(moment)", 'ONEOF(name, "a", "")'),
    "number functions": "export ledger " + computing(
        "amount * id - 0.5", "ROUND(-amount, 1)", "ABS(id) + id", "VALUE(figure, 2)", "IF(amount > 1, amount, 0)",
        "STRING(amount, 12)", "NOT amount = 10 AND NOT ISBLANK(id + 1)",
    ) + " --total c3 --total c4 --blank-numbers blank",
    "blanks as zeros": "export ledger --blank-numbers zero " + computing("ROUND(id - amount, 2)", "amount - amount"),
    "blanks passed over": "export ledger " + computing("IF(ISBLANK(amount), 0, amount + seq)", "id & name & (seq + 1)"),
    "date functions": f"export ledger {WRITTEN} " + computing(
        'CTOD(written, "DD.MM.YYYY")', 'DATE(day, "D MMM YY, 5% M")', 'DATE(moment, "YYYYMMDD hh:mm:ss")',
        'REFORMAT(day, "MM/DD/YYYY")', "moment > day OR written = `2024-01-01`", "IF(seq < 50, day, `2000-01-01`)"),
}

# These prove, of every character that the translation lets through, that both engines treat it alike.
SAME_FOR_EVERY_CHARACTER = {
    "case of every character": "export characters " + computing("UPPER(name)", "LOWER(name)"),
    **{f"key {option} for every character": f"link characters characters --key name:{option} {FIRST}"
       for option in ("text", "nocase", "noaccents", "nosymbols")},
}

# Each ends with this exit status and message, and leaves no table.
REFUSED = {
    "a repeated key": ("update ledger changes --key id", 3, "--duplicates first"),
    "repeats that differ": ("link ledger changes --key id", 3, "with other values"),
    "a blank in a sum": ("export ledger --compute 'x=amount - id'", 3, "--blank-numbers zero"),
    "first of a key without an order": ("link ledger changes --key id --duplicates first", 2, "--secondary-order-by"),
    "a scope without an order": ("link ledger changes --key seq --first 5", 2, "--primary-order-by"),
    "a key option": ("join ledger changes --key name:natural", 2, "natural has no exact equivalent"),
    "a function": ("export ledger --compute 'x=PROPER(name)'", 2, "PROPER has no exact equivalent"),
    "a search": ("export ledger --if 'CONTAINS(name, \"a\")'", 2, "CONTAINS has no exact equivalent"),
    "the row above": ("export ledger --compute 'x=FILLDOWN(name)'", 2, "FILLDOWN has no exact equivalent"),
    "a double": ("join ledger changes --key rate", 2, "type double"),
    "a number in a rare form": ("export odd --if 'name <> \"n/a\"' --total figure", 3, "as a plain number"),
    "a letter with a special case": ("export odd --compute 'x=LOWER(name)'", 3, "İzmir"),
    "a missing table": ("merge ledger nowhere --key id", 4, "does not exist"),
}
