"""Signing Move files with `ssh-keygen`, which handles passphrases and SSH agents."""

import os
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from itlives.history.repository import Repository
from itlives.ledger.crypto.public_keys import fingerprint, public_key
from itlives.ledger.crypto.signatures import read_signature
from itlives.ledger.errors import CommandError
from itlives.ledger.keyring import namespace
from itlives.ledger.landing import SIGNATURE, MoveFile, Signature
from itlives.ledger.state import Ledger
from itlives.rules import limits
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words


class NoKeyError(CommandError):
    """A Move must be signed, but no usable key was found."""


def accepted_keys(ledger: Ledger, file: MoveFile) -> list[str]:
    """Return the public keys that may sign every Move in the file, or [] to leave it unsigned."""
    move_types = ledger.edition.moves
    moves = [
        (move_types[name].name if name in move_types else name, draft)
        for draft in file.drafts
        if (name := draft.move or "") and draft.player
    ]
    for move, draft in moves:
        if keyring := ledger.keys.get(draft.player or ""):
            allowed = [keyring.allowed_to_sign(name).values() for name, _ in moves]
            return [
                key for key in keyring.by_role().values() if all(key in keys for keys in allowed)
            ]
        if move == "register-key":  # A player's first key signs its own registration.
            with suppress(Refusal):
                return [public_key(draft.normalized_keys().get("key"))]
    return []


def presume_signed(ledger: Ledger, file: MoveFile, key: str) -> None:
    """Mark the file as signed, so that it can be judged before the user types a passphrase."""
    for draft in file.drafts:
        draft.signature = Signature(key, namespace(ledger.id, file.path))


def read_public_key(path: Path) -> str:
    """Return the public key of a key pair, given the path of its public or its private file."""
    public_file = Path(f"{path}.pub")
    with (public_file if public_file.is_file() else path).open("rb") as file:
        text = file.read(limits.FILE_BYTES).decode(errors="replace")
    if "PRIVATE KEY" in text:
        text = _run_ssh_keygen("-y", "-f", os.fsencode(path)).decode(errors="replace")
    try:
        return public_key(text)
    except Refusal as refusal:
        raise NoKeyError(f"{path}: {refusal.reason}") from None


class Signer:
    """Signs with the first accepted key that it can find.

    It tries `key_files`, then the files that ITLIVES_KEY and the git setting `itlives.key` name,
    then the pairs in `~/.ssh`, and last the SSH agent.
    """

    def __init__(self, repository: Repository, key_files: Sequence[Path] = ()) -> None:
        self._repository, self._key_files = repository, key_files

    def sign(self, ledger: Ledger, path: str, content: bytes, accepted: Sequence[str]) -> bytes:
        """Return the signature of the Move file that will be committed at `path`."""
        purpose = namespace(ledger.id, path)
        if "\0" in purpose:
            raise NoKeyError("This ledger's id holds a NUL, so nothing can be signed for it.")
        login = ledger.edition.read(path, content).drafts[0].player
        try:
            return self.sign_for(purpose, content, accepted, f"This Move of {login}'s")
        except NoKeyError as error:
            raise NoKeyError(f"{error} {_lost_key_advice(ledger, login or '')}") from None

    def files_to_commit(self, ledger: Ledger, path: str, content: bytes) -> dict[str, bytes]:
        """Return the Move file by its path, and its signature too if its player has a key."""
        files = {path: content}
        if accepted := accepted_keys(ledger, ledger.edition.read(path, content)):
            files[path + SIGNATURE] = self.sign(ledger, path, content, accepted)
        return files

    def sign_for(self, purpose: str, content: bytes, accepted: Sequence[str], what: str) -> bytes:
        """Return a signature in the namespace `purpose`. `what` names the content in an error."""

        def sign_with(key_file: Path) -> bytes:
            options = ("-n", purpose.encode(errors="surrogateescape"), "-f", os.fsencode(key_file))
            signature = _run_ssh_keygen("-Y", "sign", *options, stdin=content)
            if read_signature(signature, content).key not in accepted:
                raise NoKeyError(f"{key_file} signed with another key than its .pub file has.")
            return signature

        failures = []
        for key_file in [*self._configured_files(), *_files_in_ssh_folder(accepted)]:
            try:
                if read_public_key(key_file) in accepted:
                    return sign_with(key_file)
            except (NoKeyError, OSError) as error:
                failures.append(f"{key_file}: {getattr(error, 'strerror', None) or error}")
        if os.environ.get("SSH_AUTH_SOCK"):
            with tempfile.TemporaryDirectory() as folder:
                key_file = Path(folder, "key.pub")  # Given a public key, ssh-keygen asks the agent.
                for key in accepted:
                    key_file.write_text(f"{key}\n")
                    with suppress(NoKeyError):
                        return sign_with(key_file)
        fingerprints = join_words(map(fingerprint, accepted), "or")
        raise NoKeyError(
            f"{what} must be signed with the key {fingerprints}, and neither your agent nor a pair "
            'in ~/.ssh has it. Name it with "git config itlives.key FILE", or in ITLIVES_KEY. '
            + " ".join(dict.fromkeys(failures))
        )

    def _configured_files(self) -> list[Path]:
        files = list(self._key_files)
        if variable := os.environ.get("ITLIVES_KEY"):
            files.append(Path(variable).expanduser())
        if setting := self._repository.git.try_run("config", "--type=path", "itlives.key"):
            files.append(self._repository.root / setting)
        return files


def _lost_key_advice(ledger: Ledger, login: str) -> str:
    keyring = ledger.keys.get(login)
    if keyring and keyring.recovery:
        return 'If it is lost, send "register-key" with --sign-with and the recovery key.'
    return 'If it is lost, ask the Shelley for a "decree".' if keyring else ""


def _files_in_ssh_folder(accepted: Sequence[str]) -> list[Path]:
    """Return private key files in the order of `accepted`, so that a recovery key comes last."""
    files = {}
    for public_file in sorted(Path.home().glob(".ssh/*.pub")):
        with suppress(NoKeyError, OSError):
            if (private_file := public_file.with_suffix("")).is_file():
                files[read_public_key(public_file)] = private_file
    return [files[key] for key in accepted if key in files]


def _run_ssh_keygen(*arguments: str | bytes, stdin: bytes = b"") -> bytes:
    try:
        result = subprocess.run(["ssh-keygen", *arguments], input=stdin, capture_output=True)
    except FileNotFoundError:
        raise NoKeyError("ssh-keygen was not found. Install OpenSSH 8.2 or later.") from None
    if result.returncode:
        raise NoKeyError(f"ssh-keygen could not use the key: {os.fsdecode(result.stderr)}")
    return result.stdout
