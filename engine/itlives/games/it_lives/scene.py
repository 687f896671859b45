"""A Move in play: the stage on which the rulebook's effects act."""

from collections.abc import Sequence
from typing import Any, TypedDict

from itlives.core.accounts import BALANCES
from itlives.core.outcome import Outcome, T
from itlives.games.it_lives.book.articles import Provision, Rolls
from itlives.games.it_lives.provisions import awake
from itlives.games.it_lives.sight import NOBODY, Roles, Sight
from itlives.games.it_lives.table import Part, Player, Table
from itlives.language import effects, limits, work
from itlives.language.formula import Parsed
from itlives.language.names import Path


class Roll(TypedDict):
    on: str
    needed: int
    value: int | None
    passed: bool


class Scene(Sight):
    __slots__ = ("outcome",)

    def __init__(
        self, table: Table, login: str, outcome: Outcome, roles: Roles | None = None
    ) -> None:
        self.table, self.login, self.roles, self.outcome = table, login, roles or {}, outcome

    def change(self, path: Path, value: int, kind: str = "changed") -> None:
        if path[-1] in self.table.attributes:
            self.table.hold(path[-1], value, self.outcome)
        else:
            change(self.table, self.player(path[:-1]), path[-1], value, self.outcome, kind)

    def add(self, path: Path, amount: int, kind: str) -> None:
        player = self.table.players.get(self.login)
        if player and len(path) == 1 and (name := path[0]) in player.attributes:
            change(self.table, player, name, player.attributes[name] + amount, self.outcome, kind)
        else:
            held = self.look(path)
            assert isinstance(held, int)
            self.change(path, held + amount, kind)

    def roll(self, on: Parsed) -> bool:
        roll = self.cast_roll(on)
        self.outcome.add({"kind": "rolled", "player": self.login, **roll})
        return roll["passed"]

    def cast_roll(self, on: Parsed) -> Roll:
        """A Roll passes when the die is at most x. The die is cast even where x settles it."""
        needed, rulebook = on.number(self), self.table.rulebook
        if "rolls" in rulebook.ignored:
            return {"on": on.text, "needed": needed, "value": None, "passed": False}
        sides = rulebook.built_in(Rolls).die
        value = self.outcome.cast_against(sides, needed, self._whose(f"Roll on {on.text}"))
        return {"on": on.text, "needed": needed, "value": value, "passed": value <= needed}

    def roll_and_choose(
        self, on: Parsed, passed: Sequence[T], failed: Sequence[T], purpose: str
    ) -> tuple[Roll, T]:
        """A Roll that decides only what a die then chooses among."""
        if "rolls" in self.table.rulebook.ignored:
            return self.cast_roll(on), self.outcome.choose(failed, purpose)
        needed, sides = on.number(self), self.table.rulebook.built_in(Rolls).die
        test = (sides, needed, self._whose(f"Roll on {on.text}"))
        value, chosen = self.outcome.choose_after(test, passed, failed, purpose)
        return {"on": on.text, "needed": needed, "value": value, "passed": value <= needed}, chosen

    def cast(self, sides: int, name: str) -> int:
        value = self.outcome.cast(sides, self._whose(name))
        self.outcome.record("cast", player=self.login, sides=sides, value=value)
        return value

    def members(self, group: Path, name: str, where: Parsed | None) -> Sequence[Any]:
        found = self.group(group, limits.CROWD)  # Or a part for each would double them each Move.
        work.spend(work.MEMBER * len(found))
        return [
            member
            for member in found
            if not where or where.holds(Sight(self.table, self.login, {**self.roles, name: member}))
        ]

    def pick(self, members: Sequence[Any], name: str) -> Any:
        member = self.outcome.choose(members, self._whose(name))
        owner = member.owner if isinstance(member, Part) else member
        self.outcome.record(
            "picked", player=self.login, name=name, picked=view(member), target=owner
        )
        return member

    def tell(self, predicate: str) -> None:
        self.outcome.record("told", player=self.login, told=predicate)

    def _whose(self, die: str) -> str:
        return f"the {die}" if self.login == NOBODY else f"{self.login}'s {die}"


def view(role: str | int | Part) -> object:
    return role.view() if isinstance(role, Part) else role


def change(
    table: Table, player: Player, name: str, value: int, outcome: Outcome, kind: str = "changed"
) -> None:
    """Set one of a player's Attributes or balances, stopping at the edge of its range."""
    if name in BALANCES:
        table.accounts.change(player.login, name, value, outcome, kind)
        return
    difference = hold(table, player, name, value, outcome, kind)
    if difference and (occasion := table.rulebook.watched.get(name)):
        scene = Scene(table, player.login, outcome, {"difference": difference})
        enact(_on(occasion, table, player), scene)


def hold(table: Table, player: Player, name: str, value: int, outcome: Outcome, kind: str) -> int:
    """Set an Attribute, with nothing following from it, and give the difference."""
    least, most, one, many = table.rulebook.ranges[name]
    was, now = player.attributes[name], least if value < least else most if value > most else value
    if now != was:
        player.attributes[name] = now
        login, unit = player.login, one if abs(now - was) == 1 else many  # In the words of its day.
        outcome.add(
            {"kind": kind, "player": login, "attribute": name, "was": was, "now": now, "unit": unit}
        )
    return now - was


def follow(
    occasion: str, table: Table, player: Player, outcome: Outcome, **roles: str | int | Part | None
) -> None:
    """Do to the player what the rules, the Weather and their specials say on this occasion."""
    if occasion in table.rulebook.occasions:
        enact(_on(occasion, table, player), Scene(table, player.login, outcome, roles))


def follow_for_all(occasion: str, table: Table, outcome: Outcome) -> None:
    """What will follow is settled first, so that no player's effects take away another's."""
    if occasion not in table.rulebook.occasions:
        return
    by_seat = {NOBODY: table.in_force.following(occasion, (), table.felt, True)}
    for login, player in table.players.items():
        by_seat[login] = _on(occasion, table, player)
    for login, following in by_seat.items():
        enact(following, Scene(table, login, outcome))


def _on(occasion: str, table: Table, player: Player) -> list[Provision]:
    in_force = table.in_force
    if occasion in in_force.for_everyone:
        return in_force.for_everyone[occasion]
    body = table.body(player) if occasion in in_force.of_specials else ()
    return in_force.following(occasion, body, table.felt, False)


def on_discard(table: Table, part: Part) -> list[Provision]:
    """Of the specials, only the discarded part's own acts, Broken or not."""
    general = table.in_force.following("discard", (), table.felt, False)
    own = table.in_force.specials.get(part.template)
    return [*general, own] if own and "discard" in own.on else general


def enact(following: Sequence[Provision], scene: Scene) -> None:
    if len(following) == 1 and following[0].while_ is None:
        effects.play(following[0].effects, scene)
        return
    for provision in awake(following, Sight(scene.table, scene.login)):
        effects.play(provision.effects, scene)
