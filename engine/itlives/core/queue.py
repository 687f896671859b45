"""The Moves that wait for dice, and the digest by which a `roll` names them."""

from collections import deque
from dataclasses import dataclass
from hashlib import sha256

from itlives.core.entry import Entry
from itlives.core.landing import Draft, Landing, MoveFile


def extended(digest: str, file: MoveFile) -> str:
    """The digest of the Move files so far, with one more."""
    text = f"{digest}:{file.sha256}:{file.path}"
    return sha256(text.encode("utf-8", "surrogateescape")).hexdigest()


@dataclass(slots=True)
class Ticket:
    """A Move's place in the queue."""

    entry: Entry
    draft: Draft
    digest: str
    """Of every Move file up to and including its own."""
    entropy: str | None
    round: int | None = None
    """That of its landing's beacon. With drand's dice, None says that the landing is backdated."""
    recast: bool = False


class Queue(deque[Ticket]):
    landing = Landing("", ())
    """The one that is being played now."""

    def covers(self) -> str | None:
        """What a `roll` must carry to serve all that waits."""
        return self[-1].digest if self else None

    def served_by(self, covers: str) -> list[Ticket]:
        """The Moves up to the end of the file that `covers` names, if that landed earlier."""
        tickets = list(self)
        while tickets and tickets[-1].digest != covers:
            tickets.pop()
        return [] if tickets and tickets[-1].entry.commit == self.landing.commit else tickets
