"""Finding a comma in a formula that may be a thousands separator, as in `min(gold, 1,000)`.

The parser would read it as separating two arguments, and give a result that nobody meant.
"""

import re
from typing import NamedTuple

from itlives.rules.free_text import is_free_text
from itlives.rules.model import Node
from itlives.rules.refusal import Place, Refusal
from itlives.rules.words import normalize, quoted

# Matches a bracket, a run of digits and commas that could be one number, or any other comma.
_TOKENS = re.compile(r"[()]|(?<![\w.])[0-9]++(?:,(?: ++(?=0[0-9]))?[0-9]++)++|,", re.ASCII)
_LEADING_ZERO = re.compile(", *0[0-9]")
_THOUSANDS = re.compile(",[0-9]{3}(?![0-9])")


class _Call(NamedTuple):
    """The commas and numbers directly inside one pair of brackets."""

    commas: list[str]
    """Each comma, with the character after it."""
    numbers: list[str]
    """Each run of digits that has commas in it."""

    def ambiguous_number(self) -> str | None:
        # A call needs two arguments, so its only comma can't be part of a number.
        has_extra_comma = len(self.commas) > 1
        for number in self.numbers:
            # If other commas have a space after them, a comma with no space is suspicious.
            may_be_one_number = _THOUSANDS.search(number) or ", " in self.commas
            if _LEADING_ZERO.search(number) or (has_extra_comma and may_be_one_number):
                return number
        return None


def find_ambiguous_number(node: Node, place: Place) -> str | None:
    """Return the first ambiguous number in any formula within `node`. Free text is skipped."""
    if isinstance(node, str):
        return None if "," not in node or is_free_text(place) else _ambiguous_number(node)
    children = (
        ((normalize(key), value) for key, value in node.items())
        if isinstance(node, dict)
        else enumerate(node)
    )
    return next(
        filter(None, (find_ambiguous_number(child, (*place, step)) for step, child in children)),
        None,
    )


def _ambiguous_number(formula: str) -> str | None:
    """Return the first run of digits and commas in a call that could be one number or several."""
    calls: list[_Call] = []
    for token in _TOKENS.finditer(formula):
        if token[0] == "(":
            calls.append(_Call([], []))
        elif token[0] == ")" and calls:
            if number := calls.pop().ambiguous_number():
                return number
        elif calls:
            calls[-1].commas.extend(re.findall(",.?", formula[token.start() : token.end() + 1]))
            if token[0] != ",":
                calls[-1].numbers.append(token[0])
    return None


def refusal(number: str, line: int | None = None) -> Refusal:
    """Return the refusal for an ambiguous number."""
    reason = (
        f"The comma in {quoted(number)} splits it into separate numbers. Write one number "
        "with no comma, as in 1000. If they are separate, write them as in (1, 500)."
    )
    return Refusal("ambiguous", reason, line=line)
