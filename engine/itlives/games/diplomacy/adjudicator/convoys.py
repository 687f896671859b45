"""The routes by which fleets at sea can carry an army."""

from collections.abc import Collection

from itlives.games.diplomacy.adjudicator.map import LAND, Map
from itlives.games.diplomacy.adjudicator.position import Position

_MAX_STEPS = 2_000
"""A Change could draw a sea with millions of routes. The standard map needs far fewer steps."""


def seas_with_fleets(position: Position) -> set[str]:
    return set(filter(position.map.is_sea, position.units))


def linked_seas(map_: Map, start: str, seas: Collection[str]) -> set[str]:
    """Return those of `seas` that are joined to `start` by a chain of them."""
    found, queue = set[str](), [start]
    for name in queue:
        for other in map_.neighbours[name]:
            if other in seas and other not in found:
                found.add(other)
                queue.append(other)
    return found


def landings(map_: Map, start: str, seas: Collection[str]) -> set[str]:
    """Return the provinces to which fleets in `seas` could carry an army from `start`."""
    shores = (other for sea in linked_seas(map_, start, seas) for other in map_.neighbours[sea])
    return {name for name in shores if map_.provinces[name].terrain == LAND and name != start}


def has_route(map_: Map, start: str, end: str, seas: Collection[str]) -> bool:
    return end in landings(map_, start, seas)


def useful_seas(map_: Map, start: str, end: str, seas: Collection[str]) -> set[str]:
    """Return those of `seas` that lie on some route from `start` to `end` with no needless sea.

    Only their fleets may be ordered to convoy (DATC 6.G.19). If there are too many routes to look
    at, every sea that is linked to both ends counts.
    """
    linked = linked_seas(map_, start, seas) & linked_seas(map_, end, seas)
    useful, neighbours = set[str](), map_.neighbours
    # Each item is a route so far, and the seas next to its earlier part, which would be detours.
    routes: list[tuple[tuple[str, ...], set[str]]] = [((start,), set())]
    for _ in range(_MAX_STEPS):
        if not routes:
            return useful
        route, passed = routes.pop()
        if route[1:] and end in neighbours[route[-1]]:
            useful.update(route[1:])
            continue
        onward = [sea for sea in neighbours[route[-1]] if sea in linked and sea not in passed]
        passed = passed.union(onward)
        routes += (((*route, sea), passed) for sea in onward)
    return linked
