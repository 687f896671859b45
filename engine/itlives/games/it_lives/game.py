"""The declaration of It Lives!: everything that the ledger knows about the game."""

from collections.abc import Mapping
from typing import Any, Self

from itlives.games.it_lives import (
    amending,
    checkpoint,
    decrees,
    marks,
    moves,
    new_day,
    players,
    rounds,
    upgrading,
)
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.rulebook.vocabulary import cached_player_names
from itlives.games.it_lives.scope import PlayerScope
from itlives.games.it_lives.state import ItLivesState
from itlives.games.it_lives.state_json import state_json
from itlives.ledger.accounts import Accounts
from itlives.ledger.move import MoveType, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Amendment, Change
from itlives.ledger.subgame import GameEdition, Subgame, Upgrade
from itlives.rules.names import Names


class ItLives(Subgame):
    """Each player builds a Creature from Bodyparts, and tries to meet the Round's condition."""

    name = "it-lives"
    title = "It Lives!"
    decree_model = decrees.ItLivesDecree
    strategies = ("stitcher", "trader", "brute", "agitator", "random")
    join_move = "join"
    rulebook_address = "rulebook/"
    narrator = "itlives.games.it_lives.narration:ItLivesNarrator"
    previewer = "itlives.games.it_lives.preview.previewer:ItLivesPreviewer"
    pages = "itlives.games.it_lives.pages.game_pages:ItLivesPages"
    bots = "itlives.games.it_lives.bots.bot_set:BOTS"

    def __init__(self, edition: GameEdition, accounts: Accounts) -> None:
        super().__init__(edition, accounts)
        self.standard_rulebook = Rulebook.of_edition(edition)
        """The edition's rulebook, without any Change or mark."""
        self.state = ItLivesState.new(self.standard_rulebook, accounts)

    def move_types(self) -> Mapping[str, MoveType]:
        return moves.move_types(self.state.rulebook)

    def new_day(self, nday: int) -> Plan:
        return new_day.judge(self.state, nday)

    def decree(self, decree: decrees.ItLivesDecree) -> Plan:
        return decrees.judge(self.state, decree)

    def after_move(self, outcome: Outcome) -> None:
        if self.state.without_labs:
            players.remove_those_without_labs(self.state)
        rounds.end_if_won(self.state, outcome)

    def amend(self, change: Change) -> Amendment:
        return amending.judge(self.state, change)

    def mark(self, rule: str, marked: bool) -> Amendment:
        return marks.judge(self.state, rule, marked)

    def upgrade(self, edition: GameEdition) -> Upgrade:
        new_standard = Rulebook.of_edition(edition)
        merged = upgrading.merge(self.state, self.standard_rulebook, new_standard)

        def play(outcome: Outcome) -> None:
            self.standard_rulebook = new_standard
            self.use(edition)
            amending.adopt_rulebook(self.state, merged.rulebook, merged.cost_analysis, outcome)

        return Upgrade(Plan(play), merged.revisions, merged.kept)

    def names(self) -> Names:
        return cached_player_names(self.state.rulebook)

    def scope(self, login: str) -> PlayerScope:
        return PlayerScope(self.state, login)

    def view(self) -> dict[str, Any]:
        return state_json(self.state)

    def copy(self, accounts: Accounts) -> Self:
        game = super().copy(accounts)
        game.state = self.state.copy(accounts)
        return game

    def save(self) -> dict[str, Any]:
        return checkpoint.save(self.state, self.standard_rulebook)

    def restore(self, saved: dict[str, Any]) -> None:
        self.state = checkpoint.restore(saved, self.state, self.accounts)
