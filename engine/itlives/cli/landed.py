"""Whether a Move that has played in this clone has played in the game itself."""

import re

from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.desk.branch import game_branch
from itlives.forge.links import Forge
from itlives.history.repository import Repository

_REPO_URL = re.compile(r"""^repo_url: *["']?([^\s"']+)""", re.MULTILINE)


def doubt_of(repository: Repository, entry: Entry, ledger: Ledger) -> str | None:
    """The end of a sentence about the Move, unless its very landing is on the game's branch."""
    remotes = repository.git.run("remote").split()
    named = _REPO_URL.search(repository.read("mkdocs.yml") or "")
    games = [each for each in remotes if named and _url(repository, each) == _plain(named[1])]
    if remotes and not games and entry.player != ledger.shelley:
        return (
            'may have got no further than a fork: no remote here is the "repo_url" in mkdocs.yml. '
            "Add that as a remote and pull. Or, if the game shows it as played, add --merged."
        )
    branch = game_branch(repository) or repository.branch
    refs = [f"refs/remotes/{each}/{branch}" for each in games or remotes] or [
        f"refs/heads/{branch}"
    ]
    tips = filter(None, map(repository.find, refs))
    if any(entry.commit in repository.first_parent_line(tip)[0] for tip in tips):
        return None
    return (
        "has landed here, and not yet on the game's branch. Push it, or have it merged and then "
        "pull that branch."
    )


def _url(repository: Repository, remote: str) -> str:
    return _plain(repository.git.answer("config", f"remote.{remote}.url") or "")


def _plain(url: str) -> str:
    forge = Forge.at(url, "github")
    return forge.url.lower() if forge else url
