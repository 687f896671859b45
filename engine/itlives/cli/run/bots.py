"""Running `itlives bots`."""

from pathlib import Path

from itlives.admin.landing.automatic_moves import play_automatic_moves
from itlives.admin.landing.transaction import Transaction
from itlives.cli.session import Session
from itlives.ledger.errors import CommandError


def play_bots(directory: Path, push: bool | None, as_json: bool) -> None:
    session = Session(directory, push)

    def work(transaction: Transaction) -> None:
        if not transaction.ledger.seated:
            raise CommandError('No bot is seated. Run "itlives move seat --commit" to seat one.')
        if why_not := play_automatic_moves(transaction, session.remote):
            transaction.notes.append(why_not)

    session.run(work, as_json)
