"""Signing a Move file with `ssh-keygen`, which knows passphrases and agents."""

import os
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from itlives.core.keys import namespace
from itlives.core.landing import MoveFile, Signature
from itlives.core.ledger import Ledger
from itlives.core.signatures import read_signature
from itlives.errors import UnusableError
from itlives.history.repository import Repository
from itlives.language import limits
from itlives.language.public_keys import fingerprint, public_key
from itlives.language.refusal import Refusal
from itlives.language.words import series


class NoKeyError(UnusableError):
    """A Move must be signed, and can't be."""


def keys_for(ledger: Ledger, file: MoveFile) -> list[str]:
    """The public keys that could sign the whole file. None is needed if there are none."""
    forms = ledger.edition.moves
    moves = [
        (forms[name].name if name in forms else name, draft)
        for draft in file.drafts
        if (name := draft.move or "") and draft.player
    ]
    for move, draft in moves:
        if keyring := ledger.keys.get(draft.player or ""):
            good = [keyring.good_for(each).values() for each, _ in moves]
            return [key for key in keyring.named().values() if all(key in each for each in good)]
        with suppress(Refusal):
            if move == "register-key":
                return [public_key(draft.folded().get("key"))]
    return []


def presume_signed(ledger: Ledger, file: MoveFile, key: str) -> None:
    """So that a Move can be judged before anyone is asked for a passphrase."""
    for draft in file.drafts:
        draft.signature = Signature(key, namespace(ledger.id, file.path))


def public_half(path: Path) -> str:
    """Of either file of a pair."""
    beside = Path(f"{path}.pub")
    with (beside if beside.is_file() else path).open("rb") as file:
        text = file.read(limits.FILE_BYTES).decode(errors="replace")
    if "PRIVATE KEY" in text:
        text = _keygen("-y", "-f", os.fsencode(path)).decode(errors="replace")
    try:
        return public_key(text)
    except Refusal as refusal:
        raise NoKeyError(f"{path}: {refusal.reason}") from None


class Signer:
    def __init__(self, repository: Repository, offered: Sequence[Path] = ()) -> None:
        self._repository, self._offered = repository, offered

    def sign(self, ledger: Ledger, path: str, content: bytes, wanted: Sequence[str]) -> bytes:
        purpose = namespace(ledger.id, path)
        if "\0" in purpose:
            raise NoKeyError("This ledger's id holds a NUL, so nothing can be signed for it.")
        login = ledger.edition.read(path, content).drafts[0].player
        try:
            return self.sign_for(purpose, content, wanted, f"This Move of {login}'s")
        except NoKeyError as error:
            raise NoKeyError(f"{error} {_if_lost(ledger, login or '')}") from None

    def sign_for(self, purpose: str, content: bytes, wanted: Sequence[str], what: str) -> bytes:
        """With the first key at hand that is among the `wanted`."""

        def signed(key_file: Path) -> bytes:
            words = ("-n", purpose.encode(errors="surrogateescape"), "-f", os.fsencode(key_file))
            armour = _keygen("-Y", "sign", *words, feed=content)
            if read_signature(armour, content).key not in wanted:
                raise NoKeyError(f"{key_file} signed with another key than its .pub file has.")
            return armour

        failures = []
        for key_file in [*self._named(), *_in_ssh(wanted)]:
            try:
                if public_half(key_file) in wanted:
                    return signed(key_file)
            except (NoKeyError, OSError) as error:
                failures.append(f"{key_file}: {getattr(error, 'strerror', None) or error}")
        with tempfile.TemporaryDirectory() as scratch:  # Given a public key, it asks the agent.
            for key in wanted if os.environ.get("SSH_AUTH_SOCK") else ():
                (key_file := Path(scratch, "key.pub")).write_text(f"{key}\n")
                with suppress(NoKeyError):
                    return signed(key_file)
        raise NoKeyError(
            f"{what} must be signed with the key {series(map(fingerprint, wanted), 'or')}, and "
            'neither your agent nor a pair in ~/.ssh has it. Name it with "git config itlives.key '
            f'FILE", or in ITLIVES_KEY. {" ".join(dict.fromkeys(failures))}'
        )

    def _named(self) -> list[Path]:
        usual = self._repository.git.answer("config", "--type=path", "itlives.key")
        named = [Path(each).expanduser() for each in (os.environ.get("ITLIVES_KEY"),) if each]
        return [*self._offered, *named, *([self._repository.root / usual] if usual else [])]


def _if_lost(ledger: Ledger, login: str) -> str:
    keyring = ledger.keys.get(login)
    if keyring and keyring.recovery:
        return 'If it is lost, send "register-key" with --sign-with and the recovery key.'
    return 'If it is lost, ask the Shelley for a "decree".' if keyring else ""


def _in_ssh(wanted: Sequence[str]) -> list[Path]:
    """In the order of the `wanted`, so that a recovery key is the last resort."""
    found = {}
    for path in sorted(Path.home().glob(".ssh/*.pub")):
        with suppress(NoKeyError, OSError):
            if path.with_suffix("").is_file():
                found[public_half(path)] = path.with_suffix("")
    return [found[key] for key in wanted if key in found]


def _keygen(*arguments: str | bytes, feed: bytes = b"") -> bytes:
    try:
        done = subprocess.run(["ssh-keygen", *arguments], input=feed, capture_output=True)
    except FileNotFoundError:
        raise NoKeyError("ssh-keygen was not found. Install OpenSSH 8.2 or later.") from None
    if done.returncode:
        raise NoKeyError(f"ssh-keygen could not use the key: {os.fsdecode(done.stderr)}")
    return done.stdout
