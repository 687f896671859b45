"""The header, the menu and the styles that the theme puts around each page."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP
from support.repo import Repo
from support.site import ParsedPage


@pytest.mark.tour
def test_a_page_outside_the_menu_shares_a_working_search_and_colour_switch(visit, four_games):
    assert "md-search" not in (four_games.path / "site/ndays/1/index.html").read_text()
    page = visit(four_games, "ndays/1/", viewport=DESKTOP)
    page.get_by_title("Switch to dark").click()
    page.get_by_role("link", name="Nday 2").first.click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_role("textbox", name="Search").press_sequentially("graveyard")
    expect(page.locator(".md-search-result__list")).to_contain_text("Loot")


def test_a_shelleys_own_templates_are_used_for_every_page(repo):
    theme = {"name": "material", "font": False, "custom_dir": "own"}
    config = {"site_name": "x", "docs_dir": "ledger", "theme": theme, "plugins": ["itlives"]}
    repo.write({"mkdocs.yml": json.dumps(config), "ledger/.gitkeep": ""})
    repo.write({"own/main.html": "{{ page.url | upper }} {{ page.content }}"})
    repo.mkdocs("build", "--strict")
    assert ParsedPage(repo.path / "site/ndays/0/index.html").text.startswith("NDAYS/0/ The Gazette")


@pytest.mark.sweep
def test_a_custom_menu_keeps_the_styles_of_every_page_and_the_title_of_the_front_page(tmp_path):
    repo = Repo.founded(tmp_path / "game")
    config = (repo.path / "mkdocs.yml").read_text()
    repo.commit({"mkdocs.yml": f"{config}nav: [about.md]\n", "ledger/about.md": "# About"})
    repo.itlives("build", "--strict")
    for page in (repo.path / "site").rglob("index.html"):
        links = re.findall(r'(?:href|src)="([^":]*\.(?:css|js))"', page.read_text())
        assert links and all((page.parent / link).exists() for link in links), page
    assert "<title>It Lives!</title>" in (repo.path / "site/index.html").read_text()


def test_a_page_outside_the_menu_has_the_menu_without_javascript(visit, four_games):
    page = visit(four_games, "ndays/1/", java_script_enabled=False)
    page.get_by_role("navigation", name="Tabs").get_by_role("link", name="Manual").click()
    assert page.url.endswith("/site/manual/")


def test_the_themes_source_maps_are_not_published(empty):
    scripts = empty.path / "site/assets/javascripts"
    assert list(scripts.rglob("*.js")) and not list(scripts.rglob("*.map"))


def test_each_copy_button_copies_its_own_code(visit, four_games):
    page = visit(four_games, "audit/")
    blocks = page.locator("pre").evaluate_all(
        """blocks => blocks.map(block => [
            block.querySelector("code").textContent,
            document.querySelector(block.querySelector("button").dataset.clipboardTarget).textContent,
        ])"""
    )
    assert len({own for own, _ in blocks}) > 1
    assert all(own == copied for own, copied in blocks)
