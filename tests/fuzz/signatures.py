"""Fuzz target: any bytes as a signature or a public key. `ssh-keygen` must accept what we do."""

import base64
import hashlib
import subprocess
import tempfile
from functools import cache, lru_cache
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from fuzz import material
from itlives.ledger.crypto.public_keys import fingerprint, public_key
from itlives.ledger.crypto.signatures import read_signature
from itlives.rules.refusal import Refusal
from support import repo

BLIND, DEEPEST = 0.25, "good-signature"
CONTENT = b"player: alice\nmove: loot\n"
KEYS = [("ed25519", 256), ("rsa", 2048), ("ecdsa", 256), ("ecdsa", 384), ("ecdsa", 521)]
BEGIN, END = b"-----BEGIN SSH SIGNATURE-----\n", b"-----END SSH SIGNATURE-----\n"
HEAD = b"SSHSIG\0\0\0\1"
NO_AGENT = {"SSH_AUTH_SOCK": ""}
NAMES = [
    *("ssh-ed25519", "ssh-rsa", "ssh-dss", "rsa-sha2-256", "rsa-sha2-512", "sha256", "sha512"),
    *(f"{kind}nistp{bits}" for kind in ("", "ecdsa-sha2-") for bits in (256, 384, 521)),
    *("sk-ssh-ed25519@openssh.com", "ssh-ed25519-cert-v01@openssh.com", "sha1", ""),
]


@cache
def seeds():
    """Return real public keys and signatures. The private keys are deleted with their folder."""
    inputs = []
    with tempfile.TemporaryDirectory() as folder:
        for kind, bits in KEYS:
            key = Path(folder, f"{kind}{bits}")
            repo.run("ssh-keygen", "-q", "-t", kind, "-b", bits, "-N", "", "-C", "a", "-f", key)
            inputs.append(key.with_suffix(".pub").read_bytes())
            for hashing in ("sha256", "sha512"):
                sign = ("-Y", "sign", "-f", key, "-n", "itlives", "-O", f"hashalg={hashing}")
                result = repo.run("ssh-keygen", *sign, input=CONTENT.decode(), env=NO_AGENT)
                inputs.append(result.stdout.encode())
    return inputs


def words():
    return [*NAMES, *material.SIGNS, BEGIN.decode(), END.decode(), "\r\n", "=", "AAAA"]


def mutate(data, rng):
    """Change the data inside the base64, and keep its length fields correct."""
    if rng.random() < 0.03:
        return material.stretched(data, rng)
    if rng.random() < 0.03:
        return handmade_signature(rng)
    try:
        if data.startswith(BEGIN):
            blob = base64.b64decode(data.removeprefix(BEGIN).partition(b"-")[0])
            return armoured(altered(blob.removeprefix(HEAD), rng))
        kind, encoded, *_ = data.split()
        kind = rng.choice([kind] * 9 + [rng.choice(NAMES).encode()])
        return kind + b" " + base64.b64encode(altered(base64.b64decode(encoded), rng))
    except ValueError:
        return rng.choice(seeds())


def handmade_signature(rng):
    """Sign unusual fields correctly, or sign with the neutral point, which anyone can do."""
    namespace, reserved = (rng.choice(["", "itlives", *material.SIGNS]).encode() for _ in "12")
    hashing = rng.choice(["sha256", "sha512", "sha384", "sha1"])
    fields = [namespace, reserved, hashing.encode()]
    as_signed = [namespace, rng.choice([b"", reserved]), hashing.encode()]
    signer = Ed25519PrivateKey.from_private_bytes(rng.randbytes(32))
    key = signer.public_key().public_bytes_raw()
    signature_bytes = signer.sign(
        b"SSHSIG" + joined([*as_signed, hashlib.new(hashing, CONTENT).digest()])
    )
    if rng.random() < 0.1:
        key, signature_bytes = b"\1".ljust(32, b"\0"), b"\1".ljust(64, b"\0")
    key, signature_bytes = (joined([b"ssh-ed25519", part]) for part in (key, signature_bytes))
    return armoured(joined([key, *fields, signature_bytes]))


def armoured(blob):
    return BEGIN + base64.encodebytes(HEAD + blob) + END


def joined(parts):
    """Encode strings in SSH's wire format."""
    return b"".join(len(part).to_bytes(4) + part for part in parts)


def altered(blob, rng):
    parts = strings(blob)
    if parts and rng.random() < 0.93:
        place = rng.randrange(len(parts))
        new = [[altered(parts[place], rng)]] * 12 + [[], [parts[place]] * 2, [parts[place], b""]]
        parts[place : place + 1] = rng.choice(new)
        return joined(parts)
    at, size = rng.randrange(len(blob) + 1), len(blob)
    return rng.choice(
        [
            *(blob[:at], blob[1:], b"\0" + blob, blob + b"\0", bytes(rng.choice([1, 600])) + blob),
            *(blob[:at] + rng.randbytes(1) + blob[at + 1 :], rng.choice(NAMES).encode()),
            # Extreme numbers, and points that are at infinity, compressed or of low order.
            *(bytes(size), b"\xff" * size, b"\1".ljust(size, b"\0"), rng.randbytes(1)),
            *(b"\2" + blob[1 : size // 2 + 1], blob * 5),
        ]
    )


def strings(blob):
    """Decode SSH's wire format. Return an empty list if the data is not in that format."""
    parts = []
    while blob:
        end = 4 + int.from_bytes(blob[:4])
        if end > len(blob):
            return []
        parts.append(blob[4:end])
        blob = blob[end:]
    return parts


def run(data):
    signature = read_signature(data, CONTENT)
    if not signature.error:
        assert public_key(signature.key) == signature.key
        namespace = signature.namespace.encode(errors="surrogateescape")
        armour = data.replace(b"\r\n", b"\n")  # We accept CRLF, but OpenSSH 9.2 does not.
        output = ssh_keygen(armour, "-Y", "check-novalidate", "-n", namespace, "-s")
        assert fingerprint(signature.key) in output, "ssh-keygen accepts it too, from the same key."
        assert read_signature(data, CONTENT + b"#").error, "It fits no other file."
        return "good-signature"
    assert signature.error.encode() and not signature.key
    try:
        key = public_key(data.decode(errors="ignore"))
    except Refusal as refusal:
        assert refusal.reason.encode() and data not in seeds()
        return "altered" if "altered" in signature.error else "refused"
    assert fingerprint(key) in ssh_keygen(key.encode(), "-l", "-f"), "ssh-keygen reads it alike."
    return "good-key"


@lru_cache(maxsize=1024)
def ssh_keygen(file, *arguments):
    """Run `ssh-keygen` on a file with these contents. Return its output, or "" if it fails."""
    with tempfile.NamedTemporaryFile() as saved:
        Path(saved.name).write_bytes(file)
        command = ["ssh-keygen", *arguments, saved.name]
        result = subprocess.run(command, input=CONTENT, capture_output=True, timeout=60)
    return "" if result.returncode else result.stdout.decode(errors="replace")
