"""Edition 2's standard rules and limits as data, to catch a change that no stored game shows."""

from itlives.games import editions
from itlives.rules import limits, work

_PROSE = {"text", "rulings", "ignored", "otherwise"}
# Only the commands and the check use these, so they may change.
_NOT_IN_THE_REPLAY = ("REQUEST_", "PENDING_CHANGES", "FILES_IN_A_PULL_REQUEST", "PATH_BYTES")


def articles():
    """Return each article that edition 2 adds or alters, without its prose.

    Each mapping becomes a list of pairs, because its order decides what the dice pick.
    """
    first, second = (editions.known()[number].rulebooks for number in (1, 2))
    return {
        f"{game.name} {kind} {name}": _without_prose(article)
        for game, rulebook in second.items()
        for kind, of_kind in rulebook.items()
        for name, article in of_kind.items()
        if article != first.get(game, {}).get(kind, {}).get(name)
    }


def _without_prose(node):
    if isinstance(node, dict):
        return [[key, _without_prose(value)] for key, value in node.items() if key not in _PROSE]
    return list(map(_without_prose, node)) if isinstance(node, list) else node


def numbers():
    """Return the limits, and the costs that decide whether a Change is `too-costly`."""
    return {
        f"{module.__name__.rpartition('.')[2]} {name}": value
        for module in (limits, work)
        for name, value in vars(module).items()
        if name.isupper() and isinstance(value, int) and not name.startswith(_NOT_IN_THE_REPLAY)
    }
