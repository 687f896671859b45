"""Updating a game's pinned engine and its workflows to match the running engine."""

import tomllib
from importlib import metadata

from itlives.admin.branch import local_game_branch
from itlives.admin.settings import CONFIG, Links, read_links
from itlives.admin.setup import relinking
from itlives.admin.setup.game_files import (
    INSTALLER,
    LOCK,
    WORKFLOWS,
    GameSetup,
    choose_address,
    engine_files,
    holds_the_source,
    wheels,
)
from itlives.history import committing
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger

_KEEP_LINE_ENDS = "moves/** -text"

Files = dict[str, bytes | None]
"""The new content of each file, by its path. None removes the file."""


def all_setup_files(
    repository: Repository, ledger: Ledger, contributions: bool | None, new_links: Links
) -> Files:
    """Return a fresh engine and workflows, and any other starter file that the game lacks.

    `new_links` has the addresses that the Shelley wants to change.
    """
    setup = _current_setup(repository, ledger, contributions, new_links)
    files = engine_files(repository)
    for path, content in setup.files().items():
        old = repository.read(path) or ""
        if _is_always_rewritten(path) or not repository.files(path.removesuffix("/.gitkeep")):
            files[path] = content
        elif (new := _updated(path, old, content, setup, new_links)) != old:
            files[path] = f"{new}\n".encode(errors="surrogateescape")
    return files


def existing_setup_files(repository: Repository, ledger: Ledger) -> Files:
    """Return fresh copies of the engine and workflows that the game has, or {} if none differs."""
    fresh = _current_setup(repository, ledger, None, Links(None, None)).files()
    files: Files = engine_files(repository) if wheels(repository) else {}
    if set(repository.files(WORKFLOWS)) & fresh.keys():
        files |= {path: content for path, content in fresh.items() if _is_always_rewritten(path)}
    elif files:
        files[LOCK] = fresh[LOCK]
    return files if would_change(repository, files) else {}


def would_change(repository: Repository, files: Files) -> bool:
    tree = committing.tree_with(repository, repository.resolve(None), files)
    return tree != repository.git.run("rev-parse", "HEAD^{tree}")


def check_source_is_current(repository: Repository) -> None:
    """Raise if this is a fork of an older engine, whose workflows install its own source."""
    if not holds_the_source(repository):
        return
    project = tomllib.loads(repository.read("pyproject.toml") or "")["project"]
    repository_version = project["version"]
    running_version = metadata.version("itlives")
    if int(repository_version.partition(".")[0]) < int(running_version.partition(".")[0]):
        raise CommandError(
            f"This repository holds the source of itlives {repository_version}, which its "
            "workflows install. That engine would stop at the upgrade. Merge the source of "
            f"{running_version} first."
        )


def _is_always_rewritten(path: str) -> bool:
    return path == LOCK or path.startswith((WORKFLOWS, INSTALLER))


def _updated(path: str, old: str, fresh: bytes, setup: GameSetup, new_links: Links) -> str:
    """Return the text of a file that the Shelley may have edited, with only the needed changes."""
    if path == ".gitattributes" and _KEEP_LINE_ENDS not in old:
        return f"{old}\n{fresh.decode().rstrip()}"
    if path == "README.md":
        readme = relinking.follow_branch(old, setup.branch)
        return relinking.relink_readme(readme, setup) if any(new_links) else readme
    if path == CONFIG and any(new_links):
        return relinking.relink_config(old, setup)
    return old


def _current_setup(
    repository: Repository, ledger: Ledger, contributions: bool | None, new_links: Links
) -> GameSetup:
    """Return the game's settings. Any that is given as None stays as it is."""
    if contributions is None:
        contributions = "--contributions" in (repository.read(f"{WORKFLOWS}verdict.yml") or "")
    old_links = read_links(repository)
    links = Links(new_links.address or old_links.address, new_links.site or old_links.site)
    address = choose_address(repository, ledger.shelley, links)
    branch = local_game_branch(repository)
    return GameSetup(ledger.title, branch, address, links.site, contributions)
