"""Checking the history against a forge's record of what was pushed, and when."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from itlives.admin.output.findings import Finding
from itlives.history.updates import BranchUpdate
from itlives.ledger.crypto.drand import format_time
from itlives.ledger.state import Ledger


class PushCounts(NamedTuple):
    """How many landings were pushed before their beacon, after it, or at an unknown time."""

    in_time: int
    late: int
    unknown: int


def check_push_times(
    ledger: Ledger, line: Sequence[str], updates: Iterable[BranchUpdate], since: str | None
) -> tuple[PushCounts, list[Finding]]:
    """Return the counts, and an error for each late landing and each push that was overwritten.

    `line` has the landings' commits, oldest first, and `updates` the pushes, newest first.
    Everything up to the commit `since` has been audited already.
    """
    positions = {commit: position for position, commit in enumerate(line, 1)}
    audited = positions.get(since or "", 0)
    pushes = [*updates][::-1]
    push_times = _first_push_times(line, positions, pushes)
    rolled = {entry.commit: entry for entry in ledger.entries if entry.beacon}
    to_check = [entry for commit, entry in rolled.items() if positions[commit] > audited]
    late, unknown = [], 0
    for entry in to_check:
        assert ledger.chain and entry.beacon
        due, pushed = ledger.chain.due(entry.beacon), push_times.get(entry.commit)
        if pushed is None:
            unknown += 1
        elif pushed >= due:
            text = (
                f"Move {entry.number}, by {entry.player}, was pushed at "
                f"{format_time(int(pushed))}, and its beacon had been out since "
                f"{format_time(due)}. Whoever pushed it could have known its dice. The Move "
                "stands, so ask the Shelley."
            )
            late.append(Finding("error", "late", text))
    counts = PushCounts(len(to_check) - len(late) - unknown, len(late), unknown)
    return counts, [*late, *_find_overwritten(pushes, positions, audited)]


def _find_overwritten(
    pushes: Sequence[BranchUpdate], positions: Mapping[str, int], audited: int
) -> Iterator[Finding]:
    """Yield an error for each pushed commit that is no longer on the first-parent line."""
    kept = [index for index, push in enumerate(pushes) if positions.get(push.after, -1) >= audited]
    if not kept:
        return
    # A push after the last one that this clone knows is not lost. It is only newer than the clone.
    for push in pushes[kept[0] if audited else 0 : kept[-1]]:
        if push.after not in positions and not _is_null(push.after):
            text = (
                f"The commit {push.after[:12]} was pushed at {format_time(int(push.time or 0))}, "
                "and is no longer on the first-parent line. A Move may have been dropped for its "
                "dice, so ask the Shelley. To audit only later pushes, give the present commit as "
                "--since."
            )
            yield Finding("error", "pushed-over", text)


def _first_push_times(
    line: Sequence[str], positions: Mapping[str, int], pushes: Sequence[BranchUpdate]
) -> dict[str, float | None]:
    """Return when each commit was first pushed, except for commits older than all `pushes`."""
    times: dict[str, float | None] = {}
    pushed_count = None
    for before, after, time in pushes:
        if after not in positions:
            continue
        if pushed_count is None:
            pushed_count = 0 if _is_null(before) else positions.get(before, positions[after])
        times |= dict.fromkeys(line[pushed_count : positions[after]], time)
        pushed_count = max(pushed_count, positions[after])
    return times


def _is_null(commit: str) -> bool:
    """Return whether this is git's id of all zeros, which means that the branch does not exist."""
    return not commit.strip("0")
