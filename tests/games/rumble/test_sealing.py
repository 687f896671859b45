"""Sealed orders: what a seal hides, when it is void, and which keys are refused."""

import base64
import json

import pytest
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey

from itlives.games.rumble import sheets
from support.game import OPEN, Game
from support.rumble import RumbleDriver, event_facts

ATTACK = {"attack carol": 50}
DOES_NOT_OPEN = "The seal does not open, perhaps because it is for another player or phase."
UNREADABLE = "The seal's contents can't be read as orders."
LOW_ORDER_KEYS = ["00" * 32, "01" + "00" * 31, "ec" + "ff" * 30 + "7f"]


def in_round_1(game=None):
    return RumbleDriver(game).open("alice", "bob", "carol").start_gameplay()


@pytest.fixture
def driver():
    return in_round_1()


def handmade_seal(driver, text, ledger="test", match=1, phase=1, player="alice"):
    """Seal `text` to the right key, so that only the text or the binding can be wrong."""
    key = X25519PublicKey.from_public_bytes(bytes.fromhex(driver.state["phase"]["key"]))
    info = f"itlives:rumble:{match}:{phase}:{player}:{ledger}".encode()
    suite = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_128_GCM)
    return suite.encrypt(text.ljust(1024, b"\n"), key, info)


def void_reason(driver, seal):
    """Send a seal as alice's, assert that it is void, and return the reason from the log."""
    sealed = seal if isinstance(seal, str) else base64.b64encode(seal).decode()
    driver.play("alice", "allocate", phase=driver.state["phase"]["number"], sealed=sealed)
    entry = driver.close()
    ((login, reason),) = event_facts(entry, "orders-voided", "player", "reason")
    assert (login, set(driver.energy.values())) == ("alice", {100})
    assert "alice sent orders that count as none (" in entry["sentence"]
    assert reason[1:-1] in entry["sentence"]
    return reason


def test_a_seal_made_by_hand_opens_even_when_it_is_broken_into_lines(driver):
    sealed = base64.encodebytes(handmade_seal(driver, b"attack carol: 50")).decode()
    driver.play("alice", "allocate", phase=1, sealed=sealed)
    assert driver.energies_after() == (100, 100, 50)


def test_a_rivals_copied_seal_does_not_open(driver):
    assert void_reason(driver, driver.sealed("bob", ATTACK)["sealed"]) == DOES_NOT_OPEN


@pytest.mark.parametrize(
    "other", [{"ledger": "fork"}, {"match": 2}, {"phase": 2}, {"player": "bob"}]
)
def test_a_seal_is_bound_to_its_ledger_match_phase_and_player(driver, other):
    assert void_reason(driver, handmade_seal(driver, b"attack carol: 50", **other)) == DOES_NOT_OPEN


def test_a_seal_from_an_earlier_phase_or_match_or_another_ledger_does_not_open(driver):
    old = driver.sealed("alice", ATTACK)["sealed"]
    driver.close()
    assert void_reason(driver, old) == DOES_NOT_OPEN
    driver.play("mary", "abandon-match", reason="Again")
    assert void_reason(in_round_1(driver.game), old) == DOES_NOT_OPEN
    assert void_reason(in_round_1(Game(OPEN.replace("id: test", "id: fork"))), old) == DOES_NOT_OPEN


@pytest.mark.parametrize("index", [0, 31, 32, 600, -1])
def test_a_tampered_seal_does_not_open(driver, index):
    seal = bytearray(handmade_seal(driver, b"attack carol: 50"))
    seal[index] ^= 0x80
    assert void_reason(driver, seal) == DOES_NOT_OPEN


@pytest.mark.parametrize("key", LOW_ORDER_KEYS)
def test_a_seal_from_a_low_order_key_does_not_open(driver, key):
    assert void_reason(driver, bytes.fromhex(key) + bytes(1040)) == DOES_NOT_OPEN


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
def test_garbage_or_a_broken_rule_in_a_good_seal_voids_all_of_it(driver, text, reason):
    assert void_reason(driver, handmade_seal(driver, text)) == reason


