"""A preview that meets cryptography which the browser lacks says so, and goes on."""

import sys

import pytest

from itlives.browser.web_cipher import WebCipher
from itlives.ledger.crypto import public_keys, sealing
from support import beacons
from support.browser_engine import PageEngine
from support.game import FOUND, Game
from support.keys import Key, registering
from support.rumble import RumbleDriver

JOIN = "player: carol\nmove: join\n"
LOOT = "player: alice\nmove: loot\n"


@pytest.fixture
def open_page(monkeypatch):
    """Return a function that starts a page's session, with no native cryptography from then on."""

    def start(game):
        session = PageEngine(game.ledger).session
        public_keys.load_key.cache_clear()
        for name in [*sys.modules, "py_arkworks_bls12381"]:
            if name.startswith(("cryptography", "py_arkworks")):
                monkeypatch.setitem(sys.modules, name, None)
        return session

    return start


def waiting_for_dice(found=FOUND):
    game = Game(found, time=beacons.CHAIN["genesis"] + 100)
    game.start()
    game.join("alice", "bob")
    assert game.send(LOOT)["status"] == "waiting"
    return game


def test_a_key_is_left_unchecked_and_later_moves_are_still_forecast(open_page, tmp_path):
    game, key = waiting_for_dice(), Key(tmp_path / "key")
    game.land(key.signed("moves/key.yml", registering("bob", key)))
    session = open_page(game)
    decree = f"player: mary\nmove: decree\nreason: Lost\ntarget: bob\nkey: {key.line}\n"
    unchecked, joining = session.forecast(f"{decree}---\n{JOIN.replace('carol', 'mary')}")
    assert (unchecked.status, unchecked.is_unchecked) == ("doubtful", True)
    assert "can't check an SSH key" in unchecked.entry.cause
    assert joining.status == "legal" and not session.outlook.casts_dice(decree)


def test_a_roll_with_a_beacon_is_left_unchecked(open_page):
    game = waiting_for_dice(beacons.DRAND)
    round_ = game.ledger.queue[0].round
    roll = beacons.roll(game.ledger.queue.covers(), {round_: beacons.signature(round_)})
    (forecast,) = open_page(game).forecast(roll)
    assert forecast.is_unchecked and "beacon" in forecast.entry.cause


def test_a_waiting_reveal_does_not_stop_a_browser_that_cannot_open_seals(open_page):
    driver = RumbleDriver(Game(FOUND)).open("alice", "bob").start_gameplay()
    driver.order("alice", {}), driver.order("bob", {})
    driver.game.play(driver.freeze_move())
    driver.game.start()
    driver.game.join("alice")
    driver.game.send(LOOT)
    assert driver.game.send(driver.reveal_move())["status"] == "waiting"
    session, cipher = open_page(driver.game), WebCipher()
    cipher.learn((), None, "It has no X25519.")
    with sealing.using(cipher):
        assert session.forecast(JOIN)[0].status == "legal"
