"""When a branch came to hold a commit, which the commit's own date can't tell."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from itlives.history.answers import is_id
from itlives.history.repository import Repository

_RECENT = 200
_ENTRY = re.compile(r"^(\w+) .*?@\{(\d+)\} (.*)$", re.MULTILINE)


class Update(NamedTuple):
    before: str
    after: str
    time: float | None
    """None if it was only learnt of later, as by a fetch."""


def logged(repository: Repository, ref: str) -> list[Update]:
    """This clone's own record of a branch, newest first."""
    form = ("--date=unix", "--no-show-signature", "--encoding=UTF-8", "--format=%H %gd %gs")
    log = repository.git.answer("log", "--walk-reflogs", f"-{_RECENT}", *form, ref, "--")
    entries = _ENTRY.findall(log or "")
    is_own = ref.startswith("refs/heads/")
    return [
        Update(before, after, int(time) if is_own or subject == "update by push" else None)
        for (after, time, subject), (before, *_) in pairwise(entries)
    ]


def first_with(repository: Repository, commit: str, record: Sequence[Update]) -> Update | None:
    """The oldest that knows of it. It has no time if the commit came before the record begins."""
    tips = {each for update in record for each in update[:2] if is_id(each) and each.strip("0")}
    options = ("--ignore-missing", "--ancestry-path", f"^{commit}")
    holding = {commit, *repository.git.run("rev-list", *options, *tips, "--").split()}
    for update in reversed(record):
        if update.before in holding:
            return update._replace(time=None)
        if update.after in holding:
            return update
    return None
