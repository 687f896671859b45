"""Finding the game's home: the branch that is the real game, and not a fork or a backup of it.

A wrong guess could publish a Scribe's key too early. So if nothing shows where the home is, the
user is asked to say so in the git setting `itlives.home`.
"""

from typing import NamedTuple

from itlives.admin.branch import game_branch
from itlives.admin.settings import CONFIG, parse_mapping
from itlives.history.forge_address import web_url
from itlives.history.pipeline import History, load_history
from itlives.history.remote import Remote, upstream_of
from itlives.history.repository import Repository
from itlives.ledger.entry import Entry
from itlives.ledger.errors import CommandError
from itlives.rules.words import join_words

HERE = "."
"""Stands in place of a remote's name when this repository is the game's home."""

_SETTING = "itlives.home"


class Home(NamedTuple):
    remote: str
    """The name of a remote, or `HERE`."""
    branch: str

    def __str__(self) -> str:
        return self.branch if self.remote == HERE else f"{self.remote}/{self.branch}"


def find_home(repository: Repository) -> Home | None:
    """Return the game's home, or None if it is not clear."""
    remote = _find_home_remote(repository)
    return Home(remote, branch_on(repository, remote)) if remote else None


def named_home(repository: Repository) -> str | None:
    """Return the remote, or `HERE`, that the user has named as the game's home."""
    return repository.git.try_run("config", _SETTING)


def needs_push(repository: Repository) -> bool:
    """Return whether a commit made here has to be pushed before it counts."""
    return (
        repository.has_work_tree and bool(repository.remotes()) and named_home(repository) != HERE
    )


def setting_advice(repository: Repository) -> str:
    """Return sentences that tell the user how to name the game's home."""
    remotes = join_words(repository.remotes()) or "none"
    return (
        f'Name the repository of the game with "git config {_SETTING} NAME". NAME is a remote '
        f'(you have {remotes}), or "{HERE}" for this repository. If your remote is only a fork, '
        'first add the game with "git remote add".'
    )


def remote_to_push_to(repository: Repository, must_push: bool) -> Remote | None:
    """Return where the Shelley's commits go, or None if they count without a push.

    With `must_push`, the result is never None. Raises `CommandError` if the remote is not clear, or
    if the push would go to another branch than the game's.
    """
    if not must_push and not needs_push(repository):
        return None
    remote, expected = _choose_push_remote(repository), game_branch(repository)
    if expected not in (None, remote.branch):
        fix = f"git push -u {remote.name}" if repository.branch == expected else "git switch"
        raise CommandError(
            f"The game is on {expected}, and this would push to {remote.branch}. "
            f'Run "{fix} {expected}", and try again.'
        )
    return remote


def why_not_played_at_home(history: History, entry: Entry) -> str | None:
    """Return None if this Move has played at the game's home, in the same landing as here.

    Otherwise return the reason and the fix, as the rest of a sentence whose subject is the Move.
    """
    repository = history.repository
    if (home := find_home(repository)) is None:
        return f"may have reached only a fork. {setting_advice(repository)}"
    if home.remote == HERE:
        tip = repository.find(f"refs/heads/{home.branch}")
    else:  # Fetch it, because a push to another URL also moves the tracking branch.
        tip = Remote(repository, at=home).tip()
    if tip is None:
        return f"is not in the game, which has no branch {home.branch}. Push it there."
    home_ledger = (history if tip == history.tip else load_history(repository, tip)).ledger
    place = (entry.path, entry.index)
    newest_first = reversed(home_ledger.entries)
    at_home = next((other for other in newest_first if (other.path, other.index) == place), None)
    if at_home is None:
        return f"has landed here, and not yet on {home}. Push it, or have it merged."
    if at_home.commit != entry.commit:  # Other orders may have landed before it there.
        switch = f"git switch --no-track -c reveal-{at_home.number} {home}"
        return f'has been merged into {home}, and this branch is behind. Run "{switch}".'
    return None if at_home.status == "played" else f"waits on {home} for dice. Push the roll."


def is_known_to_be_unpushed(repository: Repository, commit: str) -> bool:
    """Return whether the game's home lacked this commit at the last fetch or push.

    It uses no network. If the home is not clear, any remote's branch counts.
    """
    if not needs_push(repository):
        return False
    branches = ("for-each-ref", f"refs/remotes/{find_home(repository) or ''}")
    git = repository.git
    return bool(git.try_run(*branches)) and not git.try_run(*branches, "--contains", commit)


def _choose_push_remote(repository: Repository) -> Remote:
    remotes, configured = repository.remotes(), named_home(repository)
    upstream, branch = upstream_of(repository)
    if configured in remotes and configured != upstream:
        return Remote(repository, at=(configured, repository.branch))
    if upstream in remotes or not remotes:
        return Remote(repository)
    # The other remotes may be players' repositories, from which the Shelley only fetches.
    pushed_to = [name for name in remotes if _has_been_pushed_to(repository, f"{name}/{branch}")]
    if name := pushed_to[0] if len(pushed_to) == 1 else _find_home_remote(repository):
        return Remote(repository, at=(name, branch))
    raise CommandError(f"It is not clear which remote to push to. {setting_advice(repository)}")


def _has_been_pushed_to(repository: Repository, branch: str) -> bool:
    log = repository.git.try_run("log", "-g", "--format=%gs", f"refs/remotes/{branch}", "--")
    return "update by push" in (log or "")


def _find_home_remote(repository: Repository) -> str | None:
    """Return the remote that the setting names, or else the one that mkdocs.yml links to."""
    git, remotes = repository.git, repository.remotes()
    if configured := named_home(repository):
        return configured if configured in (HERE, *remotes) else None
    is_mirror = any(
        git.try_run("config", "--bool", f"remote.{name}.mirror") == "true" for name in remotes
    )
    # A bare repository is what players push to, even if it was cloned from somewhere.
    if not remotes or not (repository.has_work_tree or is_mirror):
        return HERE
    repo_url = parse_mapping(repository.read(CONFIG) or "").get("repo_url")
    by_url = {_normalize_url(repository.remote_url(name) or ""): name for name in remotes}
    return by_url.get(_normalize_url(str(repo_url))) if repo_url else None


def branch_on(repository: Repository, remote: str) -> str:
    """Return the name of the game's branch on a remote, or `HERE`."""
    prefix = "refs/heads/" if remote == HERE else f"refs/remotes/{remote}/"
    default = (repository.git.try_run("symbolic-ref", f"{prefix}HEAD") or "").removeprefix(prefix)
    usual = (name for name in ("main", "master") if repository.find(prefix + name))
    candidates = (game_branch(repository), default, *usual)
    return next(filter(None, candidates), repository.branch if remote == HERE else "main")


def _normalize_url(url: str) -> str:
    """Return a form that is the same for a repository's web address and for its clone URLs."""
    page = web_url(url)
    return page.lower() if page else url
