"""Edition 1's standard rules as data. No set of games could lean on every figure in them."""

from importlib.resources import files

import yaml

_PROSE = {"text", "rulings", "ignored", "rules"}


def articles(game):
    """Each mapping is a list of pairs, since dice pick by the order."""
    source = files(f"itlives.games.{game}").joinpath("data/edition-1.yml").read_text("utf-8")
    return {
        f"{game} {kind} {place}": article
        for kind, listed in _less_prose(yaml.load(source, yaml.CBaseLoader))
        for place, article in enumerate(listed, 1)
    }


def _less_prose(node):
    if isinstance(node, dict):
        return [[key, _less_prose(value)] for key, value in node.items() if key not in _PROSE]
    return list(map(_less_prose, node)) if isinstance(node, list) else node
