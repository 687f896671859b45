"""How `verify --github` judges a forge's record of pushes."""

import pytest

from itlives.admin.audit.push_times import check_push_times
from itlives.history.updates import BranchUpdate
from support.beacons import DRAND, roll, round_for, signature
from support.game import Game

NOON, LATER = 1_800_000_000, 1_800_009_000
COMMITS = {"0": "0" * 40, "x": "e" * 40} | {str(n): f"{n:040x}" for n in (1, 2, 3)}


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
def test_late_and_overwritten_pushes_are_found(record, since, counts, codes):
    """Landing 2 has a beacon, x is off the line, and a push with ! comes after the beacon."""
    game, round_ = Game(DRAND, time=NOON), round_for(NOON)
    game.send("player: mary\nmove: new-day")
    game.play(roll(game.ledger.queue.covers(), {round_: signature(round_)}))
    pushes = [
        BranchUpdate(COMMITS[push[0]], COMMITS[push[2]], LATER if "!" in push else NOON)
        for push in record.split()
    ]
    push_counts, errors = check_push_times(
        game.ledger, [COMMITS[n] for n in "123"], pushes[::-1], COMMITS.get(since)
    )
    assert (push_counts, [error.code for error in errors]) == (counts, codes)
