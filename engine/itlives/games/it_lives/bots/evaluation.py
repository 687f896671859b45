"""Scores a player's position, so that a bot can compare Moves.

The engine itself calculates each Creature's figures, so the scores follow any Change to the rules.
"""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.scope import PlayerScope, figures
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.games.it_lives.win_progress import split_thresholds
from itlives.rules.expressions import Arithmetic, Comparison, Count, Expression, Logic, Name, Number
from itlives.rules.names import Absent

Weights = Mapping[str, float]
"""The score for one point of each of a Creature's figures. The default is 1."""

# Scores, on a scale where one point of a Creature's figure is 1.
_GOAL_SCORE = 150  # For going from nothing to meeting one goal.
_ALIVE_SCORE = 12
_ATTRIBUTE_SCORES = {"gold": 0.1, "turns": 2, "torches": -0.5, "heirlooms": 5}
_SPARE_PART_SCORE = 1.5
_POINT_SCORE = 0.5
_WIN_SCORE = 1_000

_TYPICAL_TARGET = 20  # The size assumed for a goal whose target is smaller, or is not fixed.


class Goal(NamedTuple):
    """One comparison in the Winning Condition, such as `muscle >= 18`."""

    subject: Expression
    sign: str
    target: int | None
    """None if the target is not a fixed number, as with `highest(muscle)`."""

    def score(self, scope: PlayerScope) -> float:
        """Return a score that rises as the player gets nearer to the goal."""
        try:
            value = self.subject.value(scope)
        except (ZeroDivisionError, Absent):
            return 0
        if isinstance(value, str):
            return 0
        direction = self.sign[0]
        if self.target is None:
            return float(_GOAL_SCORE * (-value if direction == "<" else value) / _TYPICAL_TARGET)
        shortfall = self.target + {">": 1, "<": -1}.get(self.sign, 0) - value
        distance = {">": max(0, shortfall), "<": max(0, -shortfall), "=": abs(shortfall)}[direction]
        return float(-_GOAL_SCORE * distance / max(abs(self.target), _TYPICAL_TARGET))


class Swap(NamedTuple):
    """A possible Tinker, and how much it would add to the Creature's score."""

    gain: float
    old: Part
    new: Part


def find_goals(condition: Expression) -> Iterator[Goal]:
    match condition:
        case Logic(combine, terms) if combine in (all, any):
            for term in terms:
                yield from find_goals(term)
        case Comparison():
            for subject, sign, target in split_thresholds(condition):
                if isinstance(target, Count) and sign == "==":
                    sign = "<=" if target.path == ("lowest",) else ">="
                if sign != "!=":
                    yield Goal(subject, sign, target.number if isinstance(target, Number) else None)


class Evaluator:
    """Scores positions for the bot `login`, by its `weights` and the current Winning Condition."""

    def __init__(self, state: ItLivesState, login: str, weights: Weights) -> None:
        self._state, self._login, self._weights = state, login, weights
        formulas = state.round.win if state.round else ()
        self._goals = [goal for formula in formulas for goal in find_goals(formula.tree)]

    def needs_more_of(self, *names: str) -> bool:
        """Return whether the Winning Condition asks for a high value of any of these names."""
        subjects = (goal.subject for goal in self._goals if goal.sign[0] == ">")
        first_terms = (term.first if isinstance(term, Arithmetic) else term for term in subjects)
        return any(isinstance(term, Name) and term.text in names for term in first_terms)

    def progress(self, login: str, state: ItLivesState | None = None) -> float:
        """Return a score that rises as a player gets nearer to winning."""
        scope = PlayerScope(state or self._state, login)
        return sum(goal.score(scope) for goal in self._goals)

    def rank_swaps(self, candidates: list[Part]) -> list[Swap]:
        """Try each part in place of each attached part of its Type, and return the best first."""
        state, player = self._scratch_copy()
        creature, score_now, swaps = player.creature, self._creature_score(state, player), []
        distinct_parts = {(part.template, part.broken): part for part in creature.parts}
        for old in distinct_parts.values():
            part_type, attached = state.template(old).type, old
            for new in (part for part in candidates if state.template(part).type == part_type):
                creature.replace_part(attached, new)
                attached = new
                swaps.append(Swap(self._creature_score(state, player) - score_now, old, new))
            creature.replace_part(attached, old)
        return sorted(swaps, key=lambda swap: -swap.gain)

    def cost_of_paying(self, price: int) -> float:
        """Return the score that is lost by paying `price` Gold to a rival."""
        state, player = self._scratch_copy()
        player.attributes["gold"] -= price
        lost_progress = self.progress(self._login) - self.progress(self._login, state)
        # The progress counts twice, because the rival gains as much as the bot loses.
        return 2 * lost_progress + price * _ATTRIBUTE_SCORES["gold"]

    def position_score(self, state: ItLivesState, login: str) -> float:
        """Score all that a player has, in the current state or in one that a Move leads to."""
        if state.round is None:
            return _WIN_SCORE if login in state.rounds[-1].winners else -_WIN_SCORE
        if login not in state.players:
            return -_WIN_SCORE
        player, points = state.players[login], state.accounts.balance(login, "points")
        score = sum(weight * player.attributes[name] for name, weight in _ATTRIBUTE_SCORES.items())
        score += _SPARE_PART_SCORE * len(player.spares) + _POINT_SCORE * points
        return score + self._creature_score(state, player)

    def _creature_score(self, state: ItLivesState, player: Player) -> float:
        attributes, status = figures(state, player)
        score = sum(self._weights.get(name, 1) * figure for name, figure in attributes.items())
        return score + _ALIVE_SCORE * (status == "alive") + self.progress(player.login, state)

    def _scratch_copy(self) -> tuple[ItLivesState, Player]:
        """Copy the state just enough that the bot's Attributes and Creature can be changed.

        Everything else, including the bot's spare parts, is shared with the real state.
        """
        state, real = copy(self._state), self._state.players[self._login]
        creature = real.creature.sharing_parts()
        player = replace(real, attributes=dict(real.attributes), creature=creature)
        state.players = {**state.players, real.login: player}
        return state, player
