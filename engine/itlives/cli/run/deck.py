"""Running `itlives deck`."""

import sys
from pathlib import Path

from itlives.admin.branch import behind_notices
from itlives.admin.keys.signer import Signer
from itlives.admin.moves.deck_export import certify_deck
from itlives.admin.moves.new_move import read_file
from itlives.cli.move_keys import Keys
from itlives.cli.move_writing import write_move
from itlives.cli.options.shared import WriteOptions
from itlives.cli.printing import print_notice, print_notices
from itlives.cli.tables import print_tables
from itlives.games import editions
from itlives.games.sourcery import tables
from itlives.games.sourcery.entrant import Entrant
from itlives.games.sourcery.game import Sourcery
from itlives.games.sourcery.tournament.deck_file import deck_file
from itlives.history import pipeline
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal
from itlives.rules.words import safe_line

_COMMAND_THAT_PRINTS = {"upload-deck": "download", "migrate": "export"}


def show_cards(directory: Path, login: str | None) -> None:
    _, game = _load(Repository(directory))
    print_tables([tables.card_table(game, _find_entrant(game, login).owned if login else None)])


def download_deck(directory: Path, login: str) -> None:
    _, game = _load(Repository(directory))
    sys.stdout.write(deck_file(game, _find_entrant(game, login)))


def export_deck(
    directory: Path, login: str, to: str, new_login: str, sign_with: Path | None
) -> None:
    repository = Repository(directory)
    ledger, game = _load(repository)
    signer = Signer(repository, [sign_with] if sign_with else [])
    export = certify_deck(ledger, game, _find_entrant(game, login), to, new_login, signer)
    sys.stdout.flush()
    sys.stdout.buffer.write(export.migrate_move)
    print_notice(
        f"Give this to {new_login}, to send to the other ledger. Its Shelley must once have sent:"
    )
    print_notices(f"  {safe_line(line)}" for line in export.trust_move.decode().splitlines())


def send_file(directory: Path, file: Path, move: str, options: WriteOptions) -> bool:
    """Write the Move named `move` that is in `file`. Return False if it would be refused."""
    file = directory / file
    draft, *others = editions.newest().read(str(file), read_file(file)).drafts
    if error := draft.error:
        raise CommandError(f"{file}, line {draft.line_of(error)}: {error.cause}")
    if others or draft.move != move:
        command = f'"itlives deck {_COMMAND_THAT_PRINTS[move]}"'
        raise CommandError(f'{file} is not one Move "{move}". Give a file from {command}.')
    keys: Keys = {**draft.normalized_keys(), "player": draft.player or "", "game": Sourcery.name}
    return write_move(directory, lambda _history, _ledger: keys, options, can_ask=False)


def _load(repository: Repository) -> tuple[Ledger, Sourcery]:
    ledger = pipeline.load(repository)
    print_notices(map(safe_line, behind_notices(repository)))
    game = ledger.games[Sourcery.name]
    assert isinstance(game, Sourcery)
    return ledger, game


def _find_entrant(game: Sourcery, login: str) -> Entrant:
    try:
        return game.find_entrant(login)
    except Refusal as refusal:
        raise CommandError(refusal.reason) from None
