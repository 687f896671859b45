"""The format of what the Scribe says: a phase's open outcome, and a player's note.

The final check compares both with what the rules give. So they hold only values and the rulebook's
own sentences. If they held one of the engine's, rewording it would make old games void.
"""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from itlives.rules import limits

_Word = Annotated[str, Field(max_length=limits.NAME)]
_Number = Annotated[int, Field(ge=-limits.CEILING, le=limits.CEILING)]
_SPACE, _APOSTROPHE = r"\u0020", r"\u0027"


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)

    @classmethod
    def read(cls, text: str | bytes) -> Self | None:
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            return None

    def to_json(self, ascii_only: bool = False) -> str:
        # The keys are sorted, because the order in which values changed could show a secret.
        data = self.model_dump(exclude_defaults=True)
        return json.dumps(data, ensure_ascii=ascii_only, separators=(",", ":"), sort_keys=True)


class Line(_Strict):
    """The words of one `tell` or `note`."""

    text: str
    player: _Word = ""
    subject: str = ""
    """The subject of a `tell`, if it is not the player."""
    event: _Word | None = None
    facts: dict[_Word, bool | _Number | str | None] = Field({})


class Message(_Strict):
    """What an outcome and a note share: some lines, and changes to the public world."""

    lines: list[Line] = Field([])
    values: dict[str, dict[str, _Number | str]] = Field({})
    """By Attribute, and then by holder."""
    places: dict[str, str | None] = Field({})
    """The place of each thing, by id. None means that it has gone out of sight."""
    owners: dict[str, str] = Field({})
    """The owners of things and of shared places."""


class Announcement(Message):
    left: list[str] = Field([])
    """The players who have left the contest."""
    begin: str | None = None
    ndays: _Number | None = None
    ending: str | None = None

    def encode(self) -> str:
        """Return it in ASCII, so that no editor or forge can alter it on the way."""
        return self.to_json(ascii_only=True)

    def parts(self) -> list[str]:
        """Split its text into parts that each fit in a Move.

        Apostrophes are escaped because YAML doubles them, and outer spaces because reading a Move
        strips them.
        """
        text = self.encode().replace("'", _APOSTROPHE)
        size = limits.ANNOUNCEMENT_BYTES - 2 * len(_SPACE)
        parts = (text[start : start + size] for start in range(0, len(text), size))
        return [re.sub("^ | $", lambda _: _SPACE, part) for part in parts]


class NoteText(Message):
    """`values` and `places` hold all the player's current secrets.

    A place is written as "hand", and not as "hand alice".
    """

    void: bool = False
    """Whether their sealed order counted as none."""
    overflow: str = ""
    """Lines that did not fit are written as JSON, one a line. This is that text's next piece."""
    more: bool = False
    """Whether some of those are still to come."""

    def encode(self) -> bytes:
        return self.to_json().encode()

    def fit(self, size: int, unsent: str) -> tuple[Self, str]:
        """Return a note of at most `size` bytes, and the overflow that is left for later notes.

        `unsent` is what earlier notes left. This phase's shortest lines come first, so that
        nobody can hold up what a rule tells a player by sending them long texts.
        """
        if not unsent and len(self.encode()) <= size:
            return self, ""
        # An empty `overflow` would be left out, so a space makes its key count.
        empty = self.model_copy(update={"lines": [], "overflow": " ", "more": True})
        room, kept = size - len(empty.encode()) - len('"lines":[],'), set()
        sizes = [len(line.to_json().encode()) + 1 for line in self.lines]
        for index in sorted(range(len(sizes)), key=sizes.__getitem__):
            if sizes[index] <= room:
                room -= sizes[index]
                kept.add(index)
        lines = [line for index, line in enumerate(self.lines) if index in kept]
        unsent += "".join(f"{it.to_json()}\n" for at, it in enumerate(self.lines) if at not in kept)
        piece = "".join(_start_of(unsent, room))
        unsent = unsent[len(piece) :]
        update = {"lines": lines, "overflow": piece, "more": bool(unsent)}
        return self.model_copy(update=update), unsent


def _start_of(text: str, room: int) -> Iterator[str]:
    """Yield the first characters of a text, as many as take `room` bytes in a JSON string."""
    for character in text:
        room -= len(json.dumps(character, ensure_ascii=False).encode()) - 2
        if room < 0:
            return
        yield character
