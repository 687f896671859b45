"""What a Creature's card says. There is one for each player on each Nday."""

from collections.abc import Mapping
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


def figures(
    rulebook: Rulebook, values: Mapping[str, int], was: Mapping[str, int] | None = None
) -> list[Figure]:
    return [
        Figure(
            attribute.title,
            f"{values[name]:,}",
            100 * max(0, values[name]) // attribute.max
            if 0 < attribute.max <= _LONGEST_BAR
            else None,
            values[name] - was[name] if was else 0,
        )
        for name, attribute in rulebook.creature_attributes.items()
    ]


def holdings(rulebook: Rulebook, standing: Standing) -> str:
    """`69 Gold, 1 Turn`."""
    held = standing.attributes
    return ", ".join(
        f"{held[name]:,}\u00a0{attribute.unit(held[name])}"
        for name, attribute in rulebook.player_attributes.items()
    )


def description(standing: Standing) -> str:
    """The portrait, for someone who can't see it."""
    parts = ", ".join(f"Broken {name}" if broken else name for name, broken in standing.parts)
    return f"{standing.creature}, {standing.status}: {parts}"
