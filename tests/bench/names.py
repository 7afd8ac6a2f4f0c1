"""Similar names: the time that a search takes, how that grows, and what it finds among made-up companies."""
import csv
import itertools
import random
import tempfile
from pathlib import Path

from budgets import seconds_to_stop
from measure import Bench, Contestant, interfile, verdict

SOUNDS = [start + vowel + end for start in "b br ch d f g gr h k l m n p r s st t tr v w".split()
          for vowel in "aeiou" for end in ("", "n", "r", "l", "s", "m")]
TRADES = ("Trading Services Foods Logistics Engineering Construction Consulting Packaging Motors Systems Electrical "
          "Medical Catering Transport Textiles Chemicals Print Software Security Cleaning Timber Metals Energy").split()
FORMS = [("Ltd", "Limited"), ("Inc.", "Incorporated"), ("GmbH", "G.m.b.H."), ("S.A.", "SA"), ("B.V.", "BV"), ("", "")]


def made_up_names(count: int, dice: random.Random) -> list[tuple[list[str], tuple[str, str]]]:
    """One to three proper words, of which a few are very common and most are rare, and mostly a trade."""
    words = ["".join(dice.choices(SOUNDS, k=dice.choice((2, 2, 3)))).title() for _ in range(count // 3)]
    frequencies = list(itertools.accumulate(1 / (rank + 20) for rank in range(len(words))))
    names: dict[frozenset[str], list[str]] = {}
    while len(names) < count:
        name = dice.choices(words, cum_weights=frequencies, k=dice.choice((1, 2, 2, 2, 3)))
        name += dice.choices(TRADES, k=dice.choice((0, 1, 1, 1)))
        names.setdefault(frozenset(name), name)
    return [(name, dice.choice(FORMS)) for name in names.values()]


def respelled(words: list[str], dice: random.Random) -> list[str]:
    """With two letters swapped, one dropped, the words in another order, or none of these."""
    words = list(words)
    index = dice.randrange(len(words))
    word = words[index]
    at = dice.randrange(len(word) - 1)
    change = dice.randrange(4)
    if change == 0:
        words[index] = word[:at] + word[at + 1] + word[at] + word[at + 2:]
    elif change == 1:
        words[index] = word[:at] + word[at + 1:]
    elif change == 2:
        dice.shuffle(words)
    return words


def write_tables(count: int, folder: Path) -> dict[str, str]:
    """A tenth as many are sought, and a fifth of those are not there. Returns the true partners."""
    dice = random.Random(count)
    names = made_up_names(count + count // 50, dice)
    master = [" ".join([*words, form[0]]).strip() for words, form in names]
    partners = {" ".join([*respelled(words, dice), form[1]]).strip().upper(): master[index] if index < count else ""
                for index, (words, form) in itertools.islice(enumerate(names), len(names) - count // 10, None)}
    (folder / "master.csv").write_text("name,id\n" + "".join(f"{master[row]},V{row}\n" for row in range(count)))
    (folder / "sought.csv").write_text("name,amount\n" + "".join(f"{name},1\n" for name in partners))
    return partners


def search(bench: Bench, folder: Path, memory: str) -> Contestant:
    run = interfile(bench, ["link", "sought.csv", "master.csv", "--key", "name", "--accept-likely", "--force",
                            "--suggestions", "undecided.csv", "--memory", memory, "--temp-dir", str(folder)])
    run.seconds.append(run.run(bench, bench.scratch / "output.csv", folder))
    return run


def found_in_words(bench: Bench, folder: Path, partners: dict[str, str]) -> str:
    with (folder / "master.csv").open() as master, (bench.scratch / "output.csv").open() as result:
        named = {row["id"]: row["name"] for row in csv.DictReader(master)}
        taken = [(row["name"], named[row["id"]]) for row in csv.DictReader(result) if row["id"]]
    with (folder / "undecided.csv").open() as undecided:
        listed = sum(partners[row["primary"]] == row["secondary"] for row in csv.DictReader(undecided))
    right = sum(partners[name] == partner for name, partner in taken)
    true = sum(map(bool, partners.values()))
    return f"precision {right / len(taken):.3f}, recall {right / true:.3f}, listed {(right + listed) / true:.3f}"


def seeking(bench: Bench) -> bool:
    count = bench.rows // 5
    print(f"\nnames: {count // 10:,} names sought among {count:,}, in processor time", flush=True)
    with tempfile.TemporaryDirectory(dir=bench.tables) as name:
        folder = Path(name)
        write_tables(count // 10, folder)
        small = min(search(bench, folder, "1G").processor_seconds for _ in range(bench.runs))
        partners = write_tables(count, folder)
        large = search(bench, folder, "1G")
        result = (bench.scratch / "output.csv").read_bytes()
        print(f"  The likely ones have {found_in_words(bench, folder, partners)}.")
        tight = search(bench, folder, "128M")
        is_same = (bench.scratch / "output.csv").read_bytes() == result
        command = [word.replace("OUTPUT", "cancelled.csv") for word in large.command]
        waits = [wait for tenth in (1, 3, 5, 7, 9)
                 if (wait := seconds_to_stop(command, large.median() * tenth / 10, folder))]
    times = large.processor_seconds / small
    return all([verdict(large.processor_seconds <= 60,
                        f"{large.processor_seconds:.1f} s and {large.mebibytes:.0f} MiB; the target is a minute."),
                verdict(times <= 15, f"{times:.1f} times as long as a tenth of the names; the target is at most 15."),
                verdict(tight.mebibytes < 200 and is_same,
                        f"with --memory 128M, {tight.processor_seconds:.1f} s and {tight.mebibytes:.0f} MiB, and "
                        f"{'the same' if is_same else 'another'} result; the target is under 200 MiB."),
                verdict(max(waits) < 0.2, f"it stops within {max(waits) * 1000:.0f} ms; the target is 200.")])
