"""The rule "Coming back": a player gains nothing by leaving or losing, and then joining again."""

from itlives.games.it_lives.effect_context import set_attribute
from itlives.games.it_lives.rulebook.articles import Attacks, starting_values
from itlives.games.it_lives.state import Departure, ItLivesState, Player
from itlives.ledger.outcome import Outcome
from itlives.rules.words import join_words, pluralize

RULE = "coming-back"


def record_departure(state: ItLivesState, player: Player) -> None:
    """Remember what a departing player has. One who was sacked keeps no spoils and no damage.

    Every edition records this, so that leaving just before an upgrade gains nothing either.
    """
    attributes = dict(player.attributes)
    broken = tuple(position for position, part in enumerate(player.creature.parts) if part.broken)
    if player.was_sacked:
        attributes |= dict.fromkeys(state.rulebook.built_in(Attacks).spoils, 0)
        broken = ()
    state.departures[player.login] = Departure(state.nday, attributes, broken)


def attributes_on_return(state: ItLivesState, login: str) -> dict[str, int]:
    """Return the Attributes that someone would come back with now, or {} for a newcomer."""
    departure, attributes = state.departures.get(login), state.rulebook.player_attributes
    if departure is None or not state.rulebook.enforces(RULE):
        return {}
    values = starting_values(attributes, departure.attributes)
    for name in _capped_attributes(state):
        values[name] = min(values[name], attributes[name].default)
    ndays_away = state.nday - departure.nday
    values["torches"] = min(values["torches"] - ndays_away, attributes["torches"].max - 1)
    return {name: attributes[name].clamp(value) for name, value in values.items()}


def restore(state: ItLivesState, player: Player, outcome: Outcome) -> None:
    """Give a player who has just joined again the Attributes and the damage that they left with."""
    attributes = attributes_on_return(state, player.login)
    if not attributes:
        return
    positions, creature = state.departures[player.login].broken_positions, player.creature
    broken_parts = [part for position, part in enumerate(creature.parts) if position in positions]
    for part in broken_parts:
        creature.set_broken(part, True)
    player.attributes = attributes
    amounts = [state.rulebook.format_amount(name, value) for name, value in attributes.items()]
    if broken_parts:
        amounts.append(pluralize(len(broken_parts), "Broken part"))
    outcome.record("told", player=player.login, told=f"came back with {join_words(amounts)}")


def remove_join_bonus(state: ItLivesState, player: Player, outcome: Outcome) -> None:
    """Take back any Turns or spoils that a Change gave a returning player for joining."""
    if caps := attributes_on_return(state, player.login):
        for name in _capped_attributes(state):
            if player.attributes[name] > caps[name]:
                set_attribute(state, player, name, caps[name], outcome, triggers_rules=False)


def _capped_attributes(state: ItLivesState) -> tuple[str, ...]:
    """Return the Attributes that are limited to a newcomer's values when a player comes back."""
    return ("turns", *state.rulebook.built_in(Attacks).spoils)
