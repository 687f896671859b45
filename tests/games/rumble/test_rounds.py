"""Allocations and Resolutions."""

import pytest

from support.rumble import RumbleDriver, event_facts

TRIO = ("alice", "bob", "carol")
JAB = "clauses: {on: use, effects: {hit: {target: 7}}}\ntarget: opponent\n"


@pytest.fixture
def driver():
    return RumbleDriver().open(*TRIO).start_gameplay()


def alice_holding(*powers):
    return RumbleDriver().open(*TRIO).equip_alice(*powers)


@pytest.mark.parametrize(("defense", "energy"), [(40, 90), (0, 50), (50, 100), (100, 100)])
def test_damage_is_the_attacks_less_the_defense_and_never_below_0(driver, defense, energy):
    orders = {"alice": {"attack carol": 20}, "bob": {"attack carol": 30}}
    assert driver.energies_after(**orders, carol={"defense": defense}) == (100, 100, energy)


def test_all_damage_lands_at_once_so_the_fallen_still_strike(driver):
    assert driver.energies_after(alice={"attack bob": 100}, bob={"attack carol": 60}) == (
        100,
        0,
        40,
    )


def test_the_resolution_announces_how_each_spent_their_energy(driver):
    entry = driver.close(alice={"attack bob": 25, "defense": 5}, bob={"defense": 10})
    assert event_facts(entry, "round-tallied", "player", "orders", "attacked", "damage", "now") == [
        ("alice", {"defense": 5, "attack bob": 25}, 0, 0, 100),
        ("bob", {"defense": 10}, 25, 15, 85),
        ("carol", {}, 0, 0, 100),
    ]


def test_a_heros_last_orders_replace_all_earlier_ones(driver):
    for amount in range(1, 10):
        driver.order("alice", {"attack bob": amount, "defense": 50})
    assert driver.energies_after(alice={"attack carol": 9}, bob={"attack alice": 4}) == (
        96,
        100,
        91,
    )


def test_void_last_orders_do_not_bring_back_the_earlier_ones(driver):
    driver.order("alice", {"attack bob": 10})
    driver.order("alice", {"attack bob": 101}, checked=False)
    driver.close()
    assert driver.energy["bob"] == 100


@pytest.mark.parametrize("powers", [[], ["Flight"]], ids=["an Allocation", "a lot"])
def test_a_phase_closes_without_a_hero_only_after_three_ndays(powers):
    driver = RumbleDriver().open("alice", "bob")
    for name in powers:
        driver.create("bob", name)
    driver.wait(5)
    driver.begin()
    driver.order("alice", {"bid s1": 10} if powers else {"attack bob": 10})
    driver.wait(2)
    assert "from bob" in driver.game.refuse(driver.freeze_move(), "orders-awaited")["reason"]
    driver.wait(1)
    assert event_facts(driver.game.play(driver.freeze_move()), "orders-frozen", "named") == [
        (["bob"],)
    ]
    driver.game.play(driver.reveal_move())
    assert list(driver.energy.values()) == ([90, 100] if powers else [100, 90])
    assert (driver.state["phase"]["number"], driver.state["phase"]["due"]) == (2, 11)


def test_overdue_orders_count_until_the_freeze(driver):
    driver.wait(4)
    driver.order("alice", {"attack bob": 10})
    late = driver.sealed("bob", {"defense": 10})
    driver.game.play(driver.freeze_move())
    driver.refuse("frozen", "bob", "allocate", **late)
    driver.game.refuse(driver.freeze_move(), "frozen")
    driver.game.play(driver.reveal_move())
    driver.refuse("stale-phase", "bob", "allocate", **late)
    driver.refuse("wrong-phase", "bob", "bid", **driver.sealed("bob", {}))
    assert driver.energy["bob"] == 90


