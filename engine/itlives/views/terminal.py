"""The state and the log as text for people. No player's text can steer the terminal."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from itlives.core.accounts import BALANCES
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.presenter import Grid
from itlives.games import game_of
from itlives.language.words import counted, safe_line, series
from itlives.views import narration

_NARROWEST_STORY = 30


def state_grids(ledger: Ledger) -> Iterator[Grid]:
    clock = ", with the clock paused" if ledger.paused else ""
    yield Grid(f"{ledger.title}: Nday {ledger.nday}{clock}")
    settings = f"Edition: {ledger.edition.number}. Dice: {ledger.dice}. Id: {ledger.id}"
    yield Grid(f"The Shelley is {ledger.shelley}. {settings}")
    if ledger.heir:
        yield Grid(f"{ledger.heir} has been offered the Shelley's post.")
    if ledger.roster:
        yield Grid(f"The autopilot is on for {series(ledger.roster)}.")
    if ledger.seated:
        yield Grid(f"Seated bots: {series(ledger.seated)}.")
    if ledger.keys:
        yield Grid(f"Signed Moves only: {series(ledger.keys)}.")
    for rules in ledger.games.values():
        game = game_of(rules)
        yield from game.grids(rules)
        if alarm := game.alarm(rules, ledger.entries):
            yield Grid(alarm)
    yield Grid(
        "Accounts",
        ["Player", *map(str.capitalize, BALANCES), "Titles"],
        [
            [login, *account.balances.values(), ", ".join(account.titles)]
            for login, account in ledger.accounts.items()
        ],
    )
    if pending := ledger.slab.pending():
        rows = [[change.id, change.author, change.title] for change in pending]
        yield Grid("The Slab", ["Change", "Author", "Title"], rows)
    if ledger.queue:
        yield Grid(f'Waiting for dice: {counted(len(ledger.queue), "Move")}. Run "itlives roll".')


def log_lines(ledger: Ledger, entries: Sequence[Entry]) -> Iterator[str]:
    """Laid out by hand, so that the first of 50,000 rows prints at once."""
    digits = len(str(len(ledger.entries)))

    def row(number: object, nday: object, status: str, story: Iterable[str]) -> Iterator[str]:
        lead = f"{number:>{digits}}  {nday:>4}  {status:<7}  "
        for paragraph in story:
            for line in _wrapped(safe_line(paragraph), len(lead)):
                yield lead + line
                lead = " " * len(lead)

    if entries:
        yield from row("#", "Nday", "Status", ["What happened"])
    for entry in entries:
        nday = "" if entry.nday is None else entry.nday
        yield from row(entry.number, nday, entry.status, _story(entry))


def _story(entry: Entry) -> Iterator[str]:
    cost = narration.cost(entry)
    yield narration.sentence(entry) + (f" Cost: {cost}." if cost else "")
    if entry.reason:
        yield f"[{entry.code}] {entry.reason}"
    if entry.say:
        yield f'{entry.player} says: "{entry.say}"'


def _wrapped(text: str, indent: int) -> list[str]:
    if not sys.stdout.isatty():
        return [text]
    width = max(_NARROWEST_STORY, shutil.get_terminal_size().columns - indent)
    return textwrap.wrap(text, width, break_on_hyphens=False)
