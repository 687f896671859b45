"""Practising Diplomacy in a browser. tests/browser/test_diplomacy_practice.py has the details."""

from playwright.sync_api import expect

from support.game import OPEN_2, Game
from support.site import commit_and_build


def tap(page, name):
    page.get_by_role("button", name=name).first.click(timeout=60_000)
    page.wait_for_function("!document.querySelector('[aria-busy=true]')")


def test_a_newcomer_plays_spring_against_bots_in_pyodide(visit, tmp_path):
    page = visit(commit_and_build(Game(OPEN_2), tmp_path), "practice/?game=diplomacy", "real")
    tap(page, "Enter the Game…")
    tap(page, "Play this Move")
    for name in ("Army", "Hold", "Seal these orders"):
        tap(page, name)
    expect(page.locator("[data-drawn=news]")).to_contain_text("Spring 1901 ended with")
