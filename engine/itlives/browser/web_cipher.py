"""The real cipher in a browser, where WebCrypto does the work.

WebCrypto is asynchronous and the engine is not. So this cipher answers from a table, and stops the
call if an answer is missing. `scripts/engine/cipher.js` then supplies it, and repeats the call.
"""

from collections.abc import Sequence
from typing import Any

from itlives.ledger.crypto.cipher import Cipher, CipherUnavailableError, RandomBytes


class AnswerMissingError(Exception):
    """Its `args` are the question: the name of a function in `cipher.js`, and texts to pass."""


class WebCipher(Cipher):
    def __init__(self) -> None:
        self._answers: dict[tuple[str, ...], Any] = {}
        self._failure: str | None = None

    def learn(self, question: Sequence[str], answer: object, failure: str | None) -> None:
        """Take the script's answer, or the reason why this browser can give none."""
        if failure:
            self._failure = failure
        else:
            self._answers[tuple(question)] = answer

    def forget_seals(self) -> None:
        """Call this after each call, or equal seals would show that two orders are the same."""
        self._answers = {key: value for key, value in self._answers.items() if key[0] != "seal"}

    def public_key(self, private_key: str) -> str:
        return str(self._ask("publicKey", private_key))

    def is_usable(self, public_key: str) -> bool:
        return bool(self._ask("isUsable", public_key))

    def seal(
        self, text: bytes, public_key: str, binding: str, random_bytes: RandomBytes | None = None
    ) -> bytes:
        return bytes.fromhex(self._ask("seal", text.hex(), public_key, binding))

    def open(self, seal: bytes, private_key: str, binding: str) -> bytes | None:
        text = self._ask("open", seal.hex(), private_key, binding)
        return None if text is None else bytes.fromhex(text)

    def _ask(self, *question: str) -> Any:
        if question in self._answers:
            return self._answers[question]
        if self._failure:
            raise CipherUnavailableError(self._failure)
        raise AnswerMissingError(*question)
