"""Adding a new Move to a clone: the Moves that will land with it, and writing or committing it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from itlives.admin import clone
from itlives.admin.branch import check_on_game_branch, game_branch, unlanded_paths
from itlives.admin.landing.receipt import Receipt
from itlives.games.base.scribe import scribe_duties_of
from itlives.history import branch_moving, committing
from itlives.history.paths import is_move_path, natural_order
from itlives.history.pipeline import History
from itlives.history.repository import Repository
from itlives.ledger.entry import Entry
from itlives.ledger.landing import SIGNATURE, MoveFile
from itlives.ledger.state import Ledger
from itlives.rules import limits
from itlives.rules.refusal import Refusal


def read_file(path: Path) -> bytes:
    """Read a file as the replay would: at most one byte more than a Move file may have."""
    with path.open("rb") as file:
        return file.read(limits.FILE_BYTES + 1)


def read_uncommitted_files(history: History) -> list[MoveFile]:
    """Return the new Move files in the work tree, in the order in which they would play."""
    repository = history.repository
    paths = [
        path for path in repository.new_files() if is_move_path(path) and path not in history.spent
    ]
    files = []
    for path in sorted(paths, key=natural_order):
        file, signature_file = repository.file(path), repository.file(path + SIGNATURE)
        if not file.is_symlink():
            signature = read_file(signature_file) if signature_file.is_file() else None
            files.append(history.ledger.edition.read(path, read_file(file), signature))
    return files


def unlanded_paths_of(history: History, player: str) -> set[str]:
    """Return the player's committed Move files that will land together with a new one.

    The Shelley has none, because each of her commits is a landing.
    """
    if player == history.ledger.shelley:
        return set()
    return {entry.path for entry in _unlanded_entries(history) if entry.player == player}


def check_branch_for_shelley(history: History, uncommitted: Sequence[MoveFile]) -> None:
    """Raise if a player's branch is checked out, since it could not land with the Shelley's Move.

    She may use the game's branch, or a side branch that has only her own Moves.
    """
    repository, ledger = history.repository, history.ledger
    if game_branch(repository) in (None, repository.branch):
        return
    players = {draft.player for file in uncommitted for draft in file.drafts}
    players |= {entry.player for entry in _unlanded_entries(history)}
    if players - {ledger.shelley}:
        check_on_game_branch(repository)


def _unlanded_entries(history: History) -> Iterator[Entry]:
    """Yield the entries of the files that the game's branch lacks, newest first.

    It reads the log only as far back as the oldest of them, because old entries are slow to load.
    """
    paths = set(filter(is_move_path, unlanded_paths(history.repository)))
    unseen = set(paths)
    for entry in reversed(history.ledger.entries) if paths else ():
        if entry.path in paths:
            unseen.discard(entry.path)
            yield entry
        elif not unseen:
            return


def check_secrecy(ledger: Ledger, game: str) -> None:
    """Raise `Refusal` if the log shows that this game's sealed orders are no longer secret."""
    committed = ledger.games.get(game)  # An uncommitted Change may have added it.
    if committed and (warning := scribe_duties_of(committed).leak_warning(ledger.entries)):
        raise Refusal("key-is-out", warning)


def remember_sender(history: History, player: str, is_shelley: bool) -> None:
    """Record who wrote a Move here, which later shows whose clone this is."""
    repository = history.repository
    if not is_shelley:
        clone.note_player(repository, player)
    elif game_branch(repository) in (None, repository.branch):
        clone.claim_if_shelleys(repository, history.ledger)


def write_files(repository: Repository, files: Mapping[str, bytes]) -> None:
    for path, content in files.items():
        repository.file(path).parent.mkdir(parents=True, exist_ok=True)
        repository.file(path).write_bytes(content)


def commit_move(
    history: History, files: Mapping[str, bytes], message: str, login: str, receipt: Receipt
) -> None:
    """Commit a Move file and any signature. Discard the receipt once the user has been told."""
    commit = committing.commit_files(history.repository, history.tip, files, message, login)
    receipt.add(commit, filter(is_move_path, files))
    receipt.save()
    branch_moving.move_branch(history.repository, history.tip, commit)
