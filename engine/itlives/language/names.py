"""What a formula can name: the kinds for checking one, and the scope for working it out."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol

from itlives.language.words import advice

Path = tuple[str, ...]
"""A name split at its dots: `target.gold` is `("target", "gold")`."""

KEYWORDS = ("and", "or", "not", "min", "max", "mod", "player")
OVER_ALL: dict[str, Callable[[Iterable[Any]], int]] = {"highest": max, "lowest": min, "total": sum}
"""The functions of a number that every player has."""


@dataclass(frozen=True)
class Kind:
    """A sort of value. One with `words`, such as the Weather, is always one of them."""

    noun: str
    words: tuple[str, ...] = ()
    source: str = ""
    """How a name comes to stand for one, for someone who has named something else."""


NUMBER = Kind("a number")
TRUTH = Kind("a condition")


class Group(NamedTuple):
    """What `each` goes through and `pick` picks from."""

    kind: Kind
    size: int


class Occasion(NamedTuple):
    """A moment on which effects can follow."""

    words: str
    roles: Mapping[str, Kind] = {}
    """The further names that they then see."""


@dataclass(frozen=True)
class Names:
    """The names that a formula or an effect may use in some place."""

    kinds: Mapping[str, Kind] = field(default_factory=dict)
    counts: Mapping[str, Kind] = field(default_factory=dict)
    """Functions from a word of that kind to a number, such as `wearing("wheel")`."""
    groups: Mapping[str, Group] = field(default_factory=dict)
    settable: Collection[str] = ()
    members: Mapping[Kind, "Names"] = field(default_factory=dict)
    """What may follow the dot after a name of each kind."""
    steps: Mapping[str, int] = field(default_factory=dict)
    """For the names that take more than a step to work out."""
    hidden: Mapping[str, str] = field(default_factory=dict)
    """Why a name that is good elsewhere can't be used here."""
    reserved: Collection[str] = ()
    """All that a scope may have a value for, seen here or not. A word so spelt needs quotes."""

    def adding(self, kinds: Mapping[str, Kind]) -> "Names":
        return replace(self, kinds={**self.kinds, **kinds})

    def beside(self, path: Path) -> "Names":
        """The names that could stand after the path's last dot."""
        names = self
        for name in path[:-1]:
            kind = names.kinds.get(name)
            names = self.members[kind] if kind and kind in self.members else Names()
        return names

    def kind_of(self, path: Path) -> Kind | None:
        return self.beside(path).kinds.get(path[-1])

    def kind_of_word(self, word: str) -> Kind | None:
        return next((kind for kind in self.kinds.values() if word in kind.words), None)

    def advice(self, path: Path, among: Callable[["Names"], Collection[str]]) -> str:
        """What to write in place of a path whose end is not `among` the names beside it."""
        while len(path) > 1 and self.kind_of(path[:-1]) is None:
            path, among = path[:-1], self._holders
        choices = among(self.beside(path))
        if path[-1] in self.hidden:
            return self.hidden[path[-1]]
        if len(path) > 1 and not choices:
            return f'Leave out ".{path[-1]}".'
        lead = "".join(f"{name}." for name in path[:-1])
        return advice(path[-1], choices, lead)

    def _holders(self, names: "Names") -> list[str]:
        return [name for name, kind in names.kinds.items() if kind in self.members]


class Absent(LookupError):
    """A formula named something that is not there now, such as an onlooker's Gold."""


class Scope(Protocol):
    """The values of the names, at one moment. Each method may raise `Absent`."""

    def look(self, path: Path) -> object: ...

    def count(self, path: Path, word: str) -> int: ...

    def spell(self, path: Path) -> object:
        """A value as it stands in a sentence."""


class Figures:
    """A scope of plain numbers."""

    def __init__(self, values: Mapping[str, int]) -> None:
        self._values = values

    def look(self, path: Path) -> object:
        return self._values[path[0]]

    spell = look

    def count(self, path: Path, word: str) -> int:
        raise Absent
