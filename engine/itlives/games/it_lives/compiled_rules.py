"""What It Lives! works out once from a rulebook, beyond what every game does."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from itlives.games.engine import compiled_rules
from itlives.games.it_lives.active_rules import ActiveRules
from itlives.games.it_lives.creatures import FigureCalculator
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.rules import work

if TYPE_CHECKING:
    from itlives.rules.rulebook.cost_analysis import CostAnalysis


class CompiledRules(compiled_rules.CompiledRules):
    def __init__(self, rulebook: Rulebook, cost_analysis: CostAnalysis | None = None) -> None:
        super().__init__(rulebook, cost_analysis)
        if cost_analysis:  # The rules are new, so charge the Move that set them for this work.
            self.figure_calculator = FigureCalculator(rulebook, self.active_rules)

    @cached_property
    def active_rules(self) -> ActiveRules:
        return ActiveRules(self._rulebook)

    @cached_property
    def figure_calculator(self) -> FigureCalculator:
        with work.uncharged():
            return FigureCalculator(self._rulebook, self.active_rules)
