"""What `verify --github` makes of a record of pushes."""

import pytest

from itlives.audit.timing import timing
from itlives.history.updates import Update
from support.beacons import DRAND, roll, round_for, signature
from support.game import Game

NOON, LATER = 1_800_000_000, 1_800_009_000
NAMES = {"0": "0" * 40, "x": "e" * 40} | {str(n): f"{n:040x}" for n in (1, 2, 3)}


@pytest.mark.parametrize(
    ("record", "since", "counts", "codes"),
    [
        ("0-1 1-2 2-3!", None, (1, 0, 0), []),
        ("0-1 1-3!", None, (0, 1, 0), ["late"]),
        ("0-1 1-3!", "3", (0, 0, 0), []),
        ("2-3!", None, (0, 0, 1), []),
        ("x-3!", None, (0, 0, 1), []),
        ("0-1 1-2 2-1! 1-2! 2-3! 3-x!", None, (1, 0, 0), []),
        ("0-1 1-x x-0 0-1 1-2 2-3", "1", (1, 0, 0), ["pushed-over"]),
        ("0-1 1-2 2-x! x-3!", "2", (0, 0, 0), ["pushed-over"]),
        ("0-1 1-2 2-x! x-3!", "3", (0, 0, 0), []),
    ],
)
def test_a_record(record, since, counts, codes):
    """Landing 2 has a beacon, x is off the line, and a push with ! comes after the beacon."""
    game, round_ = Game(DRAND, time=NOON), round_for(NOON)
    game.send("player: mary\nmove: new-day")
    game.play(roll(game.ledger.queue.covers(), {round_: signature(round_)}))
    pushes = [Update(NAMES[p[0]], NAMES[p[2]], LATER if "!" in p else NOON) for p in record.split()]
    found, faults = timing(game.ledger, [NAMES[n] for n in "123"], pushes[::-1], NAMES.get(since))
    assert (found, [fault.code for fault in faults]) == (counts, codes)
