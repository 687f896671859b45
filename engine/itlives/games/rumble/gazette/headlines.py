"""Rumble's news. A Move gets one headline, for the most that came of it."""

from collections.abc import Iterable, Iterator, Sequence

from itlives.core.entry import Entry
from itlives.core.presenter import Story
from itlives.games.rumble.gazette.guises import guise
from itlives.games.rumble.ring import Ring
from itlives.language.words import counted, series

_NAMED = 3


def named(logins: Sequence[str]) -> str:
    return f"{len(logins)} Contestants" if logins[_NAMED:] else series(logins)


def stories(entries: Iterable[Entry]) -> Iterator[Story]:
    for entry in entries:
        if told := list(_candidates(entry)):
            yield max(told, key=lambda story: story.weight)


def _candidates(entry: Entry) -> Iterator[Story]:
    def story(weight: int, headline: str, emblem: str, face: object = None) -> Story:
        picture = (Ring.name, face) if face else None
        return Story(entry, weight, headline, f"rumble/scenery#{emblem}", picture=picture)

    for event in entry.events:
        match event["kind"]:
            case "match-opened":
                yield story(45, f"Rumble: Match {event['match']} is open to all comers", "move")
            case "creation-ended":
                yield story(24, f"Rumble: Creation ends in Match {event['match']}", "move-bid")
            case "round-vetoed":
                headline = f"Rumble: {event['player']} silences every Power with the Veto"
                yield story(38, headline, "move-veto-power")
            case "defeated":
                fallen = [each["player"] for each in entry.events if each["kind"] == "defeated"]
                verb = "fall" if fallen[1:] else "falls"
                headline = f"Rumble: {named(fallen)} {verb} in Round {event['round']}"
                yield story(42, headline, "move", guise(fallen[0], is_out=True))
            case "match-abandoned":
                headline = f"Rumble: Match {event['match']} is abandoned"
                yield story(45, headline, "move-abandon-match")
            case "match-ended" if event["how"] == "won":
                (winner,), pot = event["winners"], counted(event["pot"], "shilling")
                headline = f"Rumble: {winner} wins Match {event['match']} and {pot}"
                yield story(75, headline, "cup", guise(winner))
            case "match-ended":
                how = "end in a stalemate" if event["how"] == "stalemate" else "fall together"
                headline = f"Rumble: {named(event['winners'])} {how}, and share the pot"
                yield story(70, headline, "cup")
