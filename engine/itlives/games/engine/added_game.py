"""A game that players have added with a Change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from itlives.games.engine.game import PlainGame
from itlives.ledger.outcome import Outcome

if TYPE_CHECKING:
    from itlives.rules.rulebook.cost_analysis import CostAnalysis


class AddedGame(PlainGame):
    """Its name is set when it is added. Its title follows its rule `game`."""

    name = title = ""

    @property
    def address(self) -> str:  # type: ignore[override]
        return f"games/{self.name}/"

    @property
    def rulebook_address(self) -> str:  # type: ignore[override]
        return self.address

    @property
    def join_move(self) -> str | None:  # type: ignore[override]
        return "join" if "join" in self.rulebook.moves else None

    def adopt(self, rulebook: Any, cost_analysis: CostAnalysis, outcome: Outcome) -> None:
        super().adopt(rulebook, cost_analysis, outcome)
        self.title = rulebook.about.title

    def release_shillings(self) -> int:
        return super().release_shillings() + self.world.purse.pop("shillings", 0)

    def save_own(self) -> Any:
        return self.title

    def restore_own(self, saved: Any) -> None:
        self.title = saved