def test_the_defeated_are_out_of_the_match():
    driver = alice_holding("Live Wire", "Resurrection Man")
    assert driver.energies_after(bob={"attack alice": 100}, carol={"attack alice": 1}) == (
        -1,
        92,
        92,
    )
    assert driver.state["contestants"]["alice"]["defeated"]
    assert driver.state["awaited"] == ["bob", "carol"]
    driver.refuse("defeated", "alice", "allocate", **driver.sealed("bob", {}))
    driver.refuse("defeated", "alice", "enter-match", fee=300)
    driver.order("bob", {"attack alice": 1}, checked=False)
    assert event_facts(driver.close(carol={"attack bob": 92}), "orders-voided", "player") == [
        ("bob",)
    ]
    assert (driver.energy["alice"], driver.state["winners"]) == (-1, ["carol"])


def test_no_power_affects_the_defeated():
    driver = alice_holding("Miasma", "Chain Lightning", "Slow Poison")
    assert driver.energies_after(alice={"use s3 at bob": 1}, carol={"attack bob": 100}) == (
        100,
        0,
        100,
    )
    assert driver.energies_after(alice={"use s1": 10, "use s2": 1}) == (85, 0, 80)


@pytest.mark.parametrize(("cost", "energy"), [("spend", 100), ("burn", 70)])
def test_spent_energy_comes_back_and_burnt_energy_is_gone_whatever_the_defense(cost, energy):
    orders = {"use s1 at bob": 2, "use s1 at carol": 1, "defense": 70}
    assert alice_holding(f"{JAB}{cost}: 10").energies_after(alice=orders) == (energy, 86, 93)


def test_a_hero_who_burns_all_their_energy_strikes_and_falls():
    assert alice_holding(f"{JAB}burn: 10").energies_after(alice={"use s1 at bob": 10}) == (
        0,
        30,
        100,
    )


def test_burning_energy_does_not_count_as_being_hurt():
    assert alice_holding("Miasma", "Needle and Thread").energies_after(alice={"use s1": 20}) == (
        85,
        90,
        90,
    )


def test_everything_aimed_at_one_target_adds_up_to_one_attack():
    driver = alice_holding(f"{JAB}spend: 1", "clauses: {on: attack, effects: {gain: {amount: 10}}}")
    entry = driver.close(alice={"attack bob": 5, "use s1 at bob": 2})
    assert event_facts(entry, "attack-made", "target", "amount", "parts") == [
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
    driver = alice_holding(JAB + keys)
    driver.order("alice", orders, checked=False)
    assert event_facts(driver.close(), "orders-voided", "player") == [("alice",)]
    assert set(driver.energy.values()) == {100}


def test_only_its_holder_uses_a_power():
    driver = alice_holding("Miasma")
    driver.order("bob", {"use s1": 10}, checked=False)
    assert event_facts(driver.close(), "orders-voided", "player") == [("bob",)]


def test_the_steps_come_in_the_printed_order_and_then_by_rank():
    steps = ["use", "round", "attack", "attacked", "damage", "hurt", "hurting", "end", "defeat"]
    clauses = [{"on": step, "effects": {"tell": step}} for step in reversed(steps)]
    early = {"clauses": {"on": "end", "rank": -1, "effects": {"tell": "early end"}}}
    driver = alice_holding({"spend": 0, "clauses": clauses}, early)
    entry = driver.close(alice={"use s1": 1, "attack carol": 100}, bob={"attack alice": 1})
    told = [text for (text,) in event_facts(entry, "power-told", "told")]
    assert told == [*steps[:7], "early end", *steps[7:]]


def test_those_who_fall_as_the_round_ends_outlast_those_who_fell_to_attacks():
    driver = alice_holding(
        "clauses: {on: end, effects: {each: it, in: contestants, do: {set: {it.energy: 0}}}}"
    )
    driver.close(alice={"attack carol": 100})
    assert (driver.state["ending"], driver.state["winners"]) == ("fell-together", ["alice", "bob"])


def test_nothing_acts_once_the_match_is_decided():
    driver = (
        RumbleDriver()
        .open("alice", "bob")
        .equip_alice("clauses: {on: end, effects: {set: {energy: 0}}}")
    )
    assert driver.energies_after(alice={"attack bob": 100}) == (100, 0)
