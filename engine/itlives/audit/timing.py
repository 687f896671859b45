"""Holding the history to a forge's record of what was pushed, and when."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from itlives.audit.continuity import Fault
from itlives.core.drand import moment
from itlives.core.ledger import Ledger
from itlives.history.updates import Update


class Timing(NamedTuple):
    """Counts of the landings that had a beacon."""

    in_time: int
    late: int
    unknown: int


def timing(
    ledger: Ledger, line: Sequence[str], updates: Iterable[Update], since: str | None
) -> tuple[Timing, list[Fault]]:
    """`updates` are newest first. What came before `since` has been audited already."""
    places = {commit: place for place, commit in enumerate(line, 1)}
    audited = places.get(since or "", 0)
    pushes = [each for each in reversed(list(updates)) if each.after in places]
    pushed = _first_pushed(line, places, pushes)
    served = {entry.commit: entry for entry in ledger.entries if entry.beacon}
    new = [entry for commit, entry in served.items() if places[commit] > audited]
    faults, unknown = [], 0
    for entry in new:
        assert ledger.chain and entry.beacon
        due, arrived = ledger.chain.due(entry.beacon), pushed.get(entry.commit)
        if arrived is None:
            unknown += 1
        elif arrived >= due:
            text = (
                f"Move {entry.number}, by {entry.player}, was pushed at {moment(int(arrived))}, "
                f"and its beacon had been out since {moment(due)}. Whoever pushed it could have "
                "known its dice. The Move stands, so ask the Shelley."
            )
            faults.append(Fault("late", text))
    counts = Timing(len(new) - len(faults) - unknown, len(faults), unknown)
    for before, after, time in pushes:
        start = _start(before, places)
        if places[after] >= audited and (start is None or start > places[after]):
            text = (
                f"A push at {moment(int(time or 0))} took the commit {before[:12]} off the line, "
                "and may have dropped a Move for its dice. Ask the Shelley. To go on from here, "
                "give a later commit as --since."
            )
            faults.append(Fault("pushed-over", text))
    return counts, faults


def _start(before: str, places: Mapping[str, int]) -> int | None:
    """All zeros is a new branch."""
    return places.get(before) if before.strip("0") else 0


def _first_pushed(
    line: Sequence[str], places: Mapping[str, int], pushes: Sequence[Update]
) -> dict[str, float | None]:
    """From where the record begins."""
    pushed: dict[str, float | None] = {}
    reached = (_start(pushes[0].before, places) or 0) if pushes else 0
    for _, after, time in pushes:
        pushed |= dict.fromkeys(line[reached : places[after]], time)
        reached = max(reached, places[after])
    return pushed
