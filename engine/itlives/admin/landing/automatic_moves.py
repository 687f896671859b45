"""Letting the seated bots and any automatic Scribe play, from the Shelley's own clone.

In each function, `remote` is where the commits will be pushed.
"""

from itlives.admin.home import HERE, find_home, setting_advice
from itlives.admin.landing import scribe_tasks
from itlives.admin.landing.transaction import Transaction
from itlives.history.remote import Remote


def play_automatic_moves(
    transaction: Transaction, remote: Remote | None, *, is_sync: bool = False
) -> str | None:
    """Commit the Moves that are due, and return the reason if no bot moved."""
    allowed = _allowed_tasks(transaction, remote, is_sync)
    why_no_bot_moved, skipped_tasks = scribe_tasks.run_tasks_and_bots(transaction, allowed)
    _note_skipped(transaction, skipped_tasks)
    return why_no_bot_moved


def do_scribes_tasks(transaction: Transaction, remote: Remote | None) -> None:
    """Commit the Moves of an automatic Scribe, after a landing that may have made some due."""
    ledger = transaction.ledger
    is_due = scribe_tasks.is_any_due(ledger) or scribe_tasks.is_a_bot_awaited(ledger)
    if transaction.is_run_by_shelley and is_due:
        allowed = _allowed_tasks(transaction, remote, is_sync=False)
        _note_skipped(transaction, scribe_tasks.run_tasks(transaction, allowed))


def _allowed_tasks(
    transaction: Transaction, remote: Remote | None, is_sync: bool
) -> scribe_tasks.AllowedTasks:
    """A Scribe's Moves can reveal secrets, so they must go straight to the game's home.

    If there is a remote, the game may be run somewhere else, with another secret. Only `sync`
    shows that it is run here.
    """
    repository = transaction.history.repository
    home = find_home(repository)
    goes_home = remote is not None and home == (remote.name, remote.branch)
    if not goes_home and home != (HERE, repository.branch):
        return "none"
    return "follow-up" if remote and not is_sync else "all"


def _note_skipped(transaction: Transaction, skipped_tasks: list[str]) -> None:
    repository = transaction.history.repository
    transaction.notes += skipped_tasks
    if skipped_tasks and find_home(repository) is None:
        transaction.notes.append(setting_advice(repository))
