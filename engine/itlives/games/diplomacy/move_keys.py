"""Finding the key of a Move by what it does, since a Change may rename the Move and its key."""

from itlives.games.diplomacy.game import Diplomacy
from itlives.rules.effects import Effect


def key_for(game: Diplomacy, move: str, verb: type[Effect]) -> str | None:
    """Return the only key of a Move that starts with this verb."""
    rule = game.rulebook.moves.get(move)
    if rule and len(rule.keys) == 1 and rule.effects and isinstance(rule.effects[0], verb):
        return next(iter(rule.keys))
    return None
