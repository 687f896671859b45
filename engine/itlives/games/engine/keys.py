"""A Move's keys: the model that reads them, and what each value stands for."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field, create_model

from itlives.games.engine.scope import GameScope
from itlives.games.engine.state import Roles
from itlives.games.engine.world import ChangeId, TemplateName
from itlives.ledger.move import Move
from itlives.rules import limits
from itlives.rules.fields import Login, Name, Word, between, text_up_to
from itlives.rules.names import Absent
from itlives.rules.refusal import Refusal
from itlives.rules.requirement import Requirement
from itlives.rules.rulebook.articles import Key, MoveRule
from itlives.rules.rulebook.checking import check_among
from itlives.rules.rulebook.vocabulary import template_kind
from itlives.rules.words import list_choices, normalize, quoted, suggest

FIELD_NAME = "key_{}"  # The prefix stops a rulebook's key from hiding a member of `Move`.
_TYPES: dict[str, Any] = {
    **dict.fromkeys(("player", "account"), Login),
    **dict.fromkeys(("part", "name", "thing"), Name),
    **dict.fromkeys(("choice", "place", "template", "change"), Word),
}

FindCandidates = Callable[[GameScope, str, Key, str], Sequence[Any]]
"""Takes a key's name, the key and what the player wrote, and returns what that could mean."""


def model_of(rule: MoveRule) -> type[Move]:
    return _build_model(
        *(
            (name, key.is_, key.min, key.max, _default(key), key.title, key.description)
            for name, key in rule.keys.items()
        )
    )


def _type_of(kind: str, least: int, most: int) -> Any:
    if kind == "text":
        return Annotated[str, text_up_to(min(most, limits.TEXT))]
    return _TYPES.get(kind) or Annotated[int, between(least, most)]


def _default(key: Key) -> object:
    return key.default_ if key.optional or key.default_ is not None else ...


@lru_cache(maxsize=1024)
def _build_model(*keys: tuple[str, str, int, int, Any, str, str]) -> type[Move]:
    """Without the cache, each Change would rebuild the model of every Move."""
    fields: dict[str, Any] = {
        FIELD_NAME.format(name): (
            _type_of(kind, least, most),
            Field(default, alias=name, title=title, description=description),
        )
        for name, kind, least, most, default, title, description in keys
    }
    return create_model("Move", __base__=Move, **fields) if fields else Move


def assign_roles(
    scope: GameScope, keys: Mapping[str, Key], values: Mapping[str, Any], find: FindCandidates
) -> None:
    """Set `scope.roles` to what each key's value stands for, or refuse the Move.

    Things and places are chosen last, because the other keys may narrow the choice.
    """
    roles: dict[str, Any] = {}
    chosen_keys = []
    for name, value in values.items():
        key = keys[name]
        if value is None:
            roles[key.as_ or name] = None
        elif key.is_chosen:
            chosen_keys.append(name)
        else:
            roles[key.as_ or name] = _plain_role(scope, name, key, value)
    scope.roles = roles
    for name in chosen_keys:
        key = keys[name]
        roles[key.as_ or name] = _choose(scope, name, keys, find(scope, name, key, values[name]))


def unmet(requirement: Requirement, scope: GameScope, keys: Mapping[str, Key], at: str) -> Refusal:
    """Return the refusal for a Move with these `keys` that does not meet a requirement."""
    rulebook = scope.state.rulebook
    if requirement.otherwise or not rulebook.language.is_extended:
        return requirement.refusal(scope, at)
    from itlives.rules.rulebook.glossary import glossary_of_move  # Most commands need no glossary.

    words = glossary_of_move(rulebook, keys, scope.login).holds(requirement.that)
    return requirement.refusal(scope, at, words)


def applies(requirement: Requirement, roles: Roles) -> bool:
    """Return False if the requirement names an optional key that the Move leaves out."""
    paths = requirement.that.paths
    return None not in roles.values() or all(roles.get(path[0], "") is not None for path in paths)


def group_of(scope: GameScope, key: Key) -> Sequence[Any]:
    """Return the things or the places that a key can name."""
    try:
        return scope.group(key.from_ or (f"{key.is_}s",))
    except Absent:
        return ()


def find_candidates(scope: GameScope, name: str, key: Key, written: str) -> Sequence[Any]:
    """Return the things or the places that match an id, a name or a template."""
    members, wanted = group_of(scope, key), normalize(written).removeprefix("the-")
    if matches := [member for member in members if wanted in _spellings(scope, member)]:
        return matches
    choices = list_choices(dict.fromkeys(map(scope.describe, members)))
    reason = f"{quoted(written)} is not a {key.is_} that this Move can take now. {choices}"
    raise Refusal("no-such-thing", reason, name)


def _spellings(scope: GameScope, member: str) -> set[str]:
    words = normalize(scope.describe(member).removesuffix(f" ({member})")).removeprefix("the-")
    thing = scope.state.world.things.get(member)
    return {member, words, *([thing.template] if thing else [])}


def _plain_role(scope: GameScope, name: str, key: Key, value: Any) -> Any:
    state = scope.state
    match key.is_:
        case "player" | "account":
            logins = state.logins() if key.is_ == "player" else state.accounts
            if value == scope.login and not key.self_:
                rivals = (other for other in logins if other != value)
                reason = f'"{name}" must be another player, not you. {list_choices(rivals)}'
                raise Refusal("self-target", reason, name)
            if key.is_ == "player":
                state.check_is_player(value, name, sender=scope.login)
            elif value not in logins and value != scope.login and not key.newcomer:
                reason = f"{value} has no account yet. {suggest(value, logins)}"
                raise Refusal("no-such-player", reason, name)
        case "choice":
            if state.rulebook.language.is_extended and {*key.among} == {"yes", "no"}:
                value = {"true": "yes", "false": "no"}.get(value, value)
            check_among(value, key.among, "a choice here", name)
        case "template":
            check_among(value, key.among or template_kind(state.rulebook).words, "a template", name)
            return TemplateName(value)
        case "change":
            try:
                return ChangeId(state.slab.find_pending(value).id)
            except Refusal as refusal:
                raise Refusal(refusal.code, refusal.reason, name) from None
    return value


def _choose(scope: GameScope, name: str, keys: Mapping[str, Key], candidates: Sequence[Any]) -> Any:
    """Return the best candidate that qualifies. In a tie, the first in its group wins."""
    key = keys[name]

    def scope_with(member: Any) -> GameScope:
        return scope.state.scope_of(scope.login, {**scope.roles, key.as_ or name: member})

    for requirement in key.where:
        if applies(requirement, scope.roles):
            qualified = [each for each in candidates if requirement.that.holds(scope_with(each))]
            if not qualified:
                raise unmet(requirement, scope_with(candidates[0]), keys, name)
            candidates = qualified

    def rank(member: Any) -> tuple[bool, int]:
        is_not_preferred = key.prefer is not None and not key.prefer.holds(scope_with(member))
        return is_not_preferred, key.lowest.number(scope_with(member)) if key.lowest else 0

    return candidates[0] if len(candidates) == 1 else min(candidates, key=rank)
