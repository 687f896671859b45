"""Carrying a position over to a map that a Change has redrawn."""

from itlives.games.diplomacy.adjudicator.map import Map, Unit, province_of
from itlives.games.diplomacy.adjudicator.position import Position, by_province


def new_site(old: Map, new: Map, kind: str, site: str) -> str | None:
    """Return where a unit goes from a site of the old map, or None if the new one does not say.

    If its site is gone, it takes the one that keeps most of its neighbours.
    """
    if site in new.moves[kind]:
        return site
    province, neighbours = province_of(site), {*map(province_of, old.moves[kind][site])}
    heirs = [name for name, each in new.provinces.items() if province in each.formerly]
    names = [province, *heirs] if province in new.provinces else heirs
    return max(
        (each for name in names for each in new.sites_in(name, kind)),
        key=lambda each: len(neighbours.intersection(map(province_of, new.moves[kind][each]))),
        default=None,
    )


def redraw(position: Position, new: Map) -> tuple[Position, list[tuple[Unit, Unit | None]]]:
    """Return the position on the new map, and each unit that had to move, before and after.

    The rule "redrawing" says where they go. A unit is lost only if no province is empty for it.
    """
    units = position.units.values()
    wanted = {it: site for it in units if (site := new_site(position.map, new, it.kind, it.site))}

    def rank(unit: Unit) -> int:
        name = province_of(wanted[unit])
        return -1 if name == unit.province else new.provinces[name].formerly.index(unit.province)

    placed: dict[Unit, Unit] = {}
    taken: set[str] = set()
    for may_go_elsewhere in (False, True):
        for unit in sorted((unit for unit in wanted if unit not in placed), key=rank):
            sites = [wanted[unit]]
            if may_go_elsewhere:
                names = _nearest_first(new, province_of(wanted[unit]))
                sites = [site for name in names for site in new.sites_in(name, unit.kind)]
            if site := next((site for site in sites if province_of(site) not in taken), None):
                placed[unit] = unit._replace(site=site)
                taken.add(province_of(site))
    moved = [(unit, placed.get(unit)) for unit in units if placed.get(unit) != unit]
    return Position(new, by_province(placed.values()), _owners(position, new)), moved


def _nearest_first(map_: Map, start: str) -> list[str]:
    """Centres come after other provinces at the same distance, so that none is won by luck."""
    distances = map_.distances([start])
    return sorted(distances, key=lambda it: (distances[it], map_.provinces[it].is_centre, it))


def _owners(position: Position, new: Map) -> dict[str, str]:
    """A centre keeps its owner. If it has none, it gets that of a lost centre in its `formerly`."""
    owners = {}
    for name in sorted(new.centres):
        replaced = (old for old in new.provinces[name].formerly if old not in new.centres)
        if owner := next(filter(None, map(position.owners.get, (name, *replaced))), None):
            owners[name] = owner
    return owners
