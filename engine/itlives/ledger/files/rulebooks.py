"""Reading the standard rulebooks in each game's `data/` folder. A game itself opens no files."""

import pkgutil
from functools import cache
from importlib.util import find_spec
from typing import Any

from itlives.ledger.files import yaml_nodes
from itlives.ledger.subgame import Subgame


@cache
def read(game: type[Subgame], edition: int) -> Any:
    """Return an edition's rulebook: that of the edition before, overlaid with the edition's file.

    Articles that did not change are the same objects in both editions.
    """
    earlier = read(game, edition - 1) if edition > 1 else {}
    return overlay(earlier, _read_file(game, edition))


def _read_file(game: type[Subgame], edition: int) -> Any:
    """Return the contents of the game's `data/edition-N.yml`, or None if it has no such file."""
    # In a page, looking for the folder downloads a game whose files are not there yet.
    find_spec("..data", game.__module__)
    try:
        content = pkgutil.get_data(game.__module__, f"data/edition-{edition}.yml")
    except FileNotFoundError:
        return None
    assert content
    (item,) = yaml_nodes.items(content.decode())
    return item.node


def overlay(old: Any, new: Any) -> Any:
    """Return `old` with the changes and additions in `new`. Unchanged parts are not copied.

    Mappings merge by key. Other values are replaced.
    """
    if new is None:
        return old
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: overlay(old.get(key), new.get(key)) for key in old | new}
    return new
