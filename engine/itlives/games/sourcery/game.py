"""The declaration of Sourcery: everything that the ledger and the engine know about the game.

Many ledgers never play it, so the modules that judge its Moves and save its state are imported on
first use.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from itlives.games.sourcery.rulebook.extension import SourceryExtension
from itlives.games.sourcery.rulebook.rulebook import Rulebook
from itlives.games.sourcery.scope import SourceryContext, SourceryScope
from itlives.games.sourcery.state import SourceryState
from itlives.games.sourcery.state_json import state_json
from itlives.games.sourcery.tournament.decrees import SourceryDecree, judge_decree
from itlives.ledger.move import MoveType, Plan
from itlives.ledger.outcome import Outcome

if TYPE_CHECKING:
    from itlives.rules.rulebook.cost_analysis import CostAnalysis


class Sourcery(SourceryState):
    """A tournament of two-player duels, fought with programmable pieces on an 8 by 8 field."""

    name = "sourcery"
    title = "Sourcery"
    join_move = "enter-tournament"
    moves_to_confirm = ("resign", "leave-tournament", "close-tournament")
    address = "sourcery/"
    rulebook_address = "sourcery/rulebook/"
    strategies = ("ember", "grove", "crypt", "random")

    extension = SourceryExtension()
    rulebook_type = Rulebook
    scope_type = SourceryScope
    context_type = SourceryContext
    own_decree_model = SourceryDecree

    narrator = "itlives.games.sourcery.narration:SourceryNarrator"
    previewer = "itlives.games.sourcery.preview:SourceryPreviewer"
    pages = "itlives.games.sourcery.pages.game_pages:SourceryPages"
    bots = "itlives.games.sourcery.bots.bot_set:BOTS"

    @classmethod
    def built_in_moves(cls) -> Iterable[MoveType]:
        from itlives.games.sourcery.moves import MOVE_TYPES

        return MOVE_TYPES

    def new_day(self, nday: int) -> Plan:
        if not self.queue:
            return super().new_day(nday)
        from itlives.games.sourcery.tournament.pairing import pair_queue

        return pair_queue(self).then(super().new_day(nday))

    def own_decree(self, decree: SourceryDecree) -> Plan:
        return judge_decree(self, decree)

    def after_move(self, outcome: Outcome) -> None:
        """Do nothing. A duel ends in one of its own Moves, and only the Shelley ends the rest."""

    def adopt(self, rulebook: Rulebook, cost_analysis: CostAnalysis, outcome: Outcome) -> None:
        from itlives.games.sourcery.tournament import adopting

        super().adopt(rulebook, cost_analysis, outcome)
        adopting.fit_decks(self, outcome)
        adopting.fit_duels(self)

    def view(self) -> dict[str, Any]:
        return state_json(self)

    def save_own(self) -> Any:
        if not self.has_been_played:
            return None
        from itlives.games.sourcery import checkpoint

        return checkpoint.save(self)

    def restore_own(self, saved: Any) -> None:
        if saved:
            from itlives.games.sourcery import checkpoint

            checkpoint.restore(self, saved)
