"""The work and the bytes that the site needs for a large game stay within their limits."""

import json

import pytest
from playwright.sync_api import expect

from itlives.preview.budget import Budget
from itlives.preview.menu import build_menu
from support.browser import follow
from support.game import Game
from support.play import add, offer, sent
from support.pulls import move
from support.site import GameWithPages, ParsedPage, commit_and_build, menu_of
from support.work import calls


def game_with_players(players):
    game = GameWithPages()
    game.start()
    game.join(*(f"doctor-{n}" for n in range(players)))
    return game


def give_wheels(game, login, spares, listings=0):
    """Give a player spare wheels, and put the first few on sale at falling prices."""
    for _ in range(spares // 25):
        game.decree(login, f"grant: [{', '.join(25 * ['wheel'])}]")
    for place, (part, _) in enumerate(game.spares(login)[:listings]):
        game.play(move(login, f"sell\npart: {part}\nprice: {listings - place}"))


def offers_to(game, login):
    return {each.move_type.name: each for each in menu_of(game, login).offers}


def menu_work(game, login):
    """Return how many function calls a menu takes, and how many cases and choices it has."""
    menu_of(game, login)  # The first call fills the caches.
    menu, counts = calls(lambda: menu_of(game, login))
    size = sum(len(each.cases) + sum(map(len, each.choices.values())) for each in menu.offers)
    return sum(counts.values()), size


def assert_grows_by_less(factor, small, large, login):
    (few, short), (many, long) = menu_work(small, login), menu_work(large, login)
    assert many < factor * few and long <= short


@pytest.fixture(scope="module")
def big_market(tmp_path_factory):
    game = Game()
    game.start()
    game.join("alice", "bob")
    game.decree("alice", "set: {gold: 500}")
    give_wheels(game, "bob", 250, listings=250)
    game.decree("bob", "grant: strong arm")
    game.play(move("bob", "sell\npart: strong arm\nprice: 400"))
    game.decree("bob", "grant: wheel")
    return commit_and_build(game, tmp_path_factory.mktemp("big_market"))


def test_a_menu_takes_little_more_work_with_twice_the_players():
    small, large = game_with_players(100), game_with_players(200)
    for game in (small, large):
        game.decree("doctor-1", "set: {turns: 0}")
    for login in ("doctor-0", "doctor-1", "newcomer"):
        assert_grows_by_less(1.5, small, large, login)


@pytest.mark.sweep
def test_a_menu_takes_little_more_work_for_ten_times_the_spare_parts():
    small, large = game_with_players(10), game_with_players(10)
    give_wheels(small, "doctor-0", 500, listings=100)
    give_wheels(large, "doctor-0", 5_000, listings=400)
    for login in ("doctor-0", "doctor-1"):
        assert_grows_by_less(4, small, large, login)
    give_wheels(large, "doctor-2", 15_000)
    assert_grows_by_less(5, small, large, "doctor-0")


def test_a_state_too_large_to_copy_for_everyone_has_no_odds_that_need_a_copy():
    small, large = game_with_players(100), game_with_players(450)
    assert_grows_by_less(1, small, large, "doctor-0")
    odds = [offers_to(game, "doctor-0")["intimidate"].cases[0].odds for game in (small, large)]
    assert [bool(each and each.cost) for each in odds] == [True, False]


def test_a_player_in_a_large_game_is_offered_the_next_rivals_and_may_type_any_other():
    game = game_with_players(200)
    game.decree("doctor-195", "set: {torches: 9}")
    attack = offers_to(game, "doctor-195")["attack"]
    following = [f"doctor-{n % 200}" for n in range(196, 208)]
    assert [each.value for each in attack.choices["target"]] == following
    assert [case.keys for case in attack.cases] == [*({"target": x} for x in following), {}]
    shown = game.page("play/doctor-195/")
    assert "Pick a suggestion, or type any other" in shown
    assert "lights your tenth torch" in shown
    assert len(offers_to(game, "mary")["decree"].choices["target"]) == 201


def test_a_long_list_is_closed_only_for_a_reason_that_is_not_about_a_choice():
    game = game_with_players(100)
    game.decree("doctor-0", "set: {turns: 0}")
    assert "costs 1 Turn" in offers_to(game, "doctor-0")["attack"].closed
    game.change("- {add move: beg, keys: {target: player}, requires: target.gold > 100}")
    assert not offers_to(game, "doctor-1")["beg"].closed


def test_the_market_pictures_the_cheapest_of_each_part_and_lists_the_others(big_market):
    page = ParsedPage(big_market.path / "site/market/index.html")
    assert sorted(map(int, page.values("data-price"))) == [*range(1, 200), 400]
    assert "wheel: 51 more, from 200 Gold" in page.text
    listed = {part["id"] for part in big_market.json("state")["it_lives"]["market"]}
    assert listed <= set(page.values("id"))


def test_a_listing_that_is_not_suggested_can_be_found_and_bought(visit, big_market):
    page = visit(big_market, "market/#p13")
    with page.expect_navigation():
        page.locator("#p13").get_by_role("link", name="buy").click()
    follow(page, "alice")
    form = offer(page, "buy")
    assert form.locator("datalist option").count() == 40
    expect(form.locator("[name=part]")).to_have_value("p13")
    expect(form.locator("[data-case]:visible")).to_contain_text("The check on your request")
    add(page, "buy")
    add(page, "buy", part="p263")
    assert sent(page)[1].replace('"', "").count("price: 250\n") == 1
    assert "price: 400" in sent(page)[1].replace('"', "")


def test_the_part_to_remove_follows_a_suggested_one(visit, big_market):
    form = offer(visit(big_market, "play/bob/"), "tinker")
    form.locator("[name=attach]").fill("p264")
    expect(form.locator("[name=remove]")).to_have_value("p11")


@pytest.mark.sweep
def test_the_search_index_does_not_grow_with_the_history(tmp_path):
    game, sizes = Game(), []
    for era in ("old", "older"):
        for _ in range(13):
            game.start()
            game.new_day()
            game.change("- {alter move: loot, cost: {turns: 1}}")
            game.play(move("mary", "end-round"))
        (tmp_path / era).mkdir()
        index = commit_and_build(game, tmp_path / era).path / "site/search/search_index.json"
        parts = json.loads(index.read_text())["docs"]
        sizes.append((len(parts), sum(len(part["text"].split()) for part in parts)))
    assert sizes[0] == sizes[1]


def test_a_short_list_has_both_parts_on_sale_and_others(game):
    for _ in range(3):
        game.decree("alice", f"grant: [{', '.join(game.rulebook.templates)}]")
    last = game.spares("alice")[-1][0]
    game.play(f"player: alice\nmove: sell\npart: {last}\nprice: 9")
    offers = {
        each.move_type.name: each for each in build_menu(game.ledger, "alice", Budget(12, 5)).offers
    }
    assert [each.value for each in offers["cancel"].choices["part"]] == [last]
    assert len(offers["sell"].choices["part"]) == 11
