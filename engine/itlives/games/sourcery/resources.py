"""The resources that pay for cards: energy and mana, each vanilla or in one of 11 categories."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated

from itlives.games.sourcery import constants
from itlives.rules import fields
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, normalize, one_line, quoted, suggest

VANILLA = "vanilla"
CATEGORIES = (
    *("air", "fire", "water", "earth", "quantum", "illusion"),
    *("life", "death", "information", "light", "darkness"),
)
BASIC = ("energy", "mana")
PAYABLE_WITH = {
    basic: (basic, *(f"{category} {basic}" for category in CATEGORIES)) for basic in BASIC
}
"""The resources that can pay a vanilla cost: any energy for `energy`, and any mana for `mana`."""
RESOURCES = (*PAYABLE_WITH["energy"], *PAYABLE_WITH["mana"])

Amounts = Mapping[str, int]
"""Amounts by resource, such as `fire energy`, or `energy` for vanilla. Zeros are left out."""

_AMOUNT = re.compile(r"([0-9]+)-?(?:vanilla-)?([a-z].*)")
_SEPARATOR = re.compile(r",?\s+and\s|,", re.ASCII | re.IGNORECASE)


def available(held: Amounts, resource: str) -> int:
    """Return how much of `held` could pay a cost in `resource`."""
    return sum(held.get(name, 0) for name in PAYABLE_WITH.get(resource, (resource,)))


def find_shortfall(held: Amounts, cost: Amounts) -> str | None:
    """Return a resource of which `held` has too little to pay `cost`, or None if it can be paid."""
    return next((name for name in cost if available(held, name) < available(cost, name)), None)


def after_paying(held: Amounts, cost: Amounts) -> Amounts:
    """Return what is left of `held` after paying as much of `cost` as possible.

    A vanilla cost takes vanilla first, and then whichever category has the most.
    """
    left = Counter(held)
    for name in sorted(cost, key=lambda name: name in BASIC):
        owed = cost[name] - left[name]
        left[name] = max(0, -owed)
        if owed > 0 and name in BASIC:
            _take_from_largest(left, PAYABLE_WITH[name], min(owed, available(left, name)))
    return _normalize_amounts(left)


def _take_from_largest(left: Counter[str], names: Sequence[str], owed: int) -> None:
    """Take `owed` units out of `left`, each from whichever of `names` has the most at that point.

    A tie goes to the first name. To avoid a loop over every unit, this searches for the level that
    all larger stocks are cut down to.
    """
    stocks = {name: left[name] for name in names if left[name]}

    def above(level: int) -> int:
        return sum(stock - level for stock in stocks.values() if stock > level)

    levels = range(max(stocks.values(), default=0))
    level = bisect_left(levels, True, key=lambda candidate: above(candidate) <= owed)
    remainder = owed - above(level)
    for index, name in enumerate(name for name in stocks if stocks[name] >= level):
        left[name] = level - (index < remainder)


def add(held: Amounts, more: Amounts) -> Amounts:
    return _normalize_amounts(Counter(held) + Counter(more))


def describe(amounts: Amounts) -> str:
    """Return the amounts in words, such as `2 energy and 1 fire mana`."""
    return join_words(f"{amount} {name}" for name, amount in amounts.items()) or "nothing"


def _normalize_amounts(amounts: Amounts) -> Amounts:
    """Return the amounts in the standard order, without zeros, and capped at the maximum."""
    return {
        name: min(amounts[name], constants.MAX_VALUE) for name in RESOURCES if amounts.get(name)
    }


def _parse_cost(value: object) -> Amounts:
    """Parse a cost such as `1 fire energy, 2 energy` or `free`."""
    total = Counter[str]()
    text = ",".join(map(fields.text, fields.as_list(value)))
    if normalize(text) in ("-", "0", "free"):
        return {}
    for part in _SEPARATOR.split(one_line(text)):
        match = _AMOUNT.fullmatch(normalize(part))
        if not match:
            fix = 'Write it like "1 fire energy, 2 energy", or "free".'
            raise Refusal("bad-value", f"{quoted(part.strip())} is not a cost. {fix}")
        if (name := match[2].replace("-", " ")) not in RESOURCES:
            raise Refusal(
                "bad-value", f"{quoted(name)} is not a resource. {suggest(name, RESOURCES)}"
            )
        total[name] += fields.number(match[1])
        if total[name] > constants.MAX_VALUE:
            raise Refusal(
                "bad-value", f"That is too much {name}. Use {constants.MAX_VALUE} or less."
            )
    return _normalize_amounts(total)


Cost = Annotated[Amounts, fields.FromText(_parse_cost)]
