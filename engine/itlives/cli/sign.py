"""`itlives sign`, and finding the keys that `itlives move` needs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from itlives import pipeline
from itlives.cli.keys import Keys
from itlives.cli.show import print_notices
from itlives.core.keys import Keyring
from itlives.core.landing import SIGNATURE, MoveFile
from itlives.core.ledger import Ledger
from itlives.desk.branch import unlanded
from itlives.desk.signer import Signer, keys_for, public_half
from itlives.errors import UnusableError
from itlives.history.paths import from_the_system, is_move_path
from itlives.history.repository import Repository
from itlives.language import limits
from itlives.language.public_keys import NO_KEY
from itlives.language.refusal import Refusal
from itlives.language.words import safe_line
from itlives.replay.signing import RegisterKey


def sign_files(directory: Path, files: Sequence[Path], sign_with: Path | None) -> None:
    repository = Repository(directory)
    history = pipeline.History(repository, repository.resolve(None))
    signer = Signer(repository, [sign_with] if sign_with else [])
    for path in [_in_moves(repository, directory / each) for each in files]:
        if path in history.spent and not unlanded(repository, [path]):
            raise UnusableError(f"{path} has landed, and plays only once. Sign a copy of it.")
        content = head_of(repository.file(path))
        file = history.ledger.edition.read(path, content)
        if fault := file.drafts[0].fault:
            raise UnusableError(f"{path}: {fault.cause}")
        wanted = wanted_keys(history.ledger, file)
        if not wanted:
            raise UnusableError(
                f"{file.drafts[0].player} has registered no key, so {path} needs no signature. "
                'To register one, run "itlives move register-key key=FILE".'
            )
        signature = signer.sign(history.ledger, path, content, wanted)
        repository.file(path + SIGNATURE).write_bytes(signature)
        print(safe_line(f"Wrote {path}{SIGNATURE}"))
    print_notices(["Commit each signature together with its file, and change neither."])


def head_of(path: Path) -> bytes:
    """As much as the replay would read."""
    with path.open("rb") as file:
        return file.read(limits.FILE_BYTES + 1)


def wanted_keys(ledger: Ledger, file: MoveFile, earlier: Sequence[MoveFile] = ()) -> list[str]:
    """Counting a new key that waits in the queue, or in an `earlier` file that has not landed."""
    keys, player = dict(ledger.keys), file.drafts[0].player
    pending = [each.draft for each in ledger.queue] + [d for each in earlier for d in each.drafts]
    for draft in pending:
        is_signed = draft.signature and not draft.signature.fault
        if player and draft.player == player and is_signed and "key" in draft.folded():
            with suppress(Refusal):
                new = RegisterKey.read(draft.keys).key
                old = keys.pop(player, Keyring(new))
                keys |= {} if new == NO_KEY else {player: old._replace(key=new)}
    return keys_for(replace(ledger, keys=keys), file)


def key_roles(move: str) -> Sequence[str]:
    """Those of a Move's keys that take an SSH key."""
    return Keyring._fields if move in ("register-key", "decree", "trust-ledger") else ()


def read_key_files(directory: Path, keys: Keys) -> list[Path]:
    """Put each public key in place of its file's name. Returns the files."""
    files = []
    for role in key_roles(str(keys["move"])):
        written = keys.get(role)
        if isinstance(written, str) and written.strip().lower() not in ("", NO_KEY):
            if written.lstrip().startswith(("ssh-", "ecdsa-", "sk-", "-----")) and " " in written:
                continue
            home = Path.home() / written[2:] if written.startswith("~/") else None
            files.append(home or directory / written)
            keys[role] = public_half(files[-1])
    return files


def _in_moves(repository: Repository, file: Path) -> str:
    root, found = repository.root.resolve(), file.resolve()
    if not found.is_relative_to(root / "moves") or not is_move_path(found.name):
        fix = "A signature is for one path, so put it there first."
        raise UnusableError(f"{file} is no .yml file under moves/. {fix}")
    return from_the_system(found.relative_to(root).as_posix())
