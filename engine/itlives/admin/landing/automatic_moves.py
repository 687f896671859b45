"""Letting the seated bots and any automatic Scribe play, from the Shelley's own clone."""

from itlives.admin.home import HERE, find_home, setting_advice
from itlives.admin.landing import scribe_tasks
from itlives.admin.landing.transaction import Transaction
from itlives.history.remote import Remote


def play_automatic_moves(transaction: Transaction, remote: Remote | None) -> str | None:
    """Commit the Moves that are due, and return the reason if no bot moved.

    `remote` is where the commits will be pushed. A Scribe's Moves can reveal a key, so they are
    made only if the commits go straight to the game's home.
    """
    repository = transaction.history.repository
    home = find_home(repository)
    allowed: scribe_tasks.AllowedTasks = "none"
    if home == (HERE, repository.branch):
        allowed = "follow-up" if remote else "all"
    elif remote and home == (remote.name, remote.branch):
        allowed = "follow-up"
    why_no_bot_moved, skipped_tasks = scribe_tasks.run_tasks_and_bots(transaction, allowed)
    transaction.notes += skipped_tasks
    if skipped_tasks and home is None:
        transaction.notes.append(setting_advice(repository))
    return why_no_bot_moved
