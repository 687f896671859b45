"""Running `itlives day`."""

from pathlib import Path

from itlives.admin.clock import today, tomorrow
from itlives.admin.landing.automatic_moves import play_automatic_moves
from itlives.admin.landing.transaction import Transaction
from itlives.cli.session import Session
from itlives.ledger.errors import CommandError


def begin_day(
    directory: Path, date: str | None, extra: bool, push: bool | None, as_json: bool
) -> None:
    if date and date > tomorrow():
        raise CommandError(
            f"{date} is still to come, and no Nday could begin until after it. "
            "For an Nday out of turn, use --extra."
        )
    session = Session(directory, push)

    def work(transaction: Transaction) -> None:
        if why_not := transaction.begin_day(None if extra else date or today()):
            transaction.notes.append(f"{why_not} For an Nday out of turn, add --extra.")
        play_automatic_moves(transaction, session.remote)

    session.run(work, as_json)
