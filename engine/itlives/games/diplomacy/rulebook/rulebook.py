"""Diplomacy's rulebook: what it derives, beyond the tables of every rulebook.

Every command loads this module, so it imports the adjudicator only when a game is played.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from itlives.rules.edits import Label
from itlives.rules.rulebook import rulebook

if TYPE_CHECKING:
    from itlives.games.diplomacy.adjudicator.map import Map
    from itlives.games.diplomacy.adjudicator.position import Position
    from itlives.games.diplomacy.rulebook import articles


@dataclass(frozen=True, eq=False)
class Rulebook(rulebook.Rulebook):
    @cached_property
    def provinces(self) -> dict[str, articles.ProvinceArticle]:
        return self.section("province")

    @cached_property
    def powers(self) -> dict[str, articles.PowerArticle]:
        return self.section("power")

    @cached_property
    def map(self) -> Map:
        """A running game may still have an older one, in its position."""
        from itlives.games.diplomacy.rulebook.compiling import compile_map

        return compile_map(self)

    @cached_property
    def opening(self) -> Position:
        from itlives.games.diplomacy.rulebook.compiling import compile_opening

        return compile_opening(self)

    @cached_property
    def stages(self) -> dict[str, str]:
        """For each phase whose `closing` adjudicates, whether as movement, retreats or builds."""
        return {
            name: stage
            for name, phase in self.phases.items()
            for effect in reversed(phase.closing)
            if (stage := getattr(effect, "adjudicate", None))
        }

    def can_be_marked(self, label: Label) -> bool:
        return label.kind not in ("province", "power") and super().can_be_marked(label)
