"""A preview that meets cryptography which the browser lacks says so, and goes on."""

import sys

import pytest

from itlives.ledger.crypto import public_keys
from support import beacons
from support.browser_engine import PageEngine
from support.game import FOUND, Game
from support.keys import Key, registering
from support.rumble import RumbleDriver

JOIN = "player: carol\nmove: join\n"
LOOT = "player: alice\nmove: loot\n"


@pytest.fixture
def open_page(monkeypatch):
    """Return a function that starts a page's engine, with no native cryptography from then on."""

    def start(game):
        engine = PageEngine(game.ledger)
        public_keys.load_key.cache_clear()
        for name in [*sys.modules, "py_arkworks_bls12381"]:
            if name.startswith(("cryptography", "py_arkworks")):
                monkeypatch.setitem(sys.modules, name, None)
        return engine

    return start


def waiting_for_dice(found=FOUND):
    game = Game(found, time=beacons.CHAIN["genesis"] + 100)
    game.start()
    game.join("alice", "bob")
    assert game.send(LOOT)["status"] == "waiting"
    return game


def queue(engine, login, *moves):
    draft = {"path": "moves/draft.yml", "moves": moves}
    return engine.call("play.queue", login=login, handed=[], draft=draft)


def test_a_key_is_left_unchecked_and_the_rest_of_the_page_works(open_page, tmp_path):
    game, key = waiting_for_dice(), Key(tmp_path / "key")
    game.land(key.signed("moves/key.yml", registering("bob", key)))
    engine = open_page(game)
    decree = f"player: mary\nmove: decree\nreason: Lost\ntarget: bob\nkey: {key.line}\n"
    assert "check an SSH key" in engine.call("play.preview", moves=[decree], path="p.yml")["html"]
    verdict = queue(engine, "mary", decree, "player: mary\nmove: join\n")
    assert verdict["draft"] == [None, None] and "check an SSH key" in verdict["warnings"][0]
    assert "Decree" in engine.call("play.menu", login="mary")["menu"]
    given = {"target": "bob", "key": key.line}
    assert engine.call("play.form", game=None, move="decree", given=given)["closed"] is None


def test_a_roll_with_a_beacon_is_left_unchecked(open_page):
    game = waiting_for_dice(beacons.DRAND)
    round_ = game.ledger.queue[0].round
    roll = beacons.roll(game.ledger.queue.covers(), {round_: beacons.signature(round_)})
    verdict = queue(open_page(game), "mary", roll)
    assert verdict["draft"] == [None] and "beacon" in verdict["warnings"][0]


@pytest.mark.parametrize("failure", [None, "It has no X25519."])
def test_a_waiting_reveal_does_not_stop_the_preview(failure):
    driver = RumbleDriver(Game(FOUND)).open("alice", "bob").start_gameplay()
    driver.order("alice", {"attack bob": 9}), driver.order("bob", {})
    driver.game.play(driver.freeze_move())
    driver.game.start()
    driver.game.join("alice")
    driver.game.send(LOOT)
    assert driver.game.send(driver.reveal_move())["status"] == "waiting"
    engine = PageEngine(driver.game.ledger)
    engine.call("cipher.learn", question=["isUsable"], failure=failure)
    assert queue(engine, "carol", JOIN)["draft"] == [None]
    energy = engine.session.now.games["rumble"].match.contestants["bob"].energy
    assert energy == (100 if failure else 91)
