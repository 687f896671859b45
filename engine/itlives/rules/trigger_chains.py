"""Checking that effects can't trigger each other forever, or at too high a cost.

An effect can cause an occasion, such as a change of Gold. Rules react to that occasion with more
effects, which can cause more occasions. Such a chain must end within the limits.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from itlives.rules import limits
from itlives.rules.refusal import Refusal
from itlives.rules.type_check import EffectCost
from itlives.rules.words import join_words


class Reaction(NamedTuple):
    """A rule, or a part of one, that plays when an occasion happens."""

    label: str
    """Its name in a refusal, such as `the rule "rents"`."""
    cost: EffectCost
    copies: int = 0
    """How many copies of it can be active at once, or 0 if it is always active.

    For example, a special needs a Bodypart, and a Creature has room for only a few of those.
    """


class ChainCost(NamedTuple):
    """The worst-case cost of some effects, including all the reactions that they trigger."""

    steps: int
    casts: bool
    """Whether anything in the chain may cast dice."""
    depth: int
    """The most occasions that can follow each other in a row."""
    units: int = 0
    """The work, in the units of `work.py`."""
    triggers: frozenset[str] = frozenset()
    """Every occasion that the chain may cause."""


class ChainCosts:
    """The worst-case cost of each occasion in one rulebook."""

    def __init__(self, reactions: Mapping[str, Sequence[Reaction]]) -> None:
        """Take the reactions by occasion. Refuse an endless, too long or too costly chain."""
        self._reactions = reactions
        self._totals: dict[str, ChainCost] = {}
        for occasion in reactions:
            self._cost_of_occasion(occasion, {})

    def casts_on(self, occasion: str) -> bool:
        """Return whether the reactions to an occasion may cast dice."""
        return self._cost_of_occasion(occasion, {}).casts

    def total(self, cost: EffectCost) -> ChainCost:
        """Return the cost of some effects, with the reactions that they trigger added."""
        return self._cost_with_reactions(cost, {})

    def _cost_with_reactions(self, cost: EffectCost, chain: Mapping[str, str]) -> ChainCost:
        steps, casts, depth, units = cost.steps, cost.dice > 0, 0, cost.units
        triggers = frozenset(cost.triggers)
        for occasion, times in cost.triggers.items():
            triggered = self._cost_of_occasion(occasion, chain)
            steps += times * triggered.steps
            units, triggers = units + times * triggered.units, triggers | triggered.triggers
            casts, depth = casts or triggered.casts, max(depth, triggered.depth)
        return ChainCost(steps, casts, depth, units, triggers)

    def _cost_of_occasion(self, occasion: str, chain: Mapping[str, str]) -> ChainCost:
        """Return the cost of all the reactions to an occasion.

        `chain` holds the occasions that led to this one, each with the label of its reaction.
        """
        if occasion in chain:
            raise _endless_loop(occasion, chain)
        if occasion in self._totals or not self._reactions.get(occasion):
            return self._totals.get(occasion, ChainCost(0, False, 0))
        if len(chain) >= limits.CHAIN:
            raise _chain_too_long(list(chain.values()))
        reactions = self._reactions[occasion]
        totals = [
            self._cost_with_reactions(reaction.cost, {**chain, occasion: reaction.label})
            for reaction in reactions
        ]
        pairs = list(zip(reactions, totals, strict=True))
        depth = 1 + max(total.depth for total in totals)
        if depth > limits.CHAIN:
            raise _chain_too_long([max(pairs, key=lambda pair: pair[1].depth)[0].label])
        steps = most_steps([(reaction.copies, total.steps) for reaction, total in pairs])
        if steps > limits.STEPS:
            costliest = max(pairs, key=lambda pair: max(1, pair[0].copies) * pair[1].steps)[0]
            raise too_costly(
                f'The effects that follow on "{_with_spaces(occasion)}", '
                f"especially {costliest.label},"
            )
        units = most_steps([(reaction.copies, total.units) for reaction, total in pairs])
        triggers = frozenset[str]().union(*(total.triggers for total in totals))
        casts = any(total.casts for total in totals)
        self._totals[occasion] = ChainCost(steps, casts, depth, units, triggers)
        return self._totals[occasion]


def most_steps(costs: Sequence[tuple[int, int]]) -> int:
    """Return the worst-case total for reactions that are given as `(copies, steps)`.

    Those with 0 copies are always active, so they all count. The others share slots, so the
    worst case is that the most expensive one fills every slot.
    """
    always_active = sum(steps for copies, steps in costs if not copies)
    return always_active + max((copies * steps for copies, steps in costs), default=0)


def too_costly(what: str, limit: int = limits.STEPS) -> Refusal:
    """Return the refusal for exceeding the step limit. `what` is the subject of its sentence."""
    return Refusal(
        "too-costly",
        f"{what} could take more than {limit:,} steps. Do less for each member of a group, "
        'and put no large group inside another: "let" can name a highest, a lowest '
        'or a total beforehand, and "pick" acts on one member alone. In a new game, a low '
        '"players" and a low "most" for each template make the groups smaller.',
    )


def _with_spaces(occasion: str) -> str:
    return occasion.replace("-", " ")


def _endless_loop(occasion: str, chain: Mapping[str, str]) -> Refusal:
    loop = list(chain)[list(chain).index(occasion) :]
    links = (
        f'{chain[cause]} follows on "{_with_spaces(cause)}" and sets off "{_with_spaces(result)}"'
        for cause, result in zip(loop, [*loop[1:], occasion], strict=True)
    )
    return Refusal(
        "endless",
        f"Effects could set each other off without end: {'; '.join(links)}. "
        'Break the loop, for example by choosing another occasion under "on".',
    )


def _chain_too_long(labels: Sequence[str]) -> Refusal:
    return Refusal(
        "too-costly",
        f"More than {limits.CHAIN} occasions could set each other off in a row, through "
        f"{join_words(labels)}. Shorten the chain.",
    )
