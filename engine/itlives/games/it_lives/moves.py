"""Judging and playing a Move of the rulebook's: its keys, requirements, costs and effects."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pydantic import Field, create_model

from itlives.core.move import Move, Plan
from itlives.core.outcome import Outcome
from itlives.games.it_lives import choices, players, rounds
from itlives.games.it_lives.book.articles import MoveRule
from itlives.games.it_lives.book.glossary import so_much
from itlives.games.it_lives.creatures import awake
from itlives.games.it_lives.scene import Scene, follow, view
from itlives.games.it_lives.sight import Sight, provisions
from itlives.games.it_lives.table import Table
from itlives.language import effects
from itlives.language.blanks import fill
from itlives.language.fields import Login, Name, Number, Word
from itlives.language.names import Absent
from itlives.language.refusal import Refusal
from itlives.language.words import series

_TYPES: dict[str, Any] = {
    "player": Login,
    "part": Name,
    "number": Number,
    "name": Name,
    "choice": Word,
}
_FIELD = "key_{}"  # So that no key of a rulebook's can hide something that every model has.


def model(rule: MoveRule) -> type[Move]:
    keys = rule.keys.items()
    return _model(*((name, key.is_, key.optional, key.wanted, key.meaning) for name, key in keys))


@lru_cache(maxsize=1024)
def _model(*keys: tuple[str, str, bool, str, str]) -> type[Move]:
    fields: dict[str, Any] = {
        _FIELD.format(name): (
            _TYPES[kind],
            Field(None if optional else ..., alias=name, title=wanted, description=meaning),
        )
        for name, kind, optional, wanted, meaning in keys
    }
    return create_model("Move", __base__=Move, **fields) if fields else Move


def judge(name: str, table: Table, move: Move) -> Plan:
    rule, joins = table.rulebook.moves[name], name == "join"
    if joins:
        players.check_newcomer(table, move.player)
    else:
        table.sender(move.player)
    if not rule.anytime:
        rounds.running(table)
    sight = Sight(table, move.player)
    _check_permitted(name, sight)
    choices.choose(sight, rule.keys, {key: getattr(move, _FIELD.format(key)) for key in rule.keys})
    _check_requirements(rule, sight)
    costs = {key: _payable(sight, key, cost.number(sight)) for key, cost in rule.cost.items()}

    def play(outcome: Outcome) -> None:
        if joins:
            players.admit(table, move.player, outcome)
        scene = Scene(table, move.player, outcome, sight.roles)
        _announce(rule, scene)
        _pay(costs, scene)
        effects.play(rule.effects, scene)
        if joins:
            follow("join", table, scene.player(()), outcome)
        target = _named(rule, sight).get("target")
        follow("move", table, scene.player(()), outcome, move=name, target=target)

    return Plan(play, _needs_dice(name, sight))


def _check_permitted(name: str, sight: Sight) -> None:
    """A marked rule restricts nobody. A marked template or Weather just permits nobody."""
    rulebook = sight.table.rulebook
    permitters = [
        label
        for label in rulebook.permitters.get(name, ())
        if label.kind != "rule" or label not in rulebook.marked
    ]
    if not permitters:
        return
    offered = (each for each in provisions(sight.table, sight.player(())) if name in each.permits)
    if any(awake(offered, sight)):
        return
    fix = "The rulebook says when it does."
    unfelt = "weather" in rulebook.ignored
    if all(each in rulebook.marked or (unfelt and each.kind == "weather") for each in permitters):
        fix = 'That is marked as Needing Implementation. Ask the Shelley to "unmark" it.'
    elif any(label.kind == "template" for label in permitters):
        fix = "A part must be in your Creature and unbroken; see the rulebook."
    reason = f"Only {series(map(str, permitters), 'or')} permits this Move, and nothing does for"
    raise Refusal("not-permitted", f"{reason} {sight.login} now. {fix}", "move")


def _check_requirements(rule: MoveRule, sight: Sight) -> None:
    for requirement in rule.requires:
        if choices.applies(requirement, sight.roles) and not requirement.that.holds(sight):
            about = [path[0] for path in requirement.that.paths if path[0] in rule.keys]
            raise requirement.refusal(sight, about[-1] if about else "move")


def _payable(sight: Sight, name: str, cost: int) -> int:
    """A cost that can't be paid in full refuses the Move."""
    rulebook = sight.table.rulebook
    attribute = rulebook.attributes.get(name)
    newcomer = sight.login not in sight.table.players
    held = attribute.default if attribute and newcomer else sight.look((name,))
    assert isinstance(held, int)
    least = attribute.min if attribute else 0
    if held - cost < least:
        floor = f", which can't go below {least:,}" if least else ""
        reason = (
            f"This Move costs {so_much(rulebook, name, cost)}, and {sight.login} has {held:,}"
            f"{floor}. Send it again when you have enough."
        )
        raise Refusal("cannot-pay", reason, "move")
    return max(0, cost)


def _needs_dice(name: str, sight: Sight) -> bool:
    table = sight.table
    foreseen = table.foresight.dice_in[name]
    try:
        if foreseen == "first":
            return table.rulebook.moves[name].effects[0].may_cast_now(sight)
    except Absent:
        return False
    return foreseen == "any"


def _named(rule: MoveRule, sight: Sight) -> dict[str, str]:
    """The players whom the Move names, by key."""
    roles = ((name, sight.roles[name]) for name, key in rule.keys.items() if key.is_ == "player")
    return {name: str(login) for name, login in roles if login}


def _announce(rule: MoveRule, scene: Scene) -> None:
    given = {name: role for name, role in scene.roles.items() if role is not None}
    named = list(_named(rule, scene).values())
    told = f'made the Move "{rule.title}"' + (f" on {series(named)}" if named else "")
    if rule.told:
        told = fill(rule.told, scene)
    scene.outcome.record(
        "moved",
        player=scene.login,
        title=rule.title,
        keys={name: view(role) for name, role in given.items()},
        named=named,
        told=None if rule.quiet else told,
    )


def _pay(costs: Mapping[str, int], scene: Scene) -> None:
    for name, cost in costs.items():
        held = scene.look((name,))
        assert isinstance(held, int)
        scene.change((name,), held - cost, "paid")
