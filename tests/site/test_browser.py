"""Reading the site in Chromium."""

import pytest
from playwright.sync_api import expect

from support.browser import (
    DESKTOP,
    OPEN_ALL_DETAILS,
    PHONE,
    addresses,
    open_drawn,
    overflows,
    serious_findings,
)
from support.site import HOSTILE

# One page of each kind.
KINDS = ["", "players/", "market/", "parts/", "rounds/", "rounds/1/", "ndays/", "ndays/1/", "slab/"]
KINDS += ["play/", "unplayed/", "rulebook/history/", "audit/"]


def assert_pages_fit(page, page_addresses):
    sizes = [PHONE, DESKTOP]
    for address in page_addresses:
        page.goto(f"./{address}/")
        page.evaluate(OPEN_ALL_DETAILS)
        assert page.locator("article h1").count() == 1, address
        for size in sizes:
            page.set_viewport_size(size)
            assert overflows(page) == [], (address, size)
        sizes.reverse()  # The next page starts at the size that the window has now.


@pytest.mark.parametrize("game", ["hostile", "empty"])
def test_every_page_loads_cleanly_and_fits(visit, request, game):
    repo = request.getfixturevalue(game)
    # The manual is the same in every game.
    listed = [each for each in addresses(repo) if game == "empty" or "manual/" not in each]
    assert_pages_fit(visit(repo), listed)


def test_fifty_players_with_long_names_fit(visit, crowded):
    logins = list(crowded.json("state")["it_lives"]["players"])
    page = visit(crowded, "players/")
    assert page.locator(".il-portrait").count() == len(logins) > 45
    own = [f"players/{logins[0]}", f"play/{logins[0]}", "play/mary"]
    assert_pages_fit(page, [*(each.rstrip("/") or "." for each in KINDS), *own])


def test_axe_finds_nothing_serious_on_a_wide_screen_in_the_light_theme(visit, exhibition):
    """`test_reading_everywhere.py` has the dark theme on a phone."""
    page = visit(exhibition, viewport=DESKTOP)
    others = ["players/carmilla_bot/", "play/shelley_bot/", "rulebook/", "manual/playing/"]
    for address in [*KINDS, *others, "404.html"]:
        page.goto(f"./{address}")
        page.evaluate(OPEN_ALL_DETAILS)
        assert serious_findings(page) == [], address


@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", DESKTOP)])
def test_axe_finds_nothing_serious_in_a_players_forms(visit, exhibition, scheme, size):
    page = visit(exhibition, "play/igor_bot/?move=loot", color_scheme=scheme, viewport=size)
    page.get_by_role("button", name="Add this Move").click()
    page.evaluate(OPEN_ALL_DETAILS)
    assert serious_findings(page) == []


def test_axe_finds_nothing_serious_in_hostile_text(visit, hostile):
    page = visit(hostile)
    for address in ("", "players/mary/", "play/mary/", "ndays/1/", "slab/", "unplayed/"):
        page.goto(f"./{address}")
        assert serious_findings(page) == [], address


@pytest.mark.tour
def test_the_front_page_tells_the_game_on_a_phones_first_screen(visit, four_games):
    page = visit(four_games)
    for words in ("Mad doctors rob graves", "Join the game", "Build a Creature", "74 to 73"):
        expect(page.get_by_text(words).first).to_be_in_viewport(ratio=1)
    expect(page.locator(".il-dateline").get_by_text("stormy")).to_be_in_viewport()


def test_every_drawing_has_something_in_it(visit, hostile):
    page = visit(hostile)
    for address in ("", "parts/", "play/mary/", "players/mary/"):
        open_drawn(page, address)


@pytest.mark.tour
def test_a_reader_can_follow_the_menu_to_a_creature(visit, hostile):
    page = visit(hostile)
    assert page.title() == f"</title>{HOSTILE}"
    page.locator(".md-tabs summary", has_text="It Lives!").click()
    page.locator(".md-tabs").get_by_role("link", name="Creatures").click()
    page.locator("article").get_by_role("link", name="index.html").first.click()
    expect(page.locator("#creature")).to_have_text(HOSTILE)


@pytest.mark.tour
def test_search_shows_players_text_as_text(visit, hostile):
    page = visit(hostile, viewport=DESKTOP)
    page.get_by_role("textbox", name="Search").press_sequentially("onerror")
    results = page.locator(".md-search-result__list")
    expect(results).to_contain_text("<img src=x")
    assert results.locator("img").count() == 0


