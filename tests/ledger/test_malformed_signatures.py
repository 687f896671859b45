"""Weak SSH keys and malformed signatures are refused."""

import base64
import hashlib

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from fuzz import signatures
from itlives.ledger.crypto.public_keys import public_key
from itlives.ledger.crypto.signatures import read_signature
from itlives.rules.refusal import Refusal


@pytest.mark.parametrize(
    "point",
    [
        *("00" * 32, "01" + "00" * 31, "01" + "00" * 30 + "80", "ee" + "ff" * 30 + "7f"),
        "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
        "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a",
    ],
)
def test_a_key_for_which_anyone_could_sign_is_refused(point):
    blob = signatures.joined([b"ssh-ed25519", bytes.fromhex(point)])
    with pytest.raises(Refusal, match="damaged"):
        public_key(f"ssh-ed25519 {base64.b64encode(blob).decode()}")


@pytest.mark.parametrize(("namespace", "is_good"), [(b"itlives", True), (b"", False)])
def test_a_signature_needs_a_namespace_as_with_ssh_keygen(namespace, is_good):
    signer, joined = Ed25519PrivateKey.generate(), signatures.joined
    fields = [namespace, b"", b"sha512"]
    seal = signer.sign(b"SSHSIG" + joined([*fields, hashlib.sha512().digest()]))
    key = joined([b"ssh-ed25519", signer.public_key().public_bytes_raw()])
    armour = signatures.armoured(joined([key, *fields, joined([b"ssh-ed25519", seal])]))
    assert (read_signature(armour, b"").error is None) == is_good


def test_a_signatures_last_line_stands_alone_as_with_ssh_keygen():
    armour = signatures.seeds()[1]
    assert not read_signature(armour, signatures.CONTENT).error
    assert read_signature(armour.replace(b"\n-----END", b"-----END"), signatures.CONTENT).error
