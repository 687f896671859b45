"""The worker and its client, and Pyodide in Chromium."""

import gzip
import json

import pytest

from support.browser import addresses
from support.engine_site import RUN_CALLS, write_comparison, write_engine_site
from support.repo import Repo

OPEN_PRACTICE = ("practice.open_page", {"saved": []})


@pytest.fixture
def run(visit, tmp_path):
    """A function that makes calls in the site at `tmp_path`, and returns all their answers."""

    def run(config, calls, engine="native"):
        page = visit(Repo(tmp_path), engine=engine)
        return json.loads(page.evaluate(RUN_CALLS, [config, calls]))

    return run


@pytest.fixture
def config(game_2, tmp_path):
    return write_engine_site(tmp_path / "site", game_2.ledger, {})


def test_pyodide_plays_and_renders_as_this_python_does(run, tmp_path):
    (config, calls), expected = write_comparison(tmp_path / "site")
    *answers, failed, missing = run(
        config, [*calls, ("probe.land", {"landings": 5}), ("probe.missing_libraries", {})], "real"
    )
    assert answers == expected
    assert failed == "TypeError: 'int' object is not iterable"
    assert missing == []


def test_only_the_pages_that_need_the_engine_load_it(visit, castle):
    def names_engine(address):
        return "assets/engine/" in (castle.path / "site" / address / "index.html").read_text()

    sections = {address.split("/")[0] for address in addresses(castle) if names_engine(address)}
    assert sections - {"manual"} == {"play", "practice"}
    page, fetched = visit(castle, "unplayed/"), []
    page.context.on("request", lambda request: fetched.append(request.url))
    for address in ("", "slab/", "rulebook/", "market/"):
        page.goto(f"./{address}")
    assert not [url for url in fetched if "/engine/" in url]


def test_calls_run_in_order_and_an_exception_rejects_only_its_own(run, config):
    calls = [OPEN_PRACTICE, ("practice.undo", {"x": 1}), ("practice.next_nday", {})]
    ready, first, failed, last = run(config, calls)
    assert ready is None and failed.startswith("TypeError: undo() got an unexpected")
    assert (first["canUndo"], last["canUndo"]) == (False, True)


def test_without_a_runtime_every_call_says_why(run, config):
    ready, call = run(config, [OPEN_PRACTICE], "real")
    assert ready == call and "built without the engine" in ready


def test_a_page_from_before_the_last_build_asks_to_be_reloaded(run, config, game_2, tmp_path):
    (tmp_path / "site" / config["state"]).unlink()
    game_2.join("carol")
    write_engine_site(tmp_path / "site", game_2.ledger, {})
    assert run(config, []) == ["The site has changed since this page was loaded. Reload the page."]


def test_a_file_may_arrive_unpacked_but_not_cut_short(run, config, tmp_path):
    path = tmp_path / "site" / config["state"]
    content = path.read_bytes()
    path.write_bytes(gzip.decompress(content))  # As if the server had sent Content-Encoding.
    assert run(config, []) == [None]
    path.write_bytes(content[:-100])
    assert "Reload the page" in run(config, [])[0]
