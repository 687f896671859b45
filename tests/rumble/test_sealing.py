import base64
import json

import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey

from itlives.core import sealing
from itlives.games.rumble import sheets
from support.game import OPEN, Game
from support.rumble import Bout, events

BLOW = {"attack carol": 50}
SHUT = "The seal does not open, as when it is made for another player or phase."
UNREADABLE = "What is in the seal can't be read as orders."
LOW_ORDER = ["00" * 32, "01" + "00" * 31, "ec" + "ff" * 30 + "7f"]


def started(game=None):
    return Bout(game).open("alice", "bob", "carol").arm()


@pytest.fixture
def bout():
    return started()


def seal_of(bout, text, ledger="test", match=1, phase=1, player="alice"):
    """Made by hand, and to the right key, so that only its text or its binding can be wrong."""
    key = X25519PublicKey.from_public_bytes(bytes.fromhex(bout.state["phase"]["key"]))
    info = f"itlives:rumble:{match}:{phase}:{player}:{ledger}".encode()
    return sealing.suite().encrypt(text.ljust(1024, b"\n"), key, info)


def why_void(bout, seal):
    """It is sent as alice's. It must hurt nobody, and the log must say so."""
    sealed = seal if isinstance(seal, str) else base64.b64encode(seal).decode()
    bout.play("alice", "allocate", phase=bout.state["phase"]["number"], sealed=sealed)
    entry = bout.close()
    ((login, reason),) = events(entry, "orders-voided", "player", "reason")
    assert (login, set(bout.energy.values())) == ("alice", {100})
    assert "alice sent orders that count as none (" in entry["sentence"]
    assert reason[1:-1] in entry["sentence"]
    return reason


def test_a_seal_made_by_hand_opens_even_when_it_is_broken_into_lines(bout):
    sealed = base64.encodebytes(seal_of(bout, b"attack carol: 50")).decode()
    bout.play("alice", "allocate", phase=1, sealed=sealed)
    assert bout.after() == (100, 100, 50)


def test_a_rivals_copied_seal_does_not_open(bout):
    assert why_void(bout, bout.sealed("bob", BLOW)["sealed"]) == SHUT


@pytest.mark.parametrize(
    "other", [{"ledger": "fork"}, {"match": 2}, {"phase": 2}, {"player": "bob"}]
)
def test_a_seal_is_bound_to_its_ledger_match_phase_and_player(bout, other):
    assert why_void(bout, seal_of(bout, b"attack carol: 50", **other)) == SHUT


def test_a_seal_from_an_earlier_phase_or_match_or_another_ledger_does_not_open(bout):
    old = bout.sealed("alice", BLOW)["sealed"]
    bout.close()
    assert why_void(bout, old) == SHUT
    bout.play("mary", "abandon-match", reason="Again")
    assert why_void(started(bout.game), old) == SHUT
    assert why_void(started(Game(OPEN.replace("id: test", "id: fork"))), old) == SHUT


@pytest.mark.parametrize("place", [0, 31, 32, 600, -1])
def test_a_tampered_seal_does_not_open(bout, place):
    seal = bytearray(seal_of(bout, b"attack carol: 50"))
    seal[place] ^= 0x80
    assert why_void(bout, seal) == SHUT


@pytest.mark.parametrize("key", LOW_ORDER)
def test_a_seal_from_a_low_order_key_does_not_open(bout, key):
    assert why_void(bout, bytes.fromhex(key) + bytes(1040)) == SHUT


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (b"\xff\x00" * 512, UNREADABLE),
        (b"attack carol: -5", UNREADABLE),
        (b"attack carol: 5\nattack carol: 6", UNREADABLE),
        (b"attack carol: 5\n\x1b[2J: 1", UNREADABLE),
        (b"attack carol: " + b"9" * 900, UNREADABLE),
        (b"attack carol: 101", '"attack carol" can\'t be 101.'),
        (b"attack carol: 60\ndefense: 41", "The spending comes to 101, and the most is 100."),
        (b"attack carol: 5\nattack alice: 1", '"attack alice" can\'t be ordered now.'),
        (b"attack carol: 5\nattack mary: 1", '"attack mary" can\'t be ordered now.'),
        (b"attack carol: 5\nbid s1: 1", '"bid s1" can\'t be ordered now.'),
    ],
    ids=range(10),
)
def test_garbage_or_a_broken_rule_in_a_good_seal_voids_all_of_it(bout, text, reason):
    assert why_void(bout, seal_of(bout, text)) == reason


