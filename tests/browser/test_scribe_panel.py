"""A human Scribe's work, through the calls of their panel."""

import gzip
import html
import json

import pytest
import yaml

from itlives.browser.api import Engine
from itlives.history.repository import Repository
from itlives.site.publication import Publication, Settings
from support.browser_engine import PageEngine
from support.duties import scribes_move, scribes_reply, shelleys_panel
from support.game import FOUND, Game
from support.repo import Repo
from support.rumble import SECRET, RumbleDriver
from support.sealed import open_auction

OTHER_SECRET = "ab" * 32
NOTHING_DUE = {"fault": "Nothing is due from the Scribe now."}


def work(engine, secret=SECRET):
    return html.unescape(engine.call("scribe.work", game="rumble", secret=secret))


def page_of(driver):
    return PageEngine(driver.game.ledger, "mary")


def with_all_orders(*logins, game=None):
    driver = RumbleDriver(game).open("alice", "bob", *logins).equip_alice(None)
    driver.order("alice", {"use s1 at bob": 7})
    driver.order("bob", {"attack alice": 10})
    return driver


def test_the_page_writes_the_same_moves_as_the_terminal():
    driver = RumbleDriver().open("alice", "bob")

    def assert_next(expected):
        text = scribes_move(driver.game.ledger)
        assert yaml.safe_load(text) == expected(driver.secret)
        driver.game.play(text)

    assert_next(driver.contest.open_keys)
    driver.order("alice", {"attack bob": 5})
    assert scribes_reply(page_of(driver)) == NOTHING_DUE
    assert "<b>alice</b>: attack bob: 5" in work(page_of(driver))
    driver.order("bob", {})
    assert_next(driver.contest.freeze_keys)
    assert_next(driver.contest.reveal_keys)
    assert driver.energy == {"alice": 100, "bob": 95}


def test_no_key_is_given_out_until_the_freeze_has_played():
    driver = with_all_orders(game=Game(FOUND))
    private_key, freeze = driver.contest.private_key(driver.secret), driver.freeze_move()
    queued = page_of(driver)
    queued.session.outlook = queued.session.landed.then(freeze)
    driver.game.start()
    driver.game.join("alice")
    driver.game.send("player: alice\nmove: loot")
    assert driver.game.send(freeze)["status"] == "waiting"
    for engine in (queued, page_of(driver)):
        assert scribes_reply(engine) == NOTHING_DUE
        assert "on its way" in work(engine) and private_key not in work(engine)
    driver.game.roll()
    assert private_key in scribes_move(driver.game.ledger, adjust=[])


@pytest.mark.sweep
def test_a_site_built_from_a_clone_gives_out_no_key_until_the_freeze_is_pushed(tmp_path):
    driver = with_all_orders()
    home = Repo.empty(tmp_path / "home")
    home.commit({path: text for files in driver.game.landed for path, text in files.items()})
    clone = home.clone(tmp_path / "clone")
    clone.commit({"moves/zz-freeze.yml": driver.freeze_move()})

    def reply():
        files = Publication(Repository(clone.path), Settings()).files()
        (state,) = (data for name, data in files.items() if name.startswith("assets/engine/state"))
        engine = Engine(gzip.decompress(state).decode(), "")
        engine.session.login = "mary"
        arguments = {"game": "rumble", "secret": SECRET, "typed": {}, "adjust": []}
        return engine.call("scribe.move", json.dumps(arguments))

    private_key = driver.contest.private_key(driver.secret)
    withheld = reply()
    assert "Push it" in withheld and private_key not in withheld
    home.git("config", "receive.denyCurrentBranch", "updateInstead")
    clone.git("push", "-q")
    assert private_key in reply()


def test_a_scribe_who_fights_adds_orders_that_the_sheet_checks():
    driver = with_all_orders("mary")
    reply = scribes_reply(page_of(driver), typed={"defense": "60", "attack bob": "50"})
    assert reply["sheet"]["total"] == "110 of 100, 10 too much" and "move" not in reply
    freeze = scribes_move(driver.game.ledger, typed={"attack bob": "50"})
    assert yaml.safe_load(freeze)["seen"] == "2"
    driver.game.play(freeze)
    driver.game.play(scribes_move(driver.game.ledger, adjust=[]))
    assert driver.energy["bob"] == 50


def test_a_power_in_prose_must_be_carried_out_or_declined():
    driver = with_all_orders()
    driver.game.play(driver.freeze_move())
    assert "Add what the Powers in prose do" in scribes_reply(page_of(driver))["fault"]
    row = {"power": "s1", "target": "bob", "defense": "", "energy": "-5", "reason": "It bites."}
    driver.game.play(scribes_move(driver.game.ledger, adjust=[row]))
    assert driver.energy == {"alice": 90, "bob": 95}


@pytest.mark.parametrize(
    ("secret", "fault"),
    [("hunter2", "64 hex digits"), (OTHER_SECRET, "not the secret that opened")],
)
def test_a_wrong_secret_is_refused(secret, fault):
    engine = page_of(with_all_orders())
    assert fault in engine.call("scribe.check_secret", game="rumble", secret=secret)
    assert fault in work(engine, secret) and fault in scribes_reply(engine, secret=secret)["fault"]
    assert engine.call("scribe.check_secret", game="rumble", secret=SECRET.upper()) is None


def test_a_new_secret_is_offered_only_while_no_phase_is_open():
    driver = RumbleDriver().open("alice", "bob")
    assert "Make a new secret" in work(page_of(driver), None)
    driver.begin()
    assert "Make a new secret" not in work(page_of(driver), None)


def test_after_an_early_reveal_only_a_restart_is_offered():
    driver = with_all_orders()
    keys = {"private-key": driver.contest.private_key(driver.secret), "next-key": OTHER_SECRET}
    driver.refuse("key-is-out", "mary", "reveal", phase=driver.state["phase"]["number"], **keys)
    assert "published before the freeze" in scribes_reply(page_of(driver))["fault"]
    driver.game.play(shelleys_panel(driver.game.ledger)[1]["Restart the phase"])


def test_a_rulebooks_sealed_phase_has_the_same_steps():
    auction = open_auction()
    auction.play("mary", "restart-phase", scribe="dave", reason="By hand")

    def step():
        auction.game.play(scribes_move(auction.game.ledger, "dave", game="it-lives"))

    step()
    auction.secret = RumbleDriver(auction.game).secret
    auction.send("bob", "place-bid", amount="37")
    auction.send("carol", "place-bid", amount="36")
    step(), step()
    assert auction.game.player("bob")["gold"] == 13
