"""Any bytes as a signature and as a public key. What is accepted, `ssh-keygen` must accept."""

import base64
import hashlib
import subprocess
import tempfile
from functools import cache, lru_cache
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from fuzz import material
from itlives.core.signatures import read_signature
from itlives.language.public_keys import fingerprint, public_key
from itlives.language.refusal import Refusal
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
    """Real keys and signatures. The private halves go with their folder."""
    found = []
    with tempfile.TemporaryDirectory() as folder:
        for kind, bits in KEYS:
            key = Path(folder, f"{kind}{bits}")
            repo.run("ssh-keygen", "-q", "-t", kind, "-b", bits, "-N", "", "-C", "a", "-f", key)
            found.append(key.with_suffix(".pub").read_bytes())
            for hashing in ("sha256", "sha512"):
                sign = ("-Y", "sign", "-f", key, "-n", "itlives", "-O", f"hashalg={hashing}")
                done = repo.run("ssh-keygen", *sign, input=CONTENT.decode(), env=NO_AGENT)
                found.append(done.stdout.encode())
    return found


def words():
    return [*NAMES, *material.SIGNS, BEGIN.decode(), END.decode(), "\r\n", "=", "AAAA"]


def mutate(data, rng):
    """Beneath the base64, where the lengths are kept right."""
    if rng.random() < 0.03:
        return material.stretched(data, rng)
    if rng.random() < 0.03:
        return home_made(rng)
    try:
        if data.startswith(BEGIN):
            blob = base64.b64decode(data.removeprefix(BEGIN).partition(b"-")[0])
            return armoured(altered(blob.removeprefix(HEAD), rng))
        kind, encoded, *_ = data.split()
        kind = rng.choice([kind] * 9 + [rng.choice(NAMES).encode()])
        return kind + b" " + base64.b64encode(altered(base64.b64decode(encoded), rng))
    except ValueError:
        return rng.choice(seeds())


def home_made(rng):
    """Odd fields under a true signature, or the neutral point's, which anyone can make."""
    namespace, reserved = (rng.choice(["", "itlives", *material.SIGNS]).encode() for _ in "12")
    hashing = rng.choice(["sha256", "sha512", "sha384", "sha1"])
    fields = [namespace, reserved, hashing.encode()]
    as_signed = [namespace, rng.choice([b"", reserved]), hashing.encode()]
    signer = Ed25519PrivateKey.from_private_bytes(rng.randbytes(32))
    key = signer.public_key().public_bytes_raw()
    seal = signer.sign(b"SSHSIG" + joined([*as_signed, hashlib.new(hashing, CONTENT).digest()]))
    if rng.random() < 0.1:
        key, seal = b"\1".ljust(32, b"\0"), b"\1".ljust(64, b"\0")
    key, seal = (joined([b"ssh-ed25519", each]) for each in (key, seal))
    return armoured(joined([key, *fields, seal]))


def armoured(blob):
    return BEGIN + base64.encodebytes(HEAD + blob) + END


def joined(parts):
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
            # The edges of a number, and points that are at infinity, compressed or of low order.
            *(bytes(size), b"\xff" * size, b"\1".ljust(size, b"\0"), rng.randbytes(1)),
            *(b"\2" + blob[1 : size // 2 + 1], blob * 5),
        ]
    )


def strings(blob):
    """Empty unless it is all strings that follow their lengths."""
    found = []
    while blob:
        end = 4 + int.from_bytes(blob[:4])
        if end > len(blob):
            return []
        found.append(blob[4:end])
        blob = blob[end:]
    return found


def run(data):
    signature = read_signature(data, CONTENT)
    if not signature.fault:
        assert public_key(signature.key) == signature.key
        namespace = signature.namespace.encode(errors="surrogateescape")
        armour = data.replace(b"\r\n", b"\n")  # We take CRLF, which OpenSSH 9.2 does not.
        said = ssh_keygen(armour, "-Y", "check-novalidate", "-n", namespace, "-s")
        assert fingerprint(signature.key) in said, "ssh-keygen accepts it too, from the same key."
        assert read_signature(data, CONTENT + b"#").fault, "It fits no other file."
        return "good-signature"
    assert signature.fault.encode() and not signature.key
    try:
        key = public_key(data.decode(errors="ignore"))
    except Refusal as refusal:
        assert refusal.reason.encode() and data not in seeds()
        return "altered" if "altered" in signature.fault else "refused"
    assert fingerprint(key) in ssh_keygen(key.encode(), "-l", "-f"), "ssh-keygen reads it alike."
    return "good-key"


@lru_cache(maxsize=1024)
def ssh_keygen(file, *arguments):
    """What it prints, or nothing if it fails."""
    with tempfile.NamedTemporaryFile() as saved:
        Path(saved.name).write_bytes(file)
        command = ["ssh-keygen", *arguments, saved.name]
        done = subprocess.run(command, input=CONTENT, capture_output=True, timeout=60)
    return "" if done.returncode else done.stdout.decode(errors="replace")
