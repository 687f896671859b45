"""Judging and playing a Move of the rulebook's: its keys, requirements, costs and effects."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from pydantic import Field, create_model

from itlives.core.move import Move, Plan
from itlives.core.outcome import Event, Outcome
from itlives.games.it_lives import choices, marks, players, returning, rounds, stakes
from itlives.games.it_lives.book.articles import Attacks, MoveRule
from itlives.games.it_lives.book.glossary import so_much
from itlives.games.it_lives.provisions import awake
from itlives.games.it_lives.scene import Scene, follow, view
from itlives.games.it_lives.sight import Sight, provisions
from itlives.games.it_lives.table import Player, Table
from itlives.games.it_lives.verbs.on_players import Leave
from itlives.language import effects
from itlives.language.blanks import fill
from itlives.language.fields import Login, Name, Number, Word
from itlives.language.names import Absent, Path
from itlives.language.refusal import Refusal
from itlives.language.words import series

if TYPE_CHECKING:
    from itlives.games.it_lives.game import ItLives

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


class Procedure:
    """How one kind of Move is judged and played, with what follows from its rule alone at hand."""

    def __init__(self, name: str, rule: MoveRule) -> None:
        self._name, self._rule, self._joins = name, rule, name == "join"
        self._fields = {key: _FIELD.format(key) for key in rule.keys}
        self._player_keys = [key for key, each in rule.keys.items() if each.is_ == "player"]
        self._leaves = any(
            isinstance(each, Leave) and each.leave == ("player",) for each in rule.effects
        )

    def judge(self, game: "ItLives", move: Move) -> Plan:
        table = game.table
        name, rule, login = self._name, self._rule, move.player
        if table.rulebook.marked:
            marks.check_open(table.rulebook, name)
        if self._joins:
            players.check_newcomer(table, login)
        elif login not in table.players:
            raise table.outsider(login)
        else:
            stakes.check_playing(table.players[login])
        if not rule.anytime:
            rounds.running(table)
        sight = Sight(table, login)
        if name in table.rulebook.permitters:
            _check_permitted(name, sight)
        if self._fields:
            given = {key: getattr(move, field) for key, field in self._fields.items()}
            choices.choose(sight, rule.keys, given)
        for requirement in rule.requires:
            if not requirement.that.holds(sight) and choices.applies(requirement, sight.roles):
                about = [path[0] for path in requirement.that.paths if path[0] in rule.keys]
                raise requirement.refusal(sight, about[-1] if about else "move")
        costs = []
        for key, cost in rule.cost.items():
            costs.append(((key,), _payable(sight, key, cost.number(sight))))
        if not self._joins and table.rulebook.edition_rules:
            self._check_stakes(table, table.players[login], costs)
        return Plan(partial(self._play, sight, costs), _needs_dice(name, sight))

    def _check_stakes(
        self, table: Table, player: Player, costs: Sequence[tuple[Path, int]]
    ) -> None:
        if self._leaves:
            stakes.check_free(table, player, "leave")
        for (name,), cost in costs:
            if cost and name in table.rulebook.built_in(Attacks).spoils:
                stakes.check_free(table, player, f"spend {table.rulebook.attributes[name].title}")

    def _play(self, sight: Sight, costs: Sequence[tuple[Path, int]], outcome: Outcome) -> None:
        table, login, roles = sight.table, sight.login, sight.roles
        if self._joins:
            players.admit(table, login, outcome)
        scene = Scene(table, login, outcome, roles)
        self._announce(scene)
        for path, cost in costs:
            scene.add(path, -cost, "paid")
        effects.play(self._rule.effects, scene)
        if self._joins:
            follow("join", table, table.players[login], outcome)
        if "move" in table.rulebook.occasions:
            target = roles["target"] if "target" in self._player_keys else None
            follow("move", table, table.players[login], outcome, move=self._name, target=target)
        if self._joins:
            returning.remove_join_bonus(table, table.players[login], outcome)

    def _announce(self, scene: Scene) -> None:
        rule, roles, told = self._rule, scene.roles, None
        keys, named = {}, []
        for name, role in roles.items():
            if role is not None:
                keys[name] = view(role)
        for name in self._player_keys:
            if roles[name]:
                named.append(str(roles[name]))
        if not rule.quiet and rule.told:
            told = fill(rule.told, scene)
        elif not rule.quiet:
            told = f'made the Move "{rule.title}"' + (f" on {series(named)}" if named else "")
        event: Event = {"kind": "moved", "player": scene.login, "title": rule.title, "keys": keys}
        event["named"], event["told"] = named, told
        scene.outcome.add(event)


def _check_permitted(name: str, sight: Sight) -> None:
    """A marked rule restricts nobody. A marked template or Weather just permits nobody."""
    rulebook = sight.table.rulebook
    permitters = [
        label
        for label in rulebook.permitters[name]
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


def _payable(sight: Sight, name: str, cost: int) -> int:
    """A cost that can't be paid in full refuses the Move."""
    table, rulebook = sight.table, sight.table.rulebook
    if attribute := rulebook.attributes.get(name):
        player = table.players.get(sight.login)
        has = player.attributes if player else returning.attributes_on_return(table, sight.login)
        held, least = has.get(name, attribute.default), attribute.min
    else:
        held, least = table.accounts.balance(sight.login, name), 0
    if held - cost < least:
        floor = f", which can't go below {least:,}" if least else ""
        reason = (
            f"This Move costs {so_much(rulebook, name, cost)}, and {sight.login} has {held:,}"
            f"{floor}. Send it again when you have enough."
        )
        raise Refusal("cannot-pay", reason, "move")
    return cost if cost > 0 else 0


def _needs_dice(name: str, sight: Sight) -> bool:
    table = sight.table
    foreseen = table.foresight.dice_in[name]
    try:
        if foreseen == "first":
            return table.rulebook.moves[name].effects[0].may_cast_now(sight)
    except Absent:
        return False
    return foreseen == "any"
