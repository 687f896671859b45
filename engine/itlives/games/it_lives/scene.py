"""A Move in play: the stage on which the rulebook's effects act."""

from typing import TypedDict

from itlives.core.accounts import BALANCES
from itlives.core.outcome import Outcome
from itlives.games.it_lives.rulebook import Occasion
from itlives.games.it_lives.sight import Roles, Sight
from itlives.games.it_lives.table import Player, Table
from itlives.language import effects
from itlives.language.formula import Parsed
from itlives.language.names import Path

D20 = 20


class Roll(TypedDict):
    on: str
    needed: int
    value: int
    passed: bool


class Scene(Sight):
    __slots__ = ("outcome",)

    def __init__(
        self,
        table: Table,
        login: str,
        outcome: Outcome,
        roles: Roles | None = None,
        opponent: Player | None = None,
    ) -> None:
        super().__init__(table, login, roles, opponent)
        self.outcome = outcome

    def change(self, path: Path, value: int, kind: str = "changed") -> None:
        change(self.table, self.player(path[:-1]), path[-1], value, self.outcome, kind)

    def roll(self, on: Parsed) -> bool:
        roll = self.cast_roll(on)
        self.outcome.record("rolled", player=self.login, **roll)
        return roll["passed"]

    def cast_roll(self, on: Parsed) -> Roll:
        """A Roll passes when the d20 is at most x. The die is cast even where x settles it."""
        needed = on.number(self)
        value = self.outcome.cast(D20, f"{self.login}'s Roll on {on}")
        return {"on": on.text, "needed": needed, "value": value, "passed": value <= needed}


def change(
    table: Table, player: Player, name: str, value: int, outcome: Outcome, kind: str = "changed"
) -> None:
    """Set one of a player's Attributes or balances, stopping at the edge of its range."""
    if name in BALANCES:
        table.accounts.change(player.login, name, value, outcome, kind)
        return
    was, now = player.attributes[name], table.rulebook.attributes[name].held(value)
    if now != was:
        player.attributes[name] = now
        outcome.record(kind, player=player.login, attribute=name, was=was, now=now)
        follow_rules("change", table, player, outcome)


def follow_rules(occasion: Occasion, table: Table, player: Player, outcome: Outcome) -> None:
    """Do to the player what the rules say happens on this occasion."""
    scene = Scene(table, player.login, outcome)
    for rule in table.rulebook.rules_on.get(occasion, ()):
        effects.play(rule.effects, scene)
