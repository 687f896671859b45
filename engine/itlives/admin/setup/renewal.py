"""Updating a game's pinned engine and its workflows to match the running engine."""

import tomllib
from importlib import metadata

from itlives.admin.branch import local_game_branch
from itlives.admin.setup.game_files import (
    WORKFLOWS,
    GameSetup,
    address_of,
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


def all_setup_files(repository: Repository, ledger: Ledger, contributions: bool | None) -> Files:
    """Return a fresh engine and workflows, and any other starter file that the game lacks."""
    setup = _current_setup(repository, ledger, contributions)
    files = engine_files(repository)
    for path, content in setup.files().items():
        old = repository.read(path)
        if path.startswith(WORKFLOWS) or not repository.files(path.removesuffix("/.gitkeep")):
            files[path] = content
        elif path == ".gitattributes" and _KEEP_LINE_ENDS not in (old or ""):
            files[path] = f"{old}\n".encode(errors="surrogateescape") + content
        elif path == "README.md" and old and setup.update_join_link(old) != old:
            files[path] = f"{setup.update_join_link(old)}\n".encode(errors="surrogateescape")
    return files


def existing_setup_files(repository: Repository, ledger: Ledger) -> Files:
    """Return fresh copies of the engine and workflows that the game has, or {} if none differs."""
    present = set(repository.files(WORKFLOWS))
    fresh = _current_setup(repository, ledger, None).files()
    files: Files = {path: content for path, content in fresh.items() if path in present}
    files |= engine_files(repository) if wheels(repository) else {}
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


def _current_setup(repository: Repository, ledger: Ledger, contributions: bool | None) -> GameSetup:
    """Return the game's present settings. With None, `contributions` stays as it is."""
    if contributions is None:
        contributions = "--contributions" in (repository.read(f"{WORKFLOWS}verdict.yml") or "")
    address = address_of(repository, ledger.shelley)
    return GameSetup(ledger.title, local_game_branch(repository), address, contributions)
