"""Reading git's short answers, so that one that is cut short or damaged is never believed."""

import re
from collections.abc import Collection

from itlives.errors import UnusableError

ID = "[0-9a-f]{40}(?:[0-9a-f]{24})?"
is_id = re.compile(ID).fullmatch
_LANDING = re.compile(rf"([0-9]{{1,20}}) commit ({ID})(?: ({ID})(?: {ID})*+)?\n({ID})(?:\n|\Z)")
_TIME = re.compile(rf"([0-9]{{1,20}}) ({ID})").fullmatch


def landings(answer: str, tip: str, from_root: bool) -> list[tuple[str, str, str]]:
    """Each commit with its time and its tree. None is lost, since each names the one before."""
    found: list[tuple[str, str, str]] = []
    end, last = 0, None
    while row := _LANDING.match(answer, end):
        time, commit, parent, tree = row.groups()
        if parent != last and (found or from_root):
            break
        found.append((commit, time, tree))
        end, last = row.end(), commit
    arrives = (last == tip or not is_id(tip)) if found else not from_root
    if end != len(answer) or not arrives:
        raise garbled("rev-list")
    return found


def times(answer: str, commits: Collection[str]) -> dict[str, int]:
    found = {row[2]: int(row[1]) for row in map(_TIME, answer.split("\n")) if row}
    if found.keys() != set(commits):
        raise garbled("rev-list")
    return found


def garbled(command: str) -> UnusableError:
    return UnusableError(
        f'The answer of "git {command}" is cut short or damaged. '
        'Try again, and if it stays so, run "git fsck" or clone the repository again.'
    )
