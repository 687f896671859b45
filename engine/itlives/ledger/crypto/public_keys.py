"""Reading and validating SSH public keys, in the format of a `.pub` file."""

import base64
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, Annotated

from itlives.rules import fields
from itlives.rules.fields import FromText
from itlives.rules.refusal import Refusal

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.serialization import SSHPublicKeyTypes

NO_KEY = "none"

_KEY_TYPES = ("ssh-ed25519", "ssh-rsa", *(f"ecdsa-sha2-nistp{bits}" for bits in (256, 384, 521)))
_RSA_BITS = range(2048, 8193)
_PRIME = 2**255 - 19
_ORDER_8_Y = 2707385501144840649318225287225658788936804267575313519463743609750303402022
_WEAK_POINTS = (0, 1, _PRIME - 1, _ORDER_8_Y, _PRIME - _ORDER_8_Y)
"""The y coordinates of the Ed25519 points of low order. Anyone can sign for such a key."""
_HOW_TO_GIVE_KEY = 'Give the one line of its .pub file, such as "ssh-ed25519 AAAA...".'


def public_key(value: object) -> str:
    """Read a key and drop its comment. A refusal never quotes the value, which may be a secret."""
    if isinstance(value, str) and "PRIVATE KEY" in value:
        reason = (
            f"This is a private key. If it was sent anywhere, stop using it. {_HOW_TO_GIVE_KEY}"
        )
        raise Refusal("bad-value", reason)
    key = " ".join(fields.text(value).split()[:2])
    load_key(key)
    return key


def key_or_none(value: object) -> str:
    is_none = isinstance(value, str) and value.strip().lower() == NO_KEY
    return NO_KEY if is_none else public_key(value)


def fingerprint(key: str) -> str:
    """Return a key's fingerprint, as `ssh-keygen -l` shows it."""
    digest = sha256(base64.b64decode(key.split()[1])).digest()
    return f"SHA256:{base64.b64encode(digest).decode().rstrip('=')}"


@lru_cache(maxsize=512)
def load_key(key: str) -> "SSHPublicKeyTypes":
    """Parse a key, or raise a `Refusal`.

    The limits are checked here, so that a newer library can't change which keys a ledger accepts.
    The cache saves parsing a player's key again for each of their Moves.
    """
    if key.partition(" ")[0] not in _KEY_TYPES:
        reason = (
            "This is not an Ed25519, RSA or ECDSA key, or it belongs to a hardware security key."
        )
        raise Refusal("bad-value", f"{reason} {_HOW_TO_GIVE_KEY}")
    # A browser lacks the library, and can still refuse a text that is plainly no key.
    from cryptography.hazmat.primitives import serialization
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
    from cryptography.hazmat.primitives.asymmetric.rsa import RSAPublicKey

    damaged = Refusal("bad-value", f"This key is damaged or cut short. {_HOW_TO_GIVE_KEY}")
    try:
        parsed = serialization.load_ssh_public_key(key.encode())
    except (ValueError, IndexError, NotImplementedError):
        raise damaged from None
    if isinstance(parsed, RSAPublicKey) and (
        parsed.key_size not in _RSA_BITS or parsed.public_numbers().e >= 2**32
    ):
        reason = "An RSA key must have 2,048 to 8,192 bits, and a usual exponent."
        raise Refusal("bad-value", f'{reason} Make a new key with "ssh-keygen -t ed25519".')
    if isinstance(parsed, Ed25519PublicKey):
        y = int.from_bytes(parsed.public_bytes_raw(), "little") % 2**255 % _PRIME
        if y in _WEAK_POINTS:
            raise damaged
    openssh = serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH
    if parsed.public_bytes(*openssh) != key.encode():  # Keys are compared as text.
        raise damaged
    return parsed


KeyOrNone = Annotated[str, FromText(key_or_none)]
"""The type of a field that holds a public key or the word `none`."""
