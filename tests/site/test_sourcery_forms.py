"""The Play page's plain forms for Sourcery's tournament, in Chromium."""

import pytest
import yaml
from playwright.sync_api import expect

from support.browser import follow
from support.game import Game
from support.play import add, offer, sent
from support.site import commit_and_build
from support.sourcery import creature, duel

KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINdamAGCsQq31Uv+08lkBzoO4XLz2qYjJa8CGmj3B1Ea"


def make_game():
    """Return a game where bob can claim against alice, and dave has a spare and challenges bob."""
    driver = duel(imp=creature(1), wasp=creature(1))
    for _ in range(3):
        driver.play("mary", "new-day")
    driver.enter("dave", "imp")
    driver.play("mary", "decree", reason="test", target="dave", grant=["wasp"])
    driver.play("dave", "challenge", target="bob")
    return driver.game


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return commit_and_build(make_game(), tmp_path_factory.mktemp("tournament"))


def state_after(page, game=None):
    """Return Sourcery's state after the page's Move file has played."""
    game = game or make_game()
    entries = game.send_all(sent(page)[1])
    assert [entry["reason"] for entry in entries if entry["status"] != "played"] == []
    return game.state["sourcery"]


def test_a_challenge_is_shown_and_accepted(visit, built):
    page = visit(built, "play/bob/")
    expect(page.get_by_text("dave has challenged you")).to_be_in_viewport()
    follow(page, "Accept")
    add(page, "challenge")
    assert set(state_after(page)["duels"][1]["players"]) == {"bob", "dave"}


def test_an_overdue_duel_is_shown_and_claimed(visit, built):
    page = visit(built, "play/bob/")
    follow(page, "You may claim it")
    add(page, "claim")
    assert state_after(page)["duels"][0]["ending"] == "claimed"


def test_a_duels_own_page_claims_that_duel(visit, built):
    page = visit(built, "sourcery/duels/1/")
    follow(page, "claim the duel")
    add(page, "claim")
    assert yaml.safe_load(sent(page)[1])["duel"] == 1


def test_a_newcomer_chooses_a_deck_and_joins_the_queue_in_one_file(visit, built):
    page = visit(built, "play/")
    page.get_by_label("Your login").fill("zed")
    page.get_by_role("button", name="Go on").click()
    add(page, "enter-tournament", deck="grove")
    add(page, "join-queue")
    state = state_after(page)
    assert (state["queue"], state["players"]["zed"]["starter"]) == (["zed"], "grove")


def test_a_card_is_swapped_and_a_challenge_withdrawn(visit, built):
    page = visit(built, "play/dave/")
    add(page, "swap-card", remove="imp")
    add(page, "withdraw")
    state = state_after(page)
    assert (state["players"]["dave"]["spares"], state["challenges"]) == ({"imp": 1}, {})


@pytest.mark.parametrize(
    ("login", "move", "number"),
    [("bob", "resign", 1), ("dave", "leave-tournament", None), ("mary", "close-tournament", None)],
)
def test_a_move_that_gives_something_up_must_be_confirmed(visit, built, login, move, number):
    page = visit(built, f"play/{login}/")
    add(page, move)
    expect(page.get_by_text("None yet")).to_be_visible()
    offer(page, move).get_by_label("I mean it").check()
    add(page, move)
    assert yaml.safe_load(sent(page)[1]).get("duel") == number
    assert state_after(page) != make_game().state["sourcery"]


def test_the_shelley_opens_the_tournament(visit, castle):
    page = visit(castle, "play/mary/")
    assert page.locator("[data-offer=decree]").count() == 1
    add(page, "open-tournament")
    assert state_after(page, Game())["running"]


def test_the_shelley_decrees_and_trusts(visit, built):
    page = visit(built, "play/mary/")
    prize = {"target": "dave", "set": "rating: 7", "grant": "wasp"}
    add(page, "decree", game="sourcery", reason="A prize", **prize)
    add(page, "trust-ledger", ledger="elsewhere", key=KEY)
    state = state_after(page)
    dave = state["players"]["dave"]
    assert (dave["rating"], dave["spares"]) == (7, {"wasp": 2})
    assert list(state["trusted"]) == ["elsewhere"]


def test_a_link_to_a_closed_choice_gives_the_reason(visit, built):
    page = visit(built, "play/bob/?game=sourcery&move=challenge&target=alice")
    expect(page.locator("[data-offer=challenge]")).to_contain_text("are duelling already")
