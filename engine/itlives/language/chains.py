"""Effects set off occasions, on which other effects follow. Every such chain must end, and soon."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from itlives.language import limits
from itlives.language.refusal import Refusal
from itlives.language.survey import Reach
from itlives.language.words import series


class Follower(NamedTuple):
    """Something that happens on an occasion."""

    label: str
    """How a refusal names it: `the rule "rents"`."""
    reach: Reach
    copies: int = 0
    """For those that compete for so many places, as specials do in a body. 0 for the others."""


class Total(NamedTuple):
    """A reach, with all that it sets off."""

    steps: int
    casts: bool
    links: int
    units: int = 0
    sets_off: frozenset[str] = frozenset()


class Chains:
    def __init__(self, followers: Mapping[str, Sequence[Follower]]) -> None:
        """Refuses a chain that is endless, too long or too costly."""
        self._followers = followers
        self._totals: dict[str, Total] = {}
        for occasion in followers:
            self._on(occasion, {})

    def casts_on(self, occasion: str) -> bool:
        return self._on(occasion, {}).casts

    def total(self, reach: Reach) -> Total:
        return self._total(reach, {})

    def _total(self, reach: Reach, trail: Mapping[str, str]) -> Total:
        steps, casts, links, units = reach.steps, reach.dice > 0, 0, reach.units
        sets_off = frozenset(reach.sets_off)
        for occasion, times in reach.sets_off.items():
            more = self._on(occasion, trail)
            steps += times * more.steps
            units, sets_off = units + times * more.units, sets_off | more.sets_off
            casts, links = casts or more.casts, max(links, more.links)
        return Total(steps, casts, links, units, sets_off)

    def _on(self, occasion: str, trail: Mapping[str, str]) -> Total:
        """The `trail` has each occasion that led here, and who followed on it."""
        if occasion in trail:
            raise _endless(occasion, trail)
        if occasion in self._totals or not self._followers.get(occasion):
            return self._totals.get(occasion, Total(0, False, 0))
        if len(trail) >= limits.CHAIN:
            raise _too_long(list(trail.values()))
        followers = self._followers[occasion]
        totals = [self._total(each.reach, {**trail, occasion: each.label}) for each in followers]
        pairs = list(zip(followers, totals, strict=True))
        links = 1 + max(total.links for total in totals)
        if links > limits.CHAIN:
            raise _too_long([max(pairs, key=lambda pair: pair[1].links)[0].label])
        steps = most_steps([(each.copies, total.steps) for each, total in pairs])
        if steps > limits.STEPS:
            dearest = max(pairs, key=lambda pair: max(1, pair[0].copies) * pair[1].steps)[0]
            raise too_costly(
                f'All that follows on "{_words(occasion)}", {dearest.label} above all,'
            )
        units = most_steps([(each.copies, total.units) for each, total in pairs])
        sets_off = frozenset[str]().union(*(total.sets_off for total in totals))
        casts = any(total.casts for total in totals)
        self._totals[occasion] = Total(steps, casts, links, units, sets_off)
        return self._totals[occasion]


def most_steps(costs: Sequence[tuple[int, int]]) -> int:
    """From the `copies` and the steps of each: all that have none, and the dearest that has."""
    rivals = [copies * steps for copies, steps in costs]
    return sum(steps for copies, steps in costs if not copies) + max(rivals, default=0)


def too_costly(what: str) -> Refusal:
    return Refusal(
        "too-costly",
        f"{what} could take more than {limits.STEPS:,} steps. Do less for each member of a group, "
        'and put no group of players or spares inside another: "let" can name a highest, a lowest '
        'or a total beforehand, and "pick" acts on one member alone.',
    )


def _words(occasion: str) -> str:
    return occasion.replace("-", " ")


def _endless(occasion: str, trail: Mapping[str, str]) -> Refusal:
    loop = list(trail)[list(trail).index(occasion) :]
    links = (
        f'{trail[cause]} follows on "{_words(cause)}" and sets off "{_words(result)}"'
        for cause, result in zip(loop, [*loop[1:], occasion], strict=True)
    )
    return Refusal(
        "endless",
        f"Effects could set each other off without end: {'; '.join(links)}. "
        'Break the loop, for one by choosing another occasion under "on".',
    )


def _too_long(labels: Sequence[str]) -> Refusal:
    return Refusal(
        "too-costly",
        f"More than {limits.CHAIN} occasions could set each other off in a row, through "
        f"{series(labels)}. Shorten the chain.",
    )
