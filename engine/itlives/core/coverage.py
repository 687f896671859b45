"""A Subgame's share of the site, as plain data: its pages and its headlines."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from itlives.core.entry import Entry


class Story(NamedTuple):
    """Something that is worth a headline."""

    entry: Entry
    weight: int
    """From 1 to 100. From `TURNING_POINT` up, it changes the game."""
    headline: str
    emblem: str
    """A drawing, as in `it-lives/scenery#crown`."""
    summary: str | None = None
    """For the news of a whole Nday, which follows its `entry` but is not about it."""
    picture: tuple[str, object] | None = None
    """A Subgame, and something for it to draw in place of the emblem."""


TURNING_POINT = 40


@dataclass(frozen=True, slots=True)
class Page:
    """A page of the site."""

    address: str
    """From the site's root, as in `market/`."""
    title: str
    """Never a player's free text, since the theme prints it raw."""
    template: str
    context: Mapping[str, Any] = field(default_factory=dict)
    in_menu: bool = False
    searched: bool = True


class Coverage(NamedTuple):
    """A Subgame's share of the site."""

    pages: Sequence[Page]
    stories: Sequence[Story] = ()
    desk: object = None
    """For the macros in its `coverage.html`, if it has any to add to the ledger's own pages."""


def player_address(login: str, under: str = "players") -> str:
    """Without dots, so that no login can pose as a file, and without brackets."""
    return f"{under}/{login.replace('.', '~').replace('[bot]', '~~bot')}/"


def weightiest(
    entries: Iterable[Entry], candidates: Callable[[Entry], Iterable[Story]]
) -> Iterator[Story]:
    """A Move gets one headline, for the most that came of it."""
    for entry in entries:
        if stories := list(candidates(entry)):
            yield max(stories, key=lambda story: story.weight)
