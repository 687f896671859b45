"""Choosing the program that builds the site: MkDocs, or its fork ProperDocs."""

import importlib
from pathlib import Path

from itlives.admin.settings import parse_mapping, plugin_options
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError


def find_config(root: Path) -> Path | None:
    """Return the game's own configuration file, if it has one."""
    paths = (root / name for name in ("mkdocs.yml", "mkdocs.yaml"))
    return next((path for path in paths if path.exists()), None)


def choose_builder(directory: Path) -> None:
    """Follow the plugin's option `builder`. Call this before anything imports `mkdocs`."""
    path = find_config(Repository(directory).root)
    if path is None:
        return
    options = plugin_options(parse_mapping(path.read_text("utf-8", errors="replace"))) or {}
    if options.get("builder") != "properdocs":
        return
    try:
        # From here on, importing `mkdocs` gives ProperDocs. Its own command does the same.
        importlib.import_module("properdocs.replacement")
    except ModuleNotFoundError:
        raise CommandError(
            f'{path.name} says "builder: properdocs", but ProperDocs is not installed. '
            'Run "pip install properdocs".'
        ) from None
