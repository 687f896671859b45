"""The values of Diplomacy's own names in formulas. `rulebook/facts.py` lists them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from itlives.games.diplomacy.rulebook.facts import GAME_FACTS, POWER_COUNTS, PROVINCE_TESTS
from itlives.games.engine.context import GameContext
from itlives.games.engine.scope import GameScope
from itlives.rules.names import Path

if TYPE_CHECKING:
    from itlives.games.diplomacy.game import Diplomacy


class DiplomacyScope(GameScope):
    __slots__ = ()
    state: Diplomacy

    def own_value(self, login: str, name: str) -> Any:
        game = self.state
        if name in POWER_COUNTS:
            power = game.power_of(login)
            return POWER_COUNTS[name].value(game.position, power) if game.position and power else 0
        if name in GAME_FACTS:
            return GAME_FACTS[name].value(game)
        return login in game.caretakers if name == "caretaker" else super().own_value(login, name)

    def count(self, path: Path, word: str) -> int:
        if path[-1] not in PROVINCE_TESTS:
            return super().count(path, word)
        position, power = self.state.position, self.state.power_of(self.login_at(path[:-1]))
        return int(bool(position and power and PROVINCE_TESTS[path[-1]](position, word) == power))


class DiplomacyContext(DiplomacyScope, GameContext):
    __slots__ = ()
