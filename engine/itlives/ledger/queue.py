"""The queue of Moves that wait for dice, and the digest by which a `roll` names them."""

from collections import deque
from dataclasses import dataclass
from hashlib import sha256

from itlives.ledger.entry import Entry
from itlives.ledger.landing import Draft, Landing, MoveFile


def extend_digest(digest: str, file: MoveFile) -> str:
    """Given the digest of the Move files so far, return the digest with one more file."""
    text = f"{digest}:{file.sha256}:{file.path}"
    return sha256(text.encode("utf-8", "surrogateescape")).hexdigest()


@dataclass(slots=True)
class QueuedMove:
    """A Move that waits for its own dice, or behind a Move that does."""

    entry: Entry
    draft: Draft
    digest: str
    """The digest of every Move file up to and including its own."""
    entropy: str | None
    """The text that its dice will be derived from. None until a `roll` brings it."""
    round: int | None = None
    """The drand round that it waits for. In a drand game, None means a backdated landing."""
    recast: bool = False
    """Whether its entropy came from a `recast`."""


class Queue(deque[QueuedMove]):
    """The Moves that have landed and are still waiting to play, oldest first."""

    landing = Landing("", ())
    """The landing of the `roll` or `recast` that is being played."""

    def covers(self) -> str | None:
        """Return the `covers` value with which a `roll` gives dice to every queued Move."""
        return self[-1].digest if self else None

    def covered_by(self, covers: str) -> list[QueuedMove]:
        """Return the Moves up to the end of the file that `covers` names.

        The list is empty if that file landed together with the roll, since its sender could then
        have seen the dice.
        """
        moves = list(self)
        while moves and moves[-1].digest != covers:
            moves.pop()
        return [] if moves and moves[-1].entry.commit == self.landing.commit else moves
