"""The real cipher's keys, and the stand-in for practice, whose work no real game accepts."""

import base64
import sys

import pytest
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.practice_cipher import PRACTICE
from itlives.rules.refusal import Refusal
from support.rumble import RumbleDriver

ATTACK = {"attack bob": 50}


def in_round_1():
    return RumbleDriver().open("alice", "bob").start_gameplay()


def test_private_keys_are_derived_with_hkdf():
    expected = HKDF(SHA256(), 32, salt=None, info=b"itlives:rumble:3:x").derive(b"secret")
    assert sealing.Secret(b"secret", "x").private_key("rumble", 3) == expected.hex()


def test_a_practice_match_needs_no_library(monkeypatch):
    for name in [name for name in sys.modules if name.startswith("cryptography")] + ["pyhpke"]:
        monkeypatch.setitem(sys.modules, name, None)
    with sealing.using(PRACTICE):
        assert in_round_1().energies_after(alice=ATTACK) == (100, 50)


def test_a_real_game_refuses_practice_keys_and_seals():
    with sealing.using(PRACTICE):
        practice = in_round_1()
        key, orders = practice.state["phase"]["key"], practice.sealed("alice", ATTACK)
    in_round_1().refuse("bad-value", "alice", "allocate", **orders)
    RumbleDriver().open("alice", "bob").refuse("bad-value", "sam", "open-phase", phase=1, key=key)


def test_practice_neither_seals_to_a_real_key_nor_derives_one():
    real = in_round_1()
    private_key = real.contest.private_key(real.secret)
    with sealing.using(PRACTICE):
        assert real.secret.private_key("rumble", 1) != private_key
        with pytest.raises(Refusal, match="opened in the real game"):
            real.sealed("alice", ATTACK)


def test_a_seal_that_one_cipher_has_opened_stays_shut_for_the_other():
    real = in_round_1()
    seal = base64.b64decode(real.sealed("alice", ATTACK)["sealed"])
    private_key = real.contest.private_key(real.secret)
    assert real.contest.unseal("alice", seal, private_key).startswith(b"attack bob: 50")
    with sealing.using(PRACTICE), pytest.raises(Refusal, match="does not open"):
        real.contest.unseal("alice", seal, private_key)
