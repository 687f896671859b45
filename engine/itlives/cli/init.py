"""`itlives init`."""

import secrets
import shlex
import shutil
from pathlib import Path

from itlives.cli.writing import new_move_file
from itlives.core.ledger import EDITION
from itlives.errors import UnusableError
from itlives.history.committing import commit_new_files
from itlives.history.repository import Git, Repository
from itlives.language.refusal import Refusal
from itlives.language.words import safe_line
from itlives.replay.founding import Found
from itlives.site.starter import starter_files


def init_game(folder: Path, shelley: str, dice: str, seed: str | None, title: str) -> None:
    keys = {"player": shelley, "move": "found", "title": title, "edition": str(EDITION)}
    keys |= {"id": secrets.token_hex(16), "dice": dice}
    if seed is not None or dice == "open":
        keys["seed"] = secrets.token_hex(8) if seed is None else seed
    found = _checked(keys)
    path, text = new_move_file({**keys, "player": found.player, "edition": EDITION})

    _check_vacant(folder)
    before = set(folder.iterdir()) if folder.exists() else None
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not before:
            Git(folder).run("init", "--quiet", "--initial-branch=main")
        files = starter_files(found.title) | {path: text}
        commit_new_files(Repository(folder), files, "Found the game", found.player)
    except BaseException:
        for made in [folder] if before is None else set(folder.iterdir()) - before:
            shutil.rmtree(made, ignore_errors=True)
        raise

    print(safe_line(f'Founded "{found.title}" in {folder}, with {found.player} as the Shelley.'))
    print(_NEXT.format(folder=safe_line(shlex.quote(str(folder))), login=found.player))


_NEXT = """
To start the first Round, commit a file such as moves/round-1.yml:

  player: {login}
  move: start-round
  win: gold >= 150

To see the site and its manual:

  itlives -C {folder} serve"""


def _checked(keys: dict[str, str]) -> Found:
    for key, value in keys.items():
        if any("\ud800" <= character <= "\udfff" for character in value):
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


def _check_vacant(folder: Path) -> None:
    """A clone of an empty repository will do, as a forge gives one."""
    names = {path.name for path in folder.iterdir()} if folder.exists() else set()
    if names - {".git"} or (names and Git(folder).answer("rev-list", "--all", "-1") != ""):
        raise UnusableError(f"{folder} is not empty. Name a new folder for the game.")
