"""A player's key, and the notes that the Scribe encrypts under it. A game's notes have one size."""

import re
from hashlib import sha256
from typing import Annotated

from itlives.ledger.crypto import sealing
from itlives.rules import fields, limits

KEY_TEXT = re.compile("[0-9a-f]{32}")
"""A player's key for one contest: 128 random bits."""
_SEPARATORS = re.compile(r"[\s\-\u00ad\u200b-\u2015\u2212]")
_NONCE_SIZE, _TAG_SIZE = 12, 16
NOTE_OVERHEAD = _NONCE_SIZE + _TAG_SIZE


def read_typed_key(text: str) -> str | None:
    """Return the key in a text as people copy it, or in a link from the Play page."""
    key = _SEPARATORS.sub("", text).lower().rpartition("key=")[2]
    return key if KEY_TEXT.fullmatch(key) else None


def key_id(key: str) -> str:
    """Return a key's public name, by which a device can tell whether it has the right key."""
    return sha256(f"itlives:key-id:{key}".encode()).hexdigest()[:16]


def derive(secret: str, binding: str) -> str:
    """Return 64 hex digits that only someone with the contest's secret can work out."""
    return sealing.current_cipher().derive_private_key(bytes.fromhex(secret), binding)


def encrypt_note(text: bytes, key: str, binding: str, secret: str, size: int) -> bytes:
    """Return a note, whose text is padded to `size` bytes.

    The nonce comes from the secret, the binding and the text. So writing a note again gives the
    same bytes, and no two texts share a nonce, even if players reuse a key.
    """
    padded = text.ljust(size, b"\n")
    nonce = bytes.fromhex(derive(secret, binding + sha256(padded).hexdigest()))[:_NONCE_SIZE]
    return nonce + sealing.current_cipher().encrypt(padded, key, nonce, binding)


def decrypt_note(note: bytes, key: str, binding: str) -> bytes | None:
    """Return the text of a note, or None if it was written for another key, player or phase."""
    text = sealing.current_cipher().decrypt(note[_NONCE_SIZE:], key, note[:_NONCE_SIZE], binding)
    return text and text.rstrip(b"\n")


def _read_note(value: object) -> bytes:
    """Read a note of any size. Only its game knows the right one."""
    digits = "".join(fields.scalar(value, limits.FILE_BYTES).split()).rstrip("=")
    return sealing.read_base64(value, len(digits) * 3 // 4, "note")


EncryptedNote = Annotated[bytes, fields.FromText(_read_note)]
