"""Running `itlives recast`."""

from pathlib import Path

from itlives.admin.landing.transaction import Transaction
from itlives.cli.session import Session
from itlives.ledger.errors import CommandError


def recast_dice(directory: Path, reason: str, push: bool | None, as_json: bool) -> None:
    def work(transaction: Transaction) -> None:
        if not transaction.ledger.chain:
            raise CommandError('Only drand\'s dice are ever recast. Run "itlives roll".')
        if not transaction.ledger.queue and not transaction.entries:
            transaction.notes.append("No Move is waiting for dice, so there is nothing to recast.")
        elif transaction.ledger.queue and not transaction.recast(reason):
            transaction.notes.append("Every beacon was available, so nothing was recast.")

    Session(directory, push).run(work, as_json)
