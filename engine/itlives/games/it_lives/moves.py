"""The Moves that the rulebook defines: their keys, requirements, costs and effects."""

from typing import Any

from pydantic import Field, create_model

from itlives.core.move import Move, Plan
from itlives.core.outcome import Outcome
from itlives.games.it_lives import choices, rounds
from itlives.games.it_lives.glossary import so_much
from itlives.games.it_lives.rulebook import MoveRule
from itlives.games.it_lives.scene import Scene
from itlives.games.it_lives.sight import Sight
from itlives.games.it_lives.table import Part, Table
from itlives.language import effects
from itlives.language.fields import Login, Name, Number
from itlives.language.refusal import Refusal
from itlives.language.requirement import fill

_TYPES: dict[str, Any] = {"player": Login, "part": Name, "number": Number}
_FIELD = "key_{}"  # So that no key of a rulebook's can hide something that every model has.


def model(rule: MoveRule) -> type[Move]:
    fields: dict[str, Any] = {
        _FIELD.format(name): (
            _TYPES[key.is_],
            Field(None if key.optional else ..., alias=name, description=key.text),
        )
        for name, key in rule.keys.items()
    }
    return create_model(rule.title, __base__=Move, **fields) if fields else Move


def judge(rule: MoveRule, table: Table, move: Move) -> Plan:
    table.sender(move.player)
    rounds.running(table)
    sight = Sight(table, move.player)
    given = {name: getattr(move, _FIELD.format(name)) for name in rule.keys}
    written = {name: value for name, value in given.items() if value is not None}
    choices.choose(sight, rule.keys, written)
    for requirement in rule.requires:
        waived = not choices.applies(requirement, given.keys() - written.keys())
        if not waived and not requirement.that.holds(sight):
            about = [path[0] for path in requirement.that.paths if path[0] in written]
            raise requirement.refusal(sight, about[-1] if about else "move")
    left = {name: _left_after(sight, name, cost.number(sight)) for name, cost in rule.cost.items()}

    def play(outcome: Outcome) -> None:
        scene = Scene(table, move.player, outcome, sight.roles)
        keys = {
            name: role.view() if isinstance(role, Part) else role
            for name, role in scene.roles.items()
        }
        told = rule.told and fill(rule.told, scene)
        outcome.record("moved", player=move.player, title=rule.title, keys=keys, told=told)
        for name, value in left.items():
            scene.change((name,), value, "paid")
        effects.play(rule.effects, scene)

    return Plan(play, effects.need_dice(rule.effects, sight))


def _left_after(sight: Sight, name: str, cost: int) -> int:
    """A cost that can't be paid in full refuses the Move."""
    held = sight.look((name,))
    assert isinstance(held, int)
    if held < cost:
        rulebook = sight.table.rulebook
        reason = (
            f"This Move costs {so_much(rulebook, name, cost)}, and {sight.login} has {held:,}. "
            "Send it again when you have enough."
        )
        raise Refusal("cannot-pay", reason, "move")
    return held - max(0, cost)
