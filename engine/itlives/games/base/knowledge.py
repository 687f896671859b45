"""What one player of a game with secrets knows: their own secrets, and the Scribe's notes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from itlives.games.base.scribe import scribe_duties_of

if TYPE_CHECKING:
    from itlives.ledger.state import Ledger


class NoteLine(NamedTuple):
    text: str
    facts: Mapping[str, Any]


class Note(NamedTuple):
    """What the Scribe told one player when a phase had closed."""

    title: str
    """The phase's title, with its count in this contest, such as "Night 2"."""
    nday: int
    lines: Sequence[NoteLine] = ()
    is_readable: bool = True
    order_was_void: bool = False
    """Whether their sealed order counted as none."""


class Knowledge(NamedTuple):
    contest: int
    key: str | None
    """The key that is theirs now, or None if it was not among those given."""
    awaits_return: bool
    """Whether they have sent a new key, and the Scribe has yet to return their earlier ones."""
    figures: Sequence[tuple[str, str]]
    """The title and the words of each secret of their own, such as ("Role", "doctor")."""
    notes: Sequence[Note]
    """Oldest first."""
    own_secrets: Any = None
    """The same secrets as data, for `as_seen_by`."""


def as_seen_by(ledger: Ledger, game: str, knowledge: Knowledge) -> Ledger:
    """Return a copy of the ledger that includes a player's own secrets. Publish nothing from it."""
    seen = ledger.copy()
    scribe_duties_of(seen.games[game]).add_own_secrets(knowledge)
    return seen
