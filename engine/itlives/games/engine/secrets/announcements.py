"""The format of what the Scribe says: a phase's open outcome, and a player's note.

The final check compares both with what the rules give. So they hold only values and the rulebook's
own sentences. If they held one of the engine's, rewording it would make old games void.
"""

import json
from collections.abc import Callable, Iterator
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from itlives.rules import limits
from itlives.rules.words import shorten

_Text = Annotated[str, Field(max_length=limits.TEXT + 1)]
_Word = Annotated[str, Field(max_length=limits.NAME)]
_Number = Annotated[int, Field(ge=-limits.CEILING, le=limits.CEILING)]
_TEXT_LENGTHS = (limits.TEXT, 500, 300, 200, 150, 100, 50, 20)
"""If a message is too long, its texts are cut to each of these lengths in turn."""


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)


class Line(_Strict):
    """The words of one `tell` or `note`."""

    text: _Text
    player: _Word = ""
    subject: _Word = ""
    """The subject of a `tell`, if it is not the player."""
    event: _Word | None = None
    facts: dict[_Word, bool | _Number | _Text | None] = Field({})


class Message(_Strict):
    """What an outcome and a note share: some lines, and changes to the public world."""

    lines: list[Line] = Field([])
    values: dict[str, dict[str, _Number | _Text]] = Field({})
    """By Attribute, and then by holder."""
    places: dict[str, str | None] = Field({})
    """The place of each thing, by id. None means that it has gone out of sight."""
    owners: dict[str, str] = Field({})
    """The owners of things and of shared places."""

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

    def cut_until(self, fits: Callable[[Self], bool]) -> Self:
        """Shorten the texts and then drop lines, until it fits or has no line left."""
        for shorter in self._shorter_forms():
            if fits(shorter):
                break
        return shorter

    def _shorter_forms(self) -> Iterator[Self]:
        for length in _TEXT_LENGTHS:
            lines = [_shortened(line, length) for line in self.lines]
            values = {
                name: {holder: _cut(value, length) for holder, value in held.items()}
                for name, held in self.values.items()
            }
            yield self.model_copy(update={"lines": lines, "values": values})
        while lines:
            lines = lines[: len(lines) * 3 // 4]
            yield self.model_copy(update={"lines": lines, "values": values})


class Announcement(Message):
    left: list[str] = Field([])
    """The players who have left the contest."""
    begin: str | None = None
    ndays: _Number | None = None
    ending: str | None = None

    def encode(self) -> str:
        """Return it in ASCII, so that no editor or forge can alter it on the way."""
        limit = limits.ANNOUNCEMENT_BYTES
        return self.cut_until(lambda it: len(it.to_json(True)) <= limit).to_json(True)


class NoteText(Message):
    """`values` and `places` hold all the player's current secrets."""

    void: bool = False
    """Whether their sealed order counted as none."""

    def encode(self) -> bytes:
        def fits(note: NoteText) -> bool:
            return len(note.to_json().encode()) <= limits.NOTE_BYTES

        note = self.cut_until(fits)
        while not fits(note):  # Its size must never depend on what it holds.
            part = "places" if note.places else "values"
            note = note.model_copy(update={part: dict([*getattr(note, part).items()][:-1])})
        return note.to_json().encode()


def _shortened(line: Line, length: int) -> Line:
    facts = {name: _cut(value, length) for name, value in line.facts.items()}
    return line.model_copy(update={"text": shorten(line.text, length), "facts": facts})


def _cut(value: Any, length: int) -> Any:
    """Shorten a value that is free text. Keep what could be a login, a choice or a place."""
    if not isinstance(value, str) or (value.isascii() and len(value) <= 2 * limits.NAME + 1):
        return value
    return shorten(value, length)
