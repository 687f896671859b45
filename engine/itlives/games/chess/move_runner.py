"""How Chess judges the Moves that its rulebook defines."""

from collections.abc import Mapping
from typing import Any

from itlives.games.chess import challenges
from itlives.games.chess.moves import find_board
from itlives.games.chess.progress import BoardNumber
from itlives.games.chess.verbs import SetUp
from itlives.games.engine.moves import RulebookMove
from itlives.games.engine.scope import GameScope
from itlives.ledger.move import Plan
from itlives.rules.refusal import Refusal
from itlives.rules.words import list_choices


class ChessMove(RulebookMove):
    def judge_values(
        self, game: Any, login: str, values: Mapping[str, Any], has_consent: bool
    ) -> Plan:
        """A key that `is: board` names one of the sender's games. The Shelley's names any game."""
        values = dict(values)
        for name in (name for name, key in self.rule.keys.items() if key.is_ == "board"):
            if self.rule.by != "shelley":
                values[name] = find_board(game, login, values[name], name).number
            elif values[name] not in game.running:
                choices = list_choices(map(str, game.running))
                raise Refusal("no-board", f"No running game has that number. {choices}", name)
            values[name] = BoardNumber(values[name])
        plan = super().judge_values(game, login, values, has_consent)
        if self.name != "challenge" or not self.rule.consent:
            return plan
        target = values[self.rule.consent]
        return plan.then(Plan(lambda _: challenges.remember(game, login, target)))

    def describe_offer(self, scope: GameScope) -> str:
        first = next(iter(self.rule.effects), None)
        if isinstance(first, SetUp) and not self.rule.effects[1:]:
            return first.describe_terms(scope)
        return super().describe_offer(scope)
