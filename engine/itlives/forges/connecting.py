"""Finding the game's forge, and the token and the git settings for it."""

import base64
import os

from itlives.admin import home
from itlives.admin.settings import read_links
from itlives.forges import actions
from itlives.forges.forge import Forge
from itlives.forges.gitea import Gitea
from itlives.forges.github import GitHub
from itlives.history.forge_address import GITHUB, ForgeAddress, host_of
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError

_TOKEN_VARIABLES = ("FORGE_TOKEN", "GITHUB_TOKEN", "GH_TOKEN")


def find_forge(repository: Repository) -> Forge | None:
    """Return the game's forge, or None if it has none that `sync` can use.

    It is the `repo_url` in mkdocs.yml, but only if this clone has a remote on the same host. So a
    game's files can't send the user's token to some other server.
    """
    urls = [repository.remote_url(name) for name in repository.remotes()]
    hosts = set(filter(None, map(host_of, urls)))
    workflows, linked = actions.repository(), read_links(repository).address
    # A Codespace has the variables of a workflow too, and they may be about another repository.
    if workflows and (not hosts or any(map(workflows.is_at, urls))):
        return connect(workflows)
    if not (linked and host_of(linked.url) in hosts):
        linked = ForgeAddress.from_url(repository.remote_url("origin"))
    return connect(linked) if linked and linked.kind.has_sync else None


def connect(address: ForgeAddress) -> Forge:
    tokens = (os.environ.get(name, "").strip() for name in _TOKEN_VARIABLES)
    token = next(filter(None, tokens), None)
    if token and not (token.isascii() and token.isprintable()):
        raise CommandError("The token has a character that no token has. Paste it again.")
    workflows = actions.repository()
    is_same_name = workflows is not None and workflows.name == address.name
    api_url = os.environ.get("GITHUB_API_URL") if is_same_name else None
    return (GitHub if address.kind == GITHUB else Gitea)(address, token, api_url)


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


def forge_remote(repository: Repository, forge: Forge) -> Remote:
    """Return the game's branch on the forge, and not on a fork. Git gets the token, if any."""
    address, settings = forge.address, git_settings(forge)
    names = [name for name in repository.remotes() if address.is_at(repository.remote_url(name))]
    if not names and actions.repository() == address:
        return Remote(repository, settings)
    if not names:
        raise CommandError(
            f"The game is on {address.url}, which is not a remote of this clone. Run "
            f'"git remote add game {address.url}.git". If the game has moved, the Shelley runs '
            '"itlives setup --repo-url URL".'
        )
    name = "origin" if "origin" in names else names[0]
    return Remote(repository, settings, at=(name, home.branch_on(repository, name)))
