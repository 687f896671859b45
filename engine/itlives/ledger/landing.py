"""The replay's input: landings, their Move files, and the drafts that were read from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

from itlives.rules.model import Node
from itlives.rules.refusal import Place, Refusal
from itlives.rules.words import normalize

SIGNATURE = ".sig"
"""A signature's path is its Move file's path with this suffix."""


@dataclass(frozen=True, slots=True)
class Signature:
    """A checked signature. If `error` is None, `key` signed the file for `namespace`."""

    key: str = ""
    namespace: str = ""
    error: str | None = None


@dataclass(slots=True)
class Draft:
    """One Move as it was written. Its values stay text until the Move is judged.

    Only the rules in force at that moment can say which keys it takes and what they mean.
    """

    line: int
    """The line of the file on which it starts."""
    keys: Mapping[str, Node] = field(default_factory=dict)
    """Its keys in the player's own spelling, so that a refusal can quote them."""
    lines: Mapping[Place, int] = field(default_factory=dict)
    """The line of each value."""
    player: str | None = None
    move: str | None = None
    game: str | None = None
    error: Refusal | None = None
    """Set if the Move can't be read. It is then refused, whatever the rules are."""
    signature: Signature | None = None
    """The signature that came with its file."""
    corrections: Mapping[str, Node] = field(default_factory=dict)
    """Values to try if the written one is refused, such as `bob` for `bob.`, by key."""
    comments: Mapping[str, Refusal] = field(default_factory=dict)
    """For each value that has a `#` comment: the refusal to raise if the key takes free text."""
    typed: object = field(default=None, init=False, compare=False, repr=False)
    """The `Move` that its keys were last converted to, for copies of the same file to reuse."""

    def normalized_keys(self) -> dict[str, Node]:
        """Return the keys in their standard spelling."""
        return {normalize(key): value for key, value in self.keys.items()}

    def corrected(self, refusal: Refusal) -> "Draft | None":
        """Return a draft with the refused key corrected, or None if it has no correction."""
        refused = normalize(str(refusal.at[0])) if refusal.at else None
        for key, value in self.corrections.items():
            if normalize(key) == refused:
                others = {name: fix for name, fix in self.corrections.items() if name != key}
                return replace(self, keys={**self.keys, key: value}, corrections=others)
        return None

    def line_of(self, refusal: Refusal) -> int:
        """Return the line of the key that a refusal points at, or else of its nearest parent."""
        if refusal.line:
            return refusal.line
        place: Place = ()
        for step in refusal.at:
            deeper = (*place, normalize(step) if isinstance(step, str) else step)
            if deeper in self.lines:
                place = deeper
            elif step != 0:  # A list of one item may be written without a dash.
                break
        return self.lines.get(place, self.line)


@dataclass(slots=True)
class MoveFile:
    """One Move file, with a draft for each Move in it."""

    path: str
    sha256: str
    drafts: Sequence[Draft]
    """Never empty: an unreadable file has one draft, which holds the error."""
    reader: "Reader | None" = None
    """The reader that made the drafts, or None if every edition reads this file alike."""
    content: bytes = b""

    def as_read_by(self, reader: "Reader") -> "MoveFile":
        """Return the file as `reader` reads it. The edition may have changed since it was read."""
        if self.reader is None or self.reader is reader:
            return self
        file = reader(self.path, self.content)
        for draft in file.drafts:
            draft.signature = self.drafts[0].signature
        return file


class Reader(Protocol):
    """Turns a file's bytes into drafts, as one edition does. It never raises."""

    def __call__(self, path: str, content: bytes, signature: bytes | None = None) -> MoveFile: ...


@dataclass(frozen=True, slots=True)
class Notice:
    """Reports a change in git that had no effect on the game, such as an edited Move file."""

    kind: Literal["edited", "deleted", "re-added", "moved", "stray"]
    path: str
    commit: str
    text: str
    origin: str | None = None
    """The earlier path of a file that was moved."""


@dataclass(slots=True)
class Landing:
    """One commit on the first-parent line of the game's branch."""

    commit: str
    files: Sequence[MoveFile]
    """Its new Move files, in natural order of their paths."""
    notices: Sequence[Notice] = ()
    time: int = 0
    """The commit time, in seconds since 1970. Only drand's dice use it."""
