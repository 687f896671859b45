"""Whose clone this is, and the git settings that keep the Shelley's clone safe."""

from itlives.core.ledger import Ledger
from itlives.errors import UnusableError
from itlives.history.fast_forwards import prevent_fast_forwards
from itlives.history.repository import Repository

PLAYER = "itlives.player"
"""Git's setting in which the user says whose clone this is."""

_REMEMBERED = "itlives.shelley"
"""Git's setting for the Shelley whose commands have run in this clone."""

_MOVED_AS = "itlives.movedAs"
"""Git's setting for a player whose Move was written in this clone."""


def owner_of(repository: Repository, ledger: Ledger) -> str | None:
    """Whose clone this is, or None if that is unclear.

    If no setting says, it is the Shelley's, unless the post has passed or a player has used it.
    """
    git = repository.git
    if login := git.answer("config", PLAYER) or git.answer("config", _REMEMBERED):
        return login.strip().removeprefix("@").lower()
    has_passed = any(
        entry.player != ledger.shelley
        for entry in ledger.entries
        if entry.move in ("found", "appoint") and entry.status == "played"
    )
    return None if has_passed or git.answer("config", _MOVED_AS) else ledger.shelley


def note_player(repository: Repository, login: str) -> None:
    """A player's Move was written here, so a copy made by "git clone" may well be theirs."""
    git = repository.git
    if git.answer("log", "--walk-reflogs", "--grep-reflog=^clone:", "--format=%h", "HEAD", "--"):
        git.run("config", _MOVED_AS, login)


def wrong_clone_error(owner: str | None, shelley: str, fix: str | None = None) -> UnusableError:
    whose = f"this clone is {owner}'s" if owner else "this clone does not say whose it is"
    fix = fix or f'If you are {shelley}, run "git config {PLAYER} {shelley}".'
    return UnusableError(f"Only the Shelley, {shelley}, can do this, and {whose}. {fix}")


def claim_if_shelleys(repository: Repository, ledger: Ledger) -> None:
    if owner_of(repository, ledger) == ledger.shelley:
        claim(repository, ledger.shelley)


def claim(repository: Repository, shelley: str) -> None:
    """Set this up as the Shelley's clone, with the game on the checked-out branch."""
    git = repository.git
    if git.answer("config", _REMEMBERED) != shelley:
        git.run("config", _REMEMBERED, shelley)
    if repository.has_work_tree:
        prevent_fast_forwards(repository)
    elif git.answer("config", "core.logAllRefUpdates") is None:
        git.run("config", "core.logAllRefUpdates", "true")  # It shows when a landing was pushed.
