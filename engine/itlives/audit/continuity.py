"""Whether what was published has stayed, and how to put it back if not."""

import re
import shlex

from itlives.desk.branch import game_branch
from itlives.errors import UnusableError
from itlives.history.remote import PUBLISHED
from itlives.history.repository import Repository
from itlives.views.findings import Finding

_ID = re.compile("[0-9a-f]{7,64}")
_OFF_THE_LINE = "The published commit {} is no longer on the first-parent line: "
_HARM = "So Moves would play in another order, or not at all."
_BREAKS = {
    "rewound": (
        "The branch ends before the published commit {}. Either this clone is behind, or a force "
        "push has dropped Moves."
    ),
    "reordered": f"{_OFF_THE_LINE}a merge has swapped its parents, as a plain pull does. {_HARM}",
    "rewritten": f"{_OFF_THE_LINE}the history has been rewritten, as by a force push. {_HARM}",
}


def since(repository: Repository, tip: str, revision: str) -> Finding | None:
    published = repository.find(revision)
    if published is None and not _ID.fullmatch(revision):
        raise UnusableError(f'"{revision}" names no commit here. Give the last published one.')
    if published is None:
        return Finding(
            "error",
            "unknown-commit",
            f"The published commit {revision[:12]} is not in this clone. If the clone is behind, "
            'run "git pull --ff-only". If not, the history has been rewritten: get that commit '
            f'with "git fetch origin {PUBLISHED}" or from an older clone, and verify again for '
            "the repair.",
        )
    if repository.continues(tip, published):
        return None
    short, games = published[:12], game_branch(repository)
    if games and repository.branch not in ("", games):
        text = f"The branch {repository.branch} does not continue the published commit {short}"
        return Finding(
            "error",
            "other-branch",
            f'{text}. The game is on {games}: verify after "git switch {games}".',
        )
    code, repair = break_between(repository, published, tip)
    return Finding("error", code, _BREAKS[code].format(short), repair=repair)


def break_between(repository: Repository, published: str, tip: str) -> tuple[str, tuple[str, ...]]:
    """The code and the repair, for a `tip` that does not continue `published`."""
    if repository.continues(published, tip):
        return "rewound", _repair(repository, published, None)
    code = "reordered" if repository.contains(tip, published) else "rewritten"
    return code, _repair(repository, published, tip)


def _repair(repository: Repository, published: str, tip: str | None) -> tuple[str, ...]:
    """What is new lands after what was published, and the push needs no force."""
    steps = [f"git reset --keep {published}"]
    if tip:
        options = "--no-ff --no-edit --allow-unrelated-histories -X ours -X no-renames"
        steps.append(f"git merge {options} {tip}")
    remotes = repository.remotes()
    if remotes:
        name = "origin" if "origin" in remotes else remotes[0]
        steps[-1] += f" && git push {shlex.quote(name)} HEAD"  # At once, for drand's sake.
    if tip:
        steps.append("itlives roll")
    return tuple(steps)
