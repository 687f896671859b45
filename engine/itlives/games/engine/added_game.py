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

    def release_shillings(self, outcome: Outcome) -> int:
        self._return_stakes(outcome)
        return super().release_shillings(outcome) + self.world.purse.pop("shillings", 0)

    def _return_stakes(self, outcome: Outcome) -> None:
        """If the purse has too little for all of them, each gets the same fraction of theirs."""
        world, accounts = self.world, self.accounts
        for balance, paid in sorted(world.stakes.items()):
            owed = {login: amount for login, amount in sorted(paid.items()) if amount > 0}
            total = sum(owed.values())
            available = min(total, world.purse.get(balance, 0))
            for login, amount in owed.items():
                share = amount * available // total
                world.purse[balance] -= share
                now = accounts.balance(login, balance) + share
                accounts.change(login, balance, now, outcome, "changed")
        world.stakes = {}

    def save_own(self) -> Any:
        return self.title

    def restore_own(self, saved: Any) -> None:
        self.title = saved
