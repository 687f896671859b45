"""Finding out who owns this clone, and setting up git so that the Shelley's clone is safe."""

from itlives.history.fast_forwards import prevent_fast_forwards
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger

PLAYER = "itlives.player"
"""The git setting in which the user says whose clone this is."""

_SHELLEY = "itlives.shelley"
"""The git setting that records which Shelley has run her commands in this clone."""

_MOVED_AS = "itlives.movedAs"
"""The git setting that records a player who has written a Move in this clone."""


def owner_of(repository: Repository, ledger: Ledger) -> str | None:
    """Return the login of this clone's owner, or None if that is unclear.

    If no setting names the owner, the clone is the Shelley's, unless the game has had another
    Shelley or a player has written a Move here.
    """
    git = repository.git
    if login := git.try_run("config", PLAYER) or git.try_run("config", _SHELLEY):
        return login.strip().removeprefix("@").lower()
    had_another_shelley = bool(ledger.former_shelleys - {ledger.shelley})
    return None if had_another_shelley or git.try_run("config", _MOVED_AS) else ledger.shelley


def note_player(repository: Repository, login: str) -> None:
    """Record that a player wrote a Move here, if "git clone" made this repository.

    Such a copy is probably the player's. One that was made by "itlives init" is the Shelley's.
    """
    git = repository.git
    if git.try_run("log", "--walk-reflogs", "--grep-reflog=^clone:", "--format=%h", "HEAD", "--"):
        git.run("config", _MOVED_AS, login)


def wrong_clone_error(owner: str | None, shelley: str, fix: str | None = None) -> CommandError:
    """Return the error for one of the Shelley's commands in a clone that is not hers."""
    whose = f"this clone is {owner}'s" if owner else "this clone does not say whose it is"
    fix = fix or f'If you are {shelley}, run "git config {PLAYER} {shelley}".'
    return CommandError(f"Only the Shelley, {shelley}, can do this, and {whose}. {fix}")


def claim_if_shelleys(repository: Repository, ledger: Ledger) -> None:
    """Set this up as the Shelley's clone, if she is its owner."""
    if owner_of(repository, ledger) == ledger.shelley:
        claim(repository, ledger.shelley)


def claim(repository: Repository, shelley: str) -> None:
    """Set this up as the Shelley's clone, with the game on the checked-out branch."""
    git = repository.git
    if git.try_run("config", _SHELLEY) != shelley:
        git.run("config", _SHELLEY, shelley)
    if repository.has_work_tree:
        prevent_fast_forwards(repository)
    elif git.try_run("config", "core.logAllRefUpdates") is None:
        # The reflog shows when each landing was pushed. A bare repository has none by default.
        git.run("config", "core.logAllRefUpdates", "true")
