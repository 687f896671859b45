"""`itlives deck`."""

import sys
from pathlib import Path

from itlives import editions, pipeline
from itlives.cli import move, sign
from itlives.cli.keys import Keys
from itlives.cli.show import print_notices
from itlives.core.ledger import Ledger
from itlives.desk.branch import if_behind
from itlives.desk.signer import Signer
from itlives.desk.writing import move_text
from itlives.errors import UnusableError
from itlives.games.sourcery import grids
from itlives.games.sourcery.tournament import migration
from itlives.games.sourcery.tournament.deck_file import deck_file
from itlives.games.sourcery.tournament.hall import Entrant, Hall
from itlives.history.repository import Repository
from itlives.language.refusal import Refusal
from itlives.language.words import safe_line
from itlives.views.tables import print_grids

_MADE_BY = {"upload-deck": "download", "migrate": "export"}


def cards(directory: Path, login: str | None) -> None:
    _, hall = _load(Repository(directory))
    print_grids([grids.cards(hall, _entrant(hall, login).owned if login else None)])


def download(directory: Path, login: str) -> None:
    _, hall = _load(Repository(directory))
    sys.stdout.write(deck_file(hall, _entrant(hall, login)))


def export(directory: Path, login: str, to: str, alias: str, sign_with: Path | None) -> None:
    repository = Repository(directory)
    ledger, hall = _load(repository)
    entrant = _entrant(hall, login)
    if to == ledger.id:
        raise UnusableError("--to: That is this ledger's own id. Give the other's.")
    if ledger.shelley not in ledger.keys:
        raise UnusableError(
            f"The Shelley signs a certificate, and {ledger.shelley} has no key. Register one with "
            '"itlives move register-key key=FILE recovery=FILE".'
        )
    key = ledger.keys[ledger.shelley].key
    written = migration.certificate(hall, entrant, to, alias, len(ledger.entries))
    signature = Signer(repository, [sign_with] if sign_with else []).sign_for(
        migration.NAMESPACE, migration.signed_bytes(written), [key], "A certificate"
    )
    keys = {"player": alias, "game": hall.name, "move": "migrate", "certificate": written}
    sys.stdout.flush()
    sys.stdout.buffer.write(move_text(keys | {"signature": signature.decode().splitlines()}))
    trust = {"game": hall.name, "move": "trust-ledger", "ledger": ledger.id, "key": key}
    print_notices(
        [
            f"Give this to {alias}, to send to the other ledger. Its Shelley must once have sent:",
            *(f"  {safe_line(line)}" for line in move_text(trust).decode().splitlines()),
        ]
    )


def send(directory: Path, file: Path, name: str, action: str, sign_with: Path | None) -> bool:
    """False if it would be refused."""
    draft, *others = editions.newest().read(str(file), sign.head_of(file)).drafts
    if fault := draft.fault:
        raise UnusableError(f"{file}, line {draft.line_of(fault)}: {fault.cause}")
    if others or draft.move != name:
        source = f'"itlives deck {_MADE_BY[name]}"'
        raise UnusableError(f'{file} is not one Move "{name}". Give a file from {source}.')

    def compose(_history: pipeline.History, _ledger: Ledger) -> Keys:
        own = {"player": draft.player or "", "game": Hall.name}
        return {**draft.folded(), **own}

    return move.write(directory, compose, False, action, sign_with)


def _load(repository: Repository) -> tuple[Ledger, Hall]:
    ledger = pipeline.load(repository)
    print_notices(map(safe_line, if_behind(repository)))
    hall = ledger.games[Hall.name]
    assert isinstance(hall, Hall)
    return ledger, hall


def _entrant(hall: Hall, login: str) -> Entrant:
    try:
        return hall.entrant(login)
    except Refusal as refusal:
        raise UnusableError(refusal.reason) from None
