"""Putting the names and amounts in a rulebook's effects into words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.ledger.accounts import BALANCES
from itlives.rules.edits import Label
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import Path
from itlives.rules.words import pluralize

_INTEGER = re.compile("[+-]?[0-9]+")
_PLAIN_NOUNS = ("target", "opponent", "part")
_GROUPS = {
    "players": "all players",
    "rivals": "the other players",
    "market": "the parts on the Market",
    "creature": "the parts of {}'s Creature",
    "spares": "{}'s spare parts",
}


def format_amount(rulebook: Rulebook, name: str, number: int) -> str:
    """Return an amount of an Attribute or a balance, such as "1 Turn" or "30 Gold"."""
    if name in BALANCES:
        return pluralize(number, BALANCES[name])
    return f"{number:,} {rulebook.attributes[name].unit(number)}"


@dataclass(frozen=True)
class Glossary:
    """The words for one rulebook's names. See `itlives.rules.effects.Glossary` for the methods."""

    rulebook: Rulebook
    actor: str = "the player"
    """The words for whoever the effects happen to."""

    def subject(self, path: Path) -> str:
        head, *rest = path or ("player",)
        subject = f"the {head}" if head in _PLAIN_NOUNS else f"`{head}`"
        return "'s ".join([self.actor if head == "player" else subject, *rest])

    def holder(self, attribute: Path) -> str:
        """Return who has the Attribute or, if the game has it, its title: "The Pot gains 10"."""
        if attribute[-1] in self.rulebook.game_attributes:
            return self.attribute(attribute[-1])
        return self.subject(attribute[:-1])

    def owned_attribute(self, attribute: Path) -> str:
        if attribute[-1] in self.rulebook.game_attributes:
            return self.holder(attribute)
        return f"{self.holder(attribute)}'s {self.attribute(attribute[-1])}"

    def group(self, path: Path) -> str:
        return _GROUPS[path[-1]].format(self.subject(path[:-1]))

    def title(self, kind: str, name: str) -> str:
        return self.rulebook.title(Label(kind, name))

    def amount(self, path: Path, formula: ParsedFormula) -> str:
        attribute = path[-1]
        if attribute in self.rulebook.game_attributes:
            return f"`{formula}`"
        if formula.text.isdigit():
            return format_amount(self.rulebook, attribute, int(formula.text))
        return f"{self.attribute(attribute)} equal to `{formula}`"

    def attribute(self, attribute: str) -> str:
        return attribute if attribute in BALANCES else self.rulebook.attributes[attribute].title

    def figures(self, template: str) -> str:
        """Return a template's figures that are not 0, such as "Muscle 3, Speed 1"."""
        return ", ".join(
            f"{attribute.title}\u00a0{figure}"
            for name, attribute in self.rulebook.creature_attributes.items()
            if (figure := self.rulebook.figure(template, name))
        )

    def cost(self, move: str) -> str:
        """Return what a Move costs, such as "1 Turn"."""
        costs = self.rulebook.moves[move].cost
        return ", ".join(self.amount((name,), cost) for name, cost in costs.items())

    def bonus(self, amounts: Mapping[str, ParsedFormula]) -> str:
        """Return a bonus in words, such as "+2 Speed"."""
        return ", ".join(
            f"{int(amount.text):+,} {self.attribute(name)}"
            if _INTEGER.fullmatch(amount.text)
            else f"{self.attribute(name)} changed by `{amount}`"
            for name, amount in amounts.items()
        )
