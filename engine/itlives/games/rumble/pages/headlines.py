"""Rumble's headlines in the gazette."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from itlives.games.base.pages import Story, top_stories
from itlives.games.rumble.game import Rumble
from itlives.games.rumble.match import Match, Round
from itlives.ledger.entry import Entry
from itlives.rules.words import names_or_count, pluralize


class Portrait(NamedTuple):
    """A Contestant to draw beside a headline."""

    login: str
    is_defeated: bool = False


def find_stories(matches: Sequence[Match], entries: Iterable[Entry]) -> list[Story]:
    return list(top_stories(entries, partial(_possible_stories, matches)))


def summarize_round(round_: Round) -> str:
    """Return a Round's main result in a few words: who fell, or else who lost the most Energy."""
    if defeated := round_.defeated:
        return f"{_names(defeated)} {'fall' if len(defeated) > 1 else 'falls'}"
    losses = {login: tally.was - tally.now for login, tally in round_.tallies.items()}
    worst_loss = max(losses.values())
    if worst_loss <= 0:
        return "Nobody loses Energy" if round_.attacks else "Nobody strikes"
    losers = [login for login, loss in losses.items() if loss == worst_loss]
    return f"{_names(losers)} {'each lose' if len(losers) > 1 else 'loses'} {worst_loss:,} Energy"


def _names(logins: Sequence[str]) -> str:
    return names_or_count(logins, "Contestants")


def _possible_stories(matches: Sequence[Match], entry: Entry) -> Iterator[Story]:
    def story(weight: int, headline: str, emblem: str, portrait: Portrait | None = None) -> Story:
        picture = (Rumble.name, portrait) if portrait else None
        drawing = f"rumble/scenery#{emblem}"
        return Story(entry, weight, f"Rumble: {headline}", drawing, picture=picture)

    last_of_each_kind = {event["kind"]: event for event in entry.events}
    for kind, event in last_of_each_kind.items():
        match kind:
            case "match-opened":
                yield story(45, f"Match {event['match']} is open to all comers", "move")
            case "creation-ended":
                yield story(24, f"Creation ends in Match {event['match']}", "move-bid")
            case "round-vetoed":
                headline = f"{event['player']} silences every Power with the Veto"
                yield story(38, headline, "move-veto-power")
            case "round-tallied":
                round_ = matches[event["match"] - 1].rounds[event["round"] - 1]
                headline = f"{summarize_round(round_)} in Round {round_.number}"
                if round_.defeated:
                    portrait = Portrait(round_.defeated[0], is_defeated=True)
                    yield story(42, headline, "move-allocate", portrait)
                else:
                    yield story(20, headline, "move-allocate")
            case "match-abandoned":
                yield story(45, f"Match {event['match']} is abandoned", "move-abandon-match")
            case "match-ended" if "title" in event:
                winners = _names(event["winners"]) or "nobody"
                yield story(70, f"Match {event['match']} goes to {winners}", "cup")
            case "match-ended" if len(event["winners"]) == 1 and event["ending"].startswith("won"):
                (winner,), pot = event["winners"], pluralize(event["pot"], "shilling")
                headline = f"{winner} wins Match {event['match']} and {pot}"
                yield story(75, headline, "cup", Portrait(winner))
            case "match-ended":
                hows = {"stalemate": "end in a stalemate", "won-by-power": "win together"}
                how = hows.get(event["ending"], "fall together")
                yield story(70, f"{_names(event['winners'])} {how}, and share the pot", "cup")
