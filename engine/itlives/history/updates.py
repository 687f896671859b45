"""Finding when a commit reached a branch. The commit's own date does not tell that."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from itlives.history.git_output import is_id
from itlives.history.repository import Repository

_MAX_REFLOG_ENTRIES = 200
_REFLOG_ENTRY = re.compile(r"^(\w+) .*?@\{(\d+)\} (.*)$", re.MULTILINE)


class BranchUpdate(NamedTuple):
    """One change of a branch's tip, from the commit `before` to the commit `after`."""

    before: str
    after: str
    time: float | None
    """In seconds since 1970. None if the update was only noticed later, as by a fetch."""


def read_reflog(repository: Repository, ref: str) -> list[BranchUpdate]:
    """Return the recent updates of a branch that this clone has recorded, newest first."""
    options = ("--date=unix", "--no-show-signature", "--encoding=UTF-8", "--format=%H %gd %gs")
    limit = f"-{_MAX_REFLOG_ENTRIES}"
    log = repository.git.try_run("log", "--walk-reflogs", limit, *options, ref, "--")
    is_local = ref.startswith("refs/heads/")
    return [
        BranchUpdate(before, after, int(time) if is_local or subject == "update by push" else None)
        for (after, time, subject), (before, *_) in pairwise(_REFLOG_ENTRY.findall(log or ""))
    ]


def first_update_with(
    repository: Repository, commit: str, updates: Sequence[BranchUpdate]
) -> BranchUpdate | None:
    """Return the oldest of `updates` (given newest first) in which the branch has `commit`.

    The result has no time if the branch already had the commit before that update.
    """
    tips = {tip for update in updates for tip in (update.before, update.after)}
    # A forge writes an id of zeros for a branch that did not exist.
    tips = {tip for tip in tips if is_id(tip) and tip.strip("0")}
    options = ("--ignore-missing", "--ancestry-path", f"^{commit}")
    descendants = {commit, *repository.git.run("rev-list", *options, *tips, "--").split()}
    for update in reversed(updates):
        if update.before in descendants:
            return update._replace(time=None)
        if update.after in descendants:
            return update
    return None
