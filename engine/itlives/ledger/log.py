"""The log: one entry for each Move that has landed, in order."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import chain, takewhile
from typing import overload

from itlives.ledger.entry import Entry

SEGMENT_SIZE = 500
"""A checkpoint stores old entries in segments of this many, and loads one only if it is read."""


class Log(Sequence[Entry]):
    """The entries of a ledger.

    After resuming from a checkpoint, reading near the end is cheap, and a scan from the start loads
    every stored segment. So a command that has to be quick should avoid such a scan.
    """

    def __init__(
        self,
        recent: Iterable[Entry] = (),
        segments: Sequence[Callable[[], Sequence[Entry]]] = (),
        senders: Iterable[str | None] = (),
    ) -> None:
        self.segments = segments
        """For each stored segment, oldest first, a function that returns its entries."""
        self.recent = list(recent)
        """The entries after the stored segments. Every Move that is waiting is among them."""
        self.senders = set(senders)
        """Everyone who has sent a Move, whether or not it was played."""
        self._stored_count = len(segments) * SEGMENT_SIZE

    def append(self, entry: Entry) -> None:
        self.recent.append(entry)
        self.senders.add(entry.player)

    def replace(self, entry: Entry) -> None:
        """Put `entry` in the place of the recent entry that has the same number."""
        self.recent[entry.number - 1 - self._stored_count] = entry

    def copy(self) -> "Log":
        return Log(self.recent, self.segments, self.senders)

    def landed_in(self, commits: Container[str]) -> list[Entry]:
        """Return the entries of `commits`, which must be the latest landings of the history."""
        return list(takewhile(lambda entry: entry.commit in commits, reversed(self)))[::-1]

    def __len__(self) -> int:
        return self._stored_count + len(self.recent)

    def __iter__(self) -> Iterator[Entry]:
        return chain(chain.from_iterable(load() for load in self.segments), self.recent)

    def __reversed__(self) -> Iterator[Entry]:
        older = (reversed(load()) for load in reversed(self.segments))
        return chain(reversed(self.recent), chain.from_iterable(older))

    @overload
    def __getitem__(self, index: int) -> Entry: ...

    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...

    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, slice):
            return [self[position] for position in range(len(self))[index]]
        position = range(len(self))[index]
        if position >= self._stored_count:
            return self.recent[position - self._stored_count]
        segment, offset = divmod(position, SEGMENT_SIZE)
        return self.segments[segment]()[offset]
