"""The files that a game's repository needs besides its Moves: pages, workflows and the engine."""

import json
from dataclasses import dataclass

from itlives.admin.moves.issue_text import SentFile, write_body
from itlives.admin.output import markdown
from itlives.admin.settings import Links
from itlives.admin.setup import wheel
from itlives.admin.setup.starter import site_name, starter_files
from itlives.history.forge_address import GITHUB, GITHUB_HOST, ForgeAddress
from itlives.history.repository import Repository

REQUIREMENTS = "requirements.txt"
LOCK = "requirements-lock.txt"
GITHUB_FOLDER = ".github/"
WORKFLOWS = f"{GITHUB_FOLDER}workflows/"
INSTALLER = f"{GITHUB_FOLDER}install/"
_ENGINE_SOURCE = "engine/itlives/__init__.py"
_REQUIREMENTS_TEXT = (
    '# The engine that the workflows install. "itlives setup" writes this file.\n{}\n'
)
_SITE_LINKS = (
    "**[See the game]({site}/)** · **[Play]({site}/play/)** · [Rulebook]({site}/rulebook/) · "
    "[How to play]({site}/manual/first-move/) · [Glossary]({site}/manual/glossary/)"
)
NO_SITE_LINKS = "Ask the Shelley, who runs the game, for the address of its site."


@dataclass(frozen=True)
class GameSetup:
    """The settings that a game's pages and workflows are generated from."""

    title: str
    branch: str
    address: ForgeAddress
    site_url: str | None = None
    """The site's address, if the Shelley has given one."""
    contributions: bool = False
    """Whether the check lets through pull requests that change files outside `moves/`."""

    @property
    def site(self) -> str | None:
        """The site's address without its last slash, if it is known."""
        site = self.site_url or self.address.pages_url
        return site and site.rstrip("/")

    @property
    def site_links(self) -> str:
        """The README's line of links to the site."""
        return _SITE_LINKS.format(site=self.site) if self.site else NO_SITE_LINKS

    @property
    def join_link(self) -> str:
        """The link that opens an issue with a `join` Move, in which the login is still missing."""
        body = write_body(SentFile(None, b"player: \nmove: join\n"))
        return self.address.new_issue("Move: join", body)

    def files(self) -> dict[str, bytes]:
        """Return the pages, the settings and, for GitHub, the workflows, by their paths."""
        kind, guess = self.address.kind, ForgeAddress.from_url(self.address.url)
        values = {
            "site_name": site_name(self.title),
            "repo_url": self.address.url,
            "site_url_line": f"site_url: {self.site_url}\n" if self.site_url else "",
            "plugin_options": "" if guess == self.address else f":\n      forge: {kind.name}",
            "title": markdown.escape(self.title),
            "branch": json.dumps(self.branch),
            "site_links": self.site_links,
            "join_link": self.join_link,
            "options": " --contributions" * self.contributions,
        }
        return {
            path: text.encode()
            for path, text in starter_files(values).items()
            if kind == GITHUB or not path.startswith(GITHUB_FOLDER)
        }


def holds_the_source(repository: Repository) -> bool:
    """Return whether this is the engine's own repository, or a fork of it."""
    return repository.read(_ENGINE_SOURCE) is not None


def has_old_workflows(repository: Repository, commit: str = "HEAD") -> bool:
    """Return whether the game's workflows are those of release 1.0, which ignore issues."""
    paths = repository.files(WORKFLOWS, commit)
    return f"{WORKFLOWS}publish.yml" in paths and f"{WORKFLOWS}issues.yml" not in paths


def takes_issues(
    repository: Repository, address: ForgeAddress | None, commit: str = "HEAD"
) -> bool:
    """Return False if the game is run by workflows that would never read an issue."""
    is_elsewhere = address is not None and address.kind != GITHUB
    return is_elsewhere or not has_old_workflows(repository, commit)


def wheels(repository: Repository) -> list[str]:
    """Return the paths of the engines that are committed in the game."""
    paths = repository.files("engine")
    return [path for path in paths if path.startswith("engine/itlives-") and path.endswith(".whl")]


def engine_files(repository: Repository) -> dict[str, bytes | None]:
    """Return requirements.txt and the wheel that it names. Any older wheel maps to None."""
    if holds_the_source(repository):
        return {REQUIREMENTS: _REQUIREMENTS_TEXT.format(".").encode()}
    path = f"engine/{wheel.name()}"
    files: dict[str, bytes | None] = dict.fromkeys(wheels(repository))
    return files | {
        path: wheel.build(),
        REQUIREMENTS: _REQUIREMENTS_TEXT.format(f"./{path}").encode(),
    }


def choose_address(repository: Repository, shelley: str, links: Links) -> ForgeAddress:
    """Return the address in `links`, or else the remote's, or else one to create on GitHub."""
    remote = ForgeAddress.from_url(repository.remote_url("origin"))
    known = (address for address in (links.address, remote) if address and address.kind.has_sync)
    return (
        next(known, None)
        or ForgeAddress.on_github(f"{shelley}/{repository.root.name}")
        or ForgeAddress(GITHUB, f"https://{GITHUB_HOST}/{shelley}/it-lives")
    )
