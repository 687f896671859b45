import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from support.browser import PHONE, served
from support.play import castle_game
from support.repo import Repo
from support.site import committed, crowded_game, exhibition_copy, hostile_game

# A busy machine can take longer than Playwright's five seconds to load a page.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def hostile(tmp_path_factory):
    return hostile_game(tmp_path_factory.mktemp("hostile"))


@pytest.fixture(scope="session")
def crowded(tmp_path_factory):
    return crowded_game(tmp_path_factory.mktemp("crowded"))


@pytest.fixture(scope="session")
def empty(tmp_path_factory):
    repo = Repo.founded(tmp_path_factory.mktemp("empty"))
    repo.itlives("build", "--strict")
    return repo


@pytest.fixture(scope="session")
def exhibition(tmp_path_factory):
    repo = exhibition_copy(tmp_path_factory.mktemp("exhibition"))
    repo.itlives("build", "--strict")
    return repo


@pytest.fixture(scope="session")
def castle(tmp_path_factory):
    return committed(castle_game(), tmp_path_factory.mktemp("castle"))


@pytest.fixture
def clone(castle, tmp_path):
    castle.git("clone", "-q", ".", tmp_path / "clone")
    return Repo(tmp_path / "clone")


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("Chromium can't be started. Install it, and put it on PATH.")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    with served(tmp_path_factory.getbasetemp()) as url:
        yield url


@pytest.fixture
def visit(chromium, host, tmp_path_factory):
    """Opens a game's site on a phone. An error, a hostile script or another host fails the test."""
    contexts, faults = [], []

    def only_this_host(route):
        faults.append(route.request.url)
        route.abort()

    def open_site(repo, address="", **options):
        root = f"{host}/{repo.path.relative_to(tmp_path_factory.getbasetemp()).as_posix()}/site/"
        contexts.append(chromium.new_context(base_url=root, **{"viewport": PHONE, **options}))
        contexts[-1].route(lambda url: not url.startswith(host), only_this_host)
        page = contexts[-1].new_page()
        page.expose_function("pwn", lambda: faults.append("A player's text ran."))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.goto(f"./{address}")
        return page

    yield open_site
    for context in contexts:
        context.close()
    assert faults == []
