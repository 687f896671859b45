"""Running `itlives init`."""

import secrets
import shlex
from pathlib import Path

from itlives.admin.settings import Links
from itlives.admin.setup.founding import found_game
from itlives.admin.setup.welcome import welcome_text
from itlives.games import editions
from itlives.history import branch_moving
from itlives.history.creating import is_repository
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.moves.founding import Found, FoundWithVotes
from itlives.rules.refusal import Refusal
from itlives.rules.words import is_utf8, safe_line


def init_game(
    folder: Path,
    shelley: str,
    dice: str,
    seed: str | None,
    title: str,
    links: Links,
    edition: int | None,
    binding_votes: bool,
) -> None:
    if binding_votes and not editions.choose(edition).ledger_name:
        raise CommandError(f"--binding-votes: Edition {edition} has no votes. Leave out --edition.")
    edition = editions.choose(edition).number
    keys = {"player": shelley, "move": "found", "title": title, "edition": str(edition)}
    keys |= {"id": secrets.token_hex(16), "dice": dice}
    if seed is not None or dice == "open":
        keys["seed"] = secrets.token_hex(8) if seed is None else seed
    if binding_votes:
        keys["votes"] = "binding"
    move = _parse_found_move(keys)

    if is_repository(folder) and branch_moving.finish_interrupted_branch_move(Repository(folder)):
        print("An earlier command had been cut short in that folder. It is finished now.")
        return
    file_keys = {**keys, "player": move.player, "edition": edition}
    game = found_game(folder, file_keys, move.title, links)

    print(safe_line(f'Founded "{move.title}" in {folder}, with {move.player} as the Shelley.'))
    remote = game.repository.remote_url("origin")
    quoted_folder = safe_line(shlex.quote(str(folder)))
    print(welcome_text(game.setup, quoted_folder, remote, is_fork=game.is_fork))


def _parse_found_move(keys: dict[str, str]) -> Found:
    """Check the keys of the "found" Move, and report a bad one as an error in its option."""
    for key, value in keys.items():
        if not is_utf8(value):
            raise CommandError(f"{_option_name(key)} is not UTF-8 text. Type it again.")
    try:
        return FoundWithVotes.read(keys)
    except Refusal as refusal:
        key, reason = str(refusal.at[0]), refusal.reason
        if refusal.code == "unknown-key":
            reason = "Only open dice have a seed. Leave it out, or add --dice open."
        elif not keys[key].strip():
            reason = "It is blank. Give it a value."
        raise CommandError(f"{_option_name(key)}: {reason}") from None


def _option_name(key: str) -> str:
    return "--shelley" if key == "player" else f"--{key}"
