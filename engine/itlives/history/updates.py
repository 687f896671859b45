"""When a branch came to hold a commit, which the commit's own date can't tell."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from itlives.history.repository import Repository

_RECENT = 200
_ENTRY = re.compile(r"^(\w+) .*?@\{(\d+)\} (.*)$", re.MULTILINE)


class Update(NamedTuple):
    before: str
    after: str
    time: float | None
    """None if it was only learnt of later, as by a fetch."""


def logged(repository: Repository, ref: str) -> Iterator[Update]:
    """This clone's own record of a branch, newest first."""
    form = ("--date=unix", "--no-show-signature", "--encoding=UTF-8", "--format=%H %gd %gs")
    log = repository.git.answer("log", "--walk-reflogs", f"-{_RECENT}", *form, ref, "--")
    entries = _ENTRY.findall(log or "")
    for (after, time, subject), (before, *_) in pairwise(entries):
        is_own = ref.startswith("refs/heads/") or subject == "update by push"
        yield Update(before, after, int(time) if is_own else None)


def arrival(repository: Repository, commit: str, updates: Iterable[Update]) -> float | None:
    """From `updates`, newest first. None if they don't tell."""
    for before, after, time in updates:
        if repository.contains(after, commit) and not repository.contains(before, commit):
            return time
    return None
