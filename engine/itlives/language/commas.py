"""Finding a comma in a formula that may belong to a number, as in `min(gold, 1,000)`.

The parser would take it to separate two arguments, and so give a result that nobody meant.
"""

import re
from dataclasses import dataclass, field

from itlives.language.model import Node
from itlives.language.prose import is_prose
from itlives.language.refusal import Place, Refusal
from itlives.language.words import fold, quoted

# A bracket, digits that commas join as they would in one number, or any other comma.
_PARTS = re.compile(r"[()]|(?<![\w.])[0-9]++(?:,(?: ++(?=0[0-9]))?[0-9]++)++|,", re.ASCII)
_LEADING_ZERO = re.compile(", *0[0-9]")
_THOUSANDS = re.compile(",[0-9]{3}(?![0-9])")


@dataclass
class _Call:
    """What stands directly between one pair of brackets."""

    commas: list[str] = field(default_factory=list)
    """Each with the character after it."""
    numbers: list[str] = field(default_factory=list)
    """Each run of digits with commas in it."""

    def doubtful(self) -> str | None:
        # A call needs two arguments, so its only comma can't be part of a number.
        has_spare_comma = len(self.commas) > 1
        for number in self.numbers:
            # Where other commas have a space after them, one without stands out.
            may_be_one = _THOUSANDS.search(number) or ", " in self.commas
            if _LEADING_ZERO.search(number) or (has_spare_comma and may_be_one):
                return number
        return None


def doubtful_number_in(node: Node, place: Place) -> str | None:
    """The first doubtful number in any formula of a value. A player's own words are skipped."""
    if isinstance(node, str):
        return None if "," not in node or is_prose(place) else _doubtful_number(node)
    parts = (
        ((fold(key), value) for key, value in node.items())
        if isinstance(node, dict)
        else enumerate(node)
    )
    return next(filter(None, (doubtful_number_in(it, (*place, step)) for step, it in parts)), None)


def _doubtful_number(formula: str) -> str | None:
    """The first run of digits and commas in a call that could be one number or several."""
    calls: list[_Call] = []
    for part in _PARTS.finditer(formula):
        if part[0] == "(":
            calls.append(_Call())
        elif part[0] == ")" and calls:
            if number := calls.pop().doubtful():
                return number
        elif calls:
            calls[-1].commas += re.findall(",.?", formula[part.start() : part.end() + 1])
            calls[-1].numbers += [part[0]] if part[0] != "," else []
    return None


def refusal(number: str, line: int | None = None) -> Refusal:
    reason = (
        f"The comma in {quoted(number)} splits it into separate numbers. Write one number "
        "with no comma, as in 1000. If they are separate, write them as in (1, 500)."
    )
    return Refusal("ambiguous", reason, line=line)