@pytest.mark.parametrize("sealed", ["attack bob 5", "A" * 1428, "A" * 1432, "A" * 1434 + "=="])
def test_what_has_not_the_shape_of_a_seal_is_refused_at_once(bout, sealed):
    bout.refuse("bad-value", "alice", "allocate", phase=1, sealed=sealed)


def test_orders_in_the_clear_are_refused(bout):
    entry = bout.refuse("unknown-key", "alice", "allocate", defense=5, **bout.sealed("alice", {}))
    assert "Orders are secret" in entry["reason"]


def test_every_seal_has_one_length_and_no_two_are_alike(bout):
    full = {box.name: 33 for box in sheets.sheet(bout.ring, bout.ring.match, "alice").boxes}
    seals = {bout.sealed("alice", orders)["sealed"] for orders in ({}, {}, BLOW, full)}
    assert [len(seal) for seal in seals] == [1432] * 4


@pytest.mark.parametrize("stage", ["auction", "gameplay"])
def test_before_the_reveal_the_state_and_the_log_are_the_same_whatever_was_ordered(stage):
    published = set()
    for orders in ({}, BLOW, {"bid s1": 50}, {"defense": 999}):
        bout = Bout().open("alice", "carol", "mary", lots=int(stage == "auction"))
        bout.create("alice", "Flight")
        bout.begin()
        bout.order("alice", orders, checked=False)
        bout.wait(3)
        own = bout.sealed("mary", orders, False) if stage == "gameplay" else {"phase": 1}
        bout.play("mary", "freeze", **own)
        published.add(json.dumps([bout.game.state, bout.game.log]))
    assert len(published) == 1


def keys(bout, phase=1, private=1, following=2):
    return {
        "phase": phase,
        "private_key": bout.secret.private_key("rumble", private),
        "next_key": bout.secret.public_key("rumble", following),
    }


def test_a_reveal_before_the_freeze_is_refused(bout):
    bout.wait(3)
    bout.refuse("key-is-out", "mary", "reveal", **keys(bout))


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"private": 1}, "wrong-private-key"),
        ({"private": 3}, "wrong-private-key"),
        ({"following": 1}, "stale-key"),
        ({"following": 2}, "stale-key"),
        ({"phase": 1}, "stale-phase"),
    ],
)
def test_a_wrong_or_stale_key_is_refused(bout, wrong, code):
    bout.close()
    bout.wait(3)
    bout.refuse("stale-phase", "mary", "freeze", phase=1)
    bout.play("mary", "freeze", phase=2)
    right = {"phase": 2, "private": 2, "following": 3}
    bout.refuse(code, "mary", "reveal", **keys(bout, **right | wrong))
    bout.play("mary", "reveal", **keys(bout, **right))


def test_a_key_that_was_published_in_an_earlier_match_is_stale(bout):
    bout.close()
    bout.play("mary", "abandon-match", reason="Again")
    bout.open("alice", "bob")
    bout.refuse("stale-key", "mary", "open-phase", phase=3, key=bout.secret.public_key("rumble", 1))


@pytest.mark.parametrize("key", [*LOW_ORDER, "5e", "zz" * 32])
def test_a_key_to_which_nothing_can_be_sealed_is_refused(bout, key):
    Bout().open("alice", "bob").refuse("bad-value", "mary", "open-phase", phase=1, key=key)
    bout.wait(3)
    bout.play("mary", "freeze", phase=1)
    bout.refuse("bad-value", "mary", "reveal", **keys(bout) | {"next_key": key})
