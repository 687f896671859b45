"""Downloads a game's heavy part when a page first imports a module of it, or loads a template.

The download blocks the worker, so the code that needs the game never has to know about it.
"""

import io
import sys
import zlib
from collections.abc import Callable, Collection, Iterable, MutableMapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any
from zipfile import BadZipFile, ZipFile

import jinja2

from itlives.games.editions import GAMES

LARGE_GAMES = tuple(game.name for game in GAMES if game.opening_moves)
"""The games that have a download of their own. Each name is also that of the game's folders."""

Fetch = Callable[[str], tuple[int, bytes]]
"""Takes a game's name. Returns the HTTP status, or 0 if there was no answer, and the content."""

_GZIP_START = b"\x1f\x8b"


class DownloadError(Exception):
    """The message is for the player. The next use of the game tries again."""


def game_among(parts: Iterable[str], games: Collection[str] = LARGE_GAMES) -> str | None:
    """Return the game that a module or a template belongs to. Some part of its path names it."""
    return next((part for part in parts if part in games), None)


class GameDownloads:
    def __init__(self, fetch: Fetch, folder: str) -> None:
        """`folder` holds the rest of the engine."""
        self._missing, self._fetch, self._folder = set(LARGE_GAMES), fetch, folder

    def install(self) -> None:
        """Take part in every import that would otherwise fail."""
        sys.meta_path.append(self)

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None, /
    ) -> ModuleSpec | None:
        if not name.startswith("itlives."):
            return None
        self.require(name.split("."))
        return PathFinder.find_spec(name, path)

    def require(self, parts: Iterable[str]) -> None:
        """Download the game that this path belongs to, if that is still to be done."""
        if game := game_among(parts, self._missing):
            self._download(game).extractall(self._folder)
            self._missing.remove(game)
            # `importlib.invalidate_caches` needs a part of the library that is not published.
            sys.path_importer_cache.clear()

    def _download(self, game: str) -> ZipFile:
        status, content = self._fetch(game)
        failure = f"{game.capitalize()} could not be downloaded"
        if status == 404:
            raise DownloadError(f"{failure}, because the site has changed. Reload the page.")
        try:
            # Some servers label a .gz file so that the browser has already unpacked it.
            is_packed = content.startswith(_GZIP_START)
            return ZipFile(io.BytesIO(zlib.decompress(content, wbits=31) if is_packed else content))
        except (zlib.error, BadZipFile):  # There was no answer, or it was cut short.
            raise DownloadError(f"{failure}. Check your connection, and try again.") from None


class TemplateLoader(jinja2.ModuleLoader):
    """Loads compiled templates, whose modules' names do not show their game."""

    def __init__(self, folder: str, downloads: GameDownloads) -> None:
        super().__init__(folder)
        self._downloads = downloads

    def load(
        self,
        environment: jinja2.Environment,
        name: str,
        globals: MutableMapping[str, Any] | None = None,
    ) -> jinja2.Template:
        self._downloads.require(name.removesuffix(".html").split("/"))
        return super().load(environment, name, globals)
