"""Finding the game's forge, and the token and the git settings for it."""

import base64
import os
import re

from itlives.admin import home
from itlives.admin.settings import read_links
from itlives.forges import actions
from itlives.forges.forge import Forge
from itlives.forges.gitea import Gitea
from itlives.forges.github import GitHub
from itlives.history.forge_address import GITHUB, GITHUB_HOST, ForgeAddress, host_of, web_url
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError

_TOKEN_VARIABLES = ("FORGE_TOKEN", "GITHUB_TOKEN", "GH_TOKEN")
_TEMPORARY_REMOTE = "itlives-game"
_GITHUB_TOKEN = re.compile(r"(gh[a-z]|github_pat)_.*")
_GITEA_TOKEN = re.compile(r"[0-9a-f]{40}")


class UnclearForgeError(CommandError):
    """The clone's remote may or may not be the forge that mkdocs.yml names."""


def find_forge(repository: Repository) -> Forge | None:
    """Return the game's forge, or None if it has none that `sync` can use.

    It is the `repo_url` in mkdocs.yml, but only if this clone has a remote on the same host. So a
    game's files can't send the user's token to some other server.
    """
    named_home = home.named_home(repository)
    names = [name for name in repository.remotes() if named_home in (None, name)]
    urls = [url for name in names if (url := web_url(repository.remote_url(name)))]
    workflows, linked = actions.repository(), read_links(repository).address
    # A Codespace has the variables of a workflow too, and they may be about another repository.
    if workflows and (not urls or any(map(workflows.is_at, urls))):
        return connect(workflows)
    if linked and host_of(linked.url) in map(host_of, urls):
        address: ForgeAddress | None = linked
    else:
        address = ForgeAddress.from_url(repository.remote_url(named_home or "origin"))
    if address is None and linked and not named_home:
        _check_not_an_alias(linked, urls)
    return connect(address) if address and address.kind.has_sync else None


def _check_not_an_alias(linked: ForgeAddress, urls: list[str]) -> None:
    """Refuse to go on without a forge if a remote looks like the forge under another host name."""
    if any(url.lower().endswith(f"/{linked.name.lower()}") for url in urls):
        raise UnclearForgeError(
            f"mkdocs.yml says that the game is on {linked.url}, but this clone knows {linked.name} "
            f'on another host. If they are the same, run "git remote add game {linked.url}.git". '
            'If the game has no forge, run "git config itlives.home origin".'
        )


def connect(address: ForgeAddress) -> Forge:
    workflows = actions.repository()
    is_same_name = workflows is not None and workflows.name == address.name
    api_url = os.environ.get("GITHUB_API_URL") if is_same_name else None
    tokens = [token for name in _TOKEN_VARIABLES if (token := os.environ.get(name, "").strip())]
    if workflows != address:  # Someone who plays on both forges has a token for each.
        foreign = _GITEA_TOKEN if host_of(address.url) == GITHUB_HOST else _GITHUB_TOKEN
        tokens = [token for token in tokens if not foreign.fullmatch(token)]
    if tokens and not (tokens[0].isascii() and tokens[0].isprintable()):
        raise CommandError("The token has a character that no token has. Paste it again.")
    return (GitHub if address.kind == GITHUB else Gitea)(address, next(iter(tokens), None), api_url)


def require_token(forge: Forge) -> None:
    if forge.token is None:
        scopes = "" if forge.address.kind == GITHUB else ", and read users"
        raise CommandError(
            f"The game is on {forge.address.url}, and this needs a token for it. Make one that can "
            f"write to the repository and its issues{scopes}. Put it in FORGE_TOKEN."
        )


def git_settings(forge: Forge | None) -> dict[str, str]:
    """Return the git settings that give the token to the forge, and to no other server."""
    if forge is None or forge.token is None:
        return {}
    secret = base64.b64encode(f"x-access-token:{forge.token}".encode()).decode()
    return {f"http.{forge.address.server}/.extraheader": f"AUTHORIZATION: basic {secret}"}


def forge_remote(repository: Repository, forge: Forge, only_reads: bool = False) -> Remote:
    """Return the game's branch on the forge, and not on a fork. Git gets the token, if any.

    For a command that `only_reads`, a clone whose only remote is a fork is enough.
    """
    address, settings = forge.address, git_settings(forge)
    names = [name for name in repository.remotes() if address.is_at(repository.remote_url(name))]
    if not names and actions.repository() == address:
        return Remote(repository, settings)
    if not names and only_reads:
        settings[f"remote.{_TEMPORARY_REMOTE}.url"] = f"{address.url}.git"
        branch = home.branch_on(repository, "origin")
        return Remote(repository, settings, at=(_TEMPORARY_REMOTE, branch))
    if not names:
        raise CommandError(
            f"The game is on {address.url}, which is not a remote of this clone. Run "
            f'"git remote add game {address.url}.git". If the game has moved, run "git pull". '
            'If that does not help, the Shelley has yet to run "itlives setup --repo-url URL".'
        )
    name = "origin" if "origin" in names else names[0]
    return Remote(repository, settings, at=(name, home.branch_on(repository, name)))
