"""Writing the log as a table of plain text, in which players' text can't control the terminal."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from itlives.games import sentences
from itlives.ledger.entry import Entry
from itlives.ledger.state import Ledger
from itlives.rules.words import safe_line

_MIN_TEXT_WIDTH = 30


def log_lines(ledger: Ledger, entries: Sequence[Entry]) -> Iterator[str]:
    """Yield the lines of a table of `entries`, with a heading.

    A table library would measure all 50,000 rows of a long game before it printed the first.
    """
    digits = len(str(len(ledger.entries)))

    def row(number: object, nday: object, status: str, paragraphs: Iterable[str]) -> Iterator[str]:
        prefix = f"{number:>{digits}}  {nday:>4}  {status:<7}  "
        for paragraph in paragraphs:
            for line in _wrap(safe_line(paragraph), len(prefix)):
                yield prefix + line
                prefix = " " * len(prefix)

    if entries:
        yield from row("#", "Nday", "Status", ["What happened"])
    for entry in entries:
        nday = "" if entry.nday is None else entry.nday
        yield from row(entry.number, nday, entry.status, _describe(entry))


def _describe(entry: Entry) -> Iterator[str]:
    cost = sentences.cost(entry)
    yield sentences.sentence(entry) + (f" Cost: {cost}." if cost else "")
    if entry.reason:
        yield f"[{entry.code}] {entry.reason}"
    if entry.say:
        yield f'{entry.player} says: "{entry.say}"'


def _wrap(text: str, indent: int) -> list[str]:
    if not sys.stdout.isatty():
        return [text]
    width = max(_MIN_TEXT_WIDTH, shutil.get_terminal_size().columns - indent)
    return textwrap.wrap(text, width, break_on_hyphens=False)
