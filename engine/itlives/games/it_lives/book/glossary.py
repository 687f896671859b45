"""The rulebook's names, in words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from itlives.core.accounts import BALANCES
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.language.edits import Label
from itlives.language.formula import Parsed
from itlives.language.names import Path
from itlives.language.words import counted

_SIGNED = re.compile("[+-]?[0-9]+")
_NOUNS = ("target", "opponent", "part")
_GROUPS = {
    "players": "all players",
    "rivals": "the other players",
    "market": "the parts on the Market",
    "creature": "the parts of {}'s Creature",
    "spares": "{}'s spare parts",
}


def so_much(rulebook: Rulebook, name: str, number: int) -> str:
    """`1 Turn`, `2 Turns`, `30 Gold`."""
    if name in BALANCES:
        return counted(number, BALANCES[name])
    return f"{number:,} {rulebook.attributes[name].unit(number)}"


@dataclass(frozen=True)
class Glossary:
    rulebook: Rulebook
    doer: str = "the player"

    def subject(self, path: Path) -> str:
        head, *rest = path or ("player",)
        subject = f"the {head}" if head in _NOUNS else f"`{head}`"
        return "'s ".join([self.doer if head == "player" else subject, *rest])

    def holder(self, attribute: Path) -> str:
        """An Attribute of the game's stands for itself: `The Pot gains 10`."""
        if attribute[-1] in self.rulebook.game_attributes:
            return self.attribute(attribute[-1])
        return self.subject(attribute[:-1])

    def held(self, attribute: Path) -> str:
        if attribute[-1] in self.rulebook.game_attributes:
            return self.holder(attribute)
        return f"{self.holder(attribute)}'s {self.attribute(attribute[-1])}"

    def group(self, path: Path) -> str:
        return _GROUPS[path[-1]].format(self.subject(path[:-1]))

    def title(self, kind: str, name: str) -> str:
        return self.rulebook.title(Label(kind, name))

    def amount(self, path: Path, formula: Parsed) -> str:
        attribute = path[-1]
        if attribute in self.rulebook.game_attributes:
            return f"`{formula}`"
        if formula.text.isdigit():
            return so_much(self.rulebook, attribute, int(formula.text))
        return f"{self.attribute(attribute)} equal to `{formula}`"

    def attribute(self, attribute: str) -> str:
        return attribute if attribute in BALANCES else self.rulebook.attributes[attribute].title

    def figures(self, template: str) -> str:
        return ", ".join(
            f"{attribute.title}\u00a0{figure}"
            for name, attribute in self.rulebook.creature_attributes.items()
            if (figure := self.rulebook.figure(template, name))
        )

    def cost(self, move: str) -> str:
        costs = self.rulebook.moves[move].cost
        return ", ".join(self.amount((name,), cost) for name, cost in costs.items())

    def bonus(self, amounts: Mapping[str, Parsed]) -> str:
        return ", ".join(
            f"{int(amount.text):+,} {self.attribute(name)}"
            if _SIGNED.fullmatch(amount.text)
            else f"{self.attribute(name)} changed by `{amount}`"
            for name, amount in amounts.items()
        )
