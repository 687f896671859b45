"""Finding the players and parts that a Move names."""

import re
from collections.abc import Collection, Mapping

from itlives.games.it_lives.rulebook import Key
from itlives.games.it_lives.sight import Sight
from itlives.games.it_lives.table import Part, Table
from itlives.language.refusal import Refusal
from itlives.language.requirement import Requirement
from itlives.language.words import advice, fold, offer, quoted

_ID = re.compile(r"p-?([0-9]+)")
_PLACES = {"creature": "in your Creature", "spares": "among your spares", "market": "on the Market"}


def choose(sight: Sight, keys: Mapping[str, Key], written: Mapping[str, str | int]) -> None:
    """Give each written key its role. Parts come last, since the others may narrow them."""
    for name, value in sorted(written.items(), key=lambda item: keys[item[0]].is_ == "part"):
        key = keys[name]
        if key.is_ == "player":
            _check_rival(sight, str(value), name)
        sight.roles[name] = value
        if key.is_ == "part":
            sight.roles[name] = _part(sight, name, key, keys.keys() - written.keys())


def applies(requirement: Requirement, left_out: Collection[str]) -> bool:
    """A requirement on an optional key is waived where the key is left out."""
    return not left_out or all(path[0] not in left_out for path in requirement.that.paths)


def parts_named(
    table: Table, written: str, parts: Collection[Part], place: str, key: str
) -> list[Part]:
    """Those of `parts` that an id or a template's name means. Refuses if there is none."""
    name = fold(written)
    if by_id := _ID.fullmatch(name):
        named = [part for part in parts if part.number == int(by_id[1])]
    else:
        template = template_named(table, written, key)
        named = [part for part in parts if part.template == template]
    if not named:
        there = dict.fromkeys(str(part) if by_id else part.template for part in parts)
        reason = f"There is no {quoted(written)} {place}. {offer(there)}"
        raise Refusal("no-such-part", reason, key)
    return named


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


def _part(sight: Sight, name: str, key: Key, left_out: Collection[str]) -> Part:
    """The best part that qualifies. Ties go by body order, by id, or by order of listing."""
    table, player = sight.table, sight.player(())
    parts: Mapping[str, Collection[Part]] = {
        "creature": player.creature.parts,
        "spares": player.spares.values(),
        "market": table.market.values(),
    }
    named = parts_named(table, str(sight.roles[name]), parts[key.from_], _PLACES[key.from_], name)
    if key.from_ == "spares":
        named.sort(key=lambda part: part.number)

    def as_role(part: Part) -> Sight:
        sight.roles[name] = part
        return sight

    for requirement in key.where:
        if applies(requirement, left_out):
            qualified = [part for part in named if requirement.that.holds(as_role(part))]
            if not qualified:
                raise requirement.refusal(as_role(named[0]), name)
            named = qualified

    def rank(part: Part) -> tuple[bool, int]:
        passed_over = key.prefer is not None and not key.prefer.holds(as_role(part))
        return passed_over, key.lowest.number(as_role(part)) if key.lowest else 0

    return min(named, key=rank)
