"""The text of a Creature's card. The gazette has a card for each player on each Nday."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from itlives.games.it_lives.pages.snapshots import Standing
from itlives.games.it_lives.rulebook.rulebook import Rulebook

_MAX_BAR_RANGE = 1_000  # With a wider range, every bar would look empty.


class FigureRow(NamedTuple):
    """One of a Creature's figures, such as its Muscle."""

    title: str
    text: str
    percent: int | None
    """The figure as a percentage of its maximum, or None if it gets no bar."""
    change: int


def figure_values(rulebook: Rulebook, figures: Mapping[str, int]) -> tuple[int, ...]:
    """Return the figures in the rulebook's order, as a tuple that can be the key of a cache."""
    return tuple(figures[name] for name in rulebook.creature_attributes)


def figure_rows(
    rulebook: Rulebook, values: Sequence[int], old_values: Sequence[int] | None
) -> Iterator[FigureRow]:
    """Yield a row for each figure. Both lists of values come from `figure_values`."""
    attributes = rulebook.creature_attributes.values()
    for attribute, value, old in zip(attributes, values, old_values or values, strict=True):
        has_bar = 0 < attribute.max <= _MAX_BAR_RANGE
        percent = 100 * max(0, value) // attribute.max if has_bar else None
        yield FigureRow(attribute.title, f"{value:,}", percent, value - old)


def describe_attributes(rulebook: Rulebook, standing: Standing) -> str:
    """Return the player's Attributes in words, such as "69 Gold, 1 Turn"."""
    values = standing.attributes
    return ", ".join(
        f"{values[name]:,}\u00a0{attribute.unit(values[name])}"
        for name, attribute in rulebook.player_attributes.items()
    )


def describe_portrait(creature: str, parts: Sequence[tuple[str, bool]], status: str) -> str:
    """Return the text that a screen reader says in place of the Creature's portrait."""
    names = ", ".join(f"Broken {name}" if broken else name for name, broken in parts)
    return f"{creature}, {status}: {names}"
