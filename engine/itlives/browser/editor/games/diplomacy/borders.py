"""When a province's borders are edited, this updates its neighbours and suggests a point."""

import re
from itertools import product

from itlives.browser.editor.hooks import Articles, Tree
from itlives.games.diplomacy.rulebook.articles import MAP_SIZE
from itlives.rules.model import Node

_Point = tuple[int, int]
_POINT = re.compile("([0-9]{1,4}) +([0-9]{1,4})")
_ROOM = 20
"""How far a suggested point is from all others, if there is such a place nearby."""


def mirror_borders(current_rules: Articles, before: Articles, after: Articles) -> Articles:
    changed = {name for name in {*before, *after} if before.get(name) != after.get(name)}
    provinces = dict(after)
    for name, key in product(sorted(changed), ("armies", "fleets")):
        old, new = _borders(before.get(name, {}), key), _borders(after.get(name, {}), key)
        for other in (old - new) & (after.keys() - changed):
            provinces[other] = _without(provinces[other], key, name)
        for other in (new - old) & (after.keys() - changed):
            if name not in _borders(provinces[other], key):
                provinces[other] = _with(
                    provinces[other], current_rules.get(other, {}), key, name, new
                )
    for name in changed & after.keys():
        # A point that was suggested follows the borders. One that the player has typed stays.
        at, old_tree = after[name].get("at"), before.get(name, {})
        is_moved = _neighbours(old_tree) != _neighbours(after[name])
        if is_moved and (not at or at == _suggested_at(before, name)):
            provinces[name] = {**after[name], "at": _suggested_at(after, name)}
    return {name: tree for name, tree in sorted(provinces.items()) if tree != after[name]}


def _words(node: Node | None) -> list[str]:
    return [it for it in node if isinstance(it, str)] if isinstance(node, list) else []


def _coasts(province: Tree) -> dict[str, list[str]]:
    coasts = province.get("coasts")
    return {name: _words(it) for name, it in coasts.items()} if isinstance(coasts, dict) else {}


def _borders(province: Tree, key: str) -> set[str]:
    coasts = _coasts(province).values() if key == "fleets" else ()
    return set(_words(province.get(key))).union(*coasts)


def _neighbours(province: Tree) -> set[str]:
    return _borders(province, "armies") | _borders(province, "fleets")


def _without(province: Tree, key: str, name: str) -> Tree:
    def others(names: list[str]) -> Node:
        return [it for it in names if it != name]

    if key == "fleets" and (coasts := _coasts(province)):
        return {**province, "coasts": {coast: others(way) for coast, way in coasts.items()}}
    rest = others(_words(province.get(key)))
    return {**province, key: rest} if rest else {k: it for k, it in province.items() if k != key}


def _with(province: Tree, current_rules: Tree, key: str, name: str, its_borders: set[str]) -> Tree:
    """Add a border. One that the rulebook has goes back where it was, which needs no edit."""

    def added(names: list[str], old: list[str]) -> Node:
        return [*sorted([*names, name], key=lambda it: old.index(it) if it in old else len(old))]

    if key != "fleets" or not (coasts := _coasts(province)):
        return {**province, key: added(_words(province.get(key)), _words(current_rules.get(key)))}
    old = _coasts(current_rules)
    nearest = max(coasts, key=lambda coast: len(its_borders.intersection(coasts[coast])))
    chosen = [coast for coast in coasts if name in old.get(coast, ())] or [nearest]
    ways: dict[str, Node] = {
        coast: added(way, old.get(coast, [])) if coast in chosen else [*way]
        for coast, way in coasts.items()
    }
    return {**province, "coasts": ways}


def _points(province: Tree) -> list[_Point]:
    matches = map(_POINT.fullmatch, _words(province.get("at")))
    return [(int(match[1]), int(match[2])) for match in matches if match]


def _middle(points: list[_Point]) -> _Point:
    return sum(x for x, _ in points) // len(points), sum(y for _, y in points) // len(points)


def _suggested_at(provinces: Articles, name: str) -> Node:
    """Return a free point in the middle of the province's neighbours, if it has any."""
    neighbours = _neighbours(provinces.get(name, {})) & provinces.keys()
    middles = [_middle(points) for it in neighbours if (points := _points(provinces[it]))]
    if not middles:
        return []
    x, y = _middle(middles)
    taken = [point for it, tree in provinces.items() if it != name for point in _points(tree)]
    near = [(a, b) for a, b in taken if max(abs(a - x), abs(b - y)) < 3 * _ROOM]

    def crowding(point: _Point) -> tuple[int, int]:
        room = min((max(abs(a - point[0]), abs(b - point[1])) for a, b in near), default=_ROOM)
        return -min(room, _ROOM), (point[0] - x) ** 2 + (point[1] - y) ** 2

    steps = range(-2 * _ROOM, 2 * _ROOM + 1, _ROOM // 2)
    tried = ((x + across, y + down) for across, down in product(steps, steps))
    best = min(
        (it for it in tried if 0 <= min(it) <= max(it) <= MAP_SIZE), key=crowding, default=None
    )
    return [f"{best[0]} {best[1]}"] if best else []
