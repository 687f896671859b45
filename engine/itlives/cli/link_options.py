"""Reading the options of `init` and `setup` that say where the game is published."""

import re

from itlives.admin.settings import Links
from itlives.history.forge_address import ForgeAddress, host_of, web_url
from itlives.ledger.errors import CommandError

_SITE_URL = re.compile(r"https?://[\w.-]+(?::[0-9]+)?(?:/[\w.~%/-]*)?", re.ASCII)


def parse_links(
    repo_url: str | None, forge: str | None, site_url: str | None, known: ForgeAddress | None = None
) -> Links:
    """Return what --repo-url, --forge and --site-url say, or raise `CommandError`.

    `known` is where the game has been until now. A repository on the same host has the same forge.
    """
    if site_url is not None and not _SITE_URL.fullmatch(site_url):
        raise CommandError("--site-url: Write a web address, as in https://example.org/castle/.")
    if repo_url is None:
        if forge:
            raise CommandError("--forge needs --repo-url, which names the repository on it.")
        return Links(None, site_url)
    if web_url(repo_url) is None:
        example = "https://git.example.org/mary/castle"
        raise CommandError(f"--repo-url: Write the repository's address, as in {example}.")
    if forge is None and known and host_of(known.url) == host_of(repo_url):
        forge = known.kind.name
    address = ForgeAddress.from_url(repo_url, forge)
    if address is None or not address.kind.has_sync:
        raise CommandError(
            "--repo-url: It is not clear which forge that is. Add --forge with github, gitea or "
            "forgejo. No other forge can be used here."
        )
    return Links(address, site_url)
