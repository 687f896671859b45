"""The menu: which tabs a game has, and how they look on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from itlives.site.menu import build_menu
from support.browser import DESKTOP, overflows
from support.game import OPEN, OPEN_2
from support.nomic import enact, play, repeal
from support.repo import PROJECT, Repo
from support.site import GameWithPages

NARROW = {"width": 320, "height": 640}
VISIBLE = ".md-tabs :is(a, summary):visible"
SHARED = ["Rules", "Slab", "Gazette", "Manual"]


def menu_of(game, own_pages=(), replaced=()):
    contents = game.contents()
    present = {page.markdown_path for page in contents.pages} - {*replaced} | {*own_pages}
    return build_menu(contents, own_pages, present)


def tabs_of(game, *args):
    return [tab if isinstance(tab, str) else next(iter(tab)) for tab in menu_of(game, *args)]


def add_game(game, name):
    articles = [{"add move": "wave", "title": "Wave", "effects": [{"tell": "Hello"}]}]
    edits = [{"add game": name, "title": f"The {name}", "text": "Wave.", "articles": articles}]
    return enact(game, json.dumps(edits), to="ledger")


def rows(links):
    return len({link.bounding_box()["y"] for link in links.all()})


@pytest.mark.parametrize("found", [OPEN, OPEN_2], ids=["edition 1", "edition 2"])
def test_a_game_gets_its_tab_when_it_is_first_opened(found):
    game = GameWithPages(found)
    assert tabs_of(game) == ["It Lives!", *SHARED]
    assert re.search("Not yet opened.*Rumble.*Lottery.*Sourcery", game.page("games/"))
    play(game, "mary", "open-draw", game="lottery", price=20, ndays=1)
    play(game, "mary", "draw-winner", game="lottery")
    assert tabs_of(game) == ["It Lives!", "Lottery", *SHARED]
    assert re.search("Played here.*Lottery.*Not yet opened", game.page("games/"))


def test_the_front_page_and_the_list_of_games_say_what_is_going_on_in_each():
    game = GameWithPages(OPEN_2)
    game.start()
    assert "The other games" not in game.page("")
    play(game, "mary", "open-tournament", game="sourcery")
    play(game, "mary", "open-draw", game="lottery", price=20)
    assert re.search("The other games.*Ticket price: 20.*tournament is open", game.page(""))
    cards = "Round 1 is running.*Ticket price: 20.* Sourcery .*tournament is open"
    assert re.search(cards, game.page("games/"))


def test_an_added_game_has_a_tab_until_it_is_closed():
    game = GameWithPages(OPEN_2)
    change = add_game(game, "tug-of-war")
    assert tabs_of(game) == ["It Lives!", "Tug Of War", *SHARED]
    repeal(game, change)
    assert tabs_of(game) == ["It Lives!", *SHARED]
    assert "tug-of-war" in game.page("games/").partition("Closed")[2]


def test_the_shelleys_pages_follow_the_games_unless_they_replace_one_of_ours():
    own, replaced = ["README.md", "about.md", "slab.md"], ["index.md", "slab/index.md"]
    front, about, _, slab, *_ = menu_of(GameWithPages(), own, replaced)
    assert front["It Lives!"][0] == {"Home": "README.md"}
    assert (about, slab) == ("about.md", {"Slab": "slab.md"})


@pytest.mark.sweep
def test_the_menu_is_short_enough_for_thousands_of_pages(four_games):
    html = (four_games.path / "site/ndays/1/index.html").read_text()
    assert len(re.search('<nav class="md-tabs".*?</nav>', html)[0]) < 1000


def test_the_menu_is_one_row_and_marks_where_the_reader_is(visit, four_games):
    page = visit(four_games, viewport=NARROW, java_script_enabled=False)
    for address, marked in {
        "": ["It Lives!", "Home"],
        "rounds/2/": ["It Lives!", "Rounds"],
        "players/igor_bot/": ["It Lives!", "Creatures"],
        "ndays/5/": ["Gazette", "Ndays"],
        "audit/": ["Gazette", "Audit"],
        "rulebook/history/": ["Rules", "Rulebook"],
        "rumble/matches/1/": ["Games", "Rumble"],
        "sourcery/decks/igor_bot/": ["Games", "Sourcery"],
        "play/igor_bot/": ["Play"],
        "manual/games/rumble/": ["Manual"],
    }.items():
        page.goto(f"./{address}")
        current = page.locator(":is(.md-header, .md-tabs) [aria-current]")
        assert list(dict.fromkeys(current.all_text_contents())) == marked, address
        assert rows(page.locator(VISIBLE)) == 1, address
        expect(page.locator(".md-header").get_by_role("link", name="Play")).to_be_in_viewport()


def test_the_menu_is_one_row_at_every_width_of_a_phone(visit, exhibition):
    page = visit(exhibition, "ndays/5/")
    page.evaluate("document.fonts.ready")
    for width in (320, 344, 360, 375, 390, 412, 430, 700):
        page.set_viewport_size(NARROW | {"width": width})
        assert rows(page.locator(VISIBLE)) == 1, width


def test_a_phone_unfolds_the_first_tab_and_the_current_one(visit, four_games):
    page = visit(four_games, "ndays/5/", viewport=NARROW, java_script_enabled=False)
    menu = page.locator(".md-tabs")
    for tab, link, address in (("Gazette", "Audit", "audit"), ("It Lives!", "Market", "market")):
        menu.locator("summary", has_text=tab).click()
        menu.get_by_role("link", name=link).click()
        page.wait_for_url(f"**/site/{address}/")


def test_a_wide_screen_shows_a_few_games_and_the_current_pages_without_a_tap(visit, four_games):
    shown = visit(four_games, "ndays/5/", viewport=DESKTOP).locator(VISIBLE).all_text_contents()
    games, gazette = ["Rumble", "Lottery", "Sourcery"], ["Gazette", "Ndays", "Unplayed", "Audit"]
    assert shown == ["It Lives!", *games, "Rules", "Slab", *gazette, "Manual"]


def test_many_games_and_pages_take_one_row_and_unfold_without_javascript(visit, tmp_path):
    game = GameWithPages(OPEN_2)
    for letter in "abcdefghijkl":
        add_game(game, letter + "w" * 40)
    repo = Repo.empty(tmp_path / "game")
    repo.commit({path: text for files in game.landed for path, text in files.items()})
    repo.write({"mkdocs.yml": (PROJECT / "mkdocs.yml").read_text()})
    repo.write({"ledger/about.md": "# About this castle and all who live in it"})
    repo.mkdocs("build", "--strict", "--no-directory-urls")
    page = visit(repo, f"games/c{'w' * 40}/history/index.html", java_script_enabled=False)
    tabs = page.locator(VISIBLE)
    folded = page.locator(".il-fold + div a")
    for size in (DESKTOP, NARROW):
        page.set_viewport_size(size)
        assert tabs.all_inner_texts() == ["It Lives!", "More", *SHARED] and rows(tabs) == 1
    marked = page.locator(".md-tabs [aria-current]").all_text_contents()
    assert marked == ["More", f"C{'w' * 18}\u2026"]
    page.get_by_text("More", exact=True).first.click()
    assert [link.is_visible() for link in folded.all()] == [True] * 13
    assert overflows(page) == []
    folded.last.click()
    expect(page.locator("h1")).to_contain_text("About this castle")
    page.locator(".md-header").get_by_role("link", name="Play").click()
    assert page.url.endswith("/site/play/index.html")


def test_the_shelleys_own_nav_is_the_menu(visit, repo):
    nav = [
        {"Front": "index.md"},
        {"Elsewhere": "https://example.org/"},
        {"News": [{"Days": "ndays/index.md"}, {"Checks": "audit/index.md"}]},
    ]
    config = (PROJECT / "mkdocs.yml").read_text()
    repo.write({"mkdocs.yml": f"{config}nav: {json.dumps(nav)}\n", "ledger/.gitkeep": ""})
    repo.itlives("build", "--strict")
    menu = visit(repo, "ndays/0/", viewport=DESKTOP).locator(".md-tabs")
    shown = menu.locator("a:visible").all_text_contents()
    assert shown == ["Front", "Elsewhere", "News", "Days", "Checks"]
    assert menu.locator("a[aria-current]").all_text_contents() == ["News", "Days"]
