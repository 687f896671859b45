"""The real cipher in a browser, where WebCrypto does the work.

WebCrypto is asynchronous and the engine is not. So this cipher answers from a table, and stops the
call if an answer is missing. `scripts/engine/cipher.js` then supplies it, and repeats the call.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from itlives.ledger.crypto.cipher import Cipher, CipherUnavailableError, RandomBytes
from itlives.rules.refusal import Refusal

Question = tuple[str, ...]
"""The name of a function in `cipher.js`, and the texts to pass to it."""


class AnswerMissingError(Exception):
    """Its `args` are the questions."""


def describe_failure(error: Refusal | CipherUnavailableError) -> str:
    return error.reason if isinstance(error, Refusal) else str(error)


def open_question(seal: bytes, private_key: str, binding: str) -> Question:
    return "open", seal.hex(), private_key, binding


def decrypt_question(data: bytes, key: str, nonce: bytes, binding: str) -> Question:
    return "decrypt", data.hex(), key, nonce.hex(), binding


class WebCipher(Cipher):
    def __init__(self) -> None:
        self._answers: dict[Question, Any] = {}
        self._failures: dict[str, str] = {}
        self._postponed: list[Question] | None = None

    def learn(self, question: Sequence[str], answer: object, failure: str | None) -> None:
        """Take the script's answer, or the reason why this browser can give none."""
        if failure:
            self._failures[_algorithm(question)] = failure
        else:
            self._answers[tuple(question)] = answer

    def forget_seals(self) -> None:
        """Call this after each call, or equal seals would show that two orders are the same."""
        self._answers = {key: value for key, value in self._answers.items() if key[0] != "seal"}

    @contextmanager
    def encrypting_together(self) -> Iterator[None]:
        """Ask for all the notes that a block encrypts at its end. The block must keep no result."""
        self._postponed = postponed = list[Question]()
        try:
            yield
        finally:
            self._postponed = None
        if postponed:
            raise AnswerMissingError(*postponed)

    def public_key(self, private_key: str) -> str:
        return str(self._ask(("publicKey", private_key)))

    def is_usable(self, public_key: str) -> bool:
        return bool(self._ask(("isUsable", public_key)))

    def seal(
        self, text: bytes, public_key: str, binding: str, random_bytes: RandomBytes | None = None
    ) -> bytes:
        return bytes.fromhex(self._ask(("seal", text.hex(), public_key, binding)))

    def open(self, seal: bytes, private_key: str, binding: str) -> bytes | None:
        text = self._ask(open_question(seal, private_key, binding))
        return None if text is None else bytes.fromhex(text)

    def encrypt(self, text: bytes, key: str, nonce: bytes, binding: str) -> bytes:
        try:
            return bytes.fromhex(self._ask(("encrypt", text.hex(), key, nonce.hex(), binding)))
        except AnswerMissingError as missing:
            if self._postponed is None:
                raise
            self._postponed += missing.args
            return b""

    def decrypt(self, data: bytes, key: str, nonce: bytes, binding: str) -> bytes | None:
        text = self._ask(decrypt_question(data, key, nonce, binding))
        return None if text is None else bytes.fromhex(text)

    def _ask(self, question: Question) -> Any:
        if question in self._answers:
            return self._answers[question]
        if failure := self._failures.get(_algorithm(question)):
            raise CipherUnavailableError(failure)
        raise AnswerMissingError(question)


def _algorithm(question: Sequence[str]) -> str:
    """A browser that is too old to seal can still read notes."""
    return "AES" if question[0] in ("encrypt", "decrypt") else "HPKE"
