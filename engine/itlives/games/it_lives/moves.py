"""Judging and playing the Moves that the rulebook defines: keys, requirements, costs, effects."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, Protocol

from pydantic import Field, create_model

from itlives.games.it_lives import coming_back, lookup, marks, players, rounds, spoils_at_stake
from itlives.games.it_lives.active_rules import active_provisions
from itlives.games.it_lives.effect_context import MoveContext, role_json, trigger
from itlives.games.it_lives.rulebook.articles import Attacks, MoveRule
from itlives.games.it_lives.rulebook.glossary import format_amount
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.scope import PlayerScope, provisions_for
from itlives.games.it_lives.state import ItLivesState, Player
from itlives.ledger.move import Move, MoveType, Plan, by_name
from itlives.ledger.outcome import Outcome
from itlives.rules import effects
from itlives.rules.fields import Login, Name, Number, Word
from itlives.rules.names import Absent
from itlives.rules.placeholders import fill
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words

_SHELLEYS_MOVES: dict[str, tuple[type[Move], Callable[[ItLivesState, Any], Plan]]] = {
    "start-round": (rounds.StartRound, rounds.start_round),
    "end-round": (rounds.EndRound, rounds.end_round),
}
_KEY_TYPES: dict[str, Any] = {
    "player": Login,
    "part": Name,
    "number": Number,
    "name": Name,
    "choice": Word,
}
_FIELD_NAME = "key_{}"  # The prefix stops a rulebook's key from hiding a member of `Move`.

Costs = Sequence[tuple[str, int]]
"""The name of each Attribute or balance that a Move pays from, with the amount."""


class HasState(Protocol):
    """The one member of the game that a Move needs."""

    state: ItLivesState


@lru_cache(maxsize=16)
def move_types(rulebook: Rulebook) -> Mapping[str, MoveType]:
    """Return the rulebook's Moves under every spelling. Each Move needs this, so it is cached."""
    return by_name(
        _shelleys_move_type(name, rule)
        if name in _SHELLEYS_MOVES
        else _players_move_type(rulebook, name)
        for name, rule in rulebook.moves.items()
    )


def _shelleys_move_type(name: str, rule: MoveRule) -> MoveType:
    model, judge = _SHELLEYS_MOVES[name]

    def judge_unless_marked(game: HasState, move: Move) -> Plan:
        marks.check_not_marked(game.state.rulebook, name)
        return judge(game.state, move)

    text = rule.text or ""
    return MoveType(name, rule.title, model, judge_unless_marked, shelley_only=True, text=text)


def _players_move_type(rulebook: Rulebook, name: str) -> MoveType:
    rule = rulebook.moves[name]
    keys = rule.keys.items()
    model = _build_model(
        *((key_name, key.is_, key.optional, key.title, key.description) for key_name, key in keys)
    )
    return MoveType(
        name,
        rule.title,
        model,
        PlayerMove(rulebook, name).judge,
        text=rule.text or "",
        free_text_keys=[key_name for key_name, key in keys if key.is_ == "name"],
    )


@lru_cache(maxsize=1024)
def _build_model(*keys: tuple[str, str, bool, str, str]) -> type[Move]:
    """Return the model of a Move with these keys.

    Without the cache, each Change would rebuild the model of every Move.
    """
    fields: dict[str, Any] = {
        _FIELD_NAME.format(name): (
            _KEY_TYPES[kind],
            Field(None if optional else ..., alias=name, title=title, description=description),
        )
        for name, kind, optional, title, description in keys
    }
    return create_model("Move", __base__=Move, **fields) if fields else Move


