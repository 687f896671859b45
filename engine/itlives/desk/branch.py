"""Which branch holds the game, and how the checked-out one stands to it."""

import re
from collections.abc import Iterable, Iterator

from itlives.errors import UnusableError
from itlives.history.repository import Repository

_PUBLISHED = re.compile(r'^ *branches: \["(.+)"\]$', re.MULTILINE)


def published_branch(repository: Repository) -> str | None:
    """The one that the committed workflows name."""
    found = _PUBLISHED.search(repository.read(".github/workflows/publish.yml") or "")
    return found[1] if found else None


def game_branch(repository: Repository) -> str | None:
    """The first that exists of: the one that the workflows publish, the remote's default, `main`,
    `master`, and the branch that this clone began with.
    """
    return next((name for name in _candidates(repository) if name and _tip(repository, name)), None)


def _candidates(repository: Repository) -> Iterator[str | None]:
    git = repository.git
    yield published_branch(repository)
    default = git.answer("symbolic-ref", "--short", "refs/remotes/origin/HEAD") or ""
    yield default.removeprefix("origin/")
    for name in ("main", "master"):
        if (tip := _tip(repository, name)) and git.answer("ls-tree", tip, "moves"):
            yield name
    first = ("--extended-regexp", r"--grep-reflog=^(commit \(initial\)|clone):", "--format=%gd")
    log = git.answer("log", "--walk-reflogs", "--branches", "--no-show-signature", *first)
    yield (log or "").partition("@{")[0]


def check_on_game_branch(repository: Repository) -> None:
    """Raise on any other branch. A player's could never land with the Shelley's commit on it."""
    branch, main_branch = repository.branch, game_branch(repository)
    if not branch and not main_branch:
        repository.needed_branch()
    if main_branch in (None, branch) or (branch and _was_renamed(repository, main_branch, branch)):
        return
    if repository.has_work_tree:
        fix = f"git switch {main_branch}"
    else:
        fix = f"git symbolic-ref HEAD refs/heads/{main_branch}"
    here = f"you are on {branch}" if branch else "HEAD is detached"
    raise UnusableError(f'The game is on {main_branch}, and {here}. Run "{fix}", and try again.')


def _was_renamed(repository: Repository, old: str | None, new: str) -> bool:
    if repository.find(f"refs/heads/{old}"):
        return False
    log = repository.git.answer("log", "--walk-reflogs", "--format=%gs", f"refs/heads/{new}", "--")
    return f"renamed refs/heads/{old} to " in (log or "")


def _tip(repository: Repository, branch: str | None) -> str | None:
    """As of the last fetch."""
    if branch is None:
        return None
    find = repository.find
    return find(f"refs/remotes/origin/{branch}") or find(f"refs/heads/{branch}")


def home_branch(repository: Repository) -> str:
    """The game's, unless this clone has none of that name, as after a renaming. Then this one."""
    main_branch = game_branch(repository)
    return (
        main_branch
        if main_branch and repository.find(f"refs/heads/{main_branch}")
        else repository.branch
    )


def unlanded(repository: Repository, paths: Iterable[str]) -> set[str]:
    """Those that the game's branch lacks on every remote, since `origin` may be a stale fork."""
    branch = game_branch(repository)
    theirs = repository.tracking_refs(branch)
    tips = [tip for tip in (_tip(repository, branch), *map(repository.find, theirs)) if tip]
    landed = (repository.files("moves", tip) for tip in set(tips))
    return set(paths).difference(*landed) if tips else set()


def if_behind(repository: Repository) -> Iterator[str]:
    branch = game_branch(repository)
    tip = _tip(repository, branch)
    if tip and not repository.contains("HEAD", tip):
        fix = 'Run "git pull".' if repository.branch == branch else f"Bring it up to {branch}."
        yield f"Notice: the game has moved on, and this branch has not. {fix}"
