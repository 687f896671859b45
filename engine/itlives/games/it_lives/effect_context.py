"""The context in which the effects of It Lives! play."""

from collections.abc import Sequence
from typing import Any, TypedDict

from itlives.games.engine.context import GameContext
from itlives.games.engine.triggers import trigger
from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.rulebook.articles import Rolls
from itlives.games.it_lives.scope import PlayerScope
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.ledger.outcome import Outcome, T
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import Path
from itlives.rules.rulebook.articles import Provision


class RollResult(TypedDict):
    """A Roll as events show it. `value` is None if the rule on Rolls is marked."""

    on: str
    needed: int
    value: int | None
    passed: bool


class MoveContext(PlayerScope, GameContext):
    """A player's scope while a Move plays."""

    __slots__ = ()

    def change_own(self, path: Path, value: int, kind: str) -> None:
        state, name = self.state, path[-1]
        if name in state.attributes:
            state.set_game_attribute(name, value, self.outcome)
        else:
            set_attribute(state, self.player(path[:-1]), name, value, self.outcome, kind)

    def add(self, path: Path, amount: int, kind: str) -> None:
        player = self.state.players.get(self.login)
        if player and len(path) == 1 and (name := path[0]) in player.attributes:
            value = player.attributes[name] + amount
            set_attribute(self.state, player, name, value, self.outcome, kind)
        else:
            super().add(path, amount, kind)

    def roll(self, on: ParsedFormula) -> bool:
        roll = self.make_roll(on)
        self.outcome.add({"kind": "rolled", "player": self.login, **roll})
        return roll["passed"]

    def make_roll(self, on: ParsedFormula) -> RollResult:
        """Make a Roll, with no event. It passes if the die is at most the formula's value.

        The die is cast even if that value alone settles the result.
        """
        needed, rulebook = on.number(self), self.state.rulebook
        if "rolls" in rulebook.ignored_rules:
            return {"on": on.text, "needed": needed, "value": None, "passed": False}
        sides = rulebook.built_in(Rolls).die
        value = self.outcome.cast_against(sides, needed, self.name_die(f"Roll on {on.text}"))
        return {"on": on.text, "needed": needed, "value": value, "passed": value <= needed}

    def roll_and_choose(
        self, on: ParsedFormula, if_passed: Sequence[T], if_failed: Sequence[T], purpose: str
    ) -> tuple[RollResult, T]:
        """Make a Roll, and then cast a die to choose from one of two lists. Return both results."""
        if "rolls" in self.state.rulebook.ignored_rules:
            return self.make_roll(on), self.outcome.choose(if_failed, purpose)
        needed, sides = on.number(self), self.state.rulebook.built_in(Rolls).die
        roll_args = (sides, needed, self.name_die(f"Roll on {on.text}"))
        value, chosen = self.outcome.choose_after(roll_args, if_passed, if_failed, purpose)
        return {"on": on.text, "needed": needed, "value": value, "passed": value <= needed}, chosen

    def record_pick(self, member: Any, name: str) -> None:
        if not isinstance(member, Part):
            return super().record_pick(member, name)
        facts = {"name": name, "picked": member.view(), "target": member.owner}
        return self.outcome.record("picked", player=self.login, **facts)

    def as_json(self, role: Any) -> object:
        return role.view() if isinstance(role, Part) else super().as_json(role)


def set_attribute(
    state: ItLivesState,
    player: Player,
    name: str,
    value: int,
    outcome: Outcome,
    kind: str = "changed",
    triggers_rules: bool = True,
) -> None:
    """Set a player's Attribute, stopping at the edge of its range.

    If the value changes, this records an event of `kind`, and then plays the provisions that act
    on a change of that Attribute, unless `triggers_rules` is false.
    """
    minimum, maximum, singular, plural = state.rulebook.ranges_and_units[name]
    was = player.attributes[name]
    now = minimum if value < minimum else maximum if value > maximum else value
    if now == was:
        return
    player.attributes[name] = now
    # The event keeps the unit, because a later Change may give the Attribute another title.
    login, unit = player.login, singular if abs(now - was) == 1 else plural
    outcome.add(
        {"kind": kind, "player": login, "attribute": name, "was": was, "now": now, "unit": unit}
    )
    if triggers_rules and (occasion := state.rulebook.change_occasions.get(name)):
        trigger(occasion, state, login, outcome, difference=now - was)


def triggered_by_discard(state: ItLivesState, part: Part) -> list[Provision]:
    """Return the provisions that act when a part is discarded.

    The only special among them is the part's own, which acts even if the part is Broken.
    """
    return state.compiled.active_rules.triggered(
        "discard", [part.template], state.effective_weather
    )
