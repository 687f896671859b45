"""The context in which effects play, and the triggering of provisions on an occasion.

The two belong together: an effect that changes an Attribute can trigger further effects.
"""

from collections.abc import Sequence
from typing import Any, TypedDict

from itlives.games.it_lives.active_rules import active_provisions
from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.rulebook.articles import Provision, Rolls
from itlives.games.it_lives.scope import NOBODY, PlayerScope, Roles
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.ledger.accounts import BALANCES
from itlives.ledger.outcome import Outcome, T
from itlives.rules import effects, limits, work
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import Path


class RollResult(TypedDict):
    """A Roll as events show it. `value` is None if the rule on Rolls is marked."""

    on: str
    needed: int
    value: int | None
    passed: bool


class MoveContext(PlayerScope):
    """A player's scope while a Move plays. It also changes the state, casts dice and adds events.

    It implements `itlives.rules.effects.EffectContext`, which describes the common methods.
    """

    __slots__ = ("outcome",)

    def __init__(
        self, state: ItLivesState, login: str, outcome: Outcome, roles: Roles | None = None
    ) -> None:
        self.state, self.login, self.roles, self.outcome = state, login, roles or {}, outcome

    def change(self, path: Path, value: int, kind: str = "changed") -> None:
        state, name = self.state, path[-1]
        if name in state.attributes:
            state.set_game_attribute(name, value, self.outcome)
        elif name in BALANCES:
            state.accounts.change(self.player(path[:-1]).login, name, value, self.outcome, kind)
        else:
            set_attribute(state, self.player(path[:-1]), name, value, self.outcome, kind)

    def add(self, path: Path, amount: int, kind: str) -> None:
        player = self.state.players.get(self.login)
        if player and len(path) == 1 and (name := path[0]) in player.attributes:
            value = player.attributes[name] + amount
            set_attribute(self.state, player, name, value, self.outcome, kind)
        else:
            current = self.value_of(path)
            assert isinstance(current, int)
            self.change(path, current + amount, kind)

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
        value = self.outcome.cast_against(sides, needed, self._name_die(f"Roll on {on.text}"))
        return {"on": on.text, "needed": needed, "value": value, "passed": value <= needed}

    def roll_and_choose(
        self, on: ParsedFormula, if_passed: Sequence[T], if_failed: Sequence[T], purpose: str
    ) -> tuple[RollResult, T]:
        """Make a Roll, and then cast a die to choose from one of two lists. Return both results."""
        if "rolls" in self.state.rulebook.ignored_rules:
            return self.make_roll(on), self.outcome.choose(if_failed, purpose)
        needed, sides = on.number(self), self.state.rulebook.built_in(Rolls).die
        roll_args = (sides, needed, self._name_die(f"Roll on {on.text}"))
        value, chosen = self.outcome.choose_after(roll_args, if_passed, if_failed, purpose)
        return {"on": on.text, "needed": needed, "value": value, "passed": value <= needed}, chosen

    def cast(self, sides: int, name: str) -> int:
        value = self.outcome.cast(sides, self._name_die(name))
        self.outcome.record("cast", player=self.login, sides=sides, value=value)
        return value

    def members(self, group: Path, name: str, where: ParsedFormula | None) -> Sequence[Any]:
        # Without the limit, an effect that makes a part for each part would double them each Move.
        members = self.group(group, limits.CROWD)
        work.spend(work.MEMBER * len(members))
        return [
            member
            for member in members
            if not where
            or where.holds(PlayerScope(self.state, self.login, {**self.roles, name: member}))
        ]

    def pick(self, members: Sequence[Any], name: str) -> Any:
        member = self.outcome.choose(members, self._name_die(name))
        owner = member.owner if isinstance(member, Part) else member
        self.outcome.record(
            "picked", player=self.login, name=name, picked=role_json(member), target=owner
        )
        return member

    def tell(self, predicate: str) -> None:
        self.outcome.record("told", player=self.login, told=predicate)

    def _name_die(self, purpose: str) -> str:
        """Return how the log names a die, such as "bob's Roll on speed"."""
        return f"the {purpose}" if self.login == NOBODY else f"{self.login}'s {purpose}"


def role_json(role: str | int | Part) -> object:
    return role.view() if isinstance(role, Part) else role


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
        context = MoveContext(state, login, outcome, {"difference": now - was})
        play_provisions(_triggered(occasion, state, player), context)


def trigger(
    occasion: str,
    state: ItLivesState,
    player: Player,
    outcome: Outcome,
    **roles: str | int | Part | None,
) -> None:
    """Play what the rules, the Weather and the player's specials do to them on an occasion."""
    if occasion in state.rulebook.used_occasions:
        context = MoveContext(state, player.login, outcome, roles)
        play_provisions(_triggered(occasion, state, player), context)


def trigger_for_all(occasion: str, state: ItLivesState, outcome: Outcome) -> None:
    """Play an occasion's provisions, first those that happen once and then each player's.

    All are chosen before any plays, so that one player's effects can't take away another's.
    """
    if occasion not in state.rulebook.used_occasions:
        return
    by_login = {
        NOBODY: state.compiled.active_rules.triggered_once(occasion, state.effective_weather)
    }
    for login, player in state.players.items():
        by_login[login] = _triggered(occasion, state, player)
    for login, provisions in by_login.items():
        if provisions:
            play_provisions(provisions, MoveContext(state, login, outcome))


def triggered_by_discard(state: ItLivesState, part: Part) -> list[Provision]:
    """Return the provisions that act when a part is discarded.

    The only special among them is the part's own, which acts even if the part is Broken.
    """
    return state.compiled.active_rules.triggered(
        "discard", [part.template], state.effective_weather
    )


def play_provisions(provisions: Sequence[Provision], context: MoveContext) -> None:
    """Play each provision in order, if its `while` holds at that moment."""
    if len(provisions) == 1 and provisions[0].while_ is None:
        effects.play(provisions[0].effects, context)
        return
    for provision in active_provisions(provisions, PlayerScope(context.state, context.login)):
        effects.play(provision.effects, context)


def _triggered(occasion: str, state: ItLivesState, player: Player) -> list[Provision]:
    active_rules = state.compiled.active_rules
    if occasion not in active_rules.varying_occasions:
        return active_rules.rules_by_occasion[occasion]
    templates = state.working_templates(player)
    return active_rules.triggered(occasion, templates, state.effective_weather)
