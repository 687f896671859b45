"""Finding the branch that holds the game, and comparing the checked-out branch with it."""

import re
from collections.abc import Iterator

from itlives.history import stream
from itlives.history.paths import in_moves
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError

_WORKFLOW_BRANCH = re.compile(r'^ *branches: \["(.+)"\]$', re.MULTILINE)


def published_branch(repository: Repository) -> str | None:
    """Return the branch that the committed workflows publish, if there are any."""
    match = _WORKFLOW_BRANCH.search(repository.read(".github/workflows/publish.yml") or "")
    return match[1] if match else None


def game_branch(repository: Repository) -> str | None:
    """Return the name of the branch that holds the game, or None if it can't be found.

    It is the first of these that exists: the branch that the workflows publish, the remote's
    default branch, `main`, `master`, and the branch that this clone began with.
    """
    names = _candidate_branches(repository)
    return next((name for name in names if name and _find_tip(repository, name)), None)


def local_game_branch(repository: Repository) -> str:
    """Return the game's branch if it is a local branch, and otherwise the checked-out one.

    A clone has no local branch of that name after the branch has been renamed, for example.
    """
    name = game_branch(repository)
    return name if name and repository.find(f"refs/heads/{name}") else repository.branch


def check_on_game_branch(repository: Repository) -> None:
    """Raise `CommandError` unless the game's branch is checked out.

    If one of the Shelley's commits were made on a player's branch, that branch could never land.
    """
    current, expected = repository.branch, game_branch(repository)
    if not current and not expected:
        repository.require_branch()
    if expected in (None, current) or (current and _was_renamed(repository, expected, current)):
        return
    if repository.has_work_tree:
        fix = f"git switch {expected}"
    else:
        fix = f"git symbolic-ref HEAD refs/heads/{expected}"
    problem = f"you are on {current}" if current else "HEAD is detached"
    raise CommandError(f'The game is on {expected}, and {problem}. Run "{fix}", and try again.')


def unlanded_paths(repository: Repository) -> set[str]:
    """Return the paths in moves/ that are committed here but have not reached the game's branch.

    That branch is looked up on every remote, because `origin` may be an outdated fork. It compares
    trees instead of listing files, so that it takes no longer in a long game.
    """
    branch = game_branch(repository)
    remote_tips = map(repository.find, repository.tracking_refs(branch))
    tips = {tip for tip in (_find_tip(repository, branch), *remote_tips) if tip}
    added = [_moves_added_since(repository, tip) for tip in tips]
    return set.intersection(*added) if added else set()


def behind_notices(repository: Repository) -> Iterator[str]:
    """Yield a notice if the game's branch has commits that the checked-out branch lacks."""
    branch = game_branch(repository)
    tip = _find_tip(repository, branch)
    if tip and not repository.contains("HEAD", tip):
        fix = 'Run "git pull".' if repository.branch == branch else f"Bring it up to {branch}."
        yield f"Notice: the game has moved on, and this branch has not. {fix}"


def _candidate_branches(repository: Repository) -> Iterator[str | None]:
    git = repository.git
    yield published_branch(repository)
    default = git.try_run("symbolic-ref", "--short", "refs/remotes/origin/HEAD") or ""
    yield default.removeprefix("origin/")
    for name in ("main", "master"):
        if (tip := _find_tip(repository, name)) and git.try_run("ls-tree", tip, "moves"):
            yield name
    oldest = ("--extended-regexp", r"--grep-reflog=^(commit \(initial\)|clone):", "--format=%gd")
    reflog = git.try_run("log", "--walk-reflogs", "--branches", "--no-show-signature", *oldest)
    yield (reflog or "").partition("@{")[0]


def _find_tip(repository: Repository, branch: str | None) -> str | None:
    """Return the branch's tip on `origin` as of the last fetch, or else its local tip."""
    if branch is None:
        return None
    find = repository.find
    return find(f"refs/remotes/origin/{branch}") or find(f"refs/heads/{branch}")


def _was_renamed(repository: Repository, old: str | None, new: str) -> bool:
    if repository.find(f"refs/heads/{old}"):
        return False
    ref = f"refs/heads/{new}"
    reflog = repository.git.try_run("log", "--walk-reflogs", "--format=%gs", ref, "--")
    return f"renamed refs/heads/{old} to " in (reflog or "")


def _moves_added_since(repository: Repository, commit: str) -> set[str]:
    changes = stream.changes_between(repository.git, commit, "HEAD")
    return {change.path for change in changes if change.status == "A" and in_moves(change.path)}
