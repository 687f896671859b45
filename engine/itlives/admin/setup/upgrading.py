"""Committing the upgrade of a game to a newer edition."""

from itlives.admin import clone
from itlives.admin.branch import behind_notices
from itlives.admin.keys.signer import Signer
from itlives.admin.moves.move_writer import new_move_file
from itlives.admin.setup import renewal
from itlives.history import branch_moving, committing
from itlives.history.pipeline import History
from itlives.ledger.edition import Edition
from itlives.ledger.errors import CommandError
from itlives.preview.upgrade import upgrade_keys
from itlives.rules.words import pluralize


def check_ready(history: History) -> None:
    """Raise `CommandError` unless the game can be upgraded now, from this clone."""
    repository, ledger = history.repository, history.ledger
    if (owner := clone.owner_of(repository, ledger)) != ledger.shelley:
        raise clone.wrong_clone_error(owner, ledger.shelley)
    if any(behind_notices(repository)):
        raise CommandError('The game has moved on. Run "git pull", and try again.')
    if ledger.queue:
        raise CommandError(
            f"The game can't be upgraded with {pluralize(len(ledger.queue), 'Move')} waiting for "
            'dice. Run "itlives roll", and try again.'
        )
    renewal.check_source_is_current(repository)


def commit_upgrade(
    history: History, edition: Edition, setup_files: committing.Files, signer: Signer
) -> str:
    """Commit any renewed `setup_files` and then the "upgrade" Move, and return the Move's path.

    The branch gets both commits or neither.
    """
    repository, ledger, parent = history.repository, history.ledger, history.tip
    path, text = new_move_file(upgrade_keys(ledger, edition))
    files = signer.files_to_commit(ledger, path, text)
    if setup_files:
        message = "Renew the engine and the workflows"
        parent = committing.commit_files(repository, parent, setup_files, message, ledger.shelley)
    message = f"Upgrade to edition {edition.number}"
    commit = committing.commit_files(repository, parent, files, message, ledger.shelley)
    clone.claim(repository, ledger.shelley)
    branch_moving.move_branch(repository, history.tip, commit)
    return path
