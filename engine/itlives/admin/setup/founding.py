"""Founding a game: making its repository and its first commit."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from itlives.admin import clone
from itlives.admin.moves.move_writer import new_move_file
from itlives.admin.settings import Links
from itlives.admin.setup.game_files import (
    WORKFLOWS,
    GameSetup,
    choose_address,
    engine_files,
    holds_the_source,
)
from itlives.history import branch_moving, committing, pipeline
from itlives.history.creating import is_repository, repository_in
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError

_ENGINE_TEST_WORKFLOW = f"{WORKFLOWS}tests.yml"


class NewGame(NamedTuple):
    repository: Repository
    setup: GameSetup
    is_fork: bool
    """Whether the game replaced the exhibition in a fork of the engine's repository."""


def found_game(folder: Path, keys: Mapping[str, object], title: str, links: Links) -> NewGame:
    """Commit a new game's files in `folder`. `keys` are the checked keys of its "found" Move."""
    shelley = str(keys["player"])
    exhibition_id = _find_exhibition(folder)
    with repository_in(folder) as repository:
        address = choose_address(repository, shelley, links)
        setup = GameSetup(title, repository.branch or "main", address, links.site)
        files = setup.files() | engine_files(repository)
        if exhibition_id:
            keys = {**keys, "replaces": exhibition_id}
            files |= dict.fromkeys([*repository.files("moves"), _ENGINE_TEST_WORKFLOW])
            del files[".gitignore"]  # The fork keeps its own.
        path, text = new_move_file(keys)
        commit_on_branch(repository, files | {path: text}, "Found the game", shelley)
        clone.claim(repository, shelley)
    return NewGame(repository, setup, is_fork=bool(exhibition_id))


def commit_on_branch(
    repository: Repository, files: committing.Files, message: str, login: str
) -> None:
    """Commit `files` on the checked-out branch, which may have no commits yet."""
    tip = repository.find("HEAD")
    commit = committing.commit_files(repository, tip, files, message, login)
    branch_moving.move_branch(repository, tip, commit)


def _find_exhibition(folder: Path) -> str | None:
    """Return the exhibition's id if `folder` is a fork of the engine, or None if it is empty.

    A repository with no commits counts as empty, whether it is a clone or bare. Any other folder
    is an error.
    """
    names = {path.name for path in folder.iterdir()} if folder.exists() else set()
    if not names:
        return None
    if is_repository(folder):
        repository = Repository(folder)
        has_no_commits = repository.git.run("rev-list", "--all", "-1") == ""
        if has_no_commits and (names == {".git"} or not repository.has_work_tree):
            return None
        if holds_the_source(repository):
            game_id = pipeline.load(repository).id
            if game_id.startswith("exhibition"):
                return game_id
    raise CommandError(
        f"{folder} is not empty, and is not a fork of the engine that still has the exhibition. "
        "Name a new folder for the game."
    )
