"""Holding the history to a forge's record of what was pushed, and when."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from itlives.core.drand import moment
from itlives.core.ledger import Ledger
from itlives.history.updates import Update
from itlives.views.findings import Finding


class Timing(NamedTuple):
    """Counts of the landings that had a beacon."""

    in_time: int
    late: int
    unknown: int


def timing(
    ledger: Ledger, line: Sequence[str], updates: Iterable[Update], since: str | None
) -> tuple[Timing, list[Finding]]:
    """`updates` are newest first. What came before `since` has been audited already."""
    places = {commit: place for place, commit in enumerate(line, 1)}
    audited = places.get(since or "", 0)
    record = [*updates][::-1]
    pushed = _first_pushed(line, places, [each for each in record if each.after in places])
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
            faults.append(Finding("error", "late", text))
    counts = Timing(len(new) - len(faults) - unknown, len(faults), unknown)
    return counts, [*faults, *_pushed_over(record, places, audited)]


def _pushed_over(
    record: Sequence[Update], places: Mapping[str, int], audited: int
) -> Iterator[Finding]:
    """Whatever follows the last push of this line is only newer than the clone."""
    ours = [n for n, each in enumerate(record) if places.get(each.after, -1) >= audited]
    for _, after, time in record[ours[0] if audited else 0 : ours[-1]] if ours else ():
        if after not in places and after.strip("0"):
            text = (
                f"The commit {after[:12]} was pushed at {moment(int(time or 0))}, and is no longer "
                "on the first-parent line. A Move may have been dropped for its dice, so ask the "
                "Shelley. To go on from here, give the present commit as --since."
            )
            yield Finding("error", "pushed-over", text)


def _first_pushed(
    line: Sequence[str], places: Mapping[str, int], pushes: Sequence[Update]
) -> dict[str, float | None]:
    """From where the record begins. A `before` of all zeros is a new branch."""
    pushed: dict[str, float | None] = {}
    reached = None
    for before, after, time in pushes:
        if reached is None:
            reached = places.get(before, places[after]) if before.strip("0") else 0
        pushed |= dict.fromkeys(line[reached : places[after]], time)
        reached = max(reached, places[after])
    return pushed
