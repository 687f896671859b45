"""The declaration of Sourcery: everything that the ledger knows about the game.

Many ledgers never play it, so the modules that judge its Moves and save its state are imported on
first use.
"""

from collections.abc import Mapping
from typing import Any

from itlives.games.sourcery.pieces.catalogue import Catalogue
from itlives.games.sourcery.state import SourceryState
from itlives.games.sourcery.state_json import state_json
from itlives.games.sourcery.tournament.decrees import SourceryDecree, judge_decree
from itlives.ledger.move import NOTHING, MoveType, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Amendment, Change
from itlives.ledger.subgame import GameEdition, Upgrade


class Sourcery(SourceryState):
    """A tournament of two-player duels, fought with programmable pieces on an 8 by 8 field."""

    name = "sourcery"
    title = "Sourcery"
    join_move = "enter-tournament"
    moves_to_confirm = ("resign", "leave-tournament", "close-tournament")
    address = "sourcery/"
    rulebook_address = "sourcery/rulebook/"
    strategies = ("ember", "grove", "crypt", "random")

    narrator = "itlives.games.sourcery.narration:SourceryNarrator"
    previewer = "itlives.games.sourcery.preview:SourceryPreviewer"
    pages = "itlives.games.sourcery.pages.game_pages:SourceryPages"
    bots = "itlives.games.sourcery.bots.bot_set:BOTS"

    @property
    def decree_model(self) -> type[SourceryDecree]:
        return SourceryDecree

    def move_types(self) -> Mapping[str, MoveType]:
        from itlives.games.sourcery.moves import MOVE_TYPES

        return MOVE_TYPES

    def view(self) -> dict[str, Any]:
        return state_json(self)

    def save(self) -> Any:
        from itlives.games.sourcery import checkpoint

        return checkpoint.save(self)

    def restore(self, saved: Any) -> None:
        if saved:
            from itlives.games.sourcery import checkpoint

            checkpoint.restore(self, saved)

    def figures(self, login: str) -> dict[str, int]:
        entrant = self.entrants.get(login)
        ranking = {name: getattr(entrant, name, 0) for name in ("rating", "level", "sublevel")}
        return super().figures(login) | ranking | {"duels": len(self.duels_of(login))}

    def new_day(self, nday: int) -> Plan:
        if not self.queue:
            return NOTHING
        from itlives.games.sourcery.tournament.pairing import pair_queue

        return pair_queue(self)

    def decree(self, decree: SourceryDecree) -> Plan:
        return judge_decree(self, decree)

    def amend(self, change: Change) -> Amendment:
        if not change.edits:
            return super().amend(change)
        from itlives.games.sourcery.pieces.amending import apply_edits

        catalogue, revisions = apply_edits(self.catalogue, change.edits)
        return Amendment(Plan(lambda _: setattr(self, "catalogue", catalogue)), revisions)

    def upgrade(self, edition: GameEdition) -> Upgrade:
        # Changes edit only the pieces and editions only the rules, so they never conflict.
        written = {**self.catalogue.written, "rules": edition.rulebook["rules"]}
        catalogue = Catalogue(written, edition.verbs)

        def play(_: Outcome) -> None:
            if self.win_rule is None:
                self.first_under_win_rule = self.next_duel
            self.catalogue = catalogue
            self.use(edition)

        return Upgrade(Plan(play))
