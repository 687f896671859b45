"""Making the players, their Creatures and the Weather fit a rulebook that has come into force."""

from collections import Counter

from itlives.games.engine.world import GAME
from itlives.games.it_lives import bodyparts
from itlives.games.it_lives.effect_context import set_attribute
from itlives.games.it_lives.rulebook.articles import starting_values
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.ledger.outcome import Outcome


def hand_over_values(state: ItLivesState, new: Rulebook) -> None:
    """Keep the values of an Attribute that the engine is to store in place of the game, or back."""
    old, values = state.rulebook, state.world.values
    holders = {GAME: state.attributes} | {it.login: it.attributes for it in state.players.values()}
    for name in new.general_attributes.keys() - old.general_attributes.keys():
        values[name] = {holder: kept[name] for holder, kept in holders.items() if name in kept}
    for name in old.general_attributes.keys() - new.general_attributes.keys():
        for holder, value in values.get(name, {}).items():
            if holder in holders and isinstance(value, int):
                holders[holder][name] = value


def fit_attributes(state: ItLivesState, outcome: Outcome) -> None:
    """Start each new Attribute at its default, and keep each old one within its new range."""
    rulebook = state.rulebook
    state.attributes = starting_values(rulebook.game_attributes, state.attributes)
    for name, value in state.attributes.items():
        state.set_game_attribute(name, value, outcome)
    for player in state.players.values():
        player.attributes = starting_values(rulebook.player_attributes, player.attributes)
        for name, value in player.attributes.items():
            set_attribute(state, player, name, value, outcome, triggers_rules=False)


def fit_parts_and_weather(state: ItLivesState, old: Rulebook, outcome: Outcome) -> None:
    """Remove what a repeal has taken out of the rules, and give every Creature the new body."""
    rulebook = state.rulebook
    if state.weather not in rulebook.weather:
        state.set_weather(rulebook.possible_weathers[0], outcome)
    gone = old.templates.keys() - rulebook.templates.keys()
    has_new_slots = _slots(old) != _slots(rulebook)
    for player in state.players.values() if gone or has_new_slots else ():
        for part in [part for part in player.spares.values() if part.template in gone]:
            bodyparts.destroy_spare(state, part, outcome)
        if has_new_slots or any(part.template in gone for part in player.creature.parts):
            _reshape(state, player, outcome)


def _slots(rulebook: Rulebook) -> Counter[str]:
    return Counter(rulebook.templates[name].type for name in rulebook.new_body)


def _reshape(state: ItLivesState, player: Player, outcome: Outcome) -> None:
    """Keep each part that has a slot, and fill the others as for a new Creature."""
    templates, login = state.rulebook.templates, player.login
    left, body = list(player.creature.parts), []
    for slot in state.rulebook.new_body:
        known = (part for part in left if part.template in templates)
        if part := next(
            (it for it in known if state.template(it).type == templates[slot].type), None
        ):
            left.remove(part)
        else:
            part = bodyparts.make(state, slot, login)
            outcome.record("part-grown", player=login, part=part.view())
        body.append(part)
    player.creature.set_parts(body)
    for part in left:
        if part.template in templates and not part.broken:
            player.spares.add(part)
            outcome.record("part-detached", player=login, part=part.view())
        else:
            outcome.record("part-destroyed", player=login, part=part.view())
