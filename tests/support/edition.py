"""Edition 1's standard rules as data, to catch a change that no stored game would notice."""

from importlib.resources import files

import yaml

_PROSE = {"text", "rulings", "ignored", "rules"}


def articles(game):
    """Return a game's articles without their prose.

    Each mapping becomes a list of pairs, because its order decides what the dice pick.
    """
    source = files(f"itlives.games.{game}").joinpath("data/edition-1.yml").read_text("utf-8")
    written = yaml.load(source, yaml.CBaseLoader)
    if game == "rumble":
        written = _rumble_as_frozen(written)
    if game == "sourcery":  # The stored games and numbers.json test its other articles.
        written = {"pieces": written["piece"], "starters": written["starter"]}
    return {
        f"{game} {kind} {number}": article
        for kind, of_kind in _without_prose(written)
        for number, article in enumerate(of_kind, 1)
    }


def _rumble_as_frozen(written):
    """Return the Powers as the frozen file lists them. `tests/figures` checks the numbers."""
    powers = written["power"].values()
    return {"powers": [{"name": power.pop("title"), **power} for power in powers]}


def _without_prose(node):
    if isinstance(node, dict):
        return [[key, _without_prose(value)] for key, value in node.items() if key not in _PROSE]
    return list(map(_without_prose, node)) if isinstance(node, list) else node
