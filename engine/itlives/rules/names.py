"""The names in a formula: `Names` gives their types, and a `Scope` gives their values."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol

from itlives.rules.words import suggest

Path = tuple[str, ...]
"""A name split at its dots: `target.gold` is `("target", "gold")`."""

KEYWORDS = ("and", "or", "not", "min", "max", "mod", "player")
OVER_ALL: dict[str, Callable[[Iterable[Any]], int]] = {"highest": max, "lowest": min, "total": sum}
"""The functions that combine one number of every player, as in `highest(gold)`."""


def without_own_prefix(path: Path) -> Path:
    """Return `gold` for `player.gold`, since both name one value."""
    return path[1:] if path[0] == "player" and path[1:] else path


class Kind(NamedTuple):
    """The type of a value in a formula."""

    noun: str
    """Its name in a message, such as `a number`."""
    words: tuple[str, ...] = ()
    """All its possible values, if it is a choice of words like the Weather."""
    source: str = ""
    """Advice on how to get a name of this kind, for a rule that has none."""
    can_be_empty: bool = False
    """Whether it can be compared with `nobody` and `nothing`, or be set to them."""


NUMBER = Kind("a number")
TRUTH = Kind("a condition")
NOTHING = Kind("nothing", can_be_empty=True)
"""The kind of the names `nobody` and `nothing`. Their value is the empty string."""


class Group(NamedTuple):
    """A collection for `each` and `pick`: the kind of its members, and its largest size."""

    kind: Kind
    size: int


class Occasion(NamedTuple):
    """An event that rules can react to with `on`."""

    words: str
    """How a published rule introduces it, such as `On a change of Gold`."""
    roles: Mapping[str, Kind] = {}
    """The extra names that those rules can use."""
    is_for_all: bool = False
    """Whether it happens to every player at the same time."""


@dataclass(frozen=True)
class Names:
    """The names that a formula or an effect may use at one point in a rule."""

    kinds: Mapping[str, Kind] = field(default_factory=dict)
    """The kind of each name that has a value."""
    counts: Mapping[str, Kind] = field(default_factory=dict)
    """The functions from a word to a number, such as `wearing("wheel")`, with the word's kind."""
    groups: Mapping[str, Group] = field(default_factory=dict)
    settable: Collection[str] = ()
    """The names that effects may change."""
    members: Mapping[Kind, "Names"] = field(default_factory=dict)
    """For each kind, the names that may follow a dot, such as the `gold` in `target.gold`."""
    steps: Mapping[str, int] = field(default_factory=dict)
    """The cost of each name that takes more than one step to calculate."""
    hidden: Mapping[str, str] = field(default_factory=dict)
    """For a name that is valid elsewhere, the reason why it can't be used here."""
    reserved: Collection[str] = ()
    """Every name that a scope may have, visible or not. A word with that spelling needs quotes."""
    contents: Mapping[Kind, Group] = field(default_factory=dict)
    """The kinds whose values are groups too, as a place stands for the things in it."""
    tags: Mapping[Kind, Kind] = field(default_factory=dict)
    """For each kind that `is` can test, the words that may follow it."""
    yielding: Collection[str] = ()
    """The built-in names that give way to a key or a variable of the same spelling."""

    def adding(self, kinds: Mapping[str, Kind]) -> "Names":
        """Return a copy that also has these names."""
        names = replace(self, kinds={**self.kinds, **kinds})
        if taken := kinds.keys() & self.yielding:

            def without(old: Collection[str]) -> list[str]:
                return [name for name in old if name not in taken]

            groups = {name: self.groups[name] for name in without(self.groups)}
            yielding, settable = without(self.yielding), without(self.settable)
            return replace(names, groups=groups, yielding=yielding, settable=settable)
        return names

    def merged(self, other: "Names") -> "Names":
        """Return a copy that also has the names, groups and tests of `other`."""
        return replace(
            self,
            kinds={**self.kinds, **other.kinds},
            groups={**self.groups, **other.groups},
            settable=(*self.settable, *other.settable),
            contents={**self.contents, **other.contents},
            tags={**self.tags, **other.tags},
            yielding=(*self.yielding, *other.yielding),
        )

    def with_members(self, kind: Kind, added: "Names") -> "Names":
        """Return a copy in which these names may also follow a value of this `kind` and a dot."""
        members = self.members.get(kind, Names()).merged(added)
        return replace(self, members={**self.members, kind: members})

    def after_last_dot(self, path: Path) -> "Names":
        """Return the names that are valid as the last part of `path`."""
        names = self
        for name in path[:-1]:
            kind = names.kinds.get(name)
            names = self.members[kind] if kind and kind in self.members else Names()
        return names

    def kind_of(self, path: Path) -> Kind | None:
        return self.after_last_dot(path).kinds.get(path[-1])

    def group_of(self, path: Path) -> Group | None:
        kind = self.kind_of(path)
        return self.after_last_dot(path).groups.get(path[-1]) or self.contents.get(kind or NOTHING)

    def kind_of_word(self, word: str) -> Kind | None:
        return next((kind for kind in self.kinds.values() if word in kind.words), None)

    def unknown_part(self, path: Path) -> str:
        """Return the first name in `path` that has no meaning, unless `hidden` explains it."""
        parts = (name for end, name in enumerate(path, 1) if self.kind_of(path[:end]) is None)
        name = next(parts, "")
        return "" if name in self.hidden else name

    def suggest(self, path: Path, get_choices: Callable[["Names"], Collection[str]]) -> str:
        """Return advice for a path that is not valid.

        `get_choices` picks the acceptable names out of those that are valid after the last dot.
        """
        while len(path) > 1 and self.kind_of(path[:-1]) is None:
            path, get_choices = path[:-1], self._names_with_members
        choices = get_choices(self.after_last_dot(path))
        if path[-1] in self.hidden:
            return self.hidden[path[-1]]
        if len(path) > 1 and not choices:
            return f'Leave out ".{path[-1]}".'
        prefix = "".join(f"{name}." for name in path[:-1])
        return suggest(path[-1], choices, prefix)

    def _names_with_members(self, names: "Names") -> list[str]:
        return [name for name, kind in names.kinds.items() if kind in self.members]


class Absent(LookupError):
    """A formula named something that does not exist now, such as the Gold of a non-player."""


class Empty(Absent):
    """A formula looked inside an empty value, as `keeper.gold` does while nobody is the keeper.

    This makes only one comparison false, so `keeper == nobody or keeper.gold < 5` works.
    """


class Scope(Protocol):
    """The values of the names at one moment. Every method may raise `Absent`."""

    def value_of(self, path: Path) -> object:
        """Return the value of a name."""

    def count(self, path: Path, word: str) -> int:
        """Return the result of a call such as `wearing("wheel")`. `path` names the function."""

    def display_value(self, path: Path) -> object:
        """Return the value of a name in the form that a sentence shows."""
