"""How Diplomacy judges the Moves that its rulebook defines."""

from typing import Any

from itlives.games.diplomacy.letters import keys
from itlives.games.diplomacy.verbs import TakeOver
from itlives.games.engine.moves import RulebookMove
from itlives.ledger.move import MoveType
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.rulebook import Rulebook


class DiplomacyMove(RulebookMove):
    def __init__(self, rulebook: Rulebook, name: str) -> None:
        super().__init__(rulebook, name)
        seats = self.joins or any(isinstance(it, TakeOver) for it in self.rule.effects)
        self._carries_key = seats and not rulebook.is_sealed(name)

    def move_type(self) -> MoveType:
        """Any Move that seats a player can carry their key for letters."""
        move_type = super().move_type()
        return keys.with_key(move_type) if self._carries_key else move_type

    def check_sender(self, state: Any, login: str) -> None:
        if self.joins and state.position:
            reason = f"Game {state.contest_number} has begun."
            fix = 'Send "take-over" for a power that a caretaker plays, or wait for the next.'
            raise Refusal("wrong-phase", f"{reason} {fix}", "move")
        super().check_sender(state, login)
