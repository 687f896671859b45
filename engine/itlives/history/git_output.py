"""Parsing the output of "git rev-list". Output that is cut short or damaged is an error."""

import re
from collections.abc import Collection, Iterable

from itlives.ledger.errors import CommandError

ID = "[0-9a-f]{40}(?:[0-9a-f]{24})?"
"""The pattern of an object id, in a SHA-1 or a SHA-256 repository."""

is_id = re.compile(ID).fullmatch

_LANDING = re.compile(rf"([0-9]{{1,20}}) commit ({ID})(?: ({ID})(?: {ID})*+)?\n({ID})\n")
_TIME = re.compile(rf"([0-9]{{1,20}}) ({ID})")


def landings(output: Iterable[bytes], tip: str) -> tuple[list[tuple[str, str, str]], str | None]:
    """Read a first-parent list that starts at `tip`, and check that it has no gap.

    Return each landing's commit, time and tree, oldest first. Also return the first parent of the
    oldest, by which the caller can tell whether the list was cut short.
    """
    rows = []
    lines = iter(output)
    expected: str | None = tip
    for header in lines:
        row = _LANDING.fullmatch((header + next(lines, b"")).decode("latin-1"))
        if not row or row[2] != expected:
            raise garbled("rev-list")
        time, commit, expected, tree = row.groups()
        rows.append((commit, time, tree))
    return rows[::-1], expected


def times(output: str, commits: Collection[str]) -> dict[str, int]:
    """Return the time of each commit. The output must list exactly these `commits`."""
    by_commit = {row[2]: int(row[1]) for row in map(_TIME.fullmatch, output.split("\n")) if row}
    if by_commit.keys() != set(commits):
        raise garbled("rev-list")
    return by_commit


def garbled(command: str) -> CommandError:
    """Return the error to raise when the output of a git command can't be parsed."""
    return CommandError(
        f'The output of "git {command}" is cut short or damaged. '
        'Try again. If it happens again, run "git fsck" or clone the repository again.'
    )
