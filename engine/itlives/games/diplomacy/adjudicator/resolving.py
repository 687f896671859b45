"""Deciding which moves succeed, by the strengths that chapter 5 of the DATC defines.

There are three kinds of question: does a move succeed, is a support given, and does a convoy have
a route? Each is answered as soon as the open questions could not change its answer. What is left
then is a cycle of questions that wait for each other. If a convoy is in it, that is a paradox, and
the convoy fails (Simon Szykman's rule). Otherwise it is a ring of moves, and they all succeed.

Here a unit is known by its province.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator import convoys
from itlives.games.diplomacy.adjudicator.map import province_of
from itlives.games.diplomacy.adjudicator.orders import CONVOY, MOVE, SUPPORT, Order
from itlives.games.diplomacy.adjudicator.position import Position

_ROUTE = "route"

Question = tuple[str, str]
"""`MOVE`, `SUPPORT` or `_ROUTE`, and the unit that it is about."""


class Bounds(NamedTuple):
    """The lowest and highest value that a strength can still have. In an answer, 1 is yes."""

    low: int
    high: int
    waits_for: tuple[Question, ...] = ()
    """The open questions that could narrow it."""


_NO, _YES = Bounds(0, 0), Bounds(1, 1)


def _bounds(low: int, high: int, parts: Iterable[Bounds]) -> Bounds:
    if low == high:
        return Bounds(low, high)
    return Bounds(low, high, tuple(question for part in parts for question in part.waits_for))


def _total(*parts: Bounds) -> Bounds:
    return _bounds(sum(it.low for it in parts), sum(it.high for it in parts), parts)


def _all(*answers: Bounds) -> Bounds:
    return _bounds(all(it.low for it in answers), all(it.high for it in answers), answers)


def _not(answer: Bounds) -> Bounds:
    return Bounds(1 - answer.high, 1 - answer.low, answer.waits_for)


def _if(answer: Bounds, then: Bounds, otherwise: Bounds) -> Bounds:
    if answer.low == answer.high:
        return then if answer.low else otherwise
    low, high = min(then.low, otherwise.low), max(then.high, otherwise.high)
    return _bounds(low, high, (answer, then, otherwise))


def _beats(one: Bounds, other: Bounds) -> Bounds:
    return _bounds(one.low > other.high, one.high > other.low, (one, other))


class Resolution:
    """The outcome of one legal order for every unit. It is complete once it has been created."""

    def __init__(self, position: Position, orders: Mapping[str, Order]) -> None:
        self.position, self.orders = position, orders
        self.targets = {unit: province_of(it.to) for unit, it in orders.items() if it.verb == MOVE}
        """Where each moving unit wants to go."""
        self.attackers: dict[str, list[str]] = defaultdict(list)
        self.supporters: dict[str, list[str]] = defaultdict(list)
        """For each unit, those whose support matches its order."""
        self.carriers: dict[str, list[str]] = defaultdict(list)
        """For each army, the fleets whose convoy matches its order."""
        for unit, order in orders.items():
            if order.verb == MOVE:
                self.attackers[self.targets[unit]].append(unit)
            elif order.helped and matches(order, orders[province_of(order.helped)]):
                helpers = self.supporters if order.verb == SUPPORT else self.carriers
                helpers[province_of(order.helped)].append(unit)
        self.convoyed = set(filter(self._goes_by_sea, self.targets))
        self.paradoxes: set[str] = set()
        """The armies whose convoy failed only because it was part of a paradox."""
        self._answers: dict[Question, Bounds] = {}
        self._resolve()

    # The answers.

    def moves(self, unit: str) -> Bounds:
        return self._answer(MOVE, unit)

    def has_route(self, unit: str) -> Bounds:
        return self._answer(_ROUTE, unit) if unit in self.convoyed else _YES

    def gives_support(self, unit: str) -> Bounds:
        return self._answer(SUPPORT, unit)

    def dislodger(self, unit: str) -> str | None:
        """Return the unit that has driven this one out, if any."""
        if unit in self.targets and self.moves(unit).low:
            return None
        return next((other for other in self.attackers[unit] if self.moves(other).low), None)

    def opponent(self, unit: str) -> str | None:
        """Return the unit that a moving one meets head to head, if any."""
        other = self.targets[unit]
        is_met = self.targets.get(other) == unit and self.convoyed.isdisjoint((unit, other))
        return other if is_met else None

    def cutters(self, unit: str) -> list[str]:
        """Return the units whose attack cuts this one's support, if they have a route."""
        order = self.orders[unit]
        return [
            other
            for other in self.attackers[unit]
            if self._power(other) != self._power(unit) and other != province_of(order.to)
        ]

    # The strengths.

    def strength(self, unit: str, without: str = "") -> Bounds:
        """Return 1 for the unit, and 1 for each support that is not from the power `without`."""
        supporters = (it for it in self.supporters[unit] if self._power(it) != without)
        return _total(_YES, *map(self.gives_support, supporters))

    def attack_strength(self, unit: str) -> Bounds:
        target, full = self.targets[unit], self.strength(unit)
        if target in self.orders:
            defender = self._power(target)
            against = _NO if defender == self._power(unit) else self.strength(unit, defender)
            may_leave = target in self.targets and not self.opponent(unit)
            full = _if(self.moves(target), full, against) if may_leave else against
        return _if(self.has_route(unit), full, _NO)

    def defence_against(self, unit: str) -> Bounds:
        """Return the strength with which the target's own unit resists this move."""
        target = self.targets[unit]
        if target not in self.orders:
            return _NO
        if target in self.targets and not self.opponent(unit):
            return _not(self.moves(target))
        return self.strength(target)

    def prevent_strength(self, unit: str) -> Bounds:
        """Return the strength with which a move keeps other units out of its target."""
        opponent = self.opponent(unit)
        arrives = _not(self.moves(opponent)) if opponent else self.has_route(unit)
        return _if(arrives, self.strength(unit), _NO)

    # Answering the questions.

    def _resolve(self) -> None:
        questions = [(_ROUTE, unit) for unit in self.targets if unit in self.convoyed]
        questions += ((SUPPORT, unit) for unit, it in self.orders.items() if it.verb == SUPPORT)
        questions += ((MOVE, unit) for unit in self.targets)
        ask = {MOVE: self._ask_move, SUPPORT: self._ask_support, _ROUTE: self._ask_route}
        while questions:
            waiting = {}
            for kind, unit in questions:
                if (answer := ask[kind](unit)).low == answer.high:
                    self._answers[kind, unit] = answer
                else:
                    waiting[kind, unit] = answer.waits_for
            if len(waiting) == len(questions):
                self._break_cycle(_innermost_cycle(waiting))
            questions = [question for question in waiting if question not in self._answers]

    def _break_cycle(self, cycle: set[Question]) -> None:
        if armies := {unit for kind, unit in cycle if kind == _ROUTE}:
            self.paradoxes |= armies
            self._answers |= {(_ROUTE, army): _NO for army in armies}
        else:
            self._answers |= dict.fromkeys(cycle, _YES)

    def _answer(self, kind: str, unit: str) -> Bounds:
        return self._answers.get((kind, unit)) or Bounds(0, 1, ((kind, unit),))

    def _ask_move(self, unit: str) -> Bounds:
        rivals = (other for other in self.attackers[self.targets[unit]] if other != unit)
        obstacles = (self.defence_against(unit), *map(self.prevent_strength, rivals))
        attack = self.attack_strength(unit)
        return _all(*(_beats(attack, obstacle) for obstacle in obstacles))

    def _ask_support(self, unit: str) -> Bounds:
        cutters = self.cutters(unit)
        threats = (
            self.has_route(other) if other in cutters else self.moves(other)
            for other in self.attackers[unit]
        )
        return _all(*map(_not, threats))

    def _ask_route(self, army: str) -> Bounds:
        stays = {
            fleet: _all(*(_not(self.moves(other)) for other in self.attackers[fleet]))
            for fleet in self.carriers[army]
        }
        ends = self.position.map, army, self.targets[army]
        certain = convoys.has_route(*ends, {fleet for fleet in stays if stays[fleet].low})
        possible = convoys.has_route(*ends, {fleet for fleet in stays if stays[fleet].high})
        return _bounds(certain, possible, stays.values())

    def _goes_by_sea(self, unit: str) -> bool:
        """A move to a neighbour is convoyed only if its own power asks for that (DATC 4.A.3).

        It then never falls back on the way over land.
        """
        if self.orders[unit].needs_convoy(self.position.map):
            return True
        return self._power(unit) in map(self._power, self.carriers[unit])

    def _power(self, unit: str) -> str:
        return self.position.units[unit].power


def matches(helping: Order, helped: Order) -> bool:
    """Return whether a unit does what a support or a convoy expects. Both must be legal."""
    if helped.verb != MOVE:
        return helping.verb != CONVOY and not helping.to
    return helping.to in (helped.to, province_of(helped.to))


def _innermost_cycle(waiting: Mapping[Question, Iterable[Question]]) -> set[Question]:
    """Return some questions that all wait for each other, and for no other."""

    def reached_from(start: Question) -> set[Question]:
        found, queue = {start}, [start]
        for question in queue:
            new = set(waiting[question]) - found
            found |= new
            queue += new
        return found

    return min(map(reached_from, waiting), key=len)
