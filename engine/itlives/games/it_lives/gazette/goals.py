"""Winning Conditions in plain words, for a Round whose Shelley gave only formulas."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from itlives.core.accounts import BALANCES
from itlives.games.it_lives.book.glossary import so_much
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.gazette.race import Aim, aims
from itlives.language.edits import Label
from itlives.language.formula import Parsed
from itlives.language.terms import Arithmetic, Comparison, Count, Logic, Name, Number, Term, Word
from itlives.language.words import counted, series

_NOUNS = {
    "sacked": ("Lab sacked", "Labs sacked"),
    "spares": ("spare part", "spare parts"),
    "broken": ("Broken part", "Broken parts"),
    "bought": ("bought part on your Creature", "bought parts on your Creature"),
    "rivals": ("rival", "rivals"),
    "ndays": ("Nday of the Round gone by", "Ndays of the Round gone by"),
}
_COUNTS = {
    "highest": "anyone's highest {}",
    "lowest": "anyone's lowest {}",
    "second": "the second highest {}",
    "total": "everyone's {} together",
    "wearing": "of the {} whole on your Creature",
    "has": "of the {} on your Creature",
    "holding": "of the {} spare",
}
_BOUNDS = {
    ">=": "at least",
    ">": "more than",
    "<=": "at most",
    "<": "less than",
    "==": "exactly",
    "!=": "anything but",
}
_SIGNS = {operator.add: "+", operator.sub: "\u2212", operator.mul: "\u00d7", Fraction: "\u00f7"}
_FOLDS = {min: "the least of {}", max: "the greatest of {}", operator.mod: "the remainder of {}"}
_STATUSES = {"dead": "a Dead Creature", "incapacitated": "an Incapacitated Creature"}
_EXTREMES = {("highest", "=="): "most", ("highest", ">="): "most"}
_EXTREMES |= {("second", ">"): "most", ("lowest", "=="): "least", ("lowest", "<="): "least"}


@dataclass(frozen=True)
class Goals:
    """Every phrase follows the word "have"."""

    rulebook: Rulebook

    def sentence(self, conditions: Sequence[Parsed]) -> str:
        return f"Have {', or have '.join(self.phrase(each.term) for each in conditions)}."

    def phrase(self, wanted: Aim | Term) -> str:
        match wanted:
            case Aim():
                return self._aim(wanted)
            case Comparison():
                return series(map(self._aim, aims(wanted)))
            case Logic(verdict, terms) if verdict in (all, any):
                phrases = (self._bracketed(term, self.phrase(term)) for term in terms)
                return series(phrases, "and" if verdict is all else "or")
            case Logic(_, (Name((status,)),)) if status in _STATUSES:
                return f"a Creature that is not {status.title()}"
            case Logic(_, (term,)):
                return f"anything but ({self.phrase(term)})"
        return self.noun(wanted)

    def noun(self, term: Term) -> str:
        match term:
            case Number(number):
                return f"{number:,}"
            case Name((name,)) | Word(name):
                return self._name(name)
            case Count(path, word):
                return _COUNTS[path[-1]].format(self._name(word.word))
            case Arithmetic(first, rest) if rest and rest[0][0] in _FOLDS:
                terms = (first, *(term for _, term in rest))
                return _FOLDS[rest[0][0]].format(f"({', '.join(map(self.noun, terms))})")
            case Arithmetic(Name() as first, rest) if all(_adds_a_name(*each) for each in rest):
                return f"{series(map(self.noun, (first, *(term for _, term in rest))))} together"
            case Arithmetic(first, rest):
                signed = (f" {_SIGNS[sign]} {self._operand(term)}" for sign, term in rest)
                return self._operand(first) + "".join(signed)
        return f"({self.phrase(term)})"

    def amount(self, term: Term, number: int) -> str:
        """So much of it: `20 Gold`."""
        match term:
            case Name((name,)) if name in _NOUNS and name not in self.rulebook.attributes:
                return counted(number, *_NOUNS[name])
            case Name((name,)) if name in BALANCES or name in self.rulebook.attributes:
                return so_much(self.rulebook, name, number)
            case Count((function,)) if _COUNTS[function].startswith("of "):
                return f"{number:,} {self.noun(term)}"
        return f"{number:,} in {self.noun(term)}"

    def _aim(self, aim: Aim) -> str:
        bound = _BOUNDS[aim.sign]
        match aim:
            case Aim(Name((name,)), "==" | "<=", Number(0)) if name not in BALANCES:
                return f"no {self._name(name)}"
            case Aim(subject, _, Number(number)):
                return f"{bound} {self.amount(subject, number)}"
            case Aim(Name(("weather",)), sign, other) | Aim(other, sign, Name(("weather",))):
                return f"{'anything but ' * (sign == '!=')}{self.noun(other)} Weather"
            case Aim(Name((name,)), sign, Count((function,), Word(of))) if name == of:
                if extreme := _EXTREMES.get((function, sign)):
                    return f"the {extreme} {self._name(name)} of anyone"
        return f"{self.noun(aim.subject)} of {bound} {self.noun(aim.bound)}"

    def _name(self, name: str) -> str:
        rulebook = self.rulebook
        for kind in ("attribute", "weather"):
            if name in rulebook.section(kind):
                return rulebook.title(Label(kind, name))
        if name in _NOUNS:
            return _NOUNS[name][1]
        return _STATUSES.get(name) or rulebook.template_names.get(name, name)

    def _operand(self, term: Term) -> str:
        is_count = isinstance(term, Count) and self.noun(term).startswith("of ")
        return self._bracketed(term, f"{'the number ' * is_count}{self.noun(term)}")

    def _bracketed(self, term: Term, words: str) -> str:
        has_signs = isinstance(term, Arithmetic) and bool(term.rest) and term.rest[0][0] in _SIGNS
        is_list = isinstance(term, Logic) and term.verdict in (all, any)
        return f"({words})" if has_signs or is_list else words


def _adds_a_name(sign: object, term: Term) -> bool:
    return sign is operator.add and isinstance(term, Name)
