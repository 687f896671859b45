"""The work and the bytes that the site needs for a large game stay within their limits."""

import json

import pytest
from playwright.sync_api import expect

from itlives.site.render import Renderer
from itlives.site.send_target import SendTarget
from support.browser import follow
from support.browser_engine import PageEngine, forms_of
from support.game import Game
from support.play import add, offer, sent
from support.pulls import move
from support.site import GameWithPages, ParsedPage, commit_and_build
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


def test_a_play_page_takes_no_more_work_to_build_with_four_times_the_players():
    def work(players):
        game = game_with_players(players)
        contents = game.contents()
        body = Renderer(contents, SendTarget(), True).body
        first, second = [page for page in contents.pages if page.address.startswith("play/d")][:2]
        body(first)  # The first page fills the caches.
        return sum(calls(lambda: body(second))[1].values())

    assert work(100) < 1.2 * work(25)


def test_a_form_takes_little_more_work_for_ten_times_the_spare_parts():
    def work(spares):
        game = game_with_players(2)
        give_wheels(game, "doctor-0", spares)
        page = PageEngine(game.ledger, "doctor-0")
        _, counts = calls(lambda: page.call("play.form", game="it-lives", move="sell", given={}))
        return sum(counts.values())

    work(25)  # The first form fills the caches.
    assert work(1_000) < 3 * work(100)


def test_a_player_in_a_large_game_can_pick_any_rival():
    (target,) = forms_of(game_with_players(100).ledger, "doctor-95")["attack"].own_fields
    assert (target.control, len(target.options)) == ("suggested", 99)


@pytest.mark.sweep
def test_the_market_pictures_the_cheapest_of_each_part_and_lists_the_others(big_market):
    page = ParsedPage(big_market.path / "site/market/index.html")
    assert sorted(map(int, page.values("data-price"))) == [*range(1, 200), 400]
    assert "wheel: 51 more, from 200 Gold" in page.text
    listed = {part["id"] for part in big_market.json("state")["it_lives"]["market"]}
    assert listed <= set(page.values("id"))


def test_a_listing_far_down_the_market_can_be_found_and_bought(visit, big_market):
    page = visit(big_market, "market/#p13")
    with page.expect_navigation():
        page.locator("#p13").get_by_role("link", name="buy").click()
    follow(page, "alice")
    form = offer(page, "buy")
    expect(form.locator("[name=part]:checked")).to_have_value("p13")
    expect(form).to_contain_text("It costs 250 Gold")
    assert form.locator("[name=part]").count() == 41
    form.get_by_role("button", name="Show more").click()
    expect(form.locator("[name=part]")).to_have_count(81)
    add(page, "buy")
    assert sent(page)[1] == move("alice", "buy\npart: p13\nprice: 250")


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
    forms = forms_of(game.ledger, "alice")
    assert [it.choice.value for it in forms["cancel"].own_fields[0].options] == [last]
    assert len(forms["sell"].own_fields[0].options) == 39
