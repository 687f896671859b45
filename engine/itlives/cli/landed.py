"""Telling the game itself from a fork, a backup or a side branch of it."""

import re

from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.desk.branch import game_branch
from itlives.forge.links import Forge
from itlives.history.repository import Repository

_REPO_URL = re.compile(r"""^repo_url: *["']?([^\s"']+)""", re.MULTILINE)
_OR_MERGED = "Or, if the game shows it as played, add --merged."


def is_the_game(repository: Repository) -> bool:
    """A bare one is what players push to, even if it was cloned from somewhere."""
    return not repository.has_work_tree or not repository.git.run("remote")


def games_refs(repository: Repository, for_the_shelley: bool) -> list[str]:
    """Those that stand for the game's branch. Only the Shelley is taken to have no fork."""
    if is_the_game(repository):
        return [f"refs/heads/{game_branch(repository) or repository.branch}"]
    git, named = repository.git, _plain(_repo_url(repository))
    remotes = git.run("remote").split()
    branches = {each: branch for each in remotes if (branch := _branch_on(repository, each))}
    urls = {each: _plain(git.answer("config", f"remote.{each}.url")) for each in remotes}
    found = [each for each in remotes if named and urls[each] == named]
    if for_the_shelley and not found:
        followed = [git.answer("config", f"branch.{each}.remote") for each in branches.values()]
        found = [each for each in remotes if each in followed or len(remotes) == 1]
    return [f"refs/remotes/{each}/{branches[each]}" for each in found if each in branches]


def doubt_of(repository: Repository, entry: Entry, ledger: Ledger) -> str | None:
    """The end of a sentence about the Move, unless its very landing is on the game's branch."""
    refs = games_refs(repository, entry.player == ledger.shelley)
    if not refs:
        url = _repo_url(repository) or "the game's address"
        return (
            f"may have got no further than a fork. Fetch from a remote that is {url}. If the game "
            f'is elsewhere, the Shelley can say so with "repo_url" in mkdocs.yml. {_OR_MERGED}'
        )
    tips = filter(None, map(repository.find, refs))
    if any(entry.commit in repository.first_parent_line(tip)[0] for tip in tips):
        return None
    return (
        "has landed here, and not yet on the game's branch. Push it, or have it merged and then "
        f'run "git switch -c reveal {refs[0].split("/", 2)[2]}" after a fetch. {_OR_MERGED}'
    )


def _branch_on(repository: Repository, remote: str) -> str | None:
    head = repository.git.answer("symbolic-ref", "--short", f"refs/remotes/{remote}/HEAD") or ""
    names = [game_branch(repository), head.removeprefix(f"{remote}/")]
    usual = (
        each for each in ("main", "master") if repository.find(f"refs/remotes/{remote}/{each}")
    )
    return next(filter(None, (*names, *usual)), None)


def _repo_url(repository: Repository) -> str | None:
    found = _REPO_URL.search(repository.read("mkdocs.yml") or "")
    return found[1] if found else None


def _plain(url: str | None) -> str | None:
    forge = Forge.at(url, "github")
    return forge.url.lower() if forge else url
