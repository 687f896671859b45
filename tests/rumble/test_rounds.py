"""Allocations and Resolutions."""

import pytest

from support.rumble import Bout, events

TRIO = ("alice", "bob", "carol")
JAB = "clauses: {on: use, effects: {hit: {target: 7}}}\ntarget: opponent\n"


@pytest.fixture
def bout():
    return Bout().open(*TRIO).arm()


def armed(*powers):
    return Bout().open(*TRIO).equip(*powers)


@pytest.mark.parametrize(("defense", "energy"), [(40, 90), (0, 50), (50, 100), (100, 100)])
def test_damage_is_the_attacks_less_the_defense_and_never_below_0(bout, defense, energy):
    orders = {"alice": {"attack carol": 20}, "bob": {"attack carol": 30}}
    assert bout.after(**orders, carol={"defense": defense}) == (100, 100, energy)


def test_all_damage_lands_at_once_so_the_fallen_still_strike(bout):
    assert bout.after(alice={"attack bob": 100}, bob={"attack carol": 60}) == (100, 0, 40)


def test_the_resolution_announces_how_each_spent_their_energy(bout):
    entry = bout.close(alice={"attack bob": 25, "defense": 5}, bob={"defense": 10})
    assert events(entry, "round-tallied", "player", "orders", "attacked", "damage", "now") == [
        ("alice", {"defense": 5, "attack bob": 25}, 0, 0, 100),
        ("bob", {"defense": 10}, 25, 15, 85),
        ("carol", {}, 0, 0, 100),
    ]


def test_a_heros_last_orders_stand_whole(bout):
    for amount in range(1, 10):
        bout.order("alice", {"attack bob": amount, "defense": 50})
    assert bout.after(alice={"attack carol": 9}, bob={"attack alice": 4}) == (96, 100, 91)


def test_void_last_orders_do_not_bring_back_the_earlier_ones(bout):
    bout.order("alice", {"attack bob": 10})
    bout.order("alice", {"attack bob": 101}, checked=False)
    bout.close()
    assert bout.energy["bob"] == 100


@pytest.mark.parametrize("powers", [[], ["Flight"]], ids=["an Allocation", "a lot"])
def test_a_phase_closes_without_a_hero_only_after_three_ndays(powers):
    bout = Bout().open("alice", "bob")
    for name in powers:
        bout.create("bob", name)
    bout.wait(5)
    bout.begin()
    bout.order("alice", {"bid s1": 10} if powers else {"attack bob": 10})
    bout.wait(2)
    assert "from bob" in bout.game.refuse(bout.freezing(), "orders-awaited")["reason"]
    bout.wait(1)
    assert events(bout.game.play(bout.freezing()), "orders-frozen", "named") == [(["bob"],)]
    bout.game.play(bout.revealing())
    assert list(bout.energy.values()) == ([90, 100] if powers else [100, 90])
    assert (bout.state["phase"]["number"], bout.state["phase"]["due"]) == (2, 11)


def test_overdue_orders_count_until_the_freeze(bout):
    bout.wait(4)
    bout.order("alice", {"attack bob": 10})
    late = bout.sealed("bob", {"defense": 10})
    bout.game.play(bout.freezing())
    bout.refuse("frozen", "bob", "allocate", **late)
    bout.game.refuse(bout.freezing(), "frozen")
    bout.game.play(bout.revealing())
    bout.refuse("stale-phase", "bob", "allocate", **late)
    bout.refuse("wrong-phase", "bob", "bid", **bout.sealed("bob", {}))
    assert bout.energy["bob"] == 90


def test_the_defeated_are_out_of_the_match():
    bout = armed("Live Wire", "Resurrection Man")
    assert bout.after(bob={"attack alice": 100}, carol={"attack alice": 1}) == (-1, 92, 92)
    assert bout.state["contestants"]["alice"]["defeated"]
    assert bout.state["awaited"] == ["bob", "carol"]
    bout.refuse("defeated", "alice", "allocate", **bout.sealed("bob", {}))
    bout.refuse("defeated", "alice", "enter-match", fee=300)
    bout.order("bob", {"attack alice": 1}, checked=False)
    assert events(bout.close(carol={"attack bob": 92}), "orders-voided", "player") == [("bob",)]
    assert (bout.energy["alice"], bout.state["winners"]) == (-1, ["carol"])


