"""Puts a Winning Condition, and a player's progress towards it, into plain words."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.win_progress import Criterion, Progress, Threshold, split_thresholds
from itlives.rules.edits import Label
from itlives.rules.expressions import (
    Arithmetic,
    Comparison,
    Count,
    Expression,
    Logic,
    Name,
    Number,
    Word,
)
from itlives.rules.formula import ParsedFormula
from itlives.rules.glossary import TOTALS
from itlives.rules.rulebook.articles import BALANCES
from itlives.rules.rulebook.glossary import glossary_of
from itlives.rules.words import join_words, pluralize

_MAX_DESCRIBED_CRITERIA = 4
_COUNTABLE_NOUNS = {
    "sacked": ("Lab sacked", "Labs sacked"),
    "spares": ("spare part", "spare parts"),
    "broken": ("Broken part", "Broken parts"),
    "bought": ("bought part on your Creature", "bought parts on your Creature"),
    "rivals": ("rival", "rivals"),
    "ndays": ("Nday of the Round gone by", "Ndays of the Round gone by"),
}
_FUNCTION_PHRASES = {
    **TOTALS,
    "wearing": "of the {word} whole on your Creature",
    "has": "of the {word} on your Creature",
    "holding": "of the {word} spare",
}
_SIGN_WORDS = {
    ">=": "at least",
    ">": "more than",
    "<=": "at most",
    "<": "less than",
    "==": "exactly",
    "!=": "anything but",
}
_OPERATOR_SYMBOLS = {
    operator.add: "+",
    operator.sub: "\u2212",
    operator.mul: "\u00d7",
    Fraction: "\u00f7",
}
_OPERATOR_PHRASES = {
    min: "the least of {}",
    max: "the greatest of {}",
    operator.mod: "the remainder of {}",
}
_STATUSES = {"dead": "a Dead Creature", "incapacitated": "an Incapacitated Creature"}
# A comparison such as `gold == highest(gold)` reads better as "the most Gold of anyone".
_EXTREMES = {
    ("highest", "=="): "most",
    ("highest", ">="): "most",
    ("second", ">"): "most",
    ("lowest", "=="): "least",
    ("lowest", "<="): "least",
}


@dataclass(frozen=True)
class GoalWording:
    """Describes formulas in a rulebook's words. Each phrase can follow the word "have"."""

    rulebook: Rulebook

    def sentence(self, conditions: Sequence[ParsedFormula]) -> str:
        """Describe a Round's Winning Conditions, as in "Have at least 180 Gold."."""
        phrases = (self.phrase(condition.tree) for condition in conditions)
        return f"Have {', or have '.join(phrases)}."

    def progress(self, progress: Progress) -> str:
        """Describe how far a player has come, as in "43 of 55"."""
        criteria = progress.criteria[:_MAX_DESCRIBED_CRITERIA]
        is_alone = len(criteria) == 1
        return "; ".join(self._progress_phrase(criterion, is_alone) for criterion in criteria)

    def phrase(self, wanted: Threshold | Expression) -> str:
        """Describe something that is true or false, as in "at least 180 Gold"."""
        match wanted:
            case Threshold():
                return self._threshold_phrase(wanted)
            case Comparison():
                return join_words(map(self._threshold_phrase, split_thresholds(wanted)))
            case Logic(operation, terms) if operation in (all, any):
                phrases = (self._add_brackets(term, self.phrase(term)) for term in terms)
                return join_words(phrases, "and" if operation is all else "or")
            case Logic(_, (Name((status,)),)) if status in _STATUSES:
                return f"a Creature that is not {status.title()}"
            case Logic(_, (term,)):
                return f"anything but ({self.phrase(term)})"
        return self.noun(wanted)

    def noun(self, term: Expression) -> str:
        """Describe a value, as in "Muscle and Speed together"."""
        match term:
            case Number(number):
                return f"{number:,}"
            case Name((name,)) | Word(name):
                return self._name(name)
            case Count(path, word):
                return _FUNCTION_PHRASES[path[-1]].format(word=self._name(word.word))
            case Arithmetic(first, rest) if rest and rest[0][0] in _OPERATOR_PHRASES:
                terms = (first, *(term for _, term in rest))
                return _OPERATOR_PHRASES[rest[0][0]].format(f"({', '.join(map(self.noun, terms))})")
            case Arithmetic(Name() as first, rest) if all(_adds_a_name(*step) for step in rest):
                return (
                    f"{join_words(map(self.noun, (first, *(term for _, term in rest))))} together"
                )
            case Arithmetic(first, rest):
                signed = (
                    f" {_OPERATOR_SYMBOLS[sign]} {self._operand(term)}" for sign, term in rest
                )
                return self._operand(first) + "".join(signed)
            case Comparison() | Logic():
                return f"({self.phrase(term)})"
        return glossary_of(self.rulebook).term(term)

    def amount(self, term: Expression, number: int) -> str:
        """Describe an amount of the term, as in "20 Gold"."""
        match term:
            case Name((name,)) if name in _COUNTABLE_NOUNS and name not in self.rulebook.attributes:
                return pluralize(number, *_COUNTABLE_NOUNS[name])
            case Name((name,)) if name in BALANCES or name in self.rulebook.attributes:
                return self.rulebook.format_amount(name, number)
            case Count((function,)) if _FUNCTION_PHRASES[function].startswith("of "):
                return f"{number:,} {self.noun(term)}"
        return f"{number:,} in {self.noun(term)}"

    def _progress_phrase(self, criterion: Criterion, is_alone: bool) -> str:
        wanted, share, has, needs = criterion
        if not isinstance(wanted, Threshold) or has is None or needs is None:
            return f"{self.phrase(wanted)}: {'yes' if share else 'not yet'}"
        if has > needs and share < 1:
            return f"{self.amount(wanted.subject, has)}, {criterion.gap:,} too many"
        if has > needs or wanted.sign.startswith("<"):
            return self.amount(wanted.subject, has)
        if is_alone and not isinstance(wanted.subject, Name | Count):
            return f"{has:,} of {needs:,}"
        return f"{has:,} of {self.amount(wanted.subject, needs)}"

    def _threshold_phrase(self, threshold: Threshold) -> str:
        bound = _SIGN_WORDS[threshold.sign]
        match threshold:
            case Threshold(Name((name,)), "==" | "<=", Number(0)) if name not in BALANCES:
                return f"no {self._name(name)}"
            case Threshold(subject, _, Number(number)):
                return f"{bound} {self.amount(subject, number)}"
            case Threshold(Name(("weather",)), sign, other) | Threshold(
                other, sign, Name(("weather",))
            ):
                return f"{'anything but ' * (sign == '!=')}{self.noun(other)} Weather"
            case Threshold(Name((name,)), sign, Count((function,), Word(argument))) if (
                name == argument
            ):
                if extreme := _EXTREMES.get((function, sign)):
                    return f"the {extreme} {self._name(name)} of anyone"
        return f"{self.noun(threshold.subject)} of {bound} {self.noun(threshold.bound)}"

    def _name(self, name: str) -> str:
        rulebook = self.rulebook
        for kind in ("attribute", "weather"):
            if name in rulebook.section(kind):
                return rulebook.title(Label(kind, name))
        if name in _COUNTABLE_NOUNS:
            return _COUNTABLE_NOUNS[name][1]
        return _STATUSES.get(name) or rulebook.template_names.get(name, name)

    def _operand(self, term: Expression) -> str:
        is_count = isinstance(term, Count) and self.noun(term).startswith("of ")
        return self._add_brackets(term, f"{'the number ' * is_count}{self.noun(term)}")

    def _add_brackets(self, term: Expression, words: str) -> str:
        """Put the words for a compound term in brackets, so that it reads as one."""
        has_signs = (
            isinstance(term, Arithmetic)
            and bool(term.rest)
            and term.rest[0][0] in _OPERATOR_SYMBOLS
        )
        is_list = isinstance(term, Logic) and term.combine in (all, any)
        return f"({words})" if has_signs or is_list else words


def _adds_a_name(sign: object, term: Expression) -> bool:
    return sign is operator.add and isinstance(term, Name)
