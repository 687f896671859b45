"""Finding the parts that a Move's keys name."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from itlives.games.engine import keys
from itlives.games.it_lives.inventory import Part, PartCollection
from itlives.games.it_lives.scope import PlayerScope
from itlives.games.it_lives.state import ItLivesState
from itlives.rules import work
from itlives.rules.names import Absent, Path
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import Key
from itlives.rules.words import list_choices, normalize, quoted, suggest

Parts = PartCollection | Sequence[Part]

_PART_ID = re.compile(r"p-?([0-9]+)")


def find_candidates(scope: Any, key_name: str, key: Key, written: str) -> Sequence[Any]:
    """Return the parts, things or places that a key's value could mean, or refuse the Move."""
    if key.is_ != "part":
        return keys.find_candidates(scope, key_name, key, written)
    assert key.from_
    parts, location = _parts_and_location(scope, key.from_)
    attributes = scope.state.rulebook.general_attributes.values()
    can_differ = attributes and any("part" in (each.of, each.is_) for each in attributes)
    if can_differ and isinstance(parts, PartCollection):  # No part can stand for its like.
        parts = list(parts.in_order())
        work.spend(work.MEMBER * len(parts))
    with_roles = [role for role in scope.roles.values() if isinstance(role, Part)]
    return find_parts(scope.state, written, parts, location, key_name, with_roles)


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
