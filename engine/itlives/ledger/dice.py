"""The dice formula, which turns a Move's entropy into the values of its dice."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

Source = Callable[[int, int], int]
"""A function from a die's index within its Move, and its number of sides, to its value."""


@dataclass(slots=True)
class Die:
    """A die that has been cast. `purpose` says what it decided, in words for the log."""

    sides: int
    value: int
    purpose: str


def source(entropy: str, path: str, index: int) -> Source:
    """Return the source of dice for the Move at `index` in the file at `path`."""

    def value(die_index: int, sides: int) -> int:
        text = f"{entropy}:{path}:{index}:{die_index}".encode("utf-8", "surrogateescape")
        return 1 + int.from_bytes(sha256(text).digest()) % sides

    return value
