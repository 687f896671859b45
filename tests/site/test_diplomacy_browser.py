"""Diplomacy's published pages in a browser: stepping, zooming, and fitting a phone."""

import pytest
from playwright.sync_api import expect

from support.browser import OPEN_ALL_DETAILS, overflows, serious_findings
from support.diplomacy_site import campaign, hostile_campaign
from support.site import broken_links, commit_and_build

pytestmark = pytest.mark.sweep

GAME = "diplomacy/games/1/"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return commit_and_build(campaign().game, tmp_path_factory.mktemp("campaign") / "game")


def province(page, name):
    return page.locator(f'[data-layer="provinces"] [data-province="{name}"]')


def zoom_of(page):
    return page.locator("il-map").evaluate("map => map.zoom")


def scroll_of(page):
    return page.locator(".il-map__window").evaluate("it => [it.scrollLeft, it.scrollTop]")


def swipe(page, *fingers):
    """Move each finger from its first point to its second."""
    session = page.context.new_cdp_session(page)
    for step in range(9):
        points = [
            {"x": x + (to_x - x) * step / 8, "y": y + (to_y - y) * step / 8, "id": index}
            for index, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_no_link_is_broken(site):
    assert list(broken_links(site)) == []


def test_stepping_goes_on_when_the_browser_refuses_to_change_the_address(visit, site):
    page, errors = visit(site, GAME), []
    page.on("pageerror", lambda error: errors.append(error))
    page.evaluate(
        "() => { history.replaceState = () => { throw new DOMException('', 'SecurityError') } }"
    )
    for _ in range(2):
        page.get_by_label("A year back").click()
    expect(page.locator(".il-game-steps__shown")).to_contain_text("F sev - bla Failed.")
    assert errors == []


def test_stepping_redraws_the_map_its_owners_its_units_and_its_arrows(visit, site):
    page = visit(site, GAME)
    shown, arrows = page.locator(".il-game-steps__shown"), page.locator("il-map [data-order]")
    expect(province(page, "spa")).to_have_attribute("data-colour", "sky")
    assert (province(page, "lis").count(), arrows.count()) == (1, 0)
    for _ in range(2):
        page.get_by_label("A year back").click()
    expect(shown).to_contain_text("F sev - bla Failed.")
    assert (province(page, "lis").count(), province(page, "por").count()) == (0, 1)
    assert province(page, "spa").get_attribute("data-colour") is None
    assert (arrows.count(), page.locator("il-map [data-failed]").count()) == (10, 2)
    page.get_by_label("The phase").select_option("Fall Retreats 1901")
    expect(page.locator("il-map .il-map__dislodged")).to_have_attribute("data-province", "bur")
    page.reload()
    expect(shown).to_contain_text("A bur - bel")
    page.get_by_label("Next", exact=True).click()
    expect(shown).to_contain_text("France took Belgium and Spain.")
    page.get_by_label("A year on").click()
    expect(province(page, "lis")).to_have_count(1)


def test_without_scripts_there_is_the_last_position_and_every_order(visit, site):
    page = visit(site, GAME, java_script_enabled=False)
    expect(page.locator("il-map .il-map__unit")).to_have_count(24)
    expect(page.get_by_label("Zoom in")).to_be_hidden()
    page.locator("summary", has_text="1901").click()
    expect(page.get_by_text("A mun S A ruh - bur")).to_be_visible()


def test_the_buttons_zoom_a_mouse_drags_and_a_tap_gives_the_title(visit, site):
    page = visit(site, f"{GAME}#now")
    caption = page.locator(".il-map__caption")
    page.locator('.il-map__unit[data-province="mos"]').click()
    expect(caption).to_have_text("Moscow (mos)")
    for _ in range(2):
        page.get_by_label("Zoom in").click()
    expect(page.locator(".il-map__titles")).to_be_visible()
    box, (left, top) = page.locator(".il-map__window").bounding_box(), scroll_of(page)
    page.mouse.move(200, box["y"] + 200)
    page.mouse.down()
    page.mouse.move(140, box["y"] + 160, steps=4)
    page.mouse.up()
    assert scroll_of(page) == pytest.approx([left + 60, top + 40], abs=2)
    expect(caption).to_have_text("Moscow (mos)")
    for _ in range(2):
        page.get_by_label("Zoom out").click()
    assert zoom_of(page) == 1


def test_two_fingers_zoom_the_map_and_one_scrolls_the_page(visit, site):
    page = visit(site, f"{GAME}#now", has_touch=True, is_mobile=True)
    expect(page.get_by_label("Zoom in")).to_be_visible()
    y = page.locator(".il-map__window").bounding_box()["y"] + 250
    swipe(page, ((160, y), (100, y)), ((220, y), (280, y)))
    assert zoom_of(page) == pytest.approx(3, rel=0.1)
    page.locator("il-map").evaluate("map => map.zoomTo(1)")
    before = page.evaluate("scrollY")
    swipe(page, ((200, y), (200, y - 150)))
    page.wait_for_function("before => scrollY > before + 50", arg=before)


def test_the_front_page_is_accessible(visit, site):
    page = visit(site, "diplomacy/#s7", color_scheme="dark")
    expect(page.locator(".il-game-steps__shown")).to_contain_text("A spa - lis")
    page.evaluate(OPEN_ALL_DETAILS)
    assert serious_findings(page) == []


def test_hostile_and_long_titles_run_nothing_and_fit_a_phone(visit, tmp_path):
    site = commit_and_build(hostile_campaign().game, tmp_path / "game")
    page = visit(site)
    for address in ("diplomacy/", f"{GAME}#s1", "diplomacy/rulebook/", "slab/c2/"):
        page.goto(f"./{address}")
        page.evaluate(OPEN_ALL_DETAILS)
        province(page, "spa").dispatch_event("click")
        expect(page.locator(".il-map__caption")).to_have_text("</svg><script>pwn()</script> (spa)")
        assert overflows(page) == [], address
