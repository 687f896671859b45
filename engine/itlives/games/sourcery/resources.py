"""Energy and mana, in vanilla and the eleven categories."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated

from itlives.games.sourcery import terms
from itlives.language import fields
from itlives.language.refusal import Refusal
from itlives.language.words import advice, fold, one_line, quoted, series

VANILLA = "vanilla"
CATEGORIES = (
    *("air", "fire", "water", "earth", "quantum", "illusion"),
    *("life", "death", "information", "light", "darkness"),
)
BASIC = ("energy", "mana")
SORTS = {basic: (basic, *(f"{category} {basic}" for category in CATEGORIES)) for basic in BASIC}
"""All that can pay for each vanilla resource."""
RESOURCES = (*SORTS["energy"], *SORTS["mana"])

Amounts = Mapping[str, int]
"""By a name such as `fire energy`, or `energy` for vanilla. None is 0."""

_PART = re.compile(r"([0-9]+)-?(?:vanilla-)?([a-z].*)")
_AND = re.compile(r",?\s+and\s|,", re.ASCII | re.IGNORECASE)


def usable(held: Amounts, resource: str) -> int:
    return sum(held.get(sort, 0) for sort in SORTS.get(resource, (resource,)))


def lacking(held: Amounts, cost: Amounts) -> str | None:
    """A resource of which there is too little."""
    return next((name for name in cost if usable(held, name) < usable(cost, name)), None)


def paid(held: Amounts, cost: Amounts) -> Amounts:
    """As far as it can be. A vanilla cost takes vanilla, and then whatever there is most of."""
    left = Counter(held)
    for name in sorted(cost, key=lambda name: name in BASIC):
        owed = cost[name] - left[name]
        left[name] = max(0, -owed)
        if owed > 0 and name in BASIC:
            _skim(left, SORTS[name], min(owed, usable(left, name)))
    return _tidy(left)


def _skim(left: Counter[str], sorts: Sequence[str], owed: int) -> None:
    """As if one at a time from the first of the fullest, without taking as long."""
    heaps = {name: left[name] for name in sorts if left[name]}

    def above(level: int) -> int:
        return sum(heap - level for heap in heaps.values() if heap > level)

    levels = range(max(heaps.values(), default=0))
    level = bisect_left(levels, True, key=lambda each: above(each) <= owed)
    odd = owed - above(level)
    for place, name in enumerate(name for name in heaps if heaps[name] >= level):
        left[name] = level - (place < odd)


def added(held: Amounts, more: Amounts) -> Amounts:
    return _tidy(Counter(held) + Counter(more))


def in_words(amounts: Amounts) -> str:
    return series(f"{amount} {name}" for name, amount in amounts.items()) or "nothing"


def _tidy(amounts: Amounts) -> Amounts:
    return {name: min(amounts[name], terms.MOST) for name in RESOURCES if amounts.get(name)}


def _cost(value: object) -> Amounts:
    total = Counter[str]()
    text = ",".join(map(fields.text, fields.listed(value)))
    if fold(text) in ("-", "0", "free"):
        return {}
    for part in _AND.split(one_line(text)):
        match = _PART.fullmatch(fold(part))
        if not match:
            fix = 'Write it like "1 fire energy, 2 energy", or "free".'
            raise Refusal("bad-value", f"{quoted(part.strip())} is not a cost. {fix}")
        if (name := match[2].replace("-", " ")) not in RESOURCES:
            raise Refusal("bad-value", f"{quoted(name)} is no resource. {advice(name, RESOURCES)}")
        total[name] += fields.number(match[1])
        if total[name] > terms.MOST:
            raise Refusal("bad-value", f"That is too much {name}. Use {terms.MOST} or less.")
    return _tidy(total)


Cost = Annotated[Amounts, fields.FromText(_cost)]
