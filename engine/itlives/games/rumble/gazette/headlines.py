"""Rumble's news."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from itlives.core.coverage import Story, weightiest
from itlives.core.entry import Entry
from itlives.games.rumble.match import Match, Round
from itlives.games.rumble.ring import Ring
from itlives.language.words import counted, few_or_counted


class Face(NamedTuple):
    login: str
    is_out: bool = False


def stories(matches: Sequence[Match], entries: Iterable[Entry]) -> Iterator[Story]:
    return weightiest(entries, partial(_candidates, matches))


def gist(played: Round) -> str:
    if fallen := [login for together in played.fallen for login in together]:
        return f"{_named(fallen)} {'fall' if fallen[1:] else 'falls'}"
    losses = {login: tally.was - tally.now for login, tally in played.tallies.items()}
    most = max(losses.values())
    if most <= 0:
        return "Nobody loses Energy" if played.attacks else "Nobody strikes"
    worst = [login for login, loss in losses.items() if loss == most]
    return f"{_named(worst)} {'each lose' if worst[1:] else 'loses'} {most:,} Energy"


def _named(logins: Sequence[str]) -> str:
    return few_or_counted(logins, "Contestants")


def _candidates(matches: Sequence[Match], entry: Entry) -> Iterator[Story]:
    def story(weight: int, headline: str, emblem: str, face: Face | None = None) -> Story:
        picture = (Ring.name, face) if face else None
        drawing = f"rumble/scenery#{emblem}"
        return Story(entry, weight, f"Rumble: {headline}", drawing, picture=picture)

    for kind, event in {event["kind"]: event for event in entry.events}.items():
        match kind:
            case "match-opened":
                yield story(45, f"Match {event['match']} is open to all comers", "move")
            case "creation-ended":
                yield story(24, f"Creation ends in Match {event['match']}", "move-bid")
            case "round-vetoed":
                headline = f"{event['player']} silences every Power with the Veto"
                yield story(38, headline, "move-veto-power")
            case "round-tallied":
                played = matches[event["match"] - 1].rounds[event["round"] - 1]
                face = Face(played.fallen[0][0], is_out=True) if played.fallen else None
                headline = f"{gist(played)} in Round {played.number}"
                yield story(42 if played.fallen else 20, headline, "move-allocate", face)
            case "match-abandoned":
                yield story(45, f"Match {event['match']} is abandoned", "move-abandon-match")
            case "match-ended" if event["ending"] == "won":
                (winner,), pot = event["winners"], counted(event["pot"], "shilling")
                headline = f"{winner} wins Match {event['match']} and {pot}"
                yield story(75, headline, "cup", Face(winner))
            case "match-ended":
                how = "end in a stalemate" if event["ending"] == "stalemate" else "fall together"
                yield story(70, f"{_named(event['winners'])} {how}, and share the pot", "cup")