class PlayerMove:
    """Judges and plays one kind of Move, such as `loot`, under one rulebook."""

    def __init__(self, rulebook: Rulebook, name: str) -> None:
        self._name = name
        self._rule = rule = rulebook.moves[name]
        self._fields = {key_name: _FIELD_NAME.format(key_name) for key_name in rule.keys}
        self._player_keys = [key_name for key_name, key in rule.keys.items() if key.is_ == "player"]
        self._is_marked = rulebook.blocking_mark(name) is not None
        self._needs_permission = name in rulebook.permitted_by
        self._triggers_rules = "move" in rulebook.used_occasions
        self._joins = name == "join"
        self._leaves = any(getattr(effect, "leave", None) == ("player",) for effect in rule.effects)
        self._spoils_spent = rule.cost.keys() & rulebook.built_in(Attacks).spoils

    def judge(self, game: HasState, move: Move) -> Plan:
        """Return the plan for a legal Move, or raise the first `Refusal` that applies."""
        state, rule, login = game.state, self._rule, move.player
        player = state.players.get(login)
        if self._is_marked:
            marks.check_not_marked(state.rulebook, self._name)
        if player and player.pending_exit:
            raise spoils_at_stake.out_of_the_game(login)
        if self._joins:
            players.check_can_join(state, login)
        elif player is None:
            raise state.not_in_game(login)
        if state.round is None and not rule.anytime:
            raise rounds.no_round()

        scope = PlayerScope(state, login)
        if self._needs_permission:
            _check_permitted(self._name, scope)
        if self._fields:
            values = {key_name: getattr(move, field) for key_name, field in self._fields.items()}
            lookup.assign_roles(scope, rule.keys, values)
        for requirement in rule.requires:
            if not requirement.that.holds(scope) and lookup.applies(requirement, scope.roles):
                keys = [path[0] for path in requirement.that.paths if path[0] in rule.keys]
                raise requirement.refusal(scope, keys[-1] if keys else "move")
        costs = []
        for name, cost in rule.cost.items():
            costs.append((name, _check_can_pay(scope, name, cost.number(scope))))
        if player and (self._leaves or self._spoils_spent):
            self._check_spoils(state, player, costs)
        return Plan(partial(self._play, scope, costs), _needs_dice(self._name, scope))

    def _check_spoils(self, state: ItLivesState, player: Player, costs: Costs) -> None:
        """Refuse to let the player leave, or spend their spoils, while those are at stake."""
        if self._leaves:
            spoils_at_stake.check_not_at_stake(state, player, "leave")
        for name, cost in costs:
            if cost and name in self._spoils_spent:
                action = f"spend {state.rulebook.attributes[name].title}"
                spoils_at_stake.check_not_at_stake(state, player, action)

    def _play(self, scope: PlayerScope, costs: Costs, outcome: Outcome) -> None:
        state, login, roles = scope.state, scope.login, scope.roles
        if self._joins:
            players.join(state, login, outcome)
        context = MoveContext(state, login, outcome, roles)
        self._record_move(context)
        for name, cost in costs:
            context.add((name,), -cost, "paid")
        effects.play(self._rule.effects, context)
        if self._joins:
            trigger("join", state, state.players[login], outcome)
        if self._triggers_rules:
            target = roles["target"] if "target" in self._player_keys else None
            trigger("move", state, state.players[login], outcome, move=self._name, target=target)
        if self._joins:
            coming_back.remove_join_bonus(state, state.players[login], outcome)

    def _record_move(self, context: MoveContext) -> None:
        """Record the event "moved", which opens the Move's sentence in the history."""
        rule, roles = self._rule, context.roles
        keys, named_players = {}, []
        for name, role in roles.items():
            if role is not None:
                keys[name] = role_json(role)
        for name in self._player_keys:
            if roles[name]:
                named_players.append(str(roles[name]))
        if rule.quiet:
            predicate = None
        elif rule.told:
            predicate = fill(rule.told, context)
        else:
            on_players = f" on {join_words(named_players)}" if named_players else ""
            predicate = f'made the Move "{rule.title}"{on_players}'
        context.outcome.add(
            {
                "kind": "moved",
                "player": context.login,
                "title": rule.title,
                "keys": keys,
                "named": named_players,
                "told": predicate,
            }
        )


def _check_permitted(move_name: str, scope: PlayerScope) -> None:
    """Refuse a Move that needs a provision to permit it, if none does for this player now.

    A marked rule restricts nobody. A marked template or Weather still restricts the Move, but
    permits it to nobody.
    """
    rulebook = scope.state.rulebook
    labels = [
        label
        for label in rulebook.permitted_by[move_name]
        if label.kind != "rule" or label not in rulebook.marked
    ]
    if not labels:
        return
    provisions = provisions_for(scope.state, scope.player(()))
    permitting = (provision for provision in provisions if move_name in provision.permits)
    if any(active_provisions(permitting, scope)):
        return
    fix = "The rulebook says when it is permitted."
    weather_is_marked = "weather" in rulebook.ignored_rules
    if all(
        label in rulebook.marked or (weather_is_marked and label.kind == "weather")
        for label in labels
    ):
        fix = 'That is marked as Needing Implementation. Ask the Shelley to "unmark" it.'
    elif any(label.kind == "template" for label in labels):
        fix = "A part must be in your Creature and unbroken; see the rulebook."
    reason = (
        f"Only {join_words(map(str, labels), 'or')} permits this Move, and nothing permits it for "
        f"{scope.login} now. {fix}"
    )
    raise Refusal("not-permitted", reason, "move")


def _check_can_pay(scope: PlayerScope, name: str, cost: int) -> int:
    """Refuse a cost that can't be paid in full. Return the amount to pay, which is at least 0."""
    state, login = scope.state, scope.login
    if attribute := state.rulebook.attributes.get(name):
        player = state.players.get(login)
        values = player.attributes if player else coming_back.attributes_on_return(state, login)
        available, minimum = values.get(name, attribute.default), attribute.min
    else:
        available, minimum = state.accounts.balance(login, name), 0
    if available - cost < minimum:
        limit = f", which can't go below {minimum:,}" if minimum else ""
        reason = (
            f"This Move costs {format_amount(state.rulebook, name, cost)}, and {login} has "
            f"{available:,}{limit}. Send it again when you have enough."
        )
        raise Refusal("cannot-pay", reason, "move")
    return cost if cost > 0 else 0


def _needs_dice(move_name: str, scope: PlayerScope) -> bool:
    """Return whether the Move could cast a die if it were played now."""
    state = scope.state
    casting_effects = state.compiled.cost_analysis.casting_effects[move_name]
    if casting_effects != "first":
        return casting_effects == "any"
    try:
        return state.rulebook.moves[move_name].effects[0].may_need_dice_now(scope)
    except Absent:
        return False
