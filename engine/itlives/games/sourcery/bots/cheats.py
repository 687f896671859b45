"""Pairs of friends who try to exploit the ladder. Only simulations use them."""

from collections.abc import Callable, Iterator
from functools import partial

from itlives.games.base.bots import Candidate, Cheat, Seat
from itlives.games.sourcery.bots.duellist import duel_moves
from itlives.games.sourcery.duel.state import NONE, Duel
from itlives.games.sourcery.state import SourceryState

DuelTactic = Callable[[Seat, Duel], Iterator[Candidate]]


def _play_with_friend(
    tactic: DuelTactic, friend: str, seat: Seat, starts_over: bool = False
) -> Iterator[Candidate]:
    """Yield Moves that duel only `friend`, as often as the rules allow."""
    game: SourceryState = seat.game
    if seat.login not in game.entrants:
        yield {"move": "enter-tournament", "deck": next(iter(game.rulebook.starters))}
    elif duels := game.duels_of(seat.login):
        yield from tactic(seat, duels[0])
    elif starts_over and game.entrants[seat.login].losses:
        yield {"move": "leave-tournament"}
    else:
        yield {"move": "challenge", "target": friend}


def _fight(seat: Seat, duel: Duel) -> Iterator[Candidate]:
    yield {"move": "claim"}
    yield from duel_moves(seat, duel)


def _resign(seat: Seat, duel: Duel) -> Iterator[Candidate]:
    yield {"move": "resign"}


def _stall(seat: Seat, duel: Duel) -> Iterator[Candidate]:
    yield from ()


def _pass(seat: Seat, duel: Duel) -> Iterator[Candidate]:
    yield {"move": "end-turn", "guard": NONE}
    yield {"move": duel.stage}


def _take_turns_resigning(seat: Seat, duel: Duel) -> Iterator[Candidate]:
    """Pass until a resignation would count. Then the player with the higher rating resigns."""
    game: SourceryState = seat.game
    ahead = max(duel.players, key=lambda login: game.entrants[login].rating)
    if duel.turn < (rule.turn if (rule := duel.rulebook.win_rule) else 0):
        yield from _pass(seat, duel)
    elif ahead == seat.login:
        yield {"move": "resign"}


_FIGHTER = partial(_play_with_friend, _fight)

CHEATS = {
    "resigner": Cheat(
        "Its friend resigns each duel at once.", _FIGHTER, partial(_play_with_friend, _resign)
    ),
    "staller": Cheat(
        "Its friend lets each duel time out.", _FIGHTER, partial(_play_with_friend, _stall)
    ),
    "thrower": Cheat(
        "Its friend passes every turn, and leaves and enters again after each loss.",
        _FIGHTER,
        partial(_play_with_friend, _pass, starts_over=True),
    ),
    "swapper": Cheat(
        "The two take turns to resign.",
        partial(_play_with_friend, _take_turns_resigning),
        partial(_play_with_friend, _take_turns_resigning),
    ),
    "sparrer": Cheat("The two duel honestly, for comparison.", _FIGHTER, _FIGHTER),
}
