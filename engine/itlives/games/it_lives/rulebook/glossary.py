"""Putting the names and amounts in a rulebook's effects into words."""

from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.ledger.accounts import BALANCES
from itlives.rules.edits import Label
from itlives.rules.glossary import Glossary
from itlives.rules.words import pluralize

_NOUNS = {
    **{name: f"the {name}" for name in ("target", "opponent", "part", "difference")},
    "move": "the Move",
    "weather": "the Weather",
    "rivals": "the number of rivals",
    "ndays": "the number of Ndays since the Round began",
    "broke": "the Blow broke the part",
}
_MEMBERS = {
    "dead": "{whose} Creature is Dead",
    "incapacitated": "{whose} Creature is Incapacitated",
    "fighting": "{who} is fighting",
    "attacking": "{who} is the attacker",
    "listed": "{who} is on sale",
    "sacked": "the number of Labs that {who} has sacked",
    "spares": "the number of {whose} spare parts",
    "type": "{whose} Type",
    "rarity": "{whose} Rarity",
}
_GROUPS = {
    "players": "all players",
    "rivals": "the other players",
    "market": "the parts on the Market",
    "creature": "the parts of {whose} Creature",
    "spares": "{whose} spare parts",
}
_COUNTS = {
    "wearing": ('the number of {whose} unbroken "{word}" parts', "{who} wears {some}"),
    "has": ('the number of "{word}" parts in {whose} Creature', "{whose} Creature has {some}"),
    "holding": ('the number of {whose} spare "{word}" parts', "{who} has {some} spare"),
}


def format_amount(rulebook: Rulebook, name: str, number: int) -> str:
    """Return an amount of an Attribute or a balance, such as "1 Turn" or "30 Gold"."""
    if name in BALANCES:
        return pluralize(number, BALANCES[name])
    return f"{number:,} {rulebook.attributes[name].unit(number)}"


def glossary_of(rulebook: Rulebook, actor: str = "the player") -> Glossary:
    units = {name: (one, name) for name, one in BALANCES.items()}
    units |= {name: (each.unit(1), each.title) for name, each in rulebook.attributes.items()}
    shared = {name: each.title for name, each in rulebook.game_attributes.items()}
    titles = {name: rulebook.title(Label("weather", name)) for name in rulebook.weather}
    return Glossary(actor, _NOUNS | shared, units, _MEMBERS, _GROUPS, _COUNTS, titles)


def describe_figures(rulebook: Rulebook, template: str) -> str:
    """Return a template's figures that are not 0, such as "Muscle 3, Speed 1"."""
    return ", ".join(
        f"{attribute.title}\u00a0{figure}"
        for name, attribute in rulebook.creature_attributes.items()
        if (figure := rulebook.figure(template, name))
    )
