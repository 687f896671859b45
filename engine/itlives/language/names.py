"""What a formula can name: the kinds for checking one, and the scope for working it out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

Path = tuple[str, ...]
"""A name split at its dots: `target.gold` is `("target", "gold")`."""


@dataclass(frozen=True)
class Kind:
    """A sort of value. One with `words`, such as the Weather, is always one of them."""

    noun: str
    words: tuple[str, ...] = ()


NUMBER = Kind("a number")
TRUTH = Kind("a condition")


@dataclass(frozen=True)
class Names:
    """The names that a formula may use in some place."""

    kinds: Mapping[str, Kind]
    counts: Mapping[str, Kind] = field(default_factory=dict)
    """Functions from a word of that kind to a number, such as `wearing("wheel")`."""

    def kind_of_word(self, word: str) -> Kind | None:
        return next((kind for kind in self.kinds.values() if word in kind.words), None)


class Absent(LookupError):
    """A formula named something that is not there now, such as an onlooker's Gold."""


class Scope(Protocol):
    """The values of the names, at one moment. Both methods may raise `Absent`."""

    def look(self, path: Path) -> object: ...

    def count(self, path: Path, word: str) -> int: ...
