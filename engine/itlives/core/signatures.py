"""A signature as `ssh-keygen -Y sign` writes it, verified against the key that it names."""

import base64
import hashlib
import re

from itlives.core.landing import Signature
from itlives.language import limits, public_keys

_ARMOUR = re.compile(
    rb"-----BEGIN SSH SIGNATURE-----\r?\n([A-Za-z0-9+/=\r\n]++)(?<=\n)"
    rb"-----END SSH SIGNATURE-----\s*+"
)
_MAGIC, _VERSION = b"SSHSIG", (1).to_bytes(4)
_UNREADABLE = Signature(fault="is not an SSH signature by an Ed25519, RSA or ECDSA key")
_ALTERED = Signature(fault="does not fit the file, so one of them has been altered")


def read_signature(armour: bytes, content: bytes) -> Signature:
    match = len(armour) <= limits.FILE_BYTES and _ARMOUR.fullmatch(armour)
    if not match:
        return _UNREADABLE
    try:
        return _read(match[1].translate(None, b"\r\n"), content)
    except ValueError:
        return _UNREADABLE


def _read(encoded: bytes, content: bytes) -> Signature:
    blob = base64.b64decode(encoded, validate=True)
    if base64.b64encode(blob) != encoded or not blob.startswith(_MAGIC + _VERSION):
        return _UNREADABLE
    key_blob, namespace, _reserved, hashing, sealed = _strings(blob[len(_MAGIC + _VERSION) :])
    if hashing not in (b"sha256", b"sha512") or not namespace or b"\0" in namespace:
        return _UNREADABLE
    kind, *_ = _strings(key_blob)
    key = f"{kind.decode()} {base64.b64encode(key_blob).decode()}"
    digest = hashlib.new(hashing.decode(), content).digest()
    signed = _MAGIC + b"".join(
        len(each).to_bytes(4) + each for each in (namespace, b"", hashing, digest)
    )
    algorithm, signature = _strings(sealed)
    if not _verifies(key, algorithm.decode(), signature, signed):
        return _ALTERED
    return Signature(key, namespace.decode(errors="surrogateescape"))


def _verifies(key: str, algorithm: str, signature: bytes, signed: bytes) -> bool:
    from cryptography.exceptions import InvalidSignature  # Slow to import, as for the keys.
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.asymmetric import ec, ed25519, padding, rsa, utils

    of_rsa = {"rsa-sha2-256": hashes.SHA256(), "rsa-sha2-512": hashes.SHA512()}
    of_curves = {256: hashes.SHA256(), 384: hashes.SHA384(), 521: hashes.SHA512()}
    is_its_own = key.startswith(f"{algorithm} ")
    try:
        match public_keys.loaded(key):
            case ed25519.Ed25519PublicKey() as signer if is_its_own:
                signer.verify(signature, signed)
            case rsa.RSAPublicKey() as signer if algorithm in of_rsa:
                padded = signature.rjust((signer.key_size + 7) // 8, b"\0")
                signer.verify(padded, signed, padding.PKCS1v15(), of_rsa[algorithm])
            case ec.EllipticCurvePublicKey() as signer if is_its_own:
                r, s = (int.from_bytes(each, signed=True) for each in _strings(signature))
                hashing = ec.ECDSA(of_curves[signer.curve.key_size])
                signer.verify(utils.encode_dss_signature(r, s), signed, hashing)
            case _:
                raise ValueError(algorithm)
    except InvalidSignature:
        return False
    return True


def _strings(blob: bytes) -> list[bytes]:
    """SSH's wire format, in which each string follows its length."""
    found, start = [], 0
    while start < len(blob):
        end = start + 4 + int.from_bytes(blob[start : start + 4])
        if end > len(blob):
            raise ValueError("cut short")
        found.append(blob[start + 4 : end])
        start = end
    return found
