"""Sourcery's own names in the formulas and effects of its rulebook.

The triggers of pieces have other names, in `duel/effect_context.py`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from itlives.games.engine.context import GameContext
from itlives.games.engine.scope import GameScope
from itlives.rules import limits, work
from itlives.rules.names import Absent, Path

if TYPE_CHECKING:
    from itlives.games.sourcery.state import SourceryState


class SourceryScope(GameScope):
    __slots__ = ()
    state: SourceryState

    def own_value(self, login: str, name: str) -> Any:
        game = self.state
        entrant = game.entrants.get(login)
        match name:
            case "rating":
                return entrant.rating if entrant else 0
            case "level":
                return game.rulebook.level(entrant) if entrant else 0
            case "sublevel":
                return game.rulebook.sublevel(entrant) if entrant else 0
            case "counted":
                return bool(entrant and entrant.counted)
            case "duels":
                work.spend(work.MEMBER * len(game.running))
                return len(game.duels_of(login))
        return super().own_value(login, name)


class SourceryContext(SourceryScope, GameContext):
    """The only one of Sourcery's own numbers that effects can change is `rating`."""

    __slots__ = ()

    def range_at(self, path: Path) -> tuple[int, int]:
        return (0, limits.NUMBER) if path[-1] == "rating" else super().range_at(path)

    def number_at(self, path: Path) -> int:
        if path[-1] == "rating" and self.login_at(path[:-1]) not in self.state.entrants:
            raise Absent
        return super().number_at(path)

    def change_own(self, path: Path, value: int, kind: str) -> None:
        was, now = self.number_at(path), limits.clamp(value, limits.NUMBER)
        if now != was:
            login = self.login_at(path[:-1])
            self.state.put_entrant(self.state.entrants[login]._replace(rating=now))
            told = f"{'rose' if now > was else 'fell'} to {now:,}"
            facts = {"attribute": "rating", "holder": login, "was": was, "now": now}
            self.record_unless_quiet(
                "value-changed", f"{login}'s rating", told, player=login, **facts
            )
