"""Where the value of a die comes from."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

Source = Callable[[int, int], int]
"""From a die's place among its Move's dice, and its sides, to its value."""


@dataclass(slots=True)
class Die:
    sides: int
    value: int
    purpose: str


def source(entropy: str, path: str, index: int) -> Source:
    """The dice of the Move at `index` in the file at `path`."""

    def value(k: int, sides: int) -> int:
        text = f"{entropy}:{path}:{index}:{k}".encode("utf-8", "surrogateescape")
        return 1 + int.from_bytes(sha256(text).digest()) % sides

    return value
