"""Bringing a game's pinned engine and its workflows up to this engine."""

import tomllib
from importlib import metadata

from itlives.core.ledger import Ledger
from itlives.desk.branch import home_branch
from itlives.errors import UnusableError
from itlives.history import committing
from itlives.history.repository import Repository
from itlives.setup.kit import WORKFLOWS, Kit, address_of, engine_files, holds_the_source, wheels

_UNCONVERTED = "moves/** -text"

Files = dict[str, bytes | None]
"""New contents by path. None removes the file."""


def all_setup_files(repository: Repository, ledger: Ledger, contributions: bool | None) -> Files:
    """The engine and the workflows anew, and any other file of a new game's that is missing."""
    kit = _kit(repository, ledger, contributions)
    files = engine_files(repository)
    for path, content in kit.written().items():
        old = repository.read(path)
        if path.startswith(WORKFLOWS) or not repository.files(path.removesuffix("/.gitkeep")):
            files[path] = content
        elif path == ".gitattributes" and _UNCONVERTED not in (old or ""):
            files[path] = f"{old}\n".encode(errors="surrogateescape") + content
        elif path == "README.md" and old and kit.relinked(old) != old:
            files[path] = f"{kit.relinked(old)}\n".encode(errors="surrogateescape")
    return files


def existing_setup_files(repository: Repository, ledger: Ledger) -> Files:
    """The pinned engine and the workflows anew, if they differ. Nothing that it lacks is added."""
    present = set(repository.files(WORKFLOWS))
    written = _kit(repository, ledger, None).written()
    files: Files = {path: content for path, content in written.items() if path in present}
    files |= engine_files(repository) if wheels(repository) else {}
    return files if would_change(repository, files) else {}


def would_change(repository: Repository, files: Files) -> bool:
    tree = committing.tree_with(repository, repository.resolve(None), files)
    return tree != repository.git.run("rev-parse", "HEAD^{tree}")


def check_source_is_current(repository: Repository) -> None:
    """The workflows of a fork install the fork's own source, which no command can renew."""
    if not holds_the_source(repository):
        return
    theirs = tomllib.loads(repository.read("pyproject.toml") or "")["project"]["version"]
    ours = metadata.version("itlives")
    if int(theirs.partition(".")[0]) < int(ours.partition(".")[0]):
        raise UnusableError(
            f"This repository holds the source of itlives {theirs}, which its workflows install. "
            f"That engine would stop at the upgrade. Merge the source of {ours} first."
        )


def _kit(repository: Repository, ledger: Ledger, contributions: bool | None) -> Kit:
    if contributions is None:
        contributions = "--contributions" in (repository.read(f"{WORKFLOWS}verdict.yml") or "")
    address = address_of(repository, ledger.shelley)
    return Kit(ledger.title, home_branch(repository), address, contributions)
