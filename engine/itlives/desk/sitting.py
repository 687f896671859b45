"""One go at the Shelley's work. Its commits reach the branch all together, or not at all."""

import secrets
from collections.abc import Callable, Mapping
from datetime import UTC, datetime

from itlives.bots import live
from itlives.check.verdict import Verdict
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.desk.writing import new_move_file
from itlives.errors import UnusableError
from itlives.history import committing
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.language.words import counted
from itlives.pipeline import History

PAUSED = 'The clock is paused, so no Nday begins. The Move "resume" starts it.'

_ATTEMPTS = 10


def today() -> str:
    """In UTC, so that a terminal and a workflow agree."""
    return datetime.now(UTC).date().isoformat()


def waiting_for(date: str) -> str:
    return f'No Nday can begin until after {date}. A "decree" with a "date" puts it back.'


class Sitting:
    def __init__(self, history: History) -> None:
        self.history = history
        self.notes: list[str] = []
        """What to tell the Shelley, once the work has stuck."""
        self.commits: list[str] = []
        self._waited = {(each.entry.path, each.entry.index) for each in history.ledger.queue}

    @property
    def ledger(self) -> Ledger:
        return self.history.ledger

    @property
    def entries(self) -> list[Entry]:
        """The Moves that it landed or that were waiting, but for the rolls."""
        commits = set(self.commits)
        return [
            entry
            for entry in self.ledger.entries
            if entry.commit in commits or (entry.path, entry.index) in self._waited
            if entry.move != "roll" or entry.status != "played"
        ]

    def add(self, move: str, keys: Mapping[str, str], message: str) -> None:
        """Commit one of the Shelley's Moves."""
        self._commit({"player": self.ledger.shelley, "move": move, **keys}, message)

    def merge(self, verdict: Verdict, message: str) -> None:
        """Land the very merge that was judged, and roll for it."""
        assert verdict.passed and verdict.base == self.history.tip
        repository, parents = self.history.repository, [verdict.base, verdict.head]
        self._go_to(
            committing.commit_tree(repository, verdict.tree, parents, message, self.ledger.shelley)
        )
        self.roll()

    def roll(self) -> bool:
        """False if nothing waits."""
        queue = self.ledger.queue
        covers = queue.covers()
        if covers:
            message = f"Roll the dice for {counted(len(queue), 'Move')}"
            self.add("roll", {"covers": covers, "entropy": secrets.token_hex(32)}, message)
        return bool(covers)

    def begin_day(self, date: str | None) -> str | None:
        """Begin that date's Nday, or with no date an extra one. If it is not due, says why."""
        self.roll()  # A waiting "new-day" or "pause" must count.
        ledger = self.ledger
        if date and ledger.paused:
            return PAUSED
        if date and ledger.date and ledger.date > max(date, today()):
            return waiting_for(ledger.date)
        if date and ledger.date and date <= ledger.date:
            return f"The Nday of {ledger.date} has begun already."
        self.add("new-day", {"date": date} if date else {}, f"Begin Nday {ledger.nday + 1}")
        self.roll()
        return None

    def play_bots(self) -> str | None:
        """Commit the seated bots' Moves, each with its dice. If there are none, says why."""
        self.roll()
        if self.ledger.paused:
            return 'The clock is paused, so the bots rest. The Move "resume" starts it.'
        before = len(self.commits)
        for keys in live.moves(self.ledger):
            self._commit(keys, f"Add {keys['player']}'s {keys['move']}")
            self.roll()
        if len(self.commits) == before:
            return (
                "No bot has a Move that it wants to make now. It needs a running Round, and Turns."
            )
        return None

    def _commit(self, keys: Mapping[str, object], message: str) -> None:
        repository, shelley = self.history.repository, self.ledger.shelley
        path, text = new_move_file(keys)
        self._go_to(
            committing.commit_files(repository, self.history.tip, {path: text}, message, shelley)
        )

    def _go_to(self, commit: str) -> None:
        self.commits.append(commit)
        self.history.advance(commit)


def sit(
    repository: Repository, work: Callable[[Sitting], object], remote: Remote | None
) -> Sitting:
    """Do the work. With a remote it starts from their tip, and again whenever a push loses a race.

    Dice that were not pushed were never seen, so casting them again rigs nothing.
    """
    here = repository.resolve(None)
    for _ in range(_ATTEMPTS):
        there = remote.tip() if remote else None
        sitting = Sitting(History(repository, remote.later_of(here, there) if remote else here))
        work(sitting)
        tip = sitting.history.tip
        if remote and tip != there:
            committing.check_movable(repository, here, tip)
            if not remote.push(tip, over=there):
                continue
        if tip != here:
            committing.move_branch(repository, here, tip)
        return sitting
    raise UnusableError(
        f"The remote's branch moved during each of {_ATTEMPTS} tries, so nothing was changed. "
        "Try again when it is quieter."
    )
