"""All that a game's repository holds besides its Moves."""

import json
import re
from dataclasses import dataclass
from urllib.parse import quote

from itlives.forge import links
from itlives.forge.address import Address
from itlives.history.repository import Repository
from itlives.setup import wheel
from itlives.site.starter import site_name, starter_files
from itlives.views import markdown

REQUIREMENTS = "requirements.txt"
WORKFLOWS = ".github/workflows/"
_SOURCE = "engine/itlives/__init__.py"
_JOIN_BRANCH = re.compile(r"(?<=/new/)\S+?(?=\?filename=moves%2F)")
_PIN = '# The engine that the workflows install. "itlives setup" writes this file.\n{}\n'


@dataclass(frozen=True)
class Kit:
    title: str
    branch: str
    address: Address
    contributions: bool = False

    @property
    def join_link(self) -> str:
        """The login is left blank, since a wrong one could not be mended in the pull request."""
        path, text = quote("moves/YOUR-LOGIN-joins.yml", safe=""), quote("player: \nmove: join\n")
        pattern = links.new_file(links.KINDS["github"], self.branch)
        return self.address.url + pattern.format(path=path, text=text)

    def relinked(self, readme: str) -> str:
        """With its link for joining on this branch."""
        return _JOIN_BRANCH.sub(quote(self.branch), readme)

    def written(self) -> dict[str, bytes]:
        """By path: the pages, the settings and the workflows."""
        fillings = {
            "site_name": site_name(self.title),
            "repo_url": self.address.url,
            "title": markdown.text(self.title),
            "branch": json.dumps(self.branch),
            "site": self.address.site.rstrip("/"),
            "join_link": self.join_link,
            "options": " --contributions" * self.contributions,
        }
        return {path: text.encode() for path, text in starter_files(fillings).items()}


def holds_the_source(repository: Repository) -> bool:
    """Whether it is the engine's own repository, or a fork of it."""
    return repository.read(_SOURCE) is not None


def wheels(repository: Repository) -> list[str]:
    """The paths of the engines that are committed in the game."""
    paths = repository.files("engine")
    return [path for path in paths if path.startswith("engine/itlives-") and path.endswith(".whl")]


def engine_files(repository: Repository) -> dict[str, bytes | None]:
    """The pin, and what it points at in place of any older wheel."""
    if holds_the_source(repository):
        return {REQUIREMENTS: _PIN.format(".").encode()}
    path = f"engine/{wheel.name()}"
    files: dict[str, bytes | None] = dict.fromkeys(wheels(repository))
    return files | {path: wheel.build(), REQUIREMENTS: _PIN.format(f"./{path}").encode()}


def address_of(repository: Repository, shelley: str) -> Address:
    """That of its remote, or else the one that the Shelley is asked to make."""
    remote = Address.of_remote(repository.git.answer("config", "remote.origin.url"))
    return (
        remote or Address.named(f"{shelley}/{repository.root.name}") or Address(shelley, "it-lives")
    )
