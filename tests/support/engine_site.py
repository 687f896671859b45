"""A site that has only the engine, and a check that Pyodide plays as this Python does."""

import gzip
import json
import os
import random
from functools import cache
from pathlib import Path

import pytest

from itlives.browser.api import start_json
from itlives.games.loading import load_game
from itlives.site.assets import drawing_addresses, read_assets
from itlives.site.runtime import archives
from itlives.site.runtime.errors import Unavailable
from itlives.site.runtime.packing import pack_runtime
from itlives.site.runtime.published import EngineFiles, PackedFile, compress
from support import probe_calls
from support.added_games import Nomic, deepest_game
from support.browser_engine import PageEngine
from support.random_moves import random_move

RUN_CALLS = """async ([config, calls]) => {
    const { startEngine } = await import("./assets/scripts/engine/client.js");
    const engine = startEngine(config);
    const answers = [engine.ready, ...calls.map(([name, args]) => engine.call(name, args))];
    const settled = answers.map((answer) => answer.catch((error) => error.message));
    return JSON.stringify(await Promise.all(settled));
}"""
"""Returns, as JSON, what `ready` and each call give. For a rejection, that is its message."""


def require_runtime():
    """Return the runtime's files. If they can't be made, skip the test, or in CI fail it."""
    try:
        return pack_runtime()
    except Unavailable as error:
        return (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


def write_engine_site(folder, ledger, runtime):
    """Write the scripts, the engine's files and an empty page. Return that page's config."""
    state = start_json(ledger, True, drawing_addresses()).encode()
    engine = EngineFiles(PackedFile.named("state", compress(state)), runtime)
    page = b"<!doctype html><link rel=icon href=data:,>"
    archives.write({**read_assets(), **engine.files(), "index.html": page}, folder)
    return engine.config("./")


def write_comparison(folder):
    """Write a site with the real runtime. Return the argument of `RUN_CALLS`, and its result."""
    runtime = require_runtime()
    files = dict(archives.unpack(gzip.decompress(runtime["templates"].content)))
    files["itlives/browser/calls/probe.py"] = Path(probe_calls.__file__).read_bytes()
    runtime["templates"] = PackedFile.named("templates", compress(archives.pack(files)))

    published, later = _landings()
    config = write_engine_site(folder, ledger := load_game(published), runtime)
    config["root"] = "../../"  # As in `PageEngine`.
    practice = [("practice.open_page", {"saved": [], "seed": 1})]
    for game in ledger.edition.new_games(ledger.accounts, ledger.id):
        practice += [("practice.switch_game", {"game": game}), ("practice.next_nday", {})]
    native = PageEngine(ledger)
    expected = [None, probe_calls.land(native.session, later)]
    expected += [native.call(name, **arguments) for name, arguments in practice]
    calls = [("probe.land", {"landings": later}), *practice]
    return [config, calls], json.loads(json.dumps(expected))


@cache
def _landings():
    """Return the two halves of a random game. In the second, the deepest rules are played."""
    game, rng, logins = Nomic(), random.Random(1), ["alice", "bob", "carol"]
    for _ in range(100):
        game.send(random_move(rng, game.ledger, logins))
    half = len(game.landed)
    game.enact(deepest_game())
    game.move("bob", "x", "toy")
    for _ in range(100):
        game.send(random_move(rng, game.ledger, logins))
    return game.landed[:half], game.landed[half:]
