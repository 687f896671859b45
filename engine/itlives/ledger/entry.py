"""The log's record of one Move."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from itlives.ledger.dice import Die
from itlives.ledger.outcome import Event, Outcome
from itlives.rules.refusal import Refusal


@dataclass(slots=True)
class Entry:
    """Where a Move came from, and what its result was. It is final once it is played or refused."""

    number: int
    """Its position in the log, from 1. Later landings never change it."""
    path: str
    index: int
    """Its position among the Moves of its file, from 0."""
    commit: str
    line: int
    """The line where the Move starts or, for a refused Move, the line that is wrong."""
    player: str | None
    move: str | None
    game: str | None = None
    """The Subgame whose Move this is, or None for one of the ledger's own Moves."""
    say: str | None = None
    status: Literal["played", "refused", "waiting"] = "waiting"
    nday: int | None = None
    """The Nday on which it was played or refused."""
    landed: int | None = None
    """The Nday on which it landed. None for a `found` and for a Move that can't be read."""
    code: str | None = None
    """The stable code for why it was refused or is waiting."""
    cause: str | None = None
    """Why it was refused or is waiting, in words."""
    entropy: str | None = None
    """The text that its dice were derived from."""
    beacon: int | None = None
    """The drand round that its dice came from."""
    recast: bool = False
    """Whether its dice came from a `recast`."""
    signed: str | None = None
    """Which of its player's keys signed it: `key`, `recovery` or `clerk`."""
    dice: Sequence[Die] = ()
    events: Sequence[Event] = ()

    @property
    def reason(self) -> str | None:
        """Why it has not played, with the file and the line."""
        return self.cause and f"{self.path}, line {self.line}: {self.cause}"

    def mark_played(self, nday: int, outcome: Outcome, entropy: str | None) -> None:
        self.status, self.nday, self.code, self.cause = "played", nday, None, None
        self.dice, self.events = outcome.dice or (), outcome.events
        self.entropy = entropy if outcome.dice else None

    def mark_refused(self, nday: int, refusal: Refusal, line: int) -> None:
        self.status, self.nday, self.line = "refused", nday, line
        self.code, self.cause = refusal.code, refusal.cause
