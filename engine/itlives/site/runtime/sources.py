"""Which files go to the browser. Unused ones are left out, to shorten the first download."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from itlives.browser.downloads import game_among
from itlives.package_files import PACKAGE, TEMPLATES
from itlives.site.runtime import archives
from itlives.site.runtime.archives import Files

_BROWSER_PACKAGES = ("rules", "ledger", "games", "preview", "bots", "browser")
_DECLARATION = (
    *("__init__.py", "game.py"),
    *("rulebook/__init__.py", "rulebook/extension.py", "rulebook/rulebook.py"),
)
"""The files of a game that every ledger loads, whether or not it plays that game."""
_MACRO = re.compile(rb"{%[-+]?\s*macro ")
_UNUSED_STDLIB = """
    __hello__ __phello__ _pydatetime _pyio _pyrepl antigravity argparse bdb cProfile cmd compileall
    configparser ctypes doctest email filecmp fileinput ftplib getopt getpass gettext http imaplib
    mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib
    profile pstats pty pyclbr pydoc rlcompleter sched shelve smtplib socketserver sqlite3 symtable
    tabnanny tarfile this timeit tomllib trace tracemalloc tty unittest wave wsgiref xml xmlrpc
    zipapp
"""
_USED_ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "latin_1", "unicode_escape", "utf_")
_UNUSED_LIBRARY_FILES = ("pydantic/v1/", "pydantic/mypy.py", "pydantic/experimental/", "_yaml/")


def standard_library(downloads: Files) -> Files:
    unused = _UNUSED_STDLIB.split()

    def is_used(path: str) -> bool:
        top, _, rest = path.removesuffix(".py").partition("/")
        return rest.startswith(_USED_ENCODINGS) if top == "encodings" else top not in unused

    files = archives.unpack(downloads["pyodide/python_stdlib.zip"])
    return {path: content for path, content in files.items() if is_used(path)}


def libraries(downloads: Files) -> Files:
    return {
        path: content
        for path, content in archives.under("libraries", downloads).items()
        if path.endswith((".py", ".so")) or "/LICENSE" in path
        if not path.startswith(_UNUSED_LIBRARY_FILES)
    }


def engine() -> Files:
    paths = [path for path in PACKAGE.glob("*.py") if path.stem != "__main__"]
    paths += (path for name in _BROWSER_PACKAGES for path in _walk(PACKAGE / name, ".py", ".yml"))
    return {f"itlives/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes() for path in paths}


def templates() -> Files:
    """The browser only calls macros, so a template that has none is left out."""
    paths = {path.relative_to(TEMPLATES).as_posix(): path for path in _walk(TEMPLATES, ".html")}
    own = {name: path.read_bytes() for name, path in paths.items() if not name.startswith("theme/")}
    return {name: source for name, source in own.items() if _MACRO.search(source)}


def part_of(files: Files, game: str | None) -> Files:
    """Return the files that a page downloads when it first needs a game, or with None the rest."""
    return {path: content for path, content in files.items() if _game_of(path) == game}


def _game_of(path: str) -> str | None:
    game = game_among(path.rpartition(".")[0].split("/"))
    return None if path.removeprefix(f"itlives/games/{game}/") in _DECLARATION else game


def _walk(top: Path, *suffixes: str) -> Iterator[Path]:
    for folder, _, names in os.walk(top):
        yield from (Path(folder, name) for name in names if name.endswith(suffixes))
