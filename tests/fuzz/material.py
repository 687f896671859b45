"""Raw material for fuzz inputs: the project's own files, their words, and awkward characters."""

import re
from functools import cache

from support.manual import MANUAL, blocks
from support.repo import PROJECT

RULEBOOK = PROJECT / "engine/itlives/games/it_lives/data/edition-1.yml"

SIGNS = [
    *"-:?#&*!|>'\"%@`[]{},\\\n\r\t .",
    *"\x00\x1b\x1c\x85\xa0\xb2\xdf\u0130\u0131\u017f\u0663\u200b\u2028\u202e\u212a\u3000\ufdd0",
    *"\u2013\u2014\u2018\u2019\u201c\u201d\u2022\u2264\ufdd1\ufeff\uffff\U0001f9df\U00011f50",
    *("\\ud800", "\\0", "\\e", "\\n", "\\x85", "\\U00110000", "\\Uffffffff", "\\u00b2"),
    *("---\n", "...\n", "- ", ": ", "? ", "|+9\n", ">-\n", "<<: ", "!%C0%80 ", "%YAML 1.1\n"),
]
NUMBERS = ["0", "1", "-1", "2", "010", "1000", "1001", "1000000000", "-1000000000", "1000000001"]


@cache
def examples():
    """Return the YAML examples in the manual and in the playthroughs."""
    texts = [block for page in sorted(MANUAL.glob("*.md")) for block in blocks(page, "yaml")]
    for script in sorted((PROJECT / "tests/games/playthroughs").glob("*.yml")):
        texts += script.read_text(encoding="utf-8").split("\n\n")
    return texts


@cache
def vocabulary():
    """Return every key and short value in the rulebook and the examples."""
    text = "\n".join([RULEBOOK.read_text(encoding="utf-8"), *examples()])
    pieces = (piece.strip(" -") for piece in re.split(r"[\n:,\[\]{}]", text))
    return sorted({piece for piece in pieces if 0 < len(piece) < 25})


def stretched(data, rng):
    """Repeat a few of the input's bytes many times, to find code that is slower than linear."""
    start = rng.randrange(len(data) + 1)
    piece = data[start : start + rng.randint(1, 6)] or b" "
    length = rng.choice([20, 60, 120, 500, 2_000, 60_000])
    return data[:start] + piece * (length // len(piece)) + data[start:]
