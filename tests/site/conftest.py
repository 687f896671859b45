import fcntl
import os

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from support.browser import PHONE, launched, served
from support.play import castle_game
from support.repo import Repo
from support.site import committed, crowded_game, exhibition_copy, hostile_game

# A busy machine can take longer than Playwright's five seconds to load a page.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def root(tmp_path_factory):
    """The folder above every temporary one, including those of the other xdist workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


def once(path, make):
    """A game that all workers share. The first to ask makes it, and the others wait."""
    with path.with_suffix(".lock").open("a+") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not lock.seek(0, os.SEEK_END):
            make(path)
            lock.write("made")
    return Repo(path)


@pytest.fixture(scope="session")
def hostile(root):
    return once(root / "hostile", hostile_game)


@pytest.fixture(scope="session")
def crowded(root):
    return once(root / "crowded", crowded_game)


@pytest.fixture(scope="session")
def empty(root):
    return once(root / "empty", lambda path: Repo.founded(path).itlives("build", "--strict"))


@pytest.fixture(scope="session")
def exhibition(root):
    return once(root / "exhibition", lambda at: exhibition_copy(at).itlives("build", "--strict"))


@pytest.fixture(scope="session")
def castle(root):
    return once(root / "castle", lambda path: committed(castle_game(), path))


@pytest.fixture
def clone(castle, tmp_path):
    castle.git("clone", "-q", ".", tmp_path / "clone")
    return Repo(tmp_path / "clone")


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        try:
            browser = launched(playwright)
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("Chromium can't be started. Install it, and put it on PATH.")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def host(root):
    with served(root) as url:
        yield url


@pytest.fixture
def visit(chromium, host, root):
    """Opens a game's site on a phone. An error, a hostile script or another host fails the test."""
    contexts, faults = [], []

    def only_this_host(request):
        if request.url.startswith("http") and not request.url.startswith(host):
            faults.append(request.url)

    def open_site(repo, address="", **options):
        site = f"{host}/{repo.path.relative_to(root).as_posix()}/site/"
        contexts.append(chromium.new_context(base_url=site, **{"viewport": PHONE, **options}))
        contexts[-1].on("request", only_this_host)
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
