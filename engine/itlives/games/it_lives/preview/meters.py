"""The Attributes of a player that the Play page shows as meters."""

from itlives.games.base.previewer import Meter
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.state import ItLivesState
from itlives.games.it_lives.verbs.on_players import DestroyLab
from itlives.rules.expressions import Comparison, Name, Number
from itlives.rules.type_check import change_of
from itlives.rules.verbs import If


def meters(state: ItLivesState, login: str) -> list[Meter]:
    """Return a meter for each of the player's Attributes, or none if they are not in the game."""
    player = state.players.get(login)
    if player is None:
        return []
    attributes = state.rulebook.player_attributes.items()
    return [Meter(attribute.title, player.attributes[name]) for name, attribute in attributes]


def last_torch(rulebook: Rulebook) -> int | None:
    """Return how many Lit Torches destroy a Lab.

    Return None if no number does, or if a Change has made the rule too unusual to read.
    """
    rule = rulebook.rules.get("lit-torches")
    if rule is None or rule.while_ or change_of("torches") not in rule.on:
        return None
    if {"lit-torches", "losing"} & rulebook.ignored_rules:
        return None
    for effect in rule.effects:
        if isinstance(effect, If) and any(isinstance(step, DestroyLab) for step in effect.then):
            match effect.if_.tree:
                case Comparison(Name(("torches",)), ((">=" | ">" as sign, Number(number)),)):
                    last = number + 1 if sign == ">" else number
                    return last if last <= rulebook.attributes["torches"].max else None
    return None