@pytest.mark.parametrize("sealed", ["attack bob 5", "A" * 1428, "A" * 1432, "A" * 1434 + "=="])
def test_text_that_is_not_shaped_like_a_seal_is_refused_at_once(driver, sealed):
    driver.refuse("bad-value", "alice", "allocate", phase=1, sealed=sealed)


def test_orders_in_the_clear_are_refused(driver):
    entry = driver.refuse(
        "unknown-key", "alice", "allocate", defense=5, **driver.sealed("alice", {})
    )
    assert "Orders are secret" in entry["reason"]


def test_every_seal_has_one_length_and_no_two_are_alike(driver):
    full = {
        box.name: 33
        for box in sheets.order_sheet(driver.rumble, driver.rumble.match, "alice").boxes
    }
    seals = {driver.sealed("alice", orders)["sealed"] for orders in ({}, {}, ATTACK, full)}
    assert [len(seal) for seal in seals] == [1432] * 4


@pytest.mark.parametrize("stage", ["auction", "gameplay"])
def test_before_the_reveal_the_state_and_the_log_are_the_same_whatever_was_ordered(stage):
    published = set()
    for orders in ({}, ATTACK, {"bid s1": 50}, {"defense": 999}):
        driver = RumbleDriver().open("alice", "carol", "mary", lots=int(stage == "auction"))
        driver.create("alice", "Flight")
        driver.begin()
        driver.order("alice", orders, checked=False)
        driver.wait(3)
        seal = driver.sealed("mary", orders, False) if stage == "gameplay" else {"phase": 1}
        driver.play("mary", "freeze", **seal)
        published.add(json.dumps([driver.game.state, driver.game.log]))
    assert len(published) == 1


def reveal_keys(driver, phase=1, private=1, next_key=2):
    """Return the keys of a reveal. Each argument is the number of the phase to take it from."""
    return {
        "phase": phase,
        "private_key": driver.secret.private_key("rumble", private),
        "next_key": driver.secret.public_key("rumble", next_key),
    }


def test_a_reveal_before_the_freeze_is_refused(driver):
    driver.wait(3)
    driver.refuse("key-is-out", "mary", "reveal", **reveal_keys(driver))


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"private": 1}, "wrong-private-key"),
        ({"private": 3}, "wrong-private-key"),
        ({"next_key": 1}, "stale-key"),
        ({"next_key": 2}, "stale-key"),
        ({"phase": 1}, "stale-phase"),
    ],
)
def test_a_wrong_or_stale_key_is_refused(driver, wrong, code):
    driver.close()
    driver.wait(3)
    driver.refuse("stale-phase", "mary", "freeze", phase=1)
    driver.play("mary", "freeze", phase=2)
    right = {"phase": 2, "private": 2, "next_key": 3}
    driver.refuse(code, "mary", "reveal", **reveal_keys(driver, **right | wrong))
    driver.play("mary", "reveal", **reveal_keys(driver, **right))


def test_a_key_that_was_published_in_an_earlier_match_is_stale(driver):
    driver.close()
    driver.play("mary", "abandon-match", reason="Again")
    driver.open("alice", "bob")
    driver.refuse(
        "stale-key", "mary", "open-phase", phase=3, key=driver.secret.public_key("rumble", 1)
    )


@pytest.mark.parametrize("key", [*LOW_ORDER_KEYS, "5e", "zz" * 32])
def test_a_key_to_which_nothing_can_be_sealed_is_refused(driver, key):
    RumbleDriver().open("alice", "bob").refuse("bad-value", "mary", "open-phase", phase=1, key=key)
    driver.wait(3)
    driver.play("mary", "freeze", phase=1)
    driver.refuse("bad-value", "mary", "reveal", **reveal_keys(driver) | {"next_key": key})
