"""The headlines that Sourcery adds to the gazette."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from itlives.games.base.pages import Story, top_stories
from itlives.games.sourcery.duel.state import Duel
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Event

_MIN_SLAIN_FOR_NEWS = 3
_VICTORIES = {
    "life": "{winner} defeats {loser} in duel {duel}",
    "resigned": "{loser} resigns duel {duel} to {winner}",
    "claimed": "{winner} claims duel {duel} from the absent {loser}",
}
_DRAWS = {
    "fell-together": "{0} and {1} fall together in duel {duel}",
    "out-of-turns": "{0} and {1} draw duel {duel} after {turn} turns",
}


def find_stories(entries: Iterable[Entry], duels: Sequence[Duel]) -> Iterator[Story]:
    return top_stories(entries, partial(_possible_stories, duels))


def _possible_stories(duels: Sequence[Duel], entry: Entry) -> Iterator[Story]:
    for weight, headline, emblem in filter(
        None, (_headline(event, duels) for event in entry.events)
    ):
        yield Story(entry, weight, f"Sourcery: {headline}", f"sourcery/scenery#{emblem}")


def _headline(event: Event, duels: Sequence[Duel]) -> tuple[int, str, str] | None:
    """Return the weight, text and emblem of an event's headline, or None if it is not news."""
    match event:
        case {"kind": "tournament-opened"}:
            return 45, "The tournament is open", "move"
        case {"kind": "tournament-closed"}:
            return 45, "The tournament closes", "move"
        case {"kind": "tournament-entered", "player": player}:
            return 12, f"{player} enters the tournament", "move-enter-tournament"
        case {"kind": "deck-migrated", "player": player, "rating": rating}:
            headline = f"{player} arrives from another ledger, rated {rating:,}"
            return 44, headline, "move-migrate"
        case {"kind": "ledger-trusted", "key": str()}:
            return 24, "The gates open to another ledger", "move-migrate"
        case {"kind": "duel-began", "player": player, "target": target, "duel": duel}:
            return 18, f"{player} meets {target} in duel {duel}", "move-challenge"
        case {"kind": "battle-fought", "slain": slain} if len(slain) >= _MIN_SLAIN_FOR_NEWS:
            headline = f"{len(slain)} pieces fall in one battle of duel {event['duel']}"
            return 16, headline, "move-begin-turn"
        case {"kind": "duel-won", "player": player, "rating": rating, "duel": duel}:
            level, sublevel = divmod(rating, duels[duel - 1].rulebook.tournament.sublevels)
            return None if sublevel else (65, f"{player} reaches level {level:,}", "laurel")
        case {"kind": "duel-ended", "ending": how, "players": players, "winners": [winner]}:
            (loser,) = set(players) - {winner}
            return 41, _VICTORIES[how].format(winner=winner, loser=loser, **event), "laurel"
        case {"kind": "duel-ended", "ending": how, "players": players} if how in _DRAWS:
            return 36, _DRAWS[how].format(*players, **event), "move-challenge"
    return None
