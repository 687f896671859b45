"""A stand-in for the cipher, for practice games: `with sealing.using(PRACTICE): ...`.

It needs only hashlib, and hides nothing. None of its work can reach a real game. Its public keys
and its seals have shapes that a real game refuses, it seals to no real key, and it derives no real
private key from a secret.
"""

from hashlib import sha256

from itlives.ledger.crypto.cipher import Cipher, RandomBytes
from itlives.ledger.order_sheet import LENGTH
from itlives.rules.refusal import Refusal

_TAG_SIZE = 8
_NOTE_TAG_SIZE = 16


class _PracticeCipher(Cipher):
    key_prefix = "practice-"
    seal_size = _TAG_SIZE + LENGTH

    def derive_private_key(self, material: bytes, binding: str) -> str:
        return _hash("private", material.hex(), binding).hex()

    def public_key(self, private_key: str) -> str:
        return self.key_prefix + _hash("public", private_key).hex()

    def is_usable(self, public_key: str) -> bool:
        return public_key.startswith(self.key_prefix)

    def seal(
        self, text: bytes, public_key: str, binding: str, random_bytes: RandomBytes | None = None
    ) -> bytes:
        if not self.is_usable(public_key):
            reason = "This phase was opened in the real game. Restart it to send practice orders."
            raise Refusal("wrong-phase", reason)
        return _tag(public_key, binding) + text

    def open(self, seal: bytes, private_key: str, binding: str) -> bytes | None:
        tag = _tag(self.public_key(private_key), binding)
        return seal.removeprefix(tag) if seal.startswith(tag) else None

    def encrypt(self, text: bytes, key: str, nonce: bytes, binding: str) -> bytes:
        return text + _hash("note", key, binding)[:_NOTE_TAG_SIZE]

    def decrypt(self, data: bytes, key: str, nonce: bytes, binding: str) -> bytes | None:
        text = data[:-_NOTE_TAG_SIZE]
        return text if self.encrypt(text, key, nonce, binding) == data else None


def _hash(*texts: str) -> bytes:
    return sha256(":".join(texts).encode()).digest()


def _tag(public_key: str, binding: str) -> bytes:
    return _hash("seal", public_key, binding)[:_TAG_SIZE]


PRACTICE: Cipher = _PracticeCipher()
