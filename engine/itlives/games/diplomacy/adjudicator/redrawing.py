"""Carrying a position over to a map that a Change has redrawn."""

from itlives.games.diplomacy.adjudicator.map import Map, Unit
from itlives.games.diplomacy.adjudicator.position import Position, by_province


def new_home(new: Map, province: str, kind: str) -> str | None:
    """Return the province that takes the units of one kind from a province of the old map."""
    heirs = [name for name, each in new.provinces.items() if province in each.formerly]
    names = [province, *heirs] if province in new.provinces else heirs
    return next((name for name in names if new.sites_in(name, kind)), None)


def redraw(position: Position, new: Map) -> tuple[Position, list[tuple[Unit, Unit | None]]]:
    """Return the position on the new map, and each unit that had to move, before and after.

    The rule "redrawing" says where they go. A unit is lost only if no province is empty for it.
    """
    homes = {unit: new_home(new, unit.province, unit.kind) for unit in position.units.values()}

    def rank(unit: Unit) -> int:
        home = homes[unit]
        stays = home is None or home == unit.province
        return -1 if stays else new.provinces[str(home)].formerly.index(unit.province)

    placed: dict[Unit, Unit] = {}
    taken: set[str] = set()
    for may_go_elsewhere in (False, True):
        for unit in sorted(homes, key=rank):
            if unit in placed or (home := homes[unit]) is None:
                continue
            names = _nearest_first(new, home) if may_go_elsewhere else [home]
            free = (name for name in names if name not in taken and new.sites_in(name, unit.kind))
            if name := next(free, None):
                sites = new.sites_in(name, unit.kind)
                placed[unit] = unit if unit.site in sites else unit._replace(site=sites[0])
                taken.add(name)
    moved = [(unit, placed.get(unit)) for unit in homes if placed.get(unit) != unit]
    return Position(new, by_province(placed.values()), _owners(position, new)), moved


def _nearest_first(map_: Map, start: str) -> list[str]:
    """Centres come after other provinces at the same distance, so that none is won by luck."""
    distances = map_.distances([start])
    return sorted(distances, key=lambda it: (distances[it], map_.provinces[it].is_centre, it))


def _owners(position: Position, new: Map) -> dict[str, str]:
    """A centre keeps its owner. One that had none takes the owner of a centre that it replaces."""
    owners = {}
    for name in sorted(new.centres):
        replaced = (old for old in new.provinces[name].formerly if old not in new.centres)
        if owner := next(filter(None, map(position.owners.get, (name, *replaced))), None):
            owners[name] = owner
    return owners
