"""The files that a game's repository needs besides its Moves: pages, workflows and the engine."""

import json
import re
from dataclasses import dataclass
from urllib.parse import quote

from itlives.admin.output import markdown
from itlives.admin.setup import wheel
from itlives.admin.setup.starter import site_name, starter_files
from itlives.history import forge_urls
from itlives.history.github_address import GitHubAddress
from itlives.history.repository import Repository

REQUIREMENTS = "requirements.txt"
WORKFLOWS = ".github/workflows/"
_ENGINE_SOURCE = "engine/itlives/__init__.py"
_JOIN_BRANCH = re.compile(r"(?<=/new/)\S+?(?=\?filename=moves%2F)")
_REQUIREMENTS_TEXT = (
    '# The engine that the workflows install. "itlives setup" writes this file.\n{}\n'
)


@dataclass(frozen=True)
class GameSetup:
    """The settings that a game's pages and workflows are generated from."""

    title: str
    branch: str
    address: GitHubAddress
    contributions: bool = False
    """Whether the check lets through pull requests that change files outside `moves/`."""

    @property
    def join_link(self) -> str:
        """The link that opens a new `join` Move on GitHub.

        The login is left blank, because a wrong one could not be fixed in the same pull request.
        """
        path, text = quote("moves/YOUR-LOGIN-joins.yml", safe=""), quote("player: \nmove: join\n")
        pattern = forge_urls.new_file_template(forge_urls.FORGE_KINDS["github"], self.branch)
        return self.address.url + pattern.format(path=path, text=text)

    def update_join_link(self, readme: str) -> str:
        """Return the README with its link for joining pointed at this branch."""
        return _JOIN_BRANCH.sub(quote(self.branch), readme)

    def files(self) -> dict[str, bytes]:
        """Return the pages, the settings and the workflows, by their paths."""
        values = {
            "site_name": site_name(self.title),
            "repo_url": self.address.url,
            "title": markdown.escape(self.title),
            "branch": json.dumps(self.branch),
            "site": self.address.site.rstrip("/"),
            "join_link": self.join_link,
            "options": " --contributions" * self.contributions,
        }
        return {path: text.encode() for path, text in starter_files(values).items()}


def holds_the_source(repository: Repository) -> bool:
    """Return whether this is the engine's own repository, or a fork of it."""
    return repository.read(_ENGINE_SOURCE) is not None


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


def address_of(repository: Repository, shelley: str) -> GitHubAddress:
    """Return the remote's address on GitHub, or else one for the Shelley to create."""
    remote = GitHubAddress.from_remote_url(repository.git.try_run("config", "remote.origin.url"))
    return (
        remote
        or GitHubAddress.parse(f"{shelley}/{repository.root.name}")
        or GitHubAddress(shelley, "it-lives")
    )
