"""Each strategy is a taste in Creatures, and tactics in the order in which it tries them."""

from collections.abc import Callable
from functools import partial

from itlives.core.bots import Seat, Strategy, at_random
from itlives.games.it_lives.bots.appraisal import Taste
from itlives.games.it_lives.bots.doctor import Doctor, Wishes
from itlives.games.it_lives.returning import attributes_on_return

_FEW_TORCHES = 5


def _stitcher(doctor: Doctor) -> Wishes:
    yield from doctor.calm(margin=2)
    yield from doctor.stitch()
    yield from doctor.experiment()
    yield from doctor.shop()
    yield from doctor.raid()
    yield from doctor.dig()


def _trader(doctor: Doctor) -> Wishes:
    yield from doctor.calm(margin=2)
    yield from doctor.shop()
    yield from doctor.stitch()
    yield from doctor.peddle()
    yield from doctor.experiment()
    yield from doctor.raid()
    yield from doctor.dig()


def _brute(doctor: Doctor) -> Wishes:
    yield from doctor.calm(margin=2)
    yield from doctor.stitch()
    yield from doctor.experiment()
    yield from doctor.shop()
    yield from doctor.fight()
    yield from doctor.dig()


def _agitator(doctor: Doctor) -> Wishes:
    yield from doctor.calm(margin=3)
    yield from doctor.stitch()
    yield from doctor.experiment()
    yield from doctor.shop()
    yield from doctor.raid()
    yield from doctor.incite()
    yield from doctor.dig()


def _doctor(tactics: Callable[[Doctor], Wishes], taste: Taste, seat: Seat) -> Wishes:
    doctor = Doctor(seat, taste)
    yield from doctor.plunder()
    yield from tactics(doctor)
    yield from doctor.calm(margin=5)  # A Change may have made a Move light several.
    yield from doctor.start_afresh()


def _in_a_round(play: Callable[[Seat], Wishes], seat: Seat) -> Wishes:
    """A bot waits for a Round before it pays to join, and for its old torches to go out."""
    table = seat.game.table
    if table.round and seat.login in table.players:
        yield from play(seat)
    elif table.round and attributes_on_return(table, seat.login).get("torches", 0) <= _FEW_TORCHES:
        yield {"move": "join"}


def _strategy(summary: str, tactics: Callable[[Doctor], Wishes], **taste: float) -> Strategy:
    return Strategy(summary, partial(_in_a_round, partial(_doctor, tactics, taste)))


STRATEGIES = {
    "stitcher": _strategy("Digs, and stitches on whatever brings the win nearer.", _stitcher),
    "trader": _strategy("Builds too, but shops first, and sells what it can't use.", _trader),
    "brute": _strategy(
        "Attacks the most battered rival that is no mightier, and digs only when there is none.",
        _brute,
        muscle=1.5,
        dreadfulness=1.5,
        speed=1.5,
    ),
    "agitator": _strategy(
        "Foments Rebellion against the leader, and digs only while it leads.",
        _agitator,
        intelligence=3,
    ),
    "random": Strategy(
        "Makes any legal Move but leaving.", partial(_in_a_round, partial(at_random, but=["leave"]))
    ),
}
