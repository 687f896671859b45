"""The forms for secret orders, through the engine's calls."""

import html

import pytest
import yaml

from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.practice_cipher import PRACTICE
from support.browser_engine import PageEngine
from support.game import FOUND, Game
from support.play import match_with_powers
from support.rumble import RumbleDriver
from support.sealed import open_auction

POISON = """
    spend: 5
    target: opponent
    counters: {doses: 3}
    clauses:
      - {on: use, effects: {lose: {doses: 1}}}
      - {on: round, lasts: 3, effects: {hit: {target: 2}}}
"""


def ask(ledger, call, typed, login="alice", game="rumble", move="allocate"):
    return PageEngine(ledger, login).call(f"sealed.{call}", game=game, move=move, typed=typed)


def form(engine, move="allocate"):
    return html.unescape(engine.call("play.form", game="rumble", move=move, given={})["html"])


def as_file(login, move):
    return yaml.safe_dump({"player": login, "game": "rumble", **move["keys"]})


@pytest.fixture(scope="module")
def ledger():
    return match_with_powers().game.ledger


@pytest.mark.parametrize("text", ["-1", "1.5", "1e1", "ten", "91"])
def test_an_illegal_number_is_not_sealed(ledger, text):
    reply = ask(ledger, "seal", {"defense": text, "attack bob": "5"})
    assert reply["fault"].startswith("Defense (Energy): ") and "move" not in reply
    assert (reply["sheet"]["wrongBox"], reply["sheet"]["total"]) == ("defense", "5 of 90, 85 left")


def test_too_large_a_sum_is_not_sealed(ledger):
    reply = ask(ledger, "seal", {"defense": "50", "attack bob": "41"})
    assert "comes to 91, and the most is 90" in reply["fault"] and "move" not in reply


def test_all_seals_have_one_length_and_no_two_are_alike(ledger):
    engine, request = PageEngine(ledger, "alice"), {"game": "rumble", "move": "allocate"}
    moves = [
        engine.call("sealed.seal", **request, typed=typed)["move"]
        for typed in ({}, {"defense": "1"}, {"defense": "1"})
    ]
    seals = {move["keys"]["sealed"] for move in moves}
    assert len(seals) == 3 and len(set(map(len, seals))) == 1


def test_the_sheet_shows_rivals_powers_with_their_counters_and_lasting_effects():
    driver = RumbleDriver().open("alice", "bob").start_gameplay(bob=POISON)
    driver.close(bob={"use s1 at alice": 1})
    text = form(PageEngine(driver.game.ledger, "alice"))
    assert "BOB: The text of BOB." in text and "Its doses is now 2." in text
    assert "was used 1 time at alice in Round 1, and acts until the end of Round 3." in text


def test_a_form_says_what_happens_to_orders_that_have_landed_and_not_to_queued_ones():
    driver = RumbleDriver().open("alice", "bob")
    driver.create("alice", "Hide")
    driver.begin()
    engine = PageEngine(driver.game.ledger, "alice")
    text = as_file("alice", ask(driver.game.ledger, "seal", {"bid s1": "2"}, move="bid")["move"])
    engine.session.outlook = engine.session.landed.then(text)
    assert "lot 1 are awaited. From Nday 3" in form(engine, "bid")
    driver.game.play(text)
    assert "Those bids stand" in form(PageEngine(driver.game.ledger, "alice"), "bid")


def test_no_sheet_is_shown_for_a_phase_whose_opening_waits_for_dice():
    driver = RumbleDriver(Game(FOUND)).open("alice", "bob")
    for name in ("One", "Two", "Three"):
        driver.create("alice", name), driver.create("bob", f"{name} More")
    opening = driver.game.send(yaml.safe_dump(driver.contest.open_keys(driver.secret)))
    assert opening["status"] == "waiting"
    text = form(PageEngine(driver.game.ledger, "alice"), "bid")
    assert "has not played yet" in text and "data-box" not in text
    assert "move" not in ask(driver.game.ledger, "seal", {}, move="bid")


def test_a_move_in_an_envelope_is_judged_before_it_is_sealed():
    ledger, request = open_auction().game.ledger, ("bob", "it-lives", "place-bid")
    assert "only 50 Gold" in ask(ledger, "seal", {"amount": "51"}, *request)["fault"]
    move = ask(ledger, "seal", {"amount": "50"}, *request)["move"]
    assert (move["title"], move["keys"]["move"]) == ("Send a Sealed Order", "sealed-order")


def test_practice_seals_with_the_stand_in():
    with sealing.using(PRACTICE):
        driver = RumbleDriver().open("alice", "bob").start_gameplay()
        engine = PageEngine(driver.game.ledger, "alice")
        engine.session.is_practice = True
        reply = engine.call(
            "sealed.seal", game="rumble", move="allocate", typed={"attack bob": "7"}
        )
        driver.game.play(as_file("alice", reply["move"]))
        assert driver.energies_after() == (100, 93)
