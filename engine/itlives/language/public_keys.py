"""SSH public keys, as they stand in a `.pub` file."""

import base64
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, Annotated

from itlives.language import fields
from itlives.language.fields import FromText
from itlives.language.refusal import Refusal

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.serialization import SSHPublicKeyTypes

NO_KEY = "none"

_KINDS = ("ssh-ed25519", "ssh-rsa", *(f"ecdsa-sha2-nistp{bits}" for bits in (256, 384, 521)))
_RSA_BITS = range(2048, 8193)
_PRIME = 2**255 - 19
_OF_ORDER_8 = 2707385501144840649318225287225658788936804267575313519463743609750303402022
_WEAK = (0, 1, _PRIME - 1, _OF_ORDER_8, _PRIME - _OF_ORDER_8)
"""The y of each Ed25519 point of low order, for which anyone can sign."""
_PASTE = 'Give the one line of its .pub file, such as "ssh-ed25519 AAAA...".'


def public_key(value: object) -> str:
    """Without its comment. No refusal quotes it, in case it is a secret."""
    if isinstance(value, str) and "PRIVATE KEY" in value:
        reason = f"This is a private key. If it was sent anywhere, stop using it. {_PASTE}"
        raise Refusal("bad-value", reason)
    key = " ".join(fields.text(value).split()[:2])
    loaded(key)
    return key


def key_or_none(value: object) -> str:
    is_none = isinstance(value, str) and value.strip().lower() == NO_KEY
    return NO_KEY if is_none else public_key(value)


def fingerprint(key: str) -> str:
    """As `ssh-keygen -l` shows it."""
    digest = sha256(base64.b64decode(key.split()[1])).digest()
    return f"SHA256:{base64.b64encode(digest).decode().rstrip('=')}"


@lru_cache(maxsize=512)
def loaded(key: str) -> "SSHPublicKeyTypes":
    """The bounds are set here, so that a newer library takes no more than this one does."""
    # Slow to import, and many games have no key.
    from cryptography.hazmat.primitives import serialization
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
    from cryptography.hazmat.primitives.asymmetric.rsa import RSAPublicKey

    if key.partition(" ")[0] not in _KINDS:
        reason = "This is not an Ed25519, RSA or ECDSA key, or it is a security key's."
        raise Refusal("bad-value", f"{reason} {_PASTE}")
    damaged = Refusal("bad-value", f"This key is damaged or cut short. {_PASTE}")
    try:
        found = serialization.load_ssh_public_key(key.encode())
    except (ValueError, IndexError, NotImplementedError):
        raise damaged from None
    if isinstance(found, RSAPublicKey) and (
        found.key_size not in _RSA_BITS or found.public_numbers().e >= 2**32
    ):
        reason = "An RSA key must have 2,048 to 8,192 bits, and a usual exponent."
        raise Refusal("bad-value", f'{reason} Make a new key with "ssh-keygen -t ed25519".')
    if isinstance(found, Ed25519PublicKey):
        y = int.from_bytes(found.public_bytes_raw(), "little") % 2**255 % _PRIME
        if y in _WEAK:
            raise damaged
    form = serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH
    if found.public_bytes(*form) != key.encode():  # Keys are compared as text.
        raise damaged
    return found


KeyOrNone = Annotated[str, FromText(key_or_none)]
