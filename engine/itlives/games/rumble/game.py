"""The declaration of Rumble: everything that the ledger knows about the game.

Many ledgers never hold a Match. So the Moves and the checkpoint format are imported only when they
are first used, and the modules that every command loads import `match` only for type checking.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Any

from itlives.games.engine.moves import RulebookMove
from itlives.games.rumble.state import RumbleState
from itlives.games.rumble.state_json import match_json
from itlives.ledger.decree import Decree
from itlives.ledger.move import MoveType, Plan
from itlives.ledger.outcome import Outcome
from itlives.rules.edits import Label

if TYPE_CHECKING:
    from itlives.rules.rulebook.cost_analysis import CostAnalysis


class RumbleMove(RulebookMove):
    def __init__(self, rulebook: Any, name: str) -> None:
        super().__init__(rulebook, name)
        self.joins = name == Rumble.join_move

    def wrap(self, built_in: MoveType, rulebook: Any) -> MoveType:
        from itlives.games.rumble.moves import fit_keys

        return super().wrap(fit_keys(built_in, rulebook), rulebook)


class Rumble(RumbleState):
    name = "rumble"
    title = "Rumble"
    join_move = "enter-match"
    address = "rumble/"
    rulebook_address = "rumble/rulebook/"
    narrator = "itlives.games.rumble.narration:RumbleNarrator"
    previewer = "itlives.games.rumble.preview:RumblePreviewer"
    scribe_duties = "itlives.games.rumble.scribe_tasks:RumbleScribeDuties"
    pages = "itlives.games.rumble.pages.game_pages:RumblePages"
    bots = "itlives.games.rumble.bots:BOTS"
    strategies = ("brawler", "bulwark", "schemer", "random")
    move_runner = RumbleMove

    @classmethod
    def built_in_moves(cls) -> Iterable[MoveType]:
        from itlives.games.rumble.moves import MOVE_TYPES

        return MOVE_TYPES

    def own_decree(self, decree: Decree) -> Plan:
        from itlives.games.rumble import shelley_moves

        return shelley_moves.decree(self, decree)

    def end_contest(self, name: str, winners: list[str], outcome: Outcome) -> None:
        from itlives.games.rumble import endings

        match = self.require_match()
        ending = endings.by_rule(match, name, self.rulebook.endings[name].title, winners, self.nday)
        self.update_match(endings.end(match, ending, outcome), outcome)

    def validate(self, rulebook: Any, edited: Collection[Label] = ()) -> CostAnalysis:
        from itlives.games.rumble import checking

        checking.check_powers(rulebook, self.rulebook)
        return super().validate(rulebook, edited)

    def adopt(self, rulebook: Any, cost_analysis: CostAnalysis, outcome: Outcome) -> None:
        super().adopt(rulebook, cost_analysis, outcome)
        if self.match:
            self.match = self.match.under(rulebook)

    def view(self) -> dict[str, Any]:
        return {**self.world_view(), "matches": [match_json(match) for match in self.matches]}

    def save_own(self) -> Any:
        if not self.matches:
            return None
        from itlives.games.rumble import checkpoint

        return checkpoint.save(self)

    def restore_own(self, saved: Any) -> None:
        if saved is not None:
            from itlives.games.rumble import checkpoint

            checkpoint.restore(self, saved)