def test_the_search_index_is_fetched_only_when_the_search_is_opened(visit, hostile):
    page = visit(hostile, "ndays/1/", viewport=DESKTOP)
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert fetched and not any("search_index" in name or "sitemap" in name for name in fetched)
    page.get_by_role("textbox", name="Search").press_sequentially("torches")
    expect(page.locator(".md-search-result__list")).to_contain_text("Torches")


def test_reading_needs_no_script(visit, four_games):
    page = visit(four_games, "market/", java_script_enabled=False, color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 18, 26)")
    expect(page.get_by_role("link", name="Buy strong arm")).to_be_visible()
    assert page.get_by_role("combobox").count() == 0
    page.goto("./rounds/2/")
    page.get_by_role("navigation", name="The Round's Ndays").get_by_text("Nday 11").click()
    expect(page.locator("#round-2")).to_contain_text("Nday 11, foggy")
    page.get_by_role("link", name="Nday 12 →").first.click()
    expect(page.locator("#round-2")).to_contain_text("Nday 12, stormy")


@pytest.mark.tour
def test_sliding_through_a_round_shows_each_ndays_table(visit, four_games):
    page = visit(four_games, "rounds/1/")
    table, slider = page.locator("#round-1"), page.get_by_role("slider", name="Nday")
    expect(table).to_contain_text("Nday 7, sunny. The final Creatures")
    page.get_by_role("button", name="The Nday before").click()
    expect(table).to_contain_text("Nday 6, sunny")
    slider.press("Home")
    expect(table).to_contain_text("Nday 0, sunny")
    expect(slider).to_have_attribute("aria-valuetext", "Nday 0")
    slider.press("End")
    expect(table).to_contain_text("The final Creatures")
    slider.press("ArrowLeft")
    table.get_by_role("link", name="igor_bot", exact=True).click()
    expect(page.locator("h1")).to_have_text("igor_bot")


@pytest.mark.tour
def test_the_market_sorts_and_filters(visit, four_games):
    page = visit(four_games, "market/")

    def shown():
        return [each.get_attribute("id") for each in page.locator("[data-price]:visible").all()]

    assert shown() == ["p70", "p86", "p89", "p90", "p93", "p95", "p96"]
    page.get_by_label("Order").select_option("Most Speed")
    assert shown() == ["p96", "p86", "p70", "p89", "p90", "p93", "p95"]
    page.get_by_label("Order").select_option("Newest first")
    page.get_by_label("Type").select_option("torso")
    assert shown() == ["p89", "p86", "p70"]
    page.get_by_label("Seller").select_option("renfield_bot")
    expect(page.get_by_text("Showing 0 of 7")).to_be_visible()
    page.goto("./parts/")
    card = page.get_by_role("heading", name="strong arm").locator("..")
    card.get_by_role("link", name="1 on sale").click()
    expect(page.get_by_text("Showing 1 of 7")).to_be_visible()
    assert shown() == ["p95"]


def market_view(page):
    """Return what the Market's controls say, and the listings that it shows."""
    controls = [page.get_by_label(label).input_value() for label in ("Order", "Type")]
    return controls, [it.get_attribute("id") for it in page.locator("[data-price]:visible").all()]


def test_back_reload_and_sharing_keep_the_markets_filters(visit, four_games):
    page = visit(four_games, "market/?from=chat#listings")
    whole = market_view(page)
    page.get_by_label("Order").select_option("Newest first")
    page.get_by_label("Type").select_option("torso")
    chosen = (["-place", "torso"], ["p89", "p86", "p70"])
    assert page.url.endswith("/market/?from=chat&order=-place&type=torso#listings")
    page.locator("#p89 h3 a").click()
    page.wait_for_url("**/parts/*")
    page.go_back()
    assert market_view(page) == chosen
    page.reload()
    assert market_view(page) == chosen
    assert market_view(visit(four_games, page.url.partition("/site/")[2])) == chosen

    # Back within the page, from one of its anchors.
    page.evaluate("location.hash = 'sales'")
    page.get_by_label("Type").select_option("Any")
    page.get_by_label("Order").select_option("Oldest first")
    assert page.url.endswith("/market/?from=chat#sales") and market_view(page) == whole
    page.go_back()
    expect(page.get_by_text("Showing 3 of 7")).to_be_visible()
    assert market_view(page) == chosen

    page.goto("./market/?order=nonsense&type=%22")
    assert market_view(page) == whole
