"""Reading the standard rulebooks in each game's `data/` folder, since a game may open no file."""

from importlib import resources
from typing import Any

import yaml

from itlives.core.subgame import Subgame
from itlives.errors import UnusableError
from itlives.reading import documents


def read(game: type[Subgame], edition: int) -> Any:
    """The game's `data/edition-N.yml`, or None if it has no such file."""
    if not yaml.__with_libyaml__:
        raise UnusableError("This PyYAML was built without libyaml. Install it from a wheel.")
    file = resources.files(game.__module__.rpartition(".")[0]) / "data" / f"edition-{edition}.yml"
    if not file.is_file():
        return None
    (item,) = documents.items(file.read_text(encoding="utf-8"))
    return item.node


def overlaid(old: Any, new: Any) -> Any:
    """`old` with what `new` changes or adds. Whatever `new` leaves out is the same object.

    Mappings merge by key, and lists of titled articles merge by title. Other values are replaced.
    """
    if new is None:
        return old
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: overlaid(old.get(key), new.get(key)) for key in old | new}
    if _has_titles(old) and _has_titles(new):
        by_title = ({each["title"]: each for each in articles} for articles in (old, new))
        return list(overlaid(*by_title).values())
    return new


def _has_titles(node: Any) -> bool:
    return isinstance(node, list) and all(isinstance(it, dict) and "title" in it for it in node)
