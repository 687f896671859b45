"""Starts the engine in Pyodide. `scripts/engine/python.js` calls this."""

import gc
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any


def start(
    start_json: str, root: str, folder: str, download: Callable[[str], Any]
) -> Callable[[str, str], str]:
    """Return the function that answers a page's calls.

    `folder` holds the engine, and `download` is the script's function that fetches a game's file.
    """
    # The modules and the state stay until the page closes, so there is nothing to collect yet.
    gc.disable()
    # Pydantic's search for plugins needs parts of the standard library that are not published.
    no_plugins: Any = SimpleNamespace(get_plugins=tuple)
    sys.modules["pydantic.plugin._loader"] = no_plugins

    from itlives.browser.downloads import GameDownloads, TemplateLoader

    def fetch(game: str) -> tuple[int, bytes]:
        answer = download(game)
        return answer.status, answer.content.to_bytes()

    downloads = GameDownloads(fetch, folder)
    downloads.install()

    from itlives.browser.api import Engine

    engine = Engine(start_json, root, TemplateLoader(f"{folder}/templates", downloads))
    gc.freeze()
    gc.set_threshold(100_000)
    gc.enable()
    return engine.call
