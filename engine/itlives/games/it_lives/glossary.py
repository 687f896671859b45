"""The rulebook's names, in words."""

from collections.abc import Mapping
from dataclasses import dataclass

from itlives.core.accounts import BALANCES
from itlives.games.it_lives.rulebook import Key, Rulebook
from itlives.language.formula import Parsed
from itlives.language.names import Path
from itlives.language.words import counted


def so_much(rulebook: Rulebook, name: str, number: int) -> str:
    """`1 Turn`, `2 Turns`, `30 Gold`."""
    if name in BALANCES:
        return counted(number, BALANCES[name])
    attribute = rulebook.attributes[name]
    return counted(number, attribute.one or attribute.title, attribute.title)


@dataclass(frozen=True)
class Glossary:
    rulebook: Rulebook
    keys: Mapping[str, Key]

    def subject(self, path: Path) -> str:
        head, *rest = path or ("player",)
        is_part = head in self.keys and self.keys[head].is_ == "part"
        subject = f"the part in `{head}`" if is_part and head != "part" else f"the {head}"
        return "'s ".join([subject, *rest])

    def amount(self, attribute: str, formula: Parsed) -> str:
        if formula.text.isdigit():
            return so_much(self.rulebook, attribute, int(formula.text))
        return f"{self.attribute(attribute)} equal to `{formula}`"

    def attribute(self, attribute: str) -> str:
        return attribute if attribute in BALANCES else self.rulebook.attributes[attribute].title
