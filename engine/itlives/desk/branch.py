"""Which branch holds the game, and how the checked-out one stands to it."""

import re
from collections.abc import Iterable, Iterator

from itlives.history.repository import Repository

_PUBLISHED = re.compile(r'^ *branches: \["(.+)"\]$', re.MULTILINE)


def published_branch(repository: Repository) -> str | None:
    """The one that the committed workflows name."""
    found = _PUBLISHED.search(repository.read(".github/workflows/publish.yml") or "")
    return found[1] if found else None


def game_branch(repository: Repository) -> str | None:
    """The one that the workflows publish, or else the remote's default, if it exists."""
    default = repository.git.answer("symbolic-ref", "--short", "refs/remotes/origin/HEAD") or ""
    names = [published_branch(repository), default.removeprefix("origin/")]
    return next((name for name in names if name and _tip(repository, name)), None)


def _tip(repository: Repository, branch: str | None) -> str | None:
    """As of the last fetch."""
    if branch is None:
        return None
    find = repository.find
    return find(f"refs/remotes/origin/{branch}") or find(f"refs/heads/{branch}")


def home_branch(repository: Repository) -> str:
    """The game's, unless this clone has none of that name, as after a renaming. Then this one."""
    games = game_branch(repository)
    return games if games and repository.find(f"refs/heads/{games}") else repository.branch


def unlanded(repository: Repository, paths: Iterable[str]) -> set[str]:
    """Those that the game's branch lacks on every remote, since `origin` may be a stale fork."""
    branch = game_branch(repository)
    theirs = [f"refs/remotes/{name}/{branch}" for name in repository.remotes()]
    tips = [tip for tip in (_tip(repository, branch), *map(repository.find, theirs)) if tip]
    landed = (repository.files("moves", tip) for tip in set(tips))
    return set(paths).difference(*landed) if tips else set()


def if_behind(repository: Repository) -> Iterator[str]:
    branch = game_branch(repository)
    tip = _tip(repository, branch)
    if tip and not repository.contains("HEAD", tip):
        fix = 'Run "git pull".' if repository.branch == branch else f"Bring it up to {branch}."
        yield f"Notice: the game has moved on, and this branch has not. {fix}"
