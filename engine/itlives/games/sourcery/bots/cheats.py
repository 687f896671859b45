"""Pairs of friends who try to climb the ladder. They are for measuring, and can't be seated."""

from collections.abc import Callable, Iterator
from functools import partial

from itlives.core.bots import Cheat, Seat, Wish
from itlives.games.sourcery.bots.duellist import turn
from itlives.games.sourcery.duel.state import NONE, Duel
from itlives.games.sourcery.tournament.hall import Hall

Tactics = Callable[[Seat, Duel], Iterator[Wish]]


def _pair(tactics: Tactics, other: str, seat: Seat, starts_over: bool = False) -> Iterator[Wish]:
    """The two duel only each other, as often as the rules allow."""
    hall: Hall = seat.game
    if seat.login not in hall.entrants:
        yield {"move": "enter-tournament", "deck": "ember"}
    elif duels := hall.duels_of(seat.login):
        yield from tactics(seat, duels[0])
    elif starts_over and hall.entrants[seat.login].losses:
        yield {"move": "leave-tournament"}
    else:
        yield {"move": "challenge", "target": other}


def _fight(seat: Seat, duel: Duel) -> Iterator[Wish]:
    yield {"move": "claim"}
    yield from turn(seat, duel)


def _resign(seat: Seat, duel: Duel) -> Iterator[Wish]:
    yield {"move": "resign"}


def _stall(seat: Seat, duel: Duel) -> Iterator[Wish]:
    yield from ()


def _pass(seat: Seat, duel: Duel) -> Iterator[Wish]:
    yield {"move": "end-turn", "guard": NONE}
    yield {"move": duel.stage}


def _swap(seat: Seat, duel: Duel) -> Iterator[Wish]:
    """Both pass until a resignation would count, and then the one who is ahead resigns."""
    hall: Hall = seat.game
    ahead = max(duel.players, key=lambda login: hall.entrants[login].rating)
    if duel.turn < (hall.win_rule.turn if hall.win_rule else 0):
        yield from _pass(seat, duel)
    elif ahead == seat.login:
        yield {"move": "resign"}


_FIGHTER = partial(_pair, _fight)

CHEATS = {
    "resigner": Cheat("Its friend resigns each duel at once.", _FIGHTER, partial(_pair, _resign)),
    "staller": Cheat("Its friend lets each duel time out.", _FIGHTER, partial(_pair, _stall)),
    "thrower": Cheat(
        "Its friend passes every turn, and leaves and enters again after each loss.",
        _FIGHTER,
        partial(_pair, _pass, starts_over=True),
    ),
    "swapper": Cheat("The two take turns to resign.", partial(_pair, _swap), partial(_pair, _swap)),
    "sparrer": Cheat("The two duel honestly, for comparison.", _FIGHTER, _FIGHTER),
}
