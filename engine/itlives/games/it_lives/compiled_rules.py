"""What the engine works out once from a rulebook, and then uses for every Move."""

from functools import cached_property
from typing import Self

from itlives.games.it_lives.active_rules import ActiveRules
from itlives.games.it_lives.creatures import FigureCalculator
from itlives.games.it_lives.rulebook.cost_analysis import CostAnalysis
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.rules import work


class CompiledRules:
    """Builds each property on first use, so that a command pays only for those that it needs."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook

    @classmethod
    def build_all(cls, rulebook: Rulebook, cost_analysis: CostAnalysis) -> Self:
        """Build everything now, so that the work is charged to the Move that set the rules."""
        compiled = cls(rulebook)
        compiled.cost_analysis = cost_analysis
        compiled.figure_calculator = FigureCalculator(rulebook, compiled.active_rules)
        return compiled

    @cached_property
    def cost_analysis(self) -> CostAnalysis:
        with work.uncharged():
            return CostAnalysis(self._rulebook)

    @cached_property
    def active_rules(self) -> ActiveRules:
        return ActiveRules(self._rulebook)

    @cached_property
    def figure_calculator(self) -> FigureCalculator:
        with work.uncharged():
            return FigureCalculator(self._rulebook, self.active_rules)