def test_no_power_reaches_the_defeated():
    bout = armed("Miasma", "Chain Lightning", "Slow Poison")
    assert bout.after(alice={"use s3 at bob": 1}, carol={"attack bob": 100}) == (100, 0, 100)
    assert bout.after(alice={"use s1": 10, "use s2": 1}) == (85, 0, 80)


@pytest.mark.parametrize(("cost", "energy"), [("spend", 100), ("burn", 70)])
def test_spent_energy_comes_back_and_burnt_energy_is_gone_whatever_the_defense(cost, energy):
    orders = {"use s1 at bob": 2, "use s1 at carol": 1, "defense": 70}
    assert armed(f"{JAB}{cost}: 10").after(alice=orders) == (energy, 86, 93)


def test_who_burns_all_their_energy_strikes_and_falls():
    assert armed(f"{JAB}burn: 10").after(alice={"use s1 at bob": 10}) == (0, 30, 100)


def test_burning_is_no_hurt():
    assert armed("Miasma", "Needle and Thread").after(alice={"use s1": 20}) == (85, 90, 90)


def test_all_that_one_aims_at_another_is_one_attack():
    bout = armed(f"{JAB}spend: 1", "clauses: {on: attack, effects: {gain: {amount: 10}}}")
    entry = bout.close(alice={"attack bob": 5, "use s1 at bob": 2})
    assert events(entry, "attack-made", "target", "amount", "parts") == [
        ("bob", 29, {"ordered": 5, "s1": 14, "s2": 10})
    ]


@pytest.mark.parametrize(
    ("keys", "orders"),
    [
        ("spend: 10", {"use s1 at bob": 5, "defense": 51}),
        ("burn: 10", {"use s1 at bob": 5, "attack bob": 51}),
        ("spend: x", {"use s1 at bob": 50, "use s1 at carol": 51}),
        ("spend: 0", {"use s1 at bob": 100, "use s1 at carol": 1}),
        ("spend: 1\nuses-a-round: 2", {"use s1 at bob": 2, "use s1 at carol": 1}),
        ("spend: x\nuses-a-round: 1", {"use s1 at bob": 1, "use s1 at carol": 1}),
        ("spend: 1\nuses-a-match: 1", {"use s1 at bob": 2}),
        ("spend: 1", {"use s1 at alice": 1}),
        ("spend: 1", {"use s1": 1}),
    ],
)
def test_orders_beyond_a_powers_cost_uses_or_targets_are_void(keys, orders):
    bout = armed(JAB + keys)
    bout.order("alice", orders, checked=False)
    assert events(bout.close(), "orders-voided", "player") == [("alice",)]
    assert set(bout.energy.values()) == {100}


def test_only_its_holder_uses_a_power():
    bout = armed("Miasma")
    bout.order("bob", {"use s1": 10}, checked=False)
    assert events(bout.close(), "orders-voided", "player") == [("bob",)]


def test_the_steps_come_in_the_printed_order_and_then_by_rank():
    steps = ["use", "round", "attack", "attacked", "damage", "hurt", "hurting", "end", "defeat"]
    clauses = [{"on": step, "effects": {"tell": step}} for step in reversed(steps)]
    early = {"clauses": {"on": "end", "rank": -1, "effects": {"tell": "early end"}}}
    bout = armed({"spend": 0, "clauses": clauses}, early)
    entry = bout.close(alice={"use s1": 1, "attack carol": 100}, bob={"attack alice": 1})
    told = [each for (each,) in events(entry, "power-told", "told")]
    assert told == [*steps[:7], "early end", *steps[7:]]


def test_those_who_fall_as_the_round_ends_outlast_those_who_fell_to_attacks():
    bout = armed(
        "clauses: {on: end, effects: {each: it, in: contestants, do: {set: {it.energy: 0}}}}"
    )
    bout.close(alice={"attack carol": 100})
    assert (bout.state["ending"], bout.state["winners"]) == ("fell-together", ["alice", "bob"])


def test_nothing_acts_once_the_match_is_decided():
    bout = Bout().open("alice", "bob").equip("clauses: {on: end, effects: {set: {energy: 0}}}")
    assert bout.after(alice={"attack bob": 100}) == (100, 0)
