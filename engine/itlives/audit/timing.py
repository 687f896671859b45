"""Holding each landing that had a beacon to a forge's record of when it was pushed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from itlives.audit.continuity import Fault
from itlives.core.drand import moment
from itlives.core.ledger import Ledger
from itlives.history.updates import Update


class Timing(NamedTuple):
    """Counts of landings."""

    in_time: int
    late: int
    unknown: int


def timing(
    ledger: Ledger, line: Sequence[str], updates: Iterable[Update]
) -> tuple[Timing, list[Fault]]:
    """`updates` are newest first. A landing counts from the last push that brought it."""
    places = {commit: place for place, commit in enumerate(line, 1)}
    pushed: dict[str, float | None] = {}
    for before, after, time in updates:
        if after in places and (before in places or not before.strip("0")):
            for commit in line[places.get(before, 0) : places[after]]:
                pushed.setdefault(commit, time)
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
    return Timing(len(served) - len(faults) - unknown, len(faults), unknown), faults
