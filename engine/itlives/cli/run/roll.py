"""Running `itlives roll`."""

from pathlib import Path

from itlives.admin.landing.transaction import Transaction
from itlives.cli.session import Session
from itlives.history import pipeline
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError


def roll_dice(directory: Path, player: str | None, push: bool | None, as_json: bool) -> None:
    is_shelley = player is None or player == pipeline.load(Repository(directory)).shelley

    def work(transaction: Transaction) -> None:
        ledger = transaction.ledger
        if not is_shelley and not ledger.chain:
            raise CommandError(f"Only the Shelley rolls this game's dice. Ask {ledger.shelley} to.")
        if not transaction.roll(None if is_shelley else player) and not transaction.entries:
            transaction.notes.append("No Move is waiting for dice, so there is nothing to roll.")

    Session(directory, push, player, is_shelley).run(work, as_json)
