"""Finding the players and parts that a Move names."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from itlives.games.it_lives.book.articles import Key
from itlives.games.it_lives.book.checking import known
from itlives.games.it_lives.shelves import Shelf
from itlives.games.it_lives.sight import Roles, Sight
from itlives.games.it_lives.table import Part, Table
from itlives.language.names import Absent, Path
from itlives.language.refusal import Refusal
from itlives.language.requirement import Requirement
from itlives.language.words import advice, fold, offer, quoted

_ID = re.compile(r"p-?([0-9]+)")


def choose(sight: Sight, keys: Mapping[str, Key], given: Mapping[str, str | int | None]) -> None:
    """Give each key its role. Parts come last, since the others may narrow them."""
    # Until a part is chosen, its key has a role only if it is left out.
    roles: dict[str, str | int | Part | None] = {}
    parts = []
    for name, value in given.items():
        kind = keys[name].is_
        if kind == "part" and value is not None:
            parts.append(name)
            continue
        roles[name] = value
        if kind == "player" and value is not None:
            _check_rival(sight, str(value), name)
        elif kind == "choice" and value is not None:
            known(str(value), keys[name].among, "a choice here", name)
    sight.roles = roles
    for name in parts:
        roles[name] = _part(sight, name, keys[name], str(given[name]))


def applies(requirement: Requirement, roles: Roles) -> bool:
    """A requirement on an optional key is waived where the key is left out."""
    paths = requirement.that.paths
    return None not in roles.values() or all(roles.get(path[0], "") is not None for path in paths)


def parts_named(
    table: Table,
    written: str,
    parts: Shelf | Sequence[Part],
    place: str,
    key: str,
    cast: Collection[Part] = (),
) -> list[Part]:
    """Those of `parts` that an id or a template's name means. Refuses if there is none.

    Of those on a shelf that are alike, only a few are given. The `cast` have roles already.
    """
    if by_id := _ID.fullmatch(fold(written)):
        named = _numbered(parts, int(by_id[1]))
    else:
        named = _tops(parts, template_named(table, written, key), cast)
    if named:
        return named
    there: Iterable[str] = map(str, parts.in_order() if isinstance(parts, Shelf) else parts)
    if not by_id:
        there = dict.fromkeys(part.template for part in _tops(parts))
    # Another part is no mend for one that has been sold.
    fix = "See the Market for what is left." if parts is table.market else offer(there)
    raise Refusal("no-such-part", f"There is no {quoted(written)} {place}. {fix}", key)


def _numbered(parts: Shelf | Sequence[Part], number: int) -> list[Part]:
    if isinstance(parts, Shelf):
        return [parts[number]] if number in parts else []
    return [part for part in parts if part.number == number]


def _tops(
    parts: Shelf | Sequence[Part], template: str | None = None, cast: Collection[Part] = ()
) -> list[Part]:
    if isinstance(parts, Shelf):
        return parts.tops(template, cast)
    return [part for part in parts if template in (None, part.template)]


def template_named(table: Table, written: str, key: str) -> str:
    templates = table.rulebook.template_names
    if fold(written) not in templates:
        reason = f"No Bodypart is called {quoted(written)}. {advice(written, templates.values())}"
        raise Refusal("unknown-template", reason, key)
    return templates[fold(written)]


def _check_rival(sight: Sight, login: str, key: str) -> None:
    if login == sight.login:
        rivals = (other for other in sight.table.players if other != login)
        reason = f'"{key}" must be another player, not you. {offer(rivals)}'
        raise Refusal("self-target", reason, key)
    sight.table.named(login, key, besides=sight.login)


def _among(sight: Sight, group: Path) -> tuple[Shelf | Sequence[Part], str]:
    """The parts of a group, and the words for where they are."""
    try:
        if group == ("market",):
            return sight.parts(group), "on the Market (it may have been sold)"
        owner = sight.player(group[:-1]).login
    except Absent:
        return (), f'to be had, with no "{group[0]}"'
    whose = "your" if owner == sight.login else f"{owner}'s"
    place = f"in {whose} Creature" if group[-1] == "creature" else f"among {whose} spares"
    return sight.parts(group), place


def _part(sight: Sight, name: str, key: Key, written: str) -> Part:
    """The best part that qualifies. Ties go by body order, by id, or by order of listing."""
    assert key.from_
    cast = [role for role in sight.roles.values() if isinstance(role, Part)]
    named = parts_named(sight.table, written, *_among(sight, key.from_), name, cast)

    def as_role(part: Part) -> Sight:
        return Sight(sight.table, sight.login, {**sight.roles, name: part})

    for requirement in key.where:
        if applies(requirement, sight.roles):
            qualified = [part for part in named if requirement.that.holds(as_role(part))]
            if not qualified:
                raise requirement.refusal(as_role(named[0]), name)
            named = qualified

    def rank(part: Part) -> tuple[bool, int]:
        passed_over = key.prefer is not None and not key.prefer.holds(as_role(part))
        return passed_over, key.lowest.number(as_role(part)) if key.lowest else 0

    return min(named, key=rank) if named[1:] else named[0]
