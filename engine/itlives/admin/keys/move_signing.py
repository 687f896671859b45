"""Finding the SSH keys that a new Move needs, and signing a Move file that was written by hand."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from itlives.admin.branch import unlanded_paths
from itlives.admin.keys.signer import Signer, accepted_keys, read_public_key
from itlives.admin.moves.new_move import read_file
from itlives.history.pipeline import History
from itlives.ledger.crypto.public_keys import NO_KEY
from itlives.ledger.errors import CommandError
from itlives.ledger.keyring import Keyring
from itlives.ledger.landing import SIGNATURE, MoveFile
from itlives.ledger.moves.signing import RegisterKey
from itlives.ledger.state import Ledger
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal

_KEY_PREFIXES = ("ssh-", "ecdsa-", "sk-", "-----")


def sign_file(history: History, signer: Signer, path: str) -> None:
    """Write the signature of the Move file at `path` next to it, in the work tree."""
    repository, ledger = history.repository, history.ledger
    if path in history.spent and path not in unlanded_paths(repository):
        raise CommandError(f"{path} has landed, and plays only once. Sign a copy of it.")
    content = read_file(repository.file(path))
    file = ledger.edition.read(path, content)
    if error := file.drafts[0].error:
        raise CommandError(f"{path}: {error.cause}")
    keys = required_keys(ledger, file)
    if not keys:
        raise CommandError(
            f"{file.drafts[0].player} has registered no key, so {path} needs no signature. "
            'To register one, run "itlives move register-key key=FILE".'
        )
    repository.file(path + SIGNATURE).write_bytes(signer.sign(ledger, path, content, keys))


def required_keys(ledger: Ledger, file: MoveFile, earlier: Sequence[MoveFile] = ()) -> list[str]:
    """Return the public keys that may sign `file`. The list is empty if it needs no signature.

    A key counts as registered even if its Move is still in the queue, or in an `earlier` file that
    has not landed.
    """
    keyrings, player = dict(ledger.keys), file.drafts[0].player
    pending = [queued.draft for queued in ledger.queue]
    pending += [draft for earlier_file in earlier for draft in earlier_file.drafts]
    for draft in pending:
        is_signed = draft.signature and not draft.signature.error
        if player and draft.player == player and is_signed and "key" in draft.normalized_keys():
            with suppress(Refusal):
                new_key = RegisterKey.read(draft.keys).key
                keyring = keyrings.pop(player, Keyring(new_key))
                if new_key != NO_KEY:
                    keyrings[player] = keyring._replace(key=new_key)
    return accepted_keys(replace(ledger, keys=keyrings), file)


def ssh_key_roles(move: str) -> Sequence[str]:
    """Return the names, such as `recovery`, under which this Move can hold an SSH key."""
    return Keyring._fields if move in ("register-key", "decree", "trust-ledger") else ()


def read_key_files(directory: Path, keys: dict[str, Node]) -> list[Path]:
    """Replace the name of each SSH key file in `keys` by its public key, and return those files."""
    files = []
    for role in ssh_key_roles(str(keys["move"])):
        value = keys.get(role)
        if not isinstance(value, str) or value.strip().lower() in ("", NO_KEY):
            continue
        if value.lstrip().startswith(_KEY_PREFIXES) and " " in value:
            continue  # This is the key itself, and not a file name.
        file = Path.home() / value[2:] if value.startswith("~/") else directory / value
        keys[role] = read_public_key(file)
        files.append(file)
    return files
