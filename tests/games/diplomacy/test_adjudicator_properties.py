"""What holds for any orders. The positions are crowded, so that most orders meet others."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from itlives.games.diplomacy.adjudicator import convoys
from itlives.games.diplomacy.adjudicator.choices import legal_orders
from itlives.games.diplomacy.adjudicator.map import Map, Province, province_of
from itlives.games.diplomacy.adjudicator.orders import Order
from itlives.games.diplomacy.adjudicator.stages import adjudicate, check_orders
from support.diplomacy import random_orders, random_position, standard_rulebook


def wild_order(rng, position, unit):
    """Return an order about nearby provinces, which may well be impossible."""
    near = position.map.neighbours
    helped = rng.choice(near[unit.province])
    to = rng.choice([*near[helped], *near[unit.province]])
    to = rng.choice([to, *position.map.sites_in(to, "F")])
    return rng.choice(
        [
            Order("move", unit.kind, unit.site, to, via_convoy=rng.random() < 0.2),
            Order("support", unit.kind, unit.site, rng.choice(["", to]), helped=helped),
            Order("convoy", unit.kind, unit.site, to, helped=helped),
        ]
    )


def shuffled(rng, items):
    return rng.sample(list(items), len(items))


@pytest.mark.parametrize(
    "seeds", [range(10), pytest.param(range(10, 120), marks=pytest.mark.sweep)]
)
def test_it_ends_and_order_never_matters_and_no_two_units_share_a_province(seeds):
    for seed in seeds:
        rng = Random(seed)
        position = random_position(rng, rng.choice([12, 34, 50]))
        orders = random_orders(rng, position)
        for unit in rng.sample(list(position.units.values()), 4):
            orders[unit.power].append(wild_order(rng, position, unit))
        done = adjudicate(position, "movement", orders)
        mixed = {power: shuffled(rng, given) for power, given in shuffled(rng, orders.items())}
        mirror = replace(position, units=dict(shuffled(rng, position.units.items())))
        again = adjudicate(mirror, "movement", mixed)
        assert again.after == done.after, seed
        assert Counter(again.results) == Counter(done.results), seed

        # A second unit in a province would replace the first, so the count would drop.
        losers = [each.unit for each in done.after.dislodged.values()]
        kept = Counter(unit[:2] for unit in (*done.after.units.values(), *losers))
        assert kept == Counter(unit[:2] for unit in position.units.values()), seed
        assert all(done.after.units[unit.province].power != unit.power for unit in losers), seed

        retreats = {
            power: list(map(rng.choice, legal_orders(done.after, "retreats", power).values()))
            for power in position.map.powers
        }
        retreated = adjudicate(done.after, "retreats", retreats)
        arrived = sum(it.succeeded and it.order.verb == "move" for it in retreated.results)
        assert len(retreated.after.units) == len(done.after.units) + arrived, seed


@pytest.mark.parametrize("seed", range(3))
def test_the_listed_orders_are_exactly_the_legal_ones_and_read_back(seed):
    rng = Random(seed)
    position = random_position(rng, 30)
    for power in position.map.powers:
        for name, orders in legal_orders(position, "movement", power).items():
            assert len(set(orders)) == len(orders)
            for order in orders:
                assert position.map.reader.order(str(order)) == order
                assert check_orders(position, "movement", power, [order]) == [(power, order, "")]
            listed = {*orders, *(it._replace(to=province_of(it.to)) for it in orders)}
            for _ in range(20):
                wild = wild_order(rng, position, position.units[name])
                [(_, order, problem)] = check_orders(position, "movement", power, [wild])
                assert problem or order in listed


def test_the_search_for_convoy_routes_ends_on_a_sea_with_millions():
    """Each row of three seas borders all of the next, so there are 3 ** 30 shortest routes."""
    rows = [["west"], *([f"s{row}x{it}" for it in range(3)] for row in range(30)), ["east"]]
    provinces = {}
    for before, row, after in zip([[], *rows], rows, [*rows[1:], []], strict=False):
        for name in row:
            terrain, fleets = "sea" if row[1:] else "land", ((name, (*before, *after)),)
            provinces[name] = Province(name, (), terrain, False, None, (), fleets, (), ())
    seas = provinces.keys() - {"west", "east"}
    assert convoys.useful_seas(Map(provinces, {}), "west", "east", seas) == seas


def test_the_standard_map():
    opening = standard_rulebook().opening
    kinds = Counter((it.terrain, bool(it.fleets)) for it in opening.map.provinces.values())
    assert (kinds["land", False], kinds["land", True], kinds["sea", True]) == (14, 42, 19)
    assert (len(opening.map.centres), len(opening.owners), len(opening.units)) == (34, 22, 22)
    assert all(opening.owners[name] == unit.power for name, unit in opening.units.items())
