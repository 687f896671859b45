"""Keeping the links in a game's README and `mkdocs.yml` right when the game moves."""

import re
from urllib.parse import quote

from itlives.admin.settings import parse_mapping, plugin_options
from itlives.admin.setup.game_files import NO_SITE_LINKS, GameSetup
from itlives.history.forge_address import GITHUB, ForgeAddress
from itlives.ledger.errors import CommandError

# Release 1.0 wrote a link to a new file, and later ones write a link to a new issue.
_JOIN_LINK = re.compile(
    r"(?<=\()(?P<repository>https?://[^\s()]+?)"
    r"/(?:issues/new\?title=Move|new/(?P<branch>[^\s()]+?)\?filename=moves%2F)"
)
_STEPS_BY_FILE = re.compile(r"^1\. .*/new/.*\?filename=moves%2F.*\n(?:\d\. .*\n)*", re.MULTILINE)
_STEPS_BY_ISSUE = """\
1. **[Open a new issue]({}).**
2. Type your login after `player:`, and create the issue.
"""
_PLAY_LINK = re.compile(r"(?<=\()(https?://[^\s()]+?)/play/\)")
_PLUGIN_LINE = re.compile(r"^( *)- itlives *$", re.MULTILINE)


def linked_repository(readme: str) -> str | None:
    """Return the URL of the repository in the README's link for joining."""
    match = _JOIN_LINK.search(readme)
    return match["repository"] if match else None


def linked_site(readme: str) -> str | None:
    """Return the URL of the site in the README's link to the Play page."""
    match = _PLAY_LINK.search(readme)
    return match[1] if match else None


def follow_branch(readme: str, branch: str) -> str:
    """Return the README with any link to a new file pointed at this branch."""
    link = _JOIN_LINK.search(readme)
    if not (link and link["branch"]):
        return readme
    return readme.replace(f"/new/{link['branch']}?", f"/new/{quote(branch)}?")


def relink_readme(readme: str, setup: GameSetup) -> str:
    """Return the README with its links to the repository and the site brought up to date."""
    repository, site = linked_repository(readme), linked_site(readme)
    if repository:
        readme = readme.replace(f"({repository}/", f"({setup.address.url}/")
    if setup.address.kind != GITHUB:  # No other forge has release 1.0's link to a filled-in file.
        readme = _STEPS_BY_FILE.sub(lambda _: _STEPS_BY_ISSUE.format(setup.join_link), readme)
        readme = readme.replace("You need a GitHub account", "You need an account on this website")
    # The Shelley may have typed her own domain. Only her `site_url` is allowed to replace that.
    if site and setup.site and (setup.site_url or ".github.io/" in f"{site}/"):
        readme = readme.replace(f"({site}/", f"({setup.site}/")
    return readme.replace(NO_SITE_LINKS, setup.site_links)


def relink_config(text: str, setup: GameSetup) -> str:
    """Return `mkdocs.yml` with the new addresses. Its other lines and its comments stay."""
    for key, url in (("site_url", setup.site_url), ("repo_url", setup.address.url)):
        if url:
            text, count = re.subn(rf"(?m)^{key}:.*", f"{key}: {url}", text)
            text = text if count else f"{key}: {url}\n{text}"
    kind = setup.address.kind.name
    text = re.sub(r"(?m)^( +forge:).*", rf"\1 {kind}", text)
    if ForgeAddress.from_url(setup.address.url) != setup.address:
        text = _PLUGIN_LINE.sub(rf"\1- itlives:\n\1    forge: {kind}", text)
        if (plugin_options(parse_mapping(text)) or {}).get("forge") != kind:
            raise CommandError(
                f'In mkdocs.yml, give the itlives plugin the option "forge: {kind}". Then commit, '
                "and run this again."
            )
    return text
