"""The ledger's record of one Move."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from itlives.core.dice import Die
from itlives.core.outcome import Event


@dataclass(slots=True)
class Entry:
    number: int
    """Its place in the log, from 1. Later landings never change it."""
    path: str
    index: int
    commit: str
    line: int
    player: str | None
    move: str | None
    game: str | None = None
    say: str | None = None
    status: Literal["played", "refused", "waiting"] = "waiting"
    nday: int | None = None
    """The Nday on which it was played or refused."""
    landed: int | None = None
    """The Nday on which it joined the queue, if it did."""
    code: str | None = None
    cause: str | None = None
    entropy: str | None = None
    beacon: int | None = None
    """The round of drand's that its dice came from."""
    recast: bool = False
    """Its dice came from a `recast`."""
    signed: str | None = None
    """Which of its player's keys signed it: `key`, `recovery` or `clerk`."""
    dice: Sequence[Die] = ()
    events: Sequence[Event] = ()

    @property
    def reason(self) -> str | None:
        """Why it has not played, with the file and the line."""
        return self.cause and f"{self.path}, line {self.line}: {self.cause}"
