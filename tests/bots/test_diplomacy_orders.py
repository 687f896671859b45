"""The orders that Diplomacy's bots give, tried on the adjudicator alone."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from itlives.games.diplomacy.adjudicator.map import (
    ARMY,
    FLEET,
    LAND,
    SEA,
    Map,
    Power,
    Province,
    Unit,
)
from itlives.games.diplomacy.adjudicator.position import opening_position
from itlives.games.diplomacy.adjudicator.stages import check_orders
from itlives.games.diplomacy.bots.strategies import random_orders, sensible_orders
from support.diplomacy import adjudicated, position_of, standard_rulebook
from support.diplomacy_bots import play

BRITAIN = ("cly", "edi", "lon", "lvp", "wal", "yor")


def choices(position, power, stage="movement", seeds=20):
    """Return the sensible bot's orders in Fall, as a set of texts for each seed."""
    plans = (sensible_orders(position, stage, power, True, Random(n).random) for n in range(seeds))
    return [set(map(str, orders)) for orders in plans]


def owning_all_but(power, **others):
    return dict.fromkeys(standard_rulebook().map.centres, power) | others


@cache
def five_years(seed):
    opening = standard_rulebook().opening
    return list(play(opening, dict.fromkeys(opening.map.powers, sensible_orders), seed, 5))


def archipelago(islands=60, powers=10):
    """Return the opening on a ring of seas. Each has an island of two provinces, with a centre."""
    provinces, units = {}, []
    for n in range(islands):
        sea, port, hill = f"s{n}", f"p{n}", f"h{n}"
        home = f"power{n * powers // islands}" if n % (islands // powers) < 2 else None
        last, next_ = (n - 1) % islands, (n + 1) % islands
        shores, coast = (f"s{last}", f"s{next_}", port, f"p{next_}"), (f"s{last}", sea)
        provinces[sea] = Province(sea, (), SEA, False, None, (), ((sea, shores),), (), ())
        provinces[port] = Province(port, (), LAND, False, None, (hill,), ((port, coast),), (), ())
        provinces[hill] = Province(hill, (), LAND, False, None, (port,), (), (), ())
        centre = port if home else hill
        provinces[centre] = provinces[centre]._replace(is_centre=True, home=home)
        units += [Unit(home, (ARMY, FLEET)[n % 2], port)] if home else []
    names = dict.fromkeys(unit.power for unit in units)
    return opening_position(Map(provinces, {it: Power(it, it, "red") for it in names}), units)


def assert_legal(phase):
    for power, orders in phase.orders.items():
        checked = check_orders(phase.before, phase.stage, power, orders)
        assert [it.problem for it in checked if it.problem] == []


def test_it_supports_an_attack_on_a_centre_that_is_held():
    units = {"france": "A bur, A ruh", "germany": "A mun"}
    position = position_of(units, owning_all_but("france", mun="germany"))
    plans = ({"A bur - mun", "A ruh S A bur - mun"}, {"A ruh - mun", "A bur S A ruh - mun"})
    assert {frozenset(it) for it in choices(position, "france")} == set(map(frozenset, plans))


def test_it_holds_a_centre_with_support_against_two_attackers():
    units = {"germany": "A mun, A boh", "france": "A bur, A ruh"}
    position = position_of(units, owning_all_but("germany", por="france"))
    attack = "A bur - mun, A ruh S A bur - mun"
    for orders in choices(position, "germany"):
        after = adjudicated(
            position, {"germany": ", ".join(sorted(orders)), "france": attack}
        ).after
        assert after.units["mun"].power == "germany"


def test_it_convoys_an_army_over_two_seas_towards_the_last_centre():
    position = position_of(
        {"england": "A lon, F eng, F mao"}, owning_all_but("england", tun="france")
    )
    plan = {"A lon - naf", "F eng C A lon - naf", "F mao C A lon - naf"}
    assert choices(position, "england").count(plan) >= 15


def test_two_units_retreat_to_different_places_and_one_takes_a_centre():
    units = {"france": "A bur, A ruh", "germany": "A pic, A par, A mun, A kie"}
    position = position_of(units, {"mar": "france"})
    attacks = "A par - bur, A pic S A par - bur, A mun - ruh, A kie S A mun - ruh"
    for orders in choices(adjudicated(position, {"germany": attacks}).after, "france", "retreats"):
        ends = {order.split()[-1] for order in orders}
        assert len(ends) == 2 and ends & {"bel", "hol"}


def test_it_builds_what_it_can_use_and_disbands_what_is_far_from_the_fight():
    homes = {"lon": "england", "edi": "england", "lvp": "england"}
    for orders in choices(position_of({"england": "A yor, A wal"}, homes), "england", "builds"):
        assert [order[:7] for order in orders] == ["build F"]
    position = position_of({"russia": "A war, F bar", "germany": "A sil"}, {"war": "russia"})
    assert choices(position, "russia", "builds") == [{"disband F bar"}] * 20


def test_no_opening_is_sure():
    opening = standard_rulebook().opening
    for power in opening.map.powers:
        openings = Counter(map(frozenset, choices(opening, power, seeds=30)))
        assert max(openings.values()) <= 20, power


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(4))
def test_its_orders_are_legal_fit_together_and_take_the_neutral_centres(seed):
    for phase in five_years(seed):
        assert_legal(phase)
        for power, orders in phase.orders.items() if phase.stage == "movement" else ():
            ends = {it.province: it.to[:3] if it.verb == "move" else it.province for it in orders}
            assert len(set(ends.values())) == len(phase.before.units_of(power))
            assert not [
                start for start, end in ends.items() if start != end and ends.get(end) == start
            ]
            for order in (it for it in orders if it.helped):
                assert ends[order.helped[:3]] == (order.to or order.helped)[:3]
    assert len(phase.after.owners) >= 33


@pytest.mark.sweep
def test_england_gets_armies_across():
    for seed in range(4):
        armies = (it for phase in five_years(seed) for it in phase.after.units_of("england"))
        assert any(it.kind == ARMY and it.site not in BRITAIN for it in armies)


@pytest.mark.sweep
def test_a_sensible_power_outgrows_six_random_ones_whose_orders_are_legal():
    opening = standard_rulebook().opening
    for seed, power in enumerate(opening.map.powers):
        planners = dict.fromkeys(opening.map.powers, random_orders) | {power: sensible_orders}
        for phase in play(opening, planners, seed, 6):
            assert_legal(phase)
        ((leader, centres),) = phase.after.centre_counts.most_common(1)
        assert leader == power and centres >= 10


@pytest.mark.sweep
def test_on_a_large_map_it_ferries_armies_to_centres_that_no_fleet_can_take():
    opening = archipelago()
    for phase in play(opening, dict.fromkeys(opening.map.powers, sensible_orders), 1, 10):
        assert_legal(phase)
    assert len(phase.after.owners) >= len(opening.owners) + 20
