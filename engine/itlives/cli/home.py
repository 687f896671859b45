"""Where the game itself is, as against a fork, a backup or a side branch of it.

A wrong guess would publish a key too early. So where nothing tells, the user is asked to.
"""

import re
from typing import NamedTuple

from itlives import pipeline
from itlives.core.entry import Entry
from itlives.desk.branch import game_branch
from itlives.errors import UnusableError
from itlives.forge.links import Forge
from itlives.history.remote import Remote, followed
from itlives.history.repository import Repository
from itlives.language.words import series

SETTING, HERE = "itlives.home", "."

_REPO_URL = re.compile(r"""^repo_url: *["']?([^\s"']+)""", re.MULTILINE)


class Home(NamedTuple):
    remote: str
    """Its name, or `HERE`."""
    branch: str

    def __str__(self) -> str:
        return self.branch if self.remote == HERE else f"{self.remote}/{self.branch}"


def home_of(repository: Repository) -> Home | None:
    remote = _remote_of(repository)
    return Home(remote, _branch_on(repository, remote)) if remote else None


def remote_to_push_to(repository: Repository, is_asked: bool) -> Remote | None:
    """None if this repository is the game itself, unless a push `is_asked` for."""
    remotes, told = repository.remotes(), repository.git.answer("config", SETTING)
    if not is_asked and (told == HERE or not remotes or not repository.has_work_tree):
        return None
    name, branch = followed(repository)
    if told in remotes and told != name:
        return Remote(repository, at=(told, repository.branch))
    if name in remotes or not remotes:
        return Remote(repository)
    # The other remotes may be players' repositories, from which she only fetches.
    used = [each for each in remotes if _has_been_pushed_to(repository, f"{each}/{branch}")]
    if found := used[0] if len(used) == 1 else _remote_of(repository):
        return Remote(repository, at=(found, branch))
    raise UnusableError(f"It is not clear which remote to push to. {how_to_tell(repository)}")


def _has_been_pushed_to(repository: Repository, branch: str) -> bool:
    log = repository.git.answer("log", "-g", "--format=%gs", f"refs/remotes/{branch}", "--")
    return "update by push" in (log or "")


def how_to_tell(repository: Repository) -> str:
    remotes = series(repository.remotes()) or "none"
    return (
        f'Say once where the game itself is, with "git config {SETTING} NAME". NAME is a remote '
        f'(you have {remotes}), or "{HERE}" for this very repository. If yours is only a fork, '
        'first add the game with "git remote add".'
    )


def doubt_of(history: pipeline.History, entry: Entry) -> str | None:
    """The end of a sentence about the Move, unless that very landing has played in the game."""
    repository = history.repository
    if (home := home_of(repository)) is None:
        return f"may have got no further than a fork. {how_to_tell(repository)}"
    if home.remote == HERE:
        tip = repository.find(f"refs/heads/{home.branch}")
    else:  # Asked anew, since a push to another address moves the tracking branch too.
        tip = Remote(repository, at=home).tip()
    if tip is None:
        return f"is not in the game, which has no branch {home.branch}. Push it there."
    there = history if tip == history.tip else pipeline.History(repository, tip)
    same = (it for it in there.ledger.entries if (it.path, it.index) == (entry.path, entry.index))
    if (theirs := next(same, None)) is None:
        return f"has landed here, and not yet on {home}. Push it, or have it merged."
    if theirs.commit != entry.commit:  # Other orders may have landed before it there.
        switch = f"git switch --no-track -c reveal-{theirs.number} {home}"
        return f'has been merged into {home}, and this branch is behind. Run "{switch}".'
    return None if theirs.status == "played" else f"waits on {home} for dice. Push the roll."


def _remote_of(repository: Repository) -> str | None:
    git = repository.git
    remotes = repository.remotes()
    if told := git.answer("config", SETTING):
        return told if told in (HERE, *remotes) else None
    is_mirror = any(
        git.answer("config", "--bool", f"remote.{it}.mirror") == "true" for it in remotes
    )
    # Players push to a bare one, even if it was cloned from somewhere.
    if not remotes or not (repository.has_work_tree or is_mirror):
        return HERE
    found = _REPO_URL.search(repository.read("mkdocs.yml") or "")
    urls = {_plain(git.answer("config", f"remote.{each}.url") or ""): each for each in remotes}
    return urls.get(_plain(found[1])) if found else None


def _branch_on(repository: Repository, remote: str) -> str:
    folder = "refs/heads" if remote == HERE else f"refs/remotes/{remote}"
    head = repository.git.answer("symbolic-ref", f"{folder}/HEAD") or ""
    usual = (each for each in ("main", "master") if repository.find(f"{folder}/{each}"))
    names = (game_branch(repository), head.removeprefix(f"{folder}/"), *usual)
    return next(filter(None, names), repository.branch if remote == HERE else "main")


def _plain(url: str) -> str:
    forge = Forge.at(url, "github")
    return forge.url.lower() if forge else url
