"""The practice page in a browser. tests/browser/test_practice.py tests the game behind it."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from support.browser import OPEN_ALL_DETAILS, follow, overflows, serious_findings


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    """The same dice fall in every run."""
    monkeypatch.setattr("itlives.browser.calls.practice.Random", lambda _: Random(1))


def settled(page):
    page.wait_for_function(
        """() => document.querySelector('[data-loading]').hidden
            && !document.querySelector('[aria-busy=true]')"""
    )
    return page


def tap(page, name):
    settled(page).get_by_role("button", name=name).first.click()
    return settled(page)


def part(page, name):
    return page.locator(f"[data-drawn={name}]")


def test_a_stranger_follows_the_guide_from_the_front_page(visit, castle):
    page = visit(castle)
    expect(page.get_by_role("link", name="Try it now")).to_be_in_viewport(ratio=1)
    follow(page, "Try it now")
    assert page.title().startswith("Practice (not the real game)")
    for button, told in (("Join…", "visitor joined"), ("Loot the Graveyard…", "visitor looted")):
        tap(tap(page, button), "Play this Move")
        expect(part(page, "news").get_by_text(told).first).to_be_in_viewport()
    tap(page, "Next Nday")
    expect(page.get_by_text("Next step")).to_be_in_viewport()
    expect(page.get_by_text("Not the real game", exact=True)).to_be_in_viewport()
    assert not page.get_by_role("link", name="Send").count()
    assert all(
        ":practice:" in key
        for key in page.evaluate("Object.keys(localStorage)")
        if "itlives:" in key
    )


def test_a_game_and_its_undo_outlast_a_reload(visit, castle):
    page = visit(castle, "practice/?game=lottery")
    tap(page, "Next Nday")
    tap(page, "Next Nday")
    page.reload()
    expect(part(page, "heading")).to_contain_text("on Nday 2 of a fresh game")
    expect(page.locator("[data-offer=buy-tickets]")).to_be_visible()
    expect(page.locator("[data-offer=loot]")).to_have_count(0)
    tap(page, "Undo")
    expect(part(page, "heading")).to_contain_text("on Nday 1 of")


def test_a_remembered_player_tries_a_change_from_the_slab(visit, nomic):
    page = visit(nomic, "play/alice/?me")
    page.wait_for_function("Object.keys(localStorage).some(key => key.endsWith(':player'))")
    page.goto("./slab/")
    follow(page, "Try it: c16")
    expect(part(page, "heading")).to_contain_text("You are alice")
    expect(part(page, "news")).to_contain_text("applied Change c16")
    settled(page).evaluate(OPEN_ALL_DETAILS)
    assert (overflows(settled(page)), serious_findings(page)) == ([], [])
    tap(page, "Next Nday").reload()
    expect(part(page, "news")).to_contain_text("began")
    follow(page, "Vote on c16 in the real game")
    assert page.url.endswith("/slab/#c16")


def test_a_link_to_a_form_opens_it_in_practice(visit, nomic):
    page = visit(nomic, "practice/")
    settled(page).get_by_label("Play today's position as").select_option("alice")
    tap(page, "Copy today's position").get_by_role("link", name="Accept").first.click()
    tap(page, "Play this Move")
    expect(part(page, "news")).to_contain_text("accepted")
    assert page.url.endswith("/practice/")


def test_the_page_says_that_it_is_loading_or_why_it_cannot_run(visit, castle):
    expect(visit(castle, "practice/", "starting").get_by_text("Loading the game")).to_be_visible()
    page = visit(castle, "practice/", "none")
    expect(page.get_by_role("alert")).to_contain_text("Practice can't start.")
    expect(page.get_by_role("button", name="Next Nday")).to_be_hidden()


def test_a_sealed_bid_is_revealed_at_once_and_then_forgotten(visit, castle):
    page = visit(castle, "practice/?game=rumble")

    def open_form(move):
        form = settled(page).locator(f"[data-offer={move}]")
        form.locator("summary").first.click()
        form.locator("[data-add]:enabled").wait_for()
        return form

    for move in ("enter-match", "finish-creating"):
        open_form(move).locator("[data-add]").click()
    tap(page, "Next Nday")
    open_form("bid").locator("[data-box]").first.fill("60")
    assert '"60"' in page.evaluate("Object.values(sessionStorage).join()")
    tap(page, "Seal these orders")
    expect(part(page, "news")).to_contain_text("for 60 Energy")
    expect(page.get_by_role("region", name="How you stand")).to_contain_text("40 Energy")
    assert '"60"' not in settled(page).evaluate("Object.values(sessionStorage).join()")


def test_a_visitor_plays_a_village_of_mafia_with_keys_of_its_own(visit, nomic):
    page = visit(nomic, "practice/?game=mafia")
    tap(tap(page, "Enter the Village…"), "Play this Move")
    expect(part(page, "news").get_by_text("Your role is")).to_be_in_viewport()
    page.reload()
    expect(page.locator("[data-area]").get_by_text("Your role is")).to_be_visible()
    assert (overflows(settled(page)), serious_findings(page)) == ([], [])
    story = page.get_by_text("The whole story", exact=True)
    for _ in range(20):
        if story.count():
            break
        links = page.get_by_role("link", name=re.compile("^(Accuse|Choose your order)$"))
        is_new = part(page, "news").get_by_text(re.compile("the day began|night fell")).first
        if links.count() and is_new.is_visible():
            links.first.click()
            form = settled(page).locator("[data-offer=accuse], [data-offer=suspect]")
            form = form.filter(visible=True).first
            if not form.evaluate("details => details.open"):
                form.locator("summary").first.click()
            form.get_by_role("radio").first.check()
            settled(page)
            form.locator("[data-add]:enabled").click()
            settled(page)
        else:
            tap(page, "Next Nday")
    story.click()
    expect(part(page, "news")).to_contain_text("To visitor: Your role is")
    assert (overflows(settled(page)), serious_findings(page)) == ([], [])
    stored = page.evaluate("Object.keys(localStorage)")
    assert all(":practice:" in key for key in stored if "itlives:" in key)
