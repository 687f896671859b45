"""Verifying a signature in the format that `ssh-keygen -Y sign` writes."""

import base64
import hashlib
import re

from itlives.ledger.crypto import public_keys
from itlives.ledger.landing import Signature
from itlives.rules import limits

_ARMOUR = re.compile(
    rb"-----BEGIN SSH SIGNATURE-----\r?\n([A-Za-z0-9+/=\r\n]++)(?<=\n)"
    rb"-----END SSH SIGNATURE-----\s*+"
)
_MAGIC, _VERSION = b"SSHSIG", (1).to_bytes(4)
_UNREADABLE = Signature(error="is not an SSH signature by an Ed25519, RSA or ECDSA key")
_ALTERED = Signature(error="does not match the file, so one of them has been altered")


def read_signature(armour: bytes, content: bytes) -> Signature:
    """Verify the contents of a `.sig` file against the key that it names. This never raises.

    `content` is the signed Move file. The caller must still check whose key it is.
    """
    match = len(armour) <= limits.FILE_BYTES and _ARMOUR.fullmatch(armour)
    if not match:
        return _UNREADABLE
    try:
        return _parse_and_verify(match[1].translate(None, b"\r\n"), content)
    except ValueError:
        return _UNREADABLE


def _parse_and_verify(encoded: bytes, content: bytes) -> Signature:
    blob = base64.b64decode(encoded, validate=True)
    if base64.b64encode(blob) != encoded or not blob.startswith(_MAGIC + _VERSION):
        return _UNREADABLE
    key_blob, namespace, _reserved, hash_name, signature_blob = _split_strings(
        blob[len(_MAGIC + _VERSION) :]
    )
    if hash_name not in (b"sha256", b"sha512") or not namespace or b"\0" in namespace:
        return _UNREADABLE
    key_type, *_ = _split_strings(key_blob)
    key = f"{key_type.decode()} {base64.b64encode(key_blob).decode()}"
    digest = hashlib.new(hash_name.decode(), content).digest()
    signed = _MAGIC + b"".join(
        len(part).to_bytes(4) + part for part in (namespace, b"", hash_name, digest)
    )
    algorithm, signature = _split_strings(signature_blob)
    if not _is_valid(key, algorithm.decode(), signature, signed):
        return _ALTERED
    return Signature(key, namespace.decode(errors="surrogateescape"))


def _is_valid(key: str, algorithm: str, signature: bytes, signed: bytes) -> bool:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.asymmetric import ec, ed25519, padding, rsa, utils

    rsa_hashes = {"rsa-sha2-256": hashes.SHA256(), "rsa-sha2-512": hashes.SHA512()}
    curve_hashes = {256: hashes.SHA256(), 384: hashes.SHA384(), 521: hashes.SHA512()}
    matches_key_type = key.startswith(f"{algorithm} ")
    try:
        match public_keys.load_key(key):
            case ed25519.Ed25519PublicKey() as signer if matches_key_type:
                signer.verify(signature, signed)
            case rsa.RSAPublicKey() as signer if algorithm in rsa_hashes:
                padded = signature.rjust((signer.key_size + 7) // 8, b"\0")
                signer.verify(padded, signed, padding.PKCS1v15(), rsa_hashes[algorithm])
            case ec.EllipticCurvePublicKey() as signer if matches_key_type:
                r, s = (int.from_bytes(part, signed=True) for part in _split_strings(signature))
                scheme = ec.ECDSA(curve_hashes[signer.curve.key_size])
                signer.verify(utils.encode_dss_signature(r, s), signed, scheme)
            case _:
                raise ValueError(algorithm)
    except InvalidSignature:
        return False
    return True


def _split_strings(blob: bytes) -> list[bytes]:
    """Split data in SSH's wire format, where each string comes after its 4-byte length."""
    strings, start = [], 0
    while start < len(blob):
        end = start + 4 + int.from_bytes(blob[start : start + 4])
        if end > len(blob):
            raise ValueError("cut short")
        strings.append(blob[start + 4 : end])
        start = end
    return strings
