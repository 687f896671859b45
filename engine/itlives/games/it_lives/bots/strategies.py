"""The strategies that a seated bot can have. Each tries some tactics in a fixed order."""

from collections.abc import Callable
from functools import partial

from itlives.games.base.bots import Seat, Strategy, random_moves
from itlives.games.it_lives.bots.evaluation import Weights
from itlives.games.it_lives.bots.tactics import Candidates, Tactics
from itlives.games.it_lives.coming_back import attributes_on_return

_MAX_TORCHES_TO_REJOIN = 5


def _stitcher(tactics: Tactics) -> Candidates:
    yield from tactics.intimidate(margin=2)
    yield from tactics.tinker()
    yield from tactics.try_other_moves()
    yield from tactics.buy()
    yield from tactics.attack_for_spoils()
    yield from tactics.loot()


def _trader(tactics: Tactics) -> Candidates:
    yield from tactics.intimidate(margin=2)
    yield from tactics.buy()
    yield from tactics.tinker()
    yield from tactics.sell()
    yield from tactics.try_other_moves()
    yield from tactics.attack_for_spoils()
    yield from tactics.loot()


def _brute(tactics: Tactics) -> Candidates:
    yield from tactics.intimidate(margin=2)
    yield from tactics.tinker()
    yield from tactics.try_other_moves()
    yield from tactics.buy()
    yield from tactics.attack()
    yield from tactics.loot()


def _agitator(tactics: Tactics) -> Candidates:
    yield from tactics.intimidate(margin=3)
    yield from tactics.tinker()
    yield from tactics.try_other_moves()
    yield from tactics.buy()
    yield from tactics.attack_for_spoils()
    yield from tactics.foment()
    yield from tactics.loot()


def _with_common_tactics(
    own_tactics: Callable[[Tactics], Candidates], weights: Weights, seat: Seat
) -> Candidates:
    """Add the tactics that every strategy tries before and after its own."""
    tactics = Tactics(seat, weights)
    yield from tactics.sack()
    yield from tactics.answer_offers()
    yield from own_tactics(tactics)
    yield from tactics.intimidate(margin=5)  # After a Change, a Move may light several torches.
    yield from tactics.leave_if_doomed()


def _join_or_play(play: Callable[[Seat], Candidates], seat: Seat) -> Candidates:
    """Wait for a Round before paying to join. After leaving, wait for old torches to go out."""
    state = seat.game.state
    if not state.round:
        return
    if seat.login in state.players:
        yield from play(seat)
    elif attributes_on_return(state, seat.login).get("torches", 0) <= _MAX_TORCHES_TO_REJOIN:
        yield {"move": "join"}


def _make_strategy(
    summary: str, own_tactics: Callable[[Tactics], Candidates], **weights: float
) -> Strategy:
    play = partial(_with_common_tactics, own_tactics, weights)
    return Strategy(summary, partial(_join_or_play, play))


STRATEGIES = {
    "stitcher": _make_strategy("Digs, and stitches on whatever brings the win nearer.", _stitcher),
    "trader": _make_strategy("Buys parts before it digs, and sells what it can't use.", _trader),
    "brute": _make_strategy(
        "Attacks the most damaged rival that is no stronger, and digs only when there is none.",
        _brute,
        muscle=1.5,
        dreadfulness=1.5,
        speed=1.5,
    ),
    "agitator": _make_strategy(
        "Foments Rebellion against the leader, and digs only while it leads.",
        _agitator,
        intelligence=3,
    ),
    "random": Strategy(
        "Makes any legal Move except leaving.",
        partial(_join_or_play, partial(random_moves, but=["leave"])),
    ),
}
