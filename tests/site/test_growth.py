"""What the site does for a large game is counted, and stays within its bounds."""

import json
import re

import pytest
from markupsafe import Markup, escape
from playwright.sync_api import expect

from itlives.prospects.budget import Budget
from itlives.prospects.menu import menu
from itlives.site.jinja import Environment
from support.browser import DESKTOP, follow
from support.game import Game
from support.play import add, offer, sent
from support.pulls import move
from support.repo import Repo
from support.site import HOSTILE, Page, Watched, committed, menu_of
from support.work import calls


def crowd(players):
    game = Watched()
    game.start()
    game.join(*(f"doctor-{n}" for n in range(players)))
    return game


def hoard(game, login, spares, listings=0):
    """Wheels, of which the first are on sale, each cheaper than the one before."""
    for _ in range(spares // 25):
        game.decree(login, f"grant: [{', '.join(25 * ['wheel'])}]")
    for place, (part, _) in enumerate(game.spares(login)[:listings]):
        game.play(move(login, f"sell\npart: {part}\nprice: {listings - place}"))


def offers_to(game, login):
    return {each.form.name: each for each in menu_of(game, login).offers}


def work(game, login):
    """The function calls that a menu takes, and its cases and choices."""
    menu_of(game, login)  # It fills the caches.
    found, counts = calls(lambda: menu_of(game, login))
    size = sum(len(each.cases) + sum(map(len, each.choices.values())) for each in found.offers)
    return sum(counts.values()), size


def assert_grows_by_less(factor, small, large, login):
    (few, short), (many, long) = work(small, login), work(large, login)
    assert many < factor * few and long <= short


@pytest.fixture(scope="module")
def bazaar(tmp_path_factory):
    game = Game()
    game.start()
    game.join("alice", "bob")
    game.decree("alice", "set: {gold: 500}")
    hoard(game, "bob", 250, listings=250)
    game.decree("bob", "grant: strong arm")
    game.play(move("bob", "sell\npart: strong arm\nprice: 400"))
    game.decree("bob", "grant: wheel")
    return committed(game, tmp_path_factory.mktemp("bazaar"))


def test_a_menu_takes_little_more_work_in_twice_the_crowd():
    small, large = crowd(100), crowd(200)
    for game in (small, large):
        game.decree("doctor-1", "set: {turns: 0}")
    for login in ("doctor-0", "doctor-1", "newcomer"):
        assert_grows_by_less(1.5, small, large, login)


@pytest.mark.sweep
def test_a_menu_takes_little_more_work_for_ten_times_the_hoard():
    small, large = crowd(10), crowd(10)
    hoard(small, "doctor-0", 500, listings=100)
    hoard(large, "doctor-0", 5_000, listings=400)
    for login in ("doctor-0", "doctor-1"):
        assert_grows_by_less(4, small, large, login)
    hoard(large, "doctor-2", 15_000)
    assert_grows_by_less(5, small, large, "doctor-0")


def test_a_table_too_large_to_copy_for_everyone_has_no_odds_that_need_a_copy():
    small, large = crowd(100), crowd(450)
    assert_grows_by_less(1, small, large, "doctor-0")
    odds = [offers_to(game, "doctor-0")["intimidate"].cases[0].odds for game in (small, large)]
    assert [bool(each and each.cost) for each in odds] == [True, False]


def test_a_crowd_is_offered_the_next_rivals_and_may_type_any_other():
    game = crowd(200)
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
    game = crowd(100)
    game.decree("doctor-0", "set: {turns: 0}")
    assert "costs 1 Turn" in offers_to(game, "doctor-0")["attack"].closed
    game.change("- {add move: beg, keys: {target: player}, requires: target.gold > 100}")
    assert not offers_to(game, "doctor-1")["beg"].closed


def test_the_market_draws_the_cheapest_of_each_part_and_lists_the_others(bazaar):
    page = Page(bazaar.path / "site/market/index.html")
    assert sorted(map(int, page.values("data-price"))) == [*range(1, 200), 400]
    assert "wheel: 51 more, from 200 Gold" in page.text
    listed = {part["id"] for part in bazaar.json("state")["it_lives"]["market"]}
    assert listed <= set(page.values("id"))


def test_a_listing_that_is_not_suggested_can_be_found_and_bought(visit, bazaar):
    page = visit(bazaar, "market/#p13")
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


def test_the_part_to_remove_follows_a_suggested_one(visit, bazaar):
    form = offer(visit(bazaar, "play/bob/"), "tinker")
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
        index = committed(game, tmp_path / era).path / "site/search/search_index.json"
        parts = json.loads(index.read_text())["docs"]
        sizes.append((len(parts), sum(len(part["text"].split()) for part in parts)))
    assert sizes[0] == sizes[1]


def test_the_shared_header_searches_and_switches_colours(visit, exhibition):
    assert "md-search" not in (exhibition.path / "site/ndays/1/index.html").read_text()
    page = visit(exhibition, "ndays/1/", viewport=DESKTOP)
    page.get_by_title("Switch to dark").click()
    page.get_by_role("link", name="Nday 2").first.click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_role("textbox", name="Search").press_sequentially("graveyard")
    expect(page.locator(".md-search-result__list")).to_contain_text("Loot")


def test_a_shelleys_own_templates_are_drawn_for_every_page(repo):
    theme = {"name": "material", "font": False, "custom_dir": "own"}
    config = {"site_name": "x", "docs_dir": "ledger", "theme": theme, "plugins": ["itlives"]}
    repo.write({"mkdocs.yml": json.dumps(config), "ledger/.gitkeep": ""})
    repo.write({"own/main.html": "{{ page.url | upper }} {{ page.content }}"})
    repo.mkdocs("build", "--strict")
    assert Page(repo.path / "site/ndays/0/index.html").text.startswith("NDAYS/0/ The Gazette")


@pytest.mark.parametrize("value", [f"{HOSTILE}&'", Markup("<b>"), 7, 0.5, True, None, ["<"]])
def test_templates_escape_just_as_jinja_would(value):
    source = "{% macro m(x) %}{{ x }}{% endmacro %}{% set y %}{{ m(x) }}{% endset %}{{ y }}"
    assert Environment().from_string(source).render(x=value) == escape(value)


def test_a_menu_of_ones_own_leaves_every_page_its_styles_and_the_front_page_its_title(tmp_path):
    repo = Repo.founded(tmp_path / "game")
    config = (repo.path / "mkdocs.yml").read_text()
    repo.commit({"mkdocs.yml": f"{config}nav: [about.md]\n", "ledger/about.md": "# About"})
    repo.itlives("build", "--strict")
    for page in (repo.path / "site").rglob("index.html"):
        links = re.findall(r'(?:href|src)="([^":]*\.(?:css|js))"', page.read_text())
        assert links and all((page.parent / link).exists() for link in links), page
    assert "<title>It Lives!</title>" in (repo.path / "site/index.html").read_text()


def test_a_short_list_has_both_parts_on_sale_and_others(game):
    for _ in range(3):
        game.decree("alice", f"grant: [{', '.join(game.rulebook.templates)}]")
    last = game.spares("alice")[-1][0]
    game.play(f"player: alice\nmove: sell\npart: {last}\nprice: 9")
    offers = {each.form.name: each for each in menu(game.ledger, "alice", Budget(12, 5)).offers}
    assert [each.value for each in offers["cancel"].choices["part"]] == [last]
    assert len(offers["sell"].choices["part"]) == 11
