"""What the replay is fed: landings of Move files that have been read but not yet judged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

from itlives.language.model import Node
from itlives.language.refusal import Place, Refusal
from itlives.language.words import fold

SIGNATURE = ".sig"
"""What is added to a Move file's path to name its signature."""


@dataclass(frozen=True, slots=True)
class Signature:
    """Unless it has a fault, the holder of `key` signed the file's bytes for `namespace`."""

    key: str = ""
    namespace: str = ""
    fault: str | None = None


@dataclass(slots=True)
class Draft:
    """One Move as written. Only the rules in force when it plays can say what its keys mean."""

    line: int
    keys: Mapping[str, Node] = field(default_factory=dict)
    lines: Mapping[Place, int] = field(default_factory=dict)
    player: str | None = None
    move: str | None = None
    game: str | None = None
    fault: Refusal | None = None
    """What is wrong with it under any rules."""
    signature: Signature | None = None
    """Its file's."""
    corrections: Mapping[str, Node] = field(default_factory=dict)
    """By key: the value with a closing full stop or full-width characters corrected."""
    comments: Mapping[str, Refusal] = field(default_factory=dict)
    """For each key with a comment after its value: the refusal to raise if it holds free text."""

    def folded(self) -> dict[str, Node]:
        """The keys in their one spelling. `keys` has the player's, for a refusal to quote."""
        return {fold(key): value for key, value in self.keys.items()}

    def corrected(self, refusal: Refusal) -> "Draft | None":
        """The draft with the refused key's correction made, or None if that key has none."""
        refused = fold(str(refusal.at[0])) if refusal.at else None
        for key, value in self.corrections.items():
            if fold(key) == refused:
                others = {other: it for other, it in self.corrections.items() if other != key}
                return replace(self, keys={**self.keys, key: value}, corrections=others)
        return None

    def line_of(self, refusal: Refusal) -> int:
        """The line of the key that a refusal points at, or of the closest that was written."""
        if refusal.line:
            return refusal.line
        place: Place = ()
        for step in refusal.at:
            further = (*place, fold(step) if isinstance(step, str) else step)
            if further in self.lines:
                place = further
            elif step != 0:  # A list of one may have been written bare.
                break
        return self.lines.get(place, self.line)


@dataclass(slots=True)
class MoveFile:
    path: str
    sha256: str
    drafts: Sequence[Draft]
    """Never empty: an unreadable file is one draft with a fault."""
    reader: "Reader | None" = None
    """What read it, or None if every edition reads it alike."""
    content: bytes = b""

    def as_read_by(self, reader: "Reader") -> "MoveFile":
        """The same file and signature, read again if another edition read it first."""
        if self.reader is None or self.reader is reader:
            return self
        file = reader(self.path, self.content)
        for draft in file.drafts:
            draft.signature = self.drafts[0].signature
        return file


class Reader(Protocol):
    """An edition's way to read a Move file. Any bytes give a `MoveFile`."""

    def __call__(self, path: str, content: bytes, signature: bytes | None = None) -> MoveFile: ...


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that was done to a Move file, or in place of one, and changed nothing."""

    kind: Literal["edited", "deleted", "re-added", "moved", "stray"]
    path: str
    commit: str
    text: str
    origin: str | None = None
    """The earlier path of a file that was moved."""


@dataclass(slots=True)
class Landing:
    commit: str
    files: Sequence[MoveFile]
    """In natural path order."""
    notices: Sequence[Notice] = ()
    time: int = 0
    """Its committer's, in seconds since 1970. Only drand's dice go by it."""
