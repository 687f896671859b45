"""The search, as a reader types into it."""

from playwright.sync_api import expect

from support.browser import DESKTOP, serious_findings
from support.site import HOSTILE, LONG

RESULT = ".md-search-result__item"
_BEST_LINKS = """items => items.map(item => [...item.querySelectorAll('a')]
    .sort((a, b) => b.firstChild.dataset.mdScore - a.firstChild.dataset.mdScore)[0]
    .href.split('/site/').pop())"""


def search(page, query):
    """Type a query, and return the address that each result leads to."""
    box, count = page.get_by_role("textbox", name="Search"), page.locator(".md-search-result__meta")
    box.fill("")
    box.press("End")  # Material reads the box when a key is released.
    expect(count).to_have_text("Type to start searching")
    box.fill(query)
    box.press("End")
    expect(count).to_contain_text("matching")
    return page.locator(RESULT).evaluate_all(_BEST_LINKS)


def test_the_first_result_is_what_the_reader_means(visit, four_games):
    page = visit(four_games, "ndays/1/", viewport=DESKTOP)
    expected = {
        **dict.fromkeys(("Move 38", "move38", "m38", "#38", "move no. 38"), "ndays/1/#m38"),
        **dict.fromkeys(("Nday 2", "day 2", "nday2"), "ndays/2/"),
        **dict.fromkeys(("Round 1", "r1"), "rounds/1/"),
        **dict.fromkeys(("c1", "Change 1"), "slab/#c1"),
        **dict.fromkeys(("Match 1", "rumble match 1"), "rumble/matches/1/"),
        "duel 1": "sourcery/duels/1/",
        "lurching agnes": "ndays/0/#m4",  # It has been renamed since.
        "@igor_bot": "players/igor_bot/",
        "market": "market/",
        "loot": "rulebook/#move-loot",
        "attack": "rulebook/#move-attack",
        "rumble": "rumble/",
        "gold": "rulebook/#attribute-gold",
    }
    assert {query: search(page, query)[0] for query in expected} == expected

    assert "slab/#c3" in search(page, "needle thread")[:2]
    found = search(page, "wooden leg")
    assert "parts/#part-wooden-leg" in found[:2]
    in_manual = [address.startswith("manual/") for address in found[:5]]
    assert any(in_manual) and in_manual == sorted(in_manual)
    assert search(page, "How do I upgrade the engine?")[0].startswith("manual/")

    for kind in ("Move", "Nday", "Round", "c", "Match", "duel"):
        assert not any("9999" in address for address in search(page, f"{kind} 9999"))
    search(page, "Move 9999")
    expect(page.locator(".md-search-result__item").first).to_contain_text("There is no Move 9999")
    assert not any(address.endswith("#m0") for address in search(page, "Move 0"))

    search(page, "Move 4")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#m4")).to_be_in_viewport()


def test_a_result_on_the_same_page_is_scrolled_to_on_a_phone(visit, four_games):
    page = visit(four_games, "ndays/1/")
    page.locator(".md-header__button[for=__search]").click()
    expect(page.locator("[data-md-scrolllock]")).to_have_count(1)
    search(page, "Move 38")
    page.keyboard.press("Enter")
    expect(page.locator("[data-md-scrolllock]")).to_have_count(0)
    expect(page.locator("#m38")).to_be_in_viewport()


def test_names_and_titles_are_shown_as_text_on_a_phone(visit, hostile):
    page = visit(hostile, viewport={"width": 320, "height": 640})
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert [name.split("/")[-1] for name in fetched if "search" in name.split("/site/")[-1]] == [
        "late-search.js"
    ]
    page.locator(".md-header__button[for=__search]").click()
    results = page.locator(".md-search-result__list")
    for query, shown in {"c1": f"c1: {HOSTILE}", HOSTILE: HOSTILE, LONG[:9]: LONG}.items():
        search(page, query)
        expect(results).to_contain_text(shown)
        assert results.locator("img, script").count() == 0
        assert results.evaluate("list => list.scrollWidth <= innerWidth")
    assert search(page, "some[bot]")[0] == "players/some~~bot/"
    assert serious_findings(page) == []
