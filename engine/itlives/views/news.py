"""The headlines of a whole ledger: its own, and its Subgames'."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from itlives.core.coverage import TURNING_POINT, Story
from itlives.core.entry import Entry

_HEADLINES = {
    "founded": (50, "A new game is founded", "seal"),
    "applied": (55, "New law: {title}", "slab"),
    "appointed": (50, "{target} is the new Shelley", "seal"),
    "upgraded": (50, "Edition {edition} is in force", "seal"),
    "post-offered": (40, "{target} is offered the Shelley's post", "seal"),
    "marked": (35, "Set aside: {title}", "slab"),
    "unmarked": (35, "In force again: {title}", "slab"),
    "proposed": (26, "On the Slab: {title}", "quill"),
    "decreed": (25, "The Shelley decrees", "seal"),
    "paused": (22, "The clock stops", "hourglass"),
    "resumed": (22, "The clock runs again", "hourglass"),
    "deleted": (15, "Turned down: {title}", "slab"),
}
_LONGEST = 90


class News:
    def __init__(self, entries: Iterable[Entry], of_games: Iterable[Story]) -> None:
        every = [*_of_the_ledger(entries), *of_games]
        self.stories = sorted(every, key=lambda story: story.entry.number)
        self._by_nday = defaultdict[int | None, list[Story]](list)
        for story in sorted(self.stories, key=lambda story: -story.weight):
            self._by_nday[story.entry.nday].append(story)

    def of(self, nday: int) -> list[Story]:
        """The biggest first."""
        return self._by_nday[nday]

    def latest(self, most: int) -> list[Story]:
        """The newest turning points first. Lesser news makes up the number in a young game."""
        newest = self.stories[::-1]
        chosen = sorted(newest, key=lambda story: story.weight < TURNING_POINT)[:most]
        return sorted(chosen, key=lambda story: -story.entry.number)


def _of_the_ledger(entries: Iterable[Entry]) -> Iterator[Story]:
    for entry in entries:
        for event in entry.events[:1]:
            if event["kind"] in _HEADLINES:
                weight, pattern, emblem = _HEADLINES[event["kind"]]
                headline = " ".join(pattern.format_map(event).split())
                cut = headline if len(headline) <= _LONGEST else f"{headline[:_LONGEST]}\u2026"
                yield Story(entry, weight, cut, f"scenery#{emblem}")
