"""Listing the legal orders, for the Play page and the bots."""

from collections.abc import Iterator, Mapping

from itlives.games.diplomacy.adjudicator import builds, convoys
from itlives.games.diplomacy.adjudicator.map import ARMY, FLEET, Unit, province_of
from itlives.games.diplomacy.adjudicator.orders import (
    BUILD,
    CONVOY,
    DISBAND,
    HOLD,
    MOVE,
    SUPPORT,
    Order,
    order_for,
)
from itlives.games.diplomacy.adjudicator.position import MOVEMENT, RETREATS, Position


def legal_orders(position: Position, stage: str, power: str) -> dict[str, list[Order]]:
    """Return a power's legal orders, by the province of the unit or of the build.

    In a phase of builds, `builds.count_adjustments` says how many of them it may give.
    """
    if stage == MOVEMENT:
        seas = convoys.seas_with_fleets(position)
        landings = {unit: _landings(position, unit, seas) for unit in position.units.values()}
        units = position.units_of(power)
        return {unit.province: list(_movement(position, unit, seas, landings)) for unit in units}
    if stage == RETREATS:
        return {
            name: [*(order_for(unit, MOVE, site) for site in retreats), order_for(unit, DISBAND)]
            for name, (unit, retreats) in position.dislodged.items()
            if unit.power == power
        }
    if (surplus := builds.surplus(position, power)) < 0:
        return {unit.province: [order_for(unit, DISBAND)] for unit in position.units_of(power)}
    sites_in = position.map.sites_in
    return {
        name: [Order(BUILD, kind, site) for kind in (ARMY, FLEET) for site in sites_in(name, kind)]
        for name in (builds.free_homes(position, power) if surplus else ())
    }


def _movement(
    position: Position, unit: Unit, seas: set[str], landings: Mapping[Unit, list[str]]
) -> Iterator[Order]:
    """`landings` has the provinces that each unit could be convoyed to."""
    map_ = position.map
    steps = map_.moves[unit.kind][unit.site]
    yield order_for(unit, HOLD)
    yield from (order_for(unit, MOVE, site) for site in steps)
    for end in landings[unit]:
        yield order_for(unit, MOVE, end, via_convoy=end in steps)
    reached = set(map(province_of, steps))
    for other in position.units.values():
        if other == unit:
            continue
        if other.province in reached:
            yield order_for(unit, SUPPORT, helped=other)
        by_sea = landings[other]
        may_convoy = bool(by_sea) and unit.province in seas
        if may_convoy:  # It can't support a move that needs it as a convoy.
            by_sea = _landings(position, other, seas - {unit.province})
        for site in dict.fromkeys([*map_.moves[other.kind][other.site], *by_sea]):
            if province_of(site) in reached:
                yield order_for(unit, SUPPORT, site, other)
        for end in landings[other] if may_convoy else ():
            if unit.province in convoys.useful_seas(map_, other.province, end, seas):
                yield order_for(unit, CONVOY, end, other)


def _landings(position: Position, unit: Unit, seas: set[str]) -> list[str]:
    return sorted(convoys.landings(position.map, unit.province, seas)) if unit.kind == ARMY else []
