import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from support.site import HOSTILE, hostile_game


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("Chromium can't be started. Install it, and put it on PATH.")
        yield chromium
        chromium.close()


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    """The URL of the hostile game's site, under a sub-path, and its pages' addresses."""
    root = hostile_game(tmp_path_factory.mktemp("hostile")).path
    handler = partial(SimpleHTTPRequestHandler, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        addresses = [path.parent.relative_to(root) for path in root.glob("site/**/index.html")]
        yield f"http://127.0.0.1:{server.server_port}", sorted(addresses)
        server.shutdown()


@pytest.fixture
def page(browser, site):
    """A page that fails its test on any error, hostile script or request to another host."""
    page, faults = browser.new_page(), []

    def only_this_host(route):
        if route.request.url.startswith(site[0]):
            route.continue_()
        else:
            faults.append(route.request.url)
            route.abort()

    page.route("**/*", only_this_host)
    page.expose_function("pwn", lambda: faults.append("A player's text ran."))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    yield page
    page.close()
    assert faults == []


@pytest.mark.parametrize("width", [390, 1280])
def test_every_page_loads_cleanly_and_fits(page, site, width):
    url, addresses = site
    page.set_viewport_size({"width": width, "height": 800})
    for address in addresses:
        page.goto(f"{url}/{address}/")
        assert page.locator("article h1").count() == 1, address
        assert page.evaluate("document.documentElement.scrollWidth") <= width, address


def test_a_reader_can_follow_the_menu_to_a_creature(page, site):
    page.goto(f"{site[0]}/site/")
    assert page.title() == f"</title>{HOSTILE}"
    page.locator(".md-tabs").get_by_role("link", name="Creatures").click()
    page.locator("article").get_by_role("link", name="index.html").first.click()
    expect(page.locator("#creature")).to_have_text(HOSTILE)


def test_search_shows_players_text_as_text(page, site):
    page.goto(f"{site[0]}/site/")
    page.get_by_role("textbox", name="Search").press_sequentially("onerror")
    results = page.locator(".md-search-result__list")
    expect(results).to_contain_text("<img src=x", timeout=30_000)
    assert results.locator("img").count() == 0
