"""What a Creature's card says. There is one for each player on each Nday."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.gazette.tableaux import Standing

_LONGEST_BAR = 1_000  # Over a wider range, a bar would mean nothing.


class Figure(NamedTuple):
    title: str
    text: str
    percent: int | None
    """Of its range."""
    gain: int


def in_order(rulebook: Rulebook, values: Mapping[str, int]) -> tuple[int, ...]:
    return tuple(map(values.__getitem__, rulebook.creature_attributes))


def figures(
    rulebook: Rulebook, values: Sequence[int], was: Sequence[int] | None
) -> Iterator[Figure]:
    attributes = rulebook.creature_attributes.values()
    for attribute, value, old in zip(attributes, values, was or values, strict=True):
        has_bar = 0 < attribute.max <= _LONGEST_BAR
        percent = 100 * max(0, value) // attribute.max if has_bar else None
        yield Figure(attribute.title, f"{value:,}", percent, value - old)


def holdings(rulebook: Rulebook, standing: Standing) -> str:
    """`69 Gold, 1 Turn`."""
    held = standing.attributes
    return ", ".join(
        f"{held[name]:,}\u00a0{attribute.unit(held[name])}"
        for name, attribute in rulebook.player_attributes.items()
    )


def description(creature: str, parts: Sequence[tuple[str, bool]], status: str) -> str:
    """The portrait, for someone who can't see it."""
    listed = ", ".join(f"Broken {name}" if broken else name for name, broken in parts)
    return f"{creature}, {status}: {listed}"
