"""Mafia's headlines in the gazette."""

from collections.abc import Iterator, Sequence

from itlives.games.base.pages import Story
from itlives.games.mafia.constants import KILLED, LYNCHED, MAFIA, REMOVED
from itlives.games.mafia.pages.history import GameHistory
from itlives.games.mafia.pages.village import Resident
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Event
from itlives.rules.words import names_or_count

_DEATH_HEADLINES = {
    LYNCHED: (48, "the village lynches {}"),
    KILLED: (46, "{} is found dead"),
    REMOVED: (28, "{} is removed for silence"),
}
_NO_DEATH_HEADLINES = {
    "nobody-lynched": ("the village lynches nobody", "noose"),
    "nobody-killed": ("nobody dies in the night", "moon"),
}


def find_stories(history: GameHistory) -> Iterator[Story]:
    """Yield at most one story for each Move."""
    village, first = history.village, history.chapters[0]
    for line in first.lines:
        if line.entry.move == "open-game":
            yield _story(line.entry, 45, "a village opens its gates", "move-open-game")
    if first.announcement and village.number_of("days"):
        headline = f"{len(village.residents)} players learn their roles"
        yield _story(first.announcement, 30, headline, "move-deal")
    for chapter in history.chapters[1:]:
        entry = chapter.announcement
        if entry and (stories := list(_announced(history, entry, chapter.outcome))):
            yield max(stories, key=lambda story: story.weight)
    if history.ending:
        yield _ending(history, history.ending.entry)


def _story(
    entry: Entry, weight: int, headline: str, emblem: str, resident: Resident | None = None
) -> Story:
    picture = ("mafia", resident) if resident else None
    return Story(entry, weight, f"Mafia: {headline}", f"mafia/scenery#{emblem}", picture=picture)


def _announced(history: GameHistory, entry: Entry, outcome: Sequence[Event]) -> Iterator[Story]:
    """The Scribe may have announced anything, so a headline takes only a player's name from it."""
    for event in outcome:
        if no_death := _NO_DEATH_HEADLINES.get(event.get("event", "")):
            yield _story(entry, 24, *no_death)
        elif dead := history.announced_death(event):
            weight, pattern = _DEATH_HEADLINES[dead.fate]
            is_caught = dead.role == MAFIA and dead.fate == LYNCHED
            who = f"{dead.login}, one of the Mafia" if is_caught else dead.login
            yield _story(entry, weight, pattern.format(who), "noose", dead)


def _ending(history: GameHistory, entry: Entry) -> Story:
    village = history.village
    winners = [resident for resident in village.residents.values() if resident.has_won]
    if not winners:
        how = "is void" if village.ending == "void" else "ends with no winner"
        return _story(entry, 45, f"game {village.number} {how}", "move-abandon-game")
    names = names_or_count([resident.login for resident in winners], "players")
    headlines = {
        "village-wins": f"the village wins game {village.number}",
        "mafia-wins": f"the village falls to {names if len(winners) < 4 else 'the Mafia'}",
    }
    headline = headlines.get(village.ending or "", f"game {village.number} goes to {names}")
    survivor = max(winners, key=lambda resident: resident.is_alive)
    return _story(entry, 75, headline, "move", survivor)
