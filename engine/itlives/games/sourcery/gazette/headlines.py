"""Sourcery's news."""

from collections.abc import Iterable, Iterator

from itlives.core.coverage import Story, weightiest
from itlives.core.entry import Entry
from itlives.core.outcome import Event
from itlives.games.sourcery import terms

_SLAUGHTER = 3
_VICTORIES = {
    "life": "{winner} defeats {loser} in duel {duel}",
    "resigned": "{loser} resigns duel {duel} to {winner}",
    "claimed": "{winner} claims duel {duel} from the absent {loser}",
}
_DRAWS = {
    "fell-together": "{0} and {1} fall together in duel {duel}",
    "out-of-turns": "{0} and {1} draw duel {duel} after {turn} turns",
}


def stories(entries: Iterable[Entry]) -> Iterator[Story]:
    return weightiest(entries, _candidates)


def _candidates(entry: Entry) -> Iterator[Story]:
    for weight, headline, emblem in filter(None, map(_news, entry.events)):
        yield Story(entry, weight, f"Sourcery: {headline}", f"sourcery/scenery#{emblem}")


def _news(event: Event) -> tuple[int, str, str] | None:
    """The weight, the headline and the emblem."""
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
        case {"kind": "battle-fought", "slain": slain} if len(slain) >= _SLAUGHTER:
            headline = f"{len(slain)} pieces fall in one battle of duel {event['duel']}"
            return 16, headline, "move-begin-turn"
        case {"kind": "duel-won", "player": player, "rating": rating}:
            level, sublevel = divmod(rating, terms.SUBLEVELS)
            return None if sublevel else (65, f"{player} reaches level {level:,}", "laurel")
        case {"kind": "duel-ended", "ending": how, "players": players, "winners": [winner]}:
            (loser,) = set(players) - {winner}
            return 41, _VICTORIES[how].format(winner=winner, loser=loser, **event), "laurel"
        case {"kind": "duel-ended", "ending": how, "players": players} if how in _DRAWS:
            return 36, _DRAWS[how].format(*players, **event), "move-challenge"
    return None
