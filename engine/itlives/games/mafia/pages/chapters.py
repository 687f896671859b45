"""Splitting the log into games, and each game into a chapter for each day and night."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from itlives.games.engine.game import PlainGame
from itlives.games.sentences import describe_events
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Event
from itlives.rules.words import slug

_OPENINGS = {"day-began": "day", "night-began": "night"}
_ROUTINE = {"secret-committed", "dealt", "keys-returned", "phase-closed", "order-sealed"}
"""Events that get no line of their own, because the page shows their results."""


class ChapterLine(NamedTuple):
    """One Move in a chapter. It is an accusation, a remark, or anything else in `text`."""

    entry: Entry
    text: str = ""
    words: str = ""
    target: str | None = None
    accusers: int = 0
    """How many then accused the target."""
    dropped: str | None = None
    """Whom the player had accused until then."""
    say: str | None = None


@dataclass(slots=True)
class Chapter:
    phase: str
    title: str = ""
    lines: list[ChapterLine] = field(default_factory=list)
    sealed: dict[str, None] = field(default_factory=dict)
    """Who sent a sealed order, in order."""
    accusing: dict[str, str] = field(default_factory=dict)
    is_closed: bool = False
    announcement: Entry | None = None
    outcome: list[Event] = field(default_factory=list)
    """The lines of the announcement. They are only the Scribe's word."""

    @property
    def anchor(self) -> str:
        return slug(self.title)

    @property
    def tally(self) -> list[tuple[str, int]]:
        return Counter(self.accusing.values()).most_common()


def read_chapters(game: PlainGame, entries: Iterable[Entry]) -> list[list[Chapter]]:
    """Return the chapters of each game so far."""
    games = [[Chapter("gathering")]]
    for entry in entries:
        is_own = entry.game == game.name and entry.status == "played"
        events = [it for it in entry.events if is_own or it.get("game") == game.name]
        if is_own or events:
            _read_entry(games[-1], entry, events, entry.say if is_own else None)
        if _ends_game(events):
            games.append([Chapter("gathering")])
    if game.world.began is None:
        games.pop()
    elif game.world.phase:
        games[-1][-1].phase = game.world.phase
    for chapters in games:
        if not chapters[-1].phase and not chapters[-1].lines:  # No phase followed the last outcome.
            chapters.pop()
        _give_titles(game, chapters)
    return games


def _read_entry(
    chapters: list[Chapter], entry: Entry, events: Sequence[Event], say: str | None
) -> None:
    chapter = chapters[-1]
    is_announcement = any(event["kind"] == "announced" for event in events)
    line = ChapterLine(entry) if is_announcement else _read_move(chapter, entry, events)
    if line.text or line.words or line.target or line.dropped or say:
        chapter.lines.append(line._replace(say=say))
    for event in events:
        match event["kind"]:
            case "order-sealed":
                chapter.sealed[event["player"]] = None
            case "phase-closed":
                closed = chapters[-1]
                closed.phase, closed.title, closed.is_closed = event["name"], event["subject"], True
            case "announced":
                chapter.announcement = entry
                chapters.append(Chapter(""))
            case "told" if event.get("event") in _OPENINGS:
                chapters[-1].phase = _OPENINGS[event["event"]]
            case "told" if is_announcement:
                chapter.outcome.append(event)


def _read_move(chapter: Chapter, entry: Entry, events: Sequence[Event]) -> ChapterLine:
    keys = next((event["keys"] for event in events if event["kind"] == "moved"), None)
    login = entry.player or ""
    match entry.move, keys:
        case "accuse", {"target": str(target)}:
            dropped, chapter.accusing[login] = chapter.accusing.get(login), target
            count = list(chapter.accusing.values()).count(target)
            return ChapterLine(entry, "", "", target, count, None if dropped == target else dropped)
        case "withdraw-accusation", dict() if login in chapter.accusing:
            return ChapterLine(entry, dropped=chapter.accusing.pop(login))
        case "remark", {"message": str(words)}:
            return ChapterLine(entry, words=words)
        case "enter-game", _:
            return ChapterLine(entry)  # The drawing shows who has entered.
    if _ends_game(events):  # The ending has its own place on the page, with what it paid.
        events = [event for event in events if event["kind"] in ("moved", "decreed")]
    return ChapterLine(
        entry, describe_events(entry, [it for it in events if it["kind"] not in _ROUTINE])
    )


def _ends_game(events: Iterable[Event]) -> bool:
    return any(event["kind"] in ("contest-ended", "contest-voided") for event in events)


def _give_titles(game: PlainGame, chapters: Sequence[Chapter]) -> None:
    """Name the phases that never closed, in the way that the log names the others."""
    for index, chapter in enumerate(chapters):
        if not chapter.title:
            phase = game.rulebook.phases.get(chapter.phase)
            count = sum(it.phase == chapter.phase for it in chapters[: index + 1])
            number = f" {count}" if index else ""
            chapter.title = f"{phase.title}{number}" if phase else "Afterwards"
