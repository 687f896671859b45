"""Adjudicating a movement phase."""

from dataclasses import replace

from itlives.games.diplomacy.adjudicator.checking import check_all, legal_by_unit
from itlives.games.diplomacy.adjudicator.explaining import explain
from itlives.games.diplomacy.adjudicator.legality import check_movement
from itlives.games.diplomacy.adjudicator.map import province_of
from itlives.games.diplomacy.adjudicator.orders import (
    HOLD,
    Adjudication,
    Orders,
    Result,
    order_for,
)
from itlives.games.diplomacy.adjudicator.position import Dislodged, Position, by_province
from itlives.games.diplomacy.adjudicator.resolving import Resolution


def adjudicate_movement(position: Position, orders: Orders) -> Adjudication:
    checked = check_all(position, orders, check_movement)
    legal, units = legal_by_unit(checked), by_province(position.units.values())
    resolution = Resolution(
        position, {name: legal.get(name) or order_for(unit, HOLD) for name, unit in units.items()}
    )
    results = [
        Result(
            power, order, *((False, problem) if problem else explain(resolution, order.province))
        )
        for power, order, problem in checked
    ]
    results += (
        Result(unit.power, resolution.orders[name], *explain(resolution, name), is_default=True)
        for name, unit in units.items()
        if name not in legal
    )
    return Adjudication(tuple(results), _position_after(resolution))


def _position_after(resolution: Resolution) -> Position:
    position, targets = resolution.position, resolution.targets
    losers = {name: winner for name in position.units if (winner := resolution.dislodger(name))}
    after = position.with_units(
        unit._replace(site=resolution.orders[name].to)
        if name in targets and resolution.moves(name).low
        else unit
        for name, unit in position.units.items()
        if name not in losers
    )
    if not losers:
        return after
    fought_over = {targets[name] for name in targets if resolution.prevent_strength(name).low}
    closed, dislodged = {*after.units, *fought_over}, {}
    for name, winner in losers.items():
        unit = position.units[name]
        barred = closed if winner in resolution.convoyed else closed | {winner}
        sites = position.map.moves[unit.kind][unit.site]
        dislodged[name] = Dislodged(
            unit, tuple(it for it in sites if province_of(it) not in barred)
        )
    return replace(
        after, dislodged=dislodged, standoffs=tuple(sorted(fought_over - {*after.units}))
    )
