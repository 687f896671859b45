"""The words for the names in triggers. A card speaks to its owner as "you"."""

import re
from collections.abc import Mapping

from itlives.games.sourcery import resources
from itlives.games.sourcery.pieces.vocabulary import KINDS
from itlives.rules.expressions import Expression, Name, Number, Word
from itlives.rules.formula import ParsedFormula
from itlives.rules.functions import Tagged
from itlives.rules.glossary import Glossary
from itlives.rules.names import Path
from itlives.rules.words import pluralize, with_a

_HOW_MANY = {">=": "at least", ">": "more than", "<=": "at most", "<": "less than"}
_VERBS = {"==": "is", "=": "is", "!=": "is not"}


class _CardGlossary(Glossary):
    def subject(self, path: Path) -> str:
        return super().subject(_join_category(path))

    def possessive(self, path: Path) -> str:
        return "your" if self.subject(path) == self.actor else super().possessive(path)

    def change(self, amounts: Mapping[Path, ParsedFormula], verb: str, direction: str) -> str:
        joined = {_join_category(path): formula for path, formula in amounts.items()}
        return re.sub(
            rf"\byou {verb}\b", f"you {verb[:-1]}", super().change(joined, verb, direction)
        )

    def _clause(self, term: Expression, holds: bool) -> str:
        if isinstance(term, Tagged):
            return f"{self.subject(term.path)} {'is' if holds else 'is not'} {_sort(term.tag)}"
        return super()._clause(term, holds)

    def _compare(self, left: Expression, sign: str, right: Expression) -> str:
        path = _join_category(left.path) if isinstance(left, Name) else ("",)
        who, word = self.subject(path[:-1]), _word(right)
        match path[-1], right:
            case "mode", _ if word and sign in _VERBS:
                return f"it {_VERBS[sign]} in {self.title(word)} mode"
            case "kind" | "category", _ if path[1:] and word and sign in _VERBS:
                return f"{who} {_VERBS[sign]} {_sort(word)}"
            case "distance", Number(squares) if path[1:] and sign == "<=":
                return f"{who} is {describe_reach(squares)}"
            case name, Number(amount) if (
                name in (*resources.RESOURCES, "life") and sign in _HOW_MANY
            ):
                has = "have" if who == self.actor else "has"
                return f"{who} {has} {_HOW_MANY[sign]} {self.quantity(name, amount)}"
        return super()._compare(left, sign, right)


GLOSSARY = _CardGlossary(
    "you",
    nouns={
        "this": "it",
        "opponent": "your opponent",
        "target": "the target",
        "power": "the attack's power",
        "turn": "the turn's number",
        "mode": "its mode",
    },
    units={
        name: (name, name)
        for name in (*resources.RESOURCES, "life", "attack", "defense", "speed", "damage")
    },
    members={"distance": "the distance to {who}", "range": "{whose} attack range"},
    groups={"allies": "your other pieces", "enemies": "your opponent's pieces"},
)


def describe_reach(squares: int) -> str:
    return "next to it" if squares == 1 else f"within {pluralize(squares, 'square')}"


def _join_category(path: Path) -> Path:
    """Read `fire.mana` as one of the owner's resources, and not as a name that `fire` has."""
    return (" ".join(path),) if path[1:] and path[0] in resources.CATEGORIES else path


def _word(term: Expression) -> str | None:
    """Return the kind, category or mode that a term spells out, with or without quotes."""
    if isinstance(term, Name) and not term.path[1:] and term.path != ("mode",):
        return term.path[0]
    return term.word if isinstance(term, Word) else None


def _sort(word: str) -> str:
    return with_a(word if word in KINDS else f"{word} piece")
