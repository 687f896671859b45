"""Built sites that the tests share, and a browser to visit them with."""

import fcntl
import os

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from support.browser import PHONE, launch_chromium, serve_folder
from support.nomic import nomic_game
from support.play import castle_game
from support.repo import Repo
from support.site import (
    commit_and_build,
    crowded_game,
    exhibition_copy,
    four_games_copy,
    hostile_game,
)

# A busy machine can take longer than Playwright's five seconds to load a page.
expect.set_options(timeout=30_000)


def shared_repo(path, make):
    """Return a game that all xdist workers share. The first to ask makes it, and others wait."""
    with path.with_suffix(".lock").open("a+") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not lock.seek(0, os.SEEK_END):
            make(path)
            lock.write("made")
    return Repo(path)


@pytest.fixture(scope="session")
def hostile(root):
    return shared_repo(root / "hostile", hostile_game)


@pytest.fixture(scope="session")
def crowded(root):
    return shared_repo(root / "crowded", crowded_game)


@pytest.fixture(scope="session")
def empty(root):
    return shared_repo(root / "empty", lambda path: Repo.founded(path).itlives("build", "--strict"))


@pytest.fixture(scope="session")
def exhibition(root):
    """Today's exhibition, for checks that hold whatever its story is."""
    return shared_repo(
        root / "exhibition", lambda at: exhibition_copy(at).mkdocs("build", "--strict")
    )


@pytest.fixture(scope="session")
def four_games(root):
    return shared_repo(
        root / "four_games", lambda at: four_games_copy(at).itlives("build", "--strict")
    )


@pytest.fixture(scope="session")
def castle(root):
    return shared_repo(root / "castle", lambda path: commit_and_build(castle_game(), path))


@pytest.fixture(scope="session")
def nomic(root):
    return shared_repo(root / "nomic", lambda path: commit_and_build(nomic_game(), path))


@pytest.fixture
def clone(castle, tmp_path):
    castle.git("clone", "-q", ".", tmp_path / "clone")
    return Repo(tmp_path / "clone")


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        try:
            browser = launch_chromium(playwright)
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("Chromium can't be started. Install it, and put it on PATH.")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def host(root):
    with serve_folder(root) as url:
        yield url


@pytest.fixture
def visit(chromium, host, root, tmp_path):
    """A function that opens a game's site in a phone-sized browser.

    `serve_folder` lists the values of `engine`.
    The test fails if a script has an error, a player's text runs, or another host is contacted.
    It asks for `tmp_path` so that its pages are closed before that folder is emptied.
    """
    contexts, errors = [], []

    def only_this_host(request):
        if request.url.startswith("http") and not request.url.startswith(host):
            errors.append(request.url)

    def open_site(repo, address="", engine="native", **options):
        site = f"{host}/{repo.path.relative_to(root).as_posix()}/site/"
        contexts.append(chromium.new_context(base_url=site, **{"viewport": PHONE, **options}))
        contexts[-1].add_cookies([{"name": "engine", "value": engine, "url": host}])
        # This Chromium can reach no other host, and listening to every request is slow.
        contexts[-1].on("requestfailed", only_this_host)
        page = contexts[-1].new_page()
        page.add_init_script("""window.pwn = () => console.error("A player's text ran.")""")
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.goto(f"./{address}")
        return page

    yield open_site
    for context in contexts:
        context.close()
    assert errors == []
