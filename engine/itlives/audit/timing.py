"""Holding each landing that had a beacon to a forge's record of when it was pushed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from itlives.audit.continuity import Fault
from itlives.core.drand import moment
from itlives.core.ledger import Ledger
from itlives.history.updates import Update


class Timing(NamedTuple):
    in_time: int
    late: int
    unknown: int
    """All three count landings that had a beacon."""
    rewrites: int
    """The pushes that did more than add landings. One may have dropped a Move for its dice."""


def timing(
    ledger: Ledger, line: Sequence[str], updates: Iterable[Update]
) -> tuple[Timing, list[Fault]]:
    """`updates` are newest first."""
    pushed, rewrites = _pushes(line, reversed(list(updates)))
    served = {entry.commit: entry for entry in reversed(ledger.entries) if entry.beacon}
    faults, unknown = [], 0
    for commit, entry in reversed(served.items()):
        assert ledger.chain and entry.beacon
        due, arrived = ledger.chain.due(entry.beacon), pushed.get(commit)
        if arrived is None:
            unknown += 1
        elif arrived >= due:
            text = (
                f"Move {entry.number}, by {entry.player}, was pushed at {moment(int(arrived))}, "
                f"and its beacon had been out since {moment(due)}. Whoever pushed it could have "
                "known its dice. The Move stands, so ask the Shelley."
            )
            faults.append(Fault("late", text))
    return Timing(len(served) - len(faults) - unknown, len(faults), unknown, rewrites), faults


def _pushes(line: Sequence[str], updates: Iterable[Update]) -> tuple[dict[str, float | None], int]:
    """When each landing was first on the branch, and how many pushes rewrote it."""
    places = {commit: place for place, commit in enumerate(line, 1)}
    pushed: dict[str, float | None] = {}
    reached, rewrites = None, 0
    for before, after, time in updates:
        if after in places:
            start = places.get(before) if before.strip("0") else 0
            rewrites += start is None or start > places[after]
            if reached is None:  # The record begins here.
                reached = start or 0
            pushed |= dict.fromkeys(line[reached : places[after]], time)
            reached = max(reached, places[after])
    return pushed, rewrites
