"""The declaration of It Lives!: everything that the ledger and the engine know about the game."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any, Self

from pydantic import TypeAdapter

from itlives.games.engine.game import RulebookGame
from itlives.games.engine.triggers import trigger_for_all
from itlives.games.it_lives import adopting, decrees, moves, players, rounds
from itlives.games.it_lives.compiled_rules import CompiledRules
from itlives.games.it_lives.effect_context import MoveContext
from itlives.games.it_lives.rulebook.extension import ItLivesExtension
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.scope import PlayerScope
from itlives.games.it_lives.state import ItLivesState
from itlives.games.it_lives.state_json import state_json
from itlives.ledger.accounts import Accounts
from itlives.ledger.move import MoveType, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.subgame import GameEdition
from itlives.rules.edits import Label

if TYPE_CHECKING:
    from itlives.rules.rulebook.cost_analysis import CostAnalysis


class ItLives(RulebookGame):
    """Each player builds a Creature from Bodyparts, and tries to meet the Round's condition."""

    name = ItLivesState.name
    title = ItLivesState.title
    strategies = ("stitcher", "trader", "brute", "agitator", "random")
    join_move = "join"
    address = ""
    rulebook_address = "rulebook/"

    extension = ItLivesExtension()
    rulebook_type = Rulebook
    move_runner = moves.ItLivesMove
    own_decree_model = decrees.ItLivesDecree
    narrator = "itlives.games.it_lives.narration:ItLivesNarrator"
    previewer = "itlives.games.it_lives.preview.previewer:ItLivesPreviewer"
    pages = "itlives.games.it_lives.pages.game_pages:ItLivesPages"
    bots = "itlives.games.it_lives.bots.bot_set:BOTS"

    state: ItLivesState

    def __init__(self, edition: GameEdition, accounts: Accounts) -> None:
        super().__init__(edition, accounts)
        rulebook = self.standard_rulebook
        self.state = ItLivesState(
            accounts, rulebook, CompiledRules(rulebook), PlayerScope, MoveContext
        )
        self.state.clear()

    @classmethod
    def built_in_moves(cls) -> Iterable[MoveType]:
        return moves.SHELLEYS_MOVE_TYPES

    def new_day(self, nday: int) -> Plan:
        """Return the plan that ends the old Nday, gives out Turns and then draws the Weather."""
        state = self.state

        def play(outcome: Outcome) -> None:
            players.end_nday(state, outcome)
            state.nday = nday
            state.joined_today.clear()
            trigger_for_all("new-day", state, outcome)
            weather = outcome.choose(state.rulebook.possible_weathers, "the Weather")
            state.set_weather(weather, outcome)
            trigger_for_all("weather", state, outcome)
            self.keep_deadlines(outcome)

        return Plan(play, needs_dice=True)

    def own_decree(self, decree: decrees.ItLivesDecree) -> Plan:
        return decrees.judge(self.state, decree)

    def after_move(self, outcome: Outcome) -> None:
        state = self.state
        if state.without_labs:
            players.remove_those_without_labs(state)
        rounds.end_if_won(state, outcome)
        if state.world.ending or (state.round and state.rulebook.tested_endings):
            super().after_move(outcome)

    def end_contest(self, name: str, winners: list[str], outcome: Outcome) -> None:
        state = self.state
        assert state.round
        in_the_game = (login for login in winners if login in state.players)
        eligible = sorted(login for login in in_the_game if not state.players[login].pending_exit)
        if eligible or not winners or state.world.ending:
            rounds.end(state, state.round, name, eligible, outcome)

    def validate(self, rulebook: Rulebook, edited: Collection[Label] = ()) -> CostAnalysis:
        cost_analysis = super().validate(rulebook, edited)
        rounds.check_winning_conditions(self.state, rulebook)
        return cost_analysis

    def adopt(self, rulebook: Rulebook, cost_analysis: CostAnalysis, outcome: Outcome) -> None:
        old = self.state.rulebook
        adopting.hand_over_values(self.state, rulebook)
        super().adopt(rulebook, cost_analysis, outcome)
        adopting.fit_attributes(self.state, outcome)
        if rulebook.language.is_extended:
            adopting.fit_parts_and_weather(self.state, old, outcome)

    def view(self) -> dict[str, Any]:
        return state_json(self.state, has_world=not self.is_idle)

    def copy(self, accounts: Accounts) -> Self:
        game = super().copy(accounts)
        game.state = self.state.copy(accounts)
        return game

    def save_own(self) -> Any:
        return _adapter().dump_python(self.state, mode="json")

    def restore_own(self, saved: Any) -> None:
        state, restored = self.state, _adapter().validate_python(saved)
        for name in (
            "accounts",
            "rulebook",
            "compiled",
            "scope_type",
            "context_type",
            "slab",
            "world",
        ):
            setattr(restored, name, getattr(state, name))
        restored.relink_market()
        self.state = restored


@cache
def _adapter() -> TypeAdapter[ItLivesState]:
    """Build the adapter on first use, so that a command with no checkpoint does not pay for it."""
    return TypeAdapter(ItLivesState)
