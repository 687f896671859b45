"""The rule "Coming back": leaving or losing, and then joining again, never pays."""

from itlives.core.outcome import Outcome
from itlives.games.it_lives.book.articles import Attacks
from itlives.games.it_lives.book.glossary import so_much
from itlives.games.it_lives.scene import hold
from itlives.games.it_lives.table import Departure, Player, Table
from itlives.language.words import counted, series

RULE = "coming-back"


def remember(table: Table, player: Player) -> None:
    """Kept in every edition, so that leaving just before an upgrade does not pay either."""
    attributes = dict(player.attributes)
    broken = [place for place, part in enumerate(player.creature.parts) if part.broken]
    if player.was_sacked:
        attributes |= dict.fromkeys(table.rulebook.built_in(Attacks).spoils, 0)
        broken = []
    table.departures[player.login] = Departure(table.nday, attributes, frozenset(broken))


def attributes_on_return(table: Table, login: str) -> dict[str, int]:
    """What someone would come back with now. It is empty if they would start as a newcomer."""
    departure, known = table.departures.get(login), table.rulebook.player_attributes
    if departure is None or not table.rulebook.carries_out(RULE):
        return {}
    values = {name: departure.attributes.get(name, each.default) for name, each in known.items()}
    for name in _limited(table):
        values[name] = min(values[name], known[name].default)
    away = table.nday - departure.nday
    values["torches"] = min(values["torches"] - away, known["torches"].max - 1)
    return {name: known[name].held(value) for name, value in values.items()}


def restore(table: Table, player: Player, outcome: Outcome) -> None:
    """Give a player who has just joined what they left behind, if they have played this Round."""
    attributes = attributes_on_return(table, player.login)
    if not attributes:
        return
    broken, creature = table.departures[player.login].broken, player.creature
    parts = [part for place, part in enumerate(creature.parts) if place in broken]
    for part in parts:
        creature.set_broken(part, True)
    player.attributes = attributes
    has = [so_much(table.rulebook, name, value) for name, value in attributes.items()]
    has += [counted(len(parts), "Broken part")] if parts else []
    outcome.record("told", player=player.login, told=f"came back with {series(has)}")


def remove_join_bonus(table: Table, player: Player, outcome: Outcome) -> None:
    """A Change may give Turns or spoils for joining. Nobody collects those twice in a Round."""
    most = attributes_on_return(table, player.login)
    for name in _limited(table) if most else ():
        if player.attributes[name] > most[name]:
            hold(table, player, name, most[name], outcome, "changed")


def _limited(table: Table) -> tuple[str, ...]:
    return ("turns", *table.rulebook.built_in(Attacks).spoils)
