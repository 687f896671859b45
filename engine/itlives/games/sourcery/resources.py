"""Energy and mana, in vanilla and the eleven categories."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from itlives.games.sourcery import terms
from itlives.language import fields
from itlives.language.refusal import Refusal
from itlives.language.words import advice, quoted, series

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

_PART = re.compile(r"([0-9]{1,3})-?(?:vanilla-)?(.+)")


def usable(held: Amounts, resource: str) -> int:
    return sum(held.get(sort, 0) for sort in SORTS.get(resource, (resource,)))


def lacking(held: Amounts, cost: Amounts) -> str | None:
    """A resource of which there is too little."""
    return next((name for name in cost if usable(held, name) < usable(cost, name)), None)


def paid(held: Amounts, cost: Amounts) -> Amounts:
    """As far as it can be. A vanilla cost takes vanilla, and then whatever there is most of."""
    left = Counter(held)
    for name in sorted(cost, key=lambda name: name in BASIC):
        for _ in range(min(cost[name], usable(left, name))):
            left[name if left[name] else max(SORTS[name], key=left.__getitem__)] -= 1
    return _tidy(left)


def added(held: Amounts, more: Amounts) -> Amounts:
    return _tidy(Counter(held) + Counter(more))


def in_words(amounts: Amounts) -> str:
    return series(f"{amount} {name}" for name, amount in amounts.items()) or "nothing"


def _tidy(amounts: Amounts) -> Amounts:
    return {name: min(amounts[name], terms.MOST) for name in RESOURCES if amounts.get(name)}


def _cost(value: object) -> Amounts:
    total: Amounts = {}
    text = ",".join(map(fields.text, fields.listed(value)))
    if fields.word(text[:9]) in ("-", "0", "free"):
        return total
    for part in re.split(",| and ", text):
        match = _PART.fullmatch(fields.word(part))
        if not match:
            fix = 'Write it like "1 fire energy, 2 energy", or "free".'
            raise Refusal("bad-value", f"{quoted(part.strip())} is not a cost. {fix}")
        if (name := match[2].replace("-", " ")) not in RESOURCES:
            raise Refusal("bad-value", f"{quoted(name)} is no resource. {advice(name, RESOURCES)}")
        total = added(total, {name: int(match[1])})
    return total


Cost = Annotated[Amounts, fields.FromText(_cost)]
