"""`itlives init` and `itlives setup`."""

import secrets
import shlex
from pathlib import Path

from itlives import editions, pipeline
from itlives.desk import clone
from itlives.desk.branch import check_on_game_branch, home_branch
from itlives.desk.writing import new_move_file
from itlives.errors import UnusableError
from itlives.forge.address import Address
from itlives.history import committing
from itlives.history.creating import is_repository, repository_in
from itlives.history.repository import Repository
from itlives.language.refusal import Refusal
from itlives.language.words import is_utf8, safe_line
from itlives.replay.founding import Found
from itlives.setup import renewing
from itlives.setup.kit import WORKFLOWS, Kit, address_of, engine_files, holds_the_source
from itlives.setup.welcome import welcome

_ENGINES_TESTS = f"{WORKFLOWS}tests.yml"


def init_game(
    folder: Path,
    shelley: str,
    dice: str,
    seed: str | None,
    title: str,
    on_github: str | None,
    edition_asked: int | None,
) -> None:
    edition = editions.choose(edition_asked).number
    keys = {"player": shelley, "move": "found", "title": title, "edition": str(edition)}
    keys |= {"id": secrets.token_hex(16), "dice": dice}
    if seed is not None or dice == "open":
        keys["seed"] = secrets.token_hex(8) if seed is None else seed
    found = _checked(keys)
    address = None if on_github is None else Address.named(on_github)
    if on_github is not None and address is None:
        raise UnusableError("--github: Write an owner and a name, as in mary/castle.")

    if is_repository(folder) and committing.finish_moving(Repository(folder)):
        print("An earlier command had been cut short in that folder. It is finished now.")
        return
    exhibition = _exhibition_in(folder)
    with repository_in(folder) as repository:
        address = address or address_of(repository, found.player)
        kit = Kit(found.title, repository.branch or "main", address)
        files = kit.written() | engine_files(repository)
        if exhibition:
            keys["replaces"] = exhibition
            files |= dict.fromkeys([*repository.files("moves"), _ENGINES_TESTS])
            del files[".gitignore"]
        path, text = new_move_file({**keys, "player": found.player, "edition": edition})
        _commit(repository, files | {path: text}, "Found the game", found.player)
        clone.claim(repository, found.player)

    print(safe_line(f'Founded "{found.title}" in {folder}, with {found.player} as the Shelley.'))
    remote = repository.git.answer("config", "remote.origin.url")
    print(welcome(kit, safe_line(shlex.quote(str(folder))), remote, is_fork=bool(exhibition)))


def set_up(directory: Path, contributions: bool | None) -> None:
    repository = Repository(directory)
    check_on_game_branch(repository)
    committing.finish_moving(repository)
    ledger, branch = pipeline.load(repository), home_branch(repository)
    clone.claim_if_shelleys(repository, ledger)
    files = renewing.all_setup_files(repository, ledger, contributions)
    if not renewing.would_change(repository, files):
        print("The engine and the workflows are up to date.")
        return
    _commit(repository, files, "Set up the engine and the workflows", ledger.shelley)
    print(safe_line(f"Committed this engine, and its workflows for the branch {branch}."))
    print('Read "git show", and then push.')


def _commit(repository: Repository, files: committing.Files, message: str, login: str) -> None:
    tip = repository.find("HEAD")
    commit = committing.commit_files(repository, tip, files, message, login)
    committing.move_branch(repository, tip, commit)


def _checked(keys: dict[str, str]) -> Found:
    for key, value in keys.items():
        if not is_utf8(value):
            raise UnusableError(f"{_option(key)} is not UTF-8 text. Type it again.")
    try:
        return Found.read(keys)
    except Refusal as refusal:
        reason = refusal.reason
        if refusal.code == "unknown-key":
            reason = "Only open dice have a seed. Leave it out, or add --dice open."
        elif not keys[str(refusal.at[0])].strip():
            reason = "It is blank. Give it a value."
        raise UnusableError(f"{_option(str(refusal.at[0]))}: {reason}") from None


def _option(key: str) -> str:
    return "--shelley" if key == "player" else f"--{key}"


def _exhibition_in(folder: Path) -> str | None:
    """Its id, if the folder is a fork of the engine's. Otherwise the folder must hold nothing.

    A clone of an empty repository will do, as a forge gives one, and so will a bare repository.
    """
    names = {path.name for path in folder.iterdir()} if folder.exists() else set()
    if not names:
        return None
    if is_repository(folder):
        repository = Repository(folder)
        is_unborn = repository.git.run("rev-list", "--all", "-1") == ""
        if is_unborn and (names == {".git"} or not repository.has_work_tree):
            return None
        if holds_the_source(repository):
            running = pipeline.load(repository).id
            if running.startswith("exhibition"):
                return running
    raise UnusableError(
        f"{folder} is not empty, and is no fork of the engine with its exhibition still running. "
        "Name a new folder for the game."
    )
