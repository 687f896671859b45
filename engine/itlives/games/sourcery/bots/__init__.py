"""Bots that duel, and a Shelley who keeps the tournament open for them."""

from collections.abc import Sequence
from functools import partial

from itlives.core.bots import Strategy, Troupe
from itlives.games.sourcery.bots.cheats import CHEATS
from itlives.games.sourcery.bots.duellist import play
from itlives.games.sourcery.tournament.hall import Hall


def _winners(hall: Hall) -> Sequence[str] | None:
    """Of the first duel to begin, since the first to end would favour the quick decks."""
    for duel in hall.past:
        if duel.number == hall.first_duel and duel.ending:
            return [duel.ending.winner] if duel.ending.winner else []
    return None


TROUPE = Troupe(
    {
        "ember": Strategy("Duels with the ember deck.", partial(play, "ember")),
        "grove": Strategy("Duels with the grove deck.", partial(play, "grove")),
        "crypt": Strategy("Duels with the crypt deck.", partial(play, "crypt")),
        "random": Strategy("Duels erratically, with any starter deck.", partial(play, None)),
    },
    opening="open-tournament",
    host=lambda *_: [{"move": "open-tournament"}],
    clear=lambda _: [{"move": "close-tournament"}],
    winners=_winners,
    fewest=2,
    cheats=CHEATS,
)
