"""Checking that the history still continues a published commit, and repairing it if not."""

import re
import shlex

from itlives.admin.branch import game_branch
from itlives.admin.output.findings import Finding
from itlives.history.remote import PUBLISHED
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError

_COMMIT_ID = re.compile("[0-9a-f]{7,64}")
_NOT_ON_FIRST_PARENT_LINE = "The published commit {} is no longer on the first-parent line: "
_CONSEQUENCE = "So Moves would play in another order, or not at all."
_MESSAGES = {
    "rewound": (
        "The branch ends before the published commit {}. Either this clone is behind, or a force "
        "push has dropped Moves."
    ),
    "reordered": (
        f"{_NOT_ON_FIRST_PARENT_LINE}a merge has swapped its parents, as a plain pull does. "
        f"{_CONSEQUENCE}"
    ),
    "rewritten": (
        f"{_NOT_ON_FIRST_PARENT_LINE}the history has been rewritten, as by a force push. "
        f"{_CONSEQUENCE}"
    ),
}


def find_break(repository: Repository, tip: str, revision: str) -> Finding | None:
    """Return an error unless the published `revision` is on the first-parent line of `tip`."""
    published = repository.find(revision)
    if published is None and not _COMMIT_ID.fullmatch(revision):
        raise CommandError(f'"{revision}" names no commit here. Give the last published one.')
    if published is None:
        return Finding(
            "error",
            "unknown-commit",
            f"The published commit {revision[:12]} is not in this clone. If the clone is behind, "
            'run "git pull --ff-only". If not, the history has been rewritten: get that commit '
            f'with "git fetch origin {PUBLISHED}" or from an older clone. Then verify again, to '
            "see how to repair it.",
        )
    if repository.continues(tip, published):
        return None
    short_id, branch = published[:12], game_branch(repository)
    if branch and repository.branch not in ("", branch):
        return Finding(
            "error",
            "other-branch",
            f"The branch {repository.branch} does not continue the published commit {short_id}. "
            f'The game is on {branch}: verify after "git switch {branch}".',
        )
    code, repair = diagnose_break(repository, published, tip)
    return Finding("error", code, _MESSAGES[code].format(short_id), repair=repair)


def diagnose_break(repository: Repository, published: str, tip: str) -> tuple[str, tuple[str, ...]]:
    """Return the error code and the repair for a `tip` that does not continue `published`."""
    if repository.continues(published, tip):
        return "rewound", _repair_commands(repository, published, None)
    code = "reordered" if repository.contains(tip, published) else "rewritten"
    return code, _repair_commands(repository, published, tip)


def _repair_commands(repository: Repository, published: str, tip: str | None) -> tuple[str, ...]:
    """Return commands that restore `published`, land `tip` after it, and push without force."""
    commands = [f"git reset --keep {published}"]
    if tip:
        options = "--no-ff --no-edit --allow-unrelated-histories -X ours -X no-renames"
        commands.append(f"git merge {options} {tip}")
    if remotes := repository.remotes():
        remote = "origin" if "origin" in remotes else remotes[0]
        # Push at once, because with drand's dice the merge must be public before its beacon.
        commands[-1] += f" && git push {shlex.quote(remote)} HEAD"
    if tip:
        commands.append("itlives roll")
    return tuple(commands)
