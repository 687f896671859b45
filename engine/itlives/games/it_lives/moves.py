"""What It Lives! adds to the judging of every Move: Rounds, parts, joining and the spoils."""

from typing import Any

from itlives.games.engine.moves import Costs, RulebookMove
from itlives.games.it_lives import coming_back, lookup, players, rounds, spoils_at_stake
from itlives.games.it_lives.rulebook.articles import Attacks
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.scope import PlayerScope
from itlives.games.it_lives.state import ItLivesState
from itlives.ledger.move import MoveType
from itlives.ledger.outcome import Outcome
from itlives.rules.names import Absent

SHELLEYS_MOVE_TYPES = (
    MoveType(
        "start-round",
        "",
        rounds.StartRound,
        lambda game, move: rounds.start_round(game.state, move),
        shelley_only=True,
    ),
    MoveType(
        "end-round",
        "",
        rounds.EndRound,
        lambda game, move: rounds.end_round(game.state, move),
        shelley_only=True,
    ),
)


class ItLivesMove(RulebookMove):
    cost_place = ("move",)
    find_candidates = staticmethod(lookup.find_candidates)

    def __init__(self, rulebook: Rulebook, name: str) -> None:
        super().__init__(rulebook, name)
        effects = self.rule.effects
        self._leaves = any(getattr(effect, "leave", None) == ("player",) for effect in effects)
        self._spoils_spent = self.rule.cost.keys() & rulebook.built_in(Attacks).spoils

    def check_sender(self, state: ItLivesState, login: str) -> None:
        player = state.players.get(login)
        if player and player.pending_exit:
            raise spoils_at_stake.out_of_the_game(login)
        if self.joins:
            players.check_can_join(state, login)
        elif player is None and self.rule.by == "player":
            raise state.not_in_game(login)
        if state.round is None and not self.rule.anytime:
            raise rounds.no_round()

    def available(self, scope: PlayerScope, name: str) -> int:
        state, login = scope.state, scope.login
        if (attribute := state.rulebook.player_attributes.get(name)) is None:
            return super().available(scope, name)
        if player := state.players.get(login):
            return player.attributes[name]
        on_joining = coming_back.attributes_on_return(state, login).get(name, attribute.default)
        return on_joining if self.joins else attribute.min

    def check_costs(self, scope: PlayerScope, costs: Costs) -> None:
        """Refuse to let the player leave, or spend their spoils, while those are at stake."""
        state = scope.state
        if (self._leaves or self._spoils_spent) and (player := state.players.get(scope.login)):
            if self._leaves:
                spoils_at_stake.check_not_at_stake(state, player, "leave")
            for name, cost in costs:
                if cost and name in self._spoils_spent:
                    action = f"spend {state.rulebook.attributes[name].title}"
                    spoils_at_stake.check_not_at_stake(state, player, action)

    def needs_dice(self, game: Any, scope: Any, costs: Costs) -> bool:
        """Return whether the Move could cast a die. Edition 1 fixes this way of telling."""
        analysis = scope.state.compiled.cost_analysis
        casting_effects = analysis.casting_effects[self.name]
        if casting_effects != "first" or analysis.phases_need_dice:
            return bool(casting_effects == "any" or analysis.phases_need_dice)
        try:
            return self.rule.effects[0].may_need_dice_now(scope)
        except Absent:
            return False

    def join(self, state: ItLivesState, login: str, outcome: Outcome) -> None:
        players.join(state, login, outcome)

    def after_joining(self, state: ItLivesState, login: str, outcome: Outcome) -> None:
        coming_back.remove_join_bonus(state, state.players[login], outcome)
