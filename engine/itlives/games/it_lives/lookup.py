"""Finding the players and the parts that a Move's keys name."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from itlives.games.it_lives.inventory import Part, PartCollection
from itlives.games.it_lives.rulebook.articles import Key
from itlives.games.it_lives.rulebook.checking import check_among
from itlives.games.it_lives.scope import PlayerScope, Roles
from itlives.games.it_lives.state import ItLivesState
from itlives.rules.names import Absent, Path
from itlives.rules.refusal import Refusal
from itlives.rules.requirement import Requirement
from itlives.rules.words import list_choices, normalize, quoted, suggest

Parts = PartCollection | Sequence[Part]

_PART_ID = re.compile(r"p-?([0-9]+)")


def assign_roles(
    scope: PlayerScope, keys: Mapping[str, Key], values: Mapping[str, str | int | None]
) -> None:
    """Set `scope.roles` to what each key's value stands for, or refuse the Move.

    Parts are chosen last, because the other keys may narrow the choice.
    """
    roles: dict[str, str | int | Part | None] = {}
    part_keys = []
    for name, value in values.items():
        kind = keys[name].is_
        if kind == "part" and value is not None:
            part_keys.append(name)  # It has no role until its part is chosen.
            continue
        roles[name] = value
        if kind == "player" and value is not None:
            _check_rival(scope, str(value), name)
        elif kind == "choice" and value is not None:
            check_among(str(value), keys[name].among, "a choice here", name)
    scope.roles = roles
    for name in part_keys:
        roles[name] = _choose_part(scope, name, keys[name], str(values[name]))


def applies(requirement: Requirement, roles: Roles) -> bool:
    """Return False if the requirement names an optional key that the Move leaves out."""
    paths = requirement.that.paths
    return None not in roles.values() or all(roles.get(path[0], "") is not None for path in paths)


def find_parts(
    state: ItLivesState,
    written: str,
    parts: Parts,
    location: str,
    key_name: str,
    with_roles: Collection[Part] = (),
) -> list[Part]:
    """Return those of `parts` that match `written`, which is an id or a template's name.

    If none does, this refuses the key `key_name`, and `location` says where it looked. From a
    `PartCollection` it returns only the representatives, for which it needs `with_roles`.
    """
    if part_id := _PART_ID.fullmatch(normalize(written)):
        matches = _with_number(parts, int(part_id[1]))
    else:
        matches = _representatives(parts, find_template(state, written, key_name), with_roles)
    if matches:
        return matches
    choices: Iterable[str]
    choices = map(str, parts.in_order() if isinstance(parts, PartCollection) else parts)
    if not part_id:
        choices = dict.fromkeys(part.template for part in _representatives(parts))
    # A buyer whose part has been sold is not helped by the names of other parts.
    fix = "See the Market for what is left." if parts is state.market else list_choices(choices)
    raise Refusal("no-such-part", f"There is no {quoted(written)} {location}. {fix}", key_name)


def find_template(state: ItLivesState, written: str, key_name: str) -> str:
    """Return a template's name as the rulebook spells it, or refuse the key `key_name`."""
    names = state.rulebook.template_names
    if (name := names.get(normalize(written))) is None:
        reason = f"No Bodypart is called {quoted(written)}. {suggest(written, names.values())}"
        raise Refusal("unknown-template", reason, key_name)
    return name


def _with_number(parts: Parts, number: int) -> list[Part]:
    if isinstance(parts, PartCollection):
        return [parts[number]] if number in parts else []
    return [part for part in parts if part.number == number]


def _representatives(
    parts: Parts, template: str | None = None, with_roles: Collection[Part] = ()
) -> list[Part]:
    if isinstance(parts, PartCollection):
        return parts.representatives(template, with_roles)
    return [part for part in parts if template in (None, part.template)]


def _check_rival(scope: PlayerScope, login: str, key_name: str) -> None:
    if login == scope.login:
        rivals = (other for other in scope.state.players if other != login)
        reason = f'"{key_name}" must be another player, not you. {list_choices(rivals)}'
        raise Refusal("self-target", reason, key_name)
    scope.state.find_player(login, key_name, sender=scope.login)


def _parts_and_location(scope: PlayerScope, group: Path) -> tuple[Parts, str]:
    """Return the parts of a group, and the words by which a refusal says where they are."""
    if group == ("market",):
        return scope.state.market, "on the Market (it may have been sold)"
    try:
        owner = scope.player(group[:-1])
    except Absent:
        return (), f'to choose, because there is no "{group[0]}"'
    whose = "your" if owner.login == scope.login else f"{owner.login}'s"
    if group[-1] == "creature":
        return owner.creature.parts, f"in {whose} Creature"
    return owner.spares, f"among {whose} spares"


def _choose_part(scope: PlayerScope, key_name: str, key: Key, written: str) -> Part:
    """Return the best part that qualifies. In a tie, the first in its group wins."""
    assert key.from_
    parts, location = _parts_and_location(scope, key.from_)
    with_roles = [role for role in scope.roles.values() if isinstance(role, Part)]
    candidates = find_parts(scope.state, written, parts, location, key_name, with_roles)

    def scope_with(part: Part) -> PlayerScope:
        return PlayerScope(scope.state, scope.login, {**scope.roles, key_name: part})

    for requirement in key.where:
        if applies(requirement, scope.roles):
            qualified = [part for part in candidates if requirement.that.holds(scope_with(part))]
            if not qualified:
                raise requirement.refusal(scope_with(candidates[0]), key_name)
            candidates = qualified

    def rank(part: Part) -> tuple[bool, int]:
        is_not_preferred = key.prefer is not None and not key.prefer.holds(scope_with(part))
        return is_not_preferred, key.lowest.number(scope_with(part)) if key.lowest else 0

    return candidates[0] if len(candidates) == 1 else min(candidates, key=rank)
