"""Generators, energy and mana, placing, powerups and boxes."""

import random
from collections import Counter

import pytest

from itlives.games.sourcery import resources
from support.sourcery import creature, duel, generator, powerup, report_lines, spell

CATEGORIES = "air fire water earth quantum illusion life death information light darkness"
ENERGY, MANA = "small vanilla energy generator", "small vanilla mana generator"
CONVERTER = "small energy/mana converter"


def holding(held, **pieces):
    """Return a duel in which alice begins a turn with exactly these resources."""
    gain = {name.replace(" ", "."): amount for name, amount in held.items()}
    effects = [{"gain": gain}, {"die": "this"}]
    driver = duel(gift=creature(triggers={"give": {"on": "button", "effects": effects}}), **pieces)
    driver.turn("gift on h1", press="give on h1")
    driver.turn()
    assert driver.resources("alice") == held
    return driver


def test_generators_give_as_their_owners_turn_starts_and_the_unspent_carries_over():
    driver = duel(ENERGY, MANA)
    driver.turn(f"{ENERGY} on a1", f"{ENERGY} on b1", f"{MANA} on c1")
    assert (driver.resources("alice"), driver.resources("bob")) == ({}, {"energy": 4, "mana": 3})
    assert report_lines(driver.turn()) == ["alice's generators give 2 energy and 1 mana."]
    assert driver.place_all().resources("alice") == {"energy": 4, "mana": 2}


def test_a_resource_stops_at_999():
    driver = duel(well=generator("fire mana", amount=600)).place_all(["well on a1"]).place_all()
    assert driver.resources("alice") == {"fire mana": 999}


@pytest.mark.parametrize("category", CATEGORIES.split())
@pytest.mark.parametrize(("basic", "other"), [("energy", "mana"), ("mana", "energy")])
def test_a_category_pays_for_itself_and_for_vanilla_and_no_more(category, basic, other):
    rival = "fire" if category == "air" else "air"
    costs = {"own": f"{category} {basic}", "plain": basic}
    costs |= {"rival": f"{rival} {basic}", "other": other}
    pieces = {name: creature(cost=f"1 {cost}") for name, cost in costs.items()}
    driver = holding({f"{category} {basic}": 2}, **pieces)
    for name in ("rival", "other"):
        driver.refuse("cannot-pay", "alice", "begin-turn", place=f"{name} on a1")
    driver.begin(place=["own on a1", "plain on b1"])
    assert driver.resources("alice") == {}


def test_vanilla_does_not_pay_for_a_category():
    driver = holding({"energy": 9}, imp=creature(cost="1 fire energy"))
    reason = driver.refuse("cannot-pay", "alice", "begin-turn", place="imp on a1")["reason"]
    assert "it costs 1 fire energy, and alice has 9 energy." in reason


@pytest.mark.parametrize(
    ("cost", "left"),
    [
        ("1 energy", {"energy": 1, "air energy": 2, "fire energy": 4}),
        ("3 energy", {"air energy": 2, "fire energy": 3}),
        ("6 energy", {"air energy": 1, "fire energy": 1}),
        ("3 energy, 3 fire energy", {"air energy": 1, "fire energy": 1}),
        ("4 energy, 4 fire energy", {}),
    ],
)
def test_a_vanilla_cost_takes_vanilla_and_then_what_there_is_most_of(cost, left):
    driver = holding({"energy": 2, "air energy": 2, "fire energy": 4}, imp=creature(cost=cost))
    driver.begin(place="imp on a1")
    assert driver.resources("alice") == left


def test_paying_a_cost_at_once_equals_paying_it_unit_by_unit():
    chance, sorts = random.Random(0), resources.PAYABLE_WITH["mana"]
    for _ in range(500):
        held = +Counter({name: chance.choice([0, 0, 1, 2, 5, 9]) for name in sorts})
        owed, left = chance.randrange(45), held.copy()
        for _ in range(min(owed, held.total())):
            left["mana" if left["mana"] else max(sorts, key=left.__getitem__)] -= 1
        assert resources.after_paying(held, {"mana": owed}) == +left


def test_a_turns_cards_are_paid_for_together():
    pieces = {"plain": creature(cost="1 energy"), "imp": creature(cost="2 fire energy")}
    driver = holding({"air energy": 1, "fire energy": 2}, **pieces)
    cards = ["plain on a1", "imp on b1", "plain on c1"]
    reason = driver.refuse("cannot-pay", "alice", "begin-turn", place=cards)["reason"]
    assert 'Step 3 of "place"' in reason and "with the cards before it" in reason
    paid = report_lines(driver.begin(place=cards[:2]), "paid")
    assert (paid, driver.resources("alice")) == (["alice pays 1 energy and 2 fire energy."], {})


def test_generators_run_first_and_then_the_oldest_piece():
    double = "go: {on: turn-start, effects: {gain: {energy: energy}}}"
    add = "go: {on: turn-start, effects: {gain: {energy: 10}}}"
    driver = duel(ENERGY, doubler=creature(triggers=double), adder=creature(triggers=add))
    driver.place_all(["doubler on h1", "adder on b1", f"{ENERGY} on a1"])
    assert driver.resources("alice") == {"energy": 1 * 2 + 10}


def test_the_converter_turns_one_into_the_other_as_its_mode_says():
    driver = duel(ENERGY, CONVERTER).place_all([f"{CONVERTER} on a1"])
    assert (driver.resources("alice"), driver.field["a1"]["mode"]) == ({}, "energy-to-mana")
    driver.place_all([f"{ENERGY} on b1", f"{ENERGY} on c1"])
    assert driver.resources("alice") == {"energy": 1, "mana": 1}
    driver.turn(press="mana-to-energy on a1")
    driver.turn()
    assert driver.resources("alice") == {"energy": 4}
    driver.turn(press="energy-to-mana on a1")
    driver.turn()
    assert driver.resources("alice") == {"energy": 5, "mana": 1}


@pytest.mark.parametrize(("login", "rows"), [("alice", "12"), ("bob", "78")])
def test_each_places_on_their_own_two_home_rows(login, rows):
    driver = duel(imp=creature())
    if login == "bob":
        driver.turn()
    for row in sorted(set("12345678") - set(rows)):
        driver.refuse("out-of-range", login, "begin-turn", place=f"imp on d{row}")
    driver.begin(place=[f"imp on a{rows[0]}", f"imp on h{rows[1]}"])
    assert [piece["owner"] for piece in driver.field.values()] == [login, login]


def test_each_card_is_placed_once():
    driver = duel(imp=creature()).place_all([f"imp on {file}1" for file in "abcd"])
    assert "imp" not in driver.state["sides"]["alice"]["cards"]
    driver.refuse("no-such-card", "alice", "begin-turn", place="imp on e1")


def test_a_card_over_its_players_level_cant_be_played():
    driver = duel(imp=creature())
    driver.play("bob", "resign")
    driver.change({"alter piece": "imp", "level": 2})
    driver.pair()
    reason = driver.refuse("over-level", "alice", "begin-turn", place="imp on a1")["reason"]
    assert "It takes a rating of 10." in reason


def test_a_powerup_becomes_part_of_a_piece_anywhere_and_dies_with_it():
    glow = "glow: {on: attacking, effects: {gain: {player.life: 1}}}"
    figures = {"attack": 1, "defense": 2, "attack_range": 3, "defense_range": 4, "speed": 5}
    imp = creature(1, 1, attack_range=1, defense_range=1, speed=4)
    driver = duel(imp=imp, ring=powerup(**figures, triggers=glow), bolt=spell(3))
    driver.turn("imp on d1", march="d1 to d5")
    driver.turn()
    driver.fight("d5 at player", place="ring on d5")
    assert [driver.field["d5"][name] for name in figures] == [2, 3, 4, 5, 9]
    assert (list(driver.field), driver.field["d5"]["powerups"]) == (["d5"], ["ring"])
    assert driver.life == (21, 18)
    driver.end()
    driver.fight("a8 at d5", place="bolt on a8")
    assert driver.field == {}


def test_a_piece_takes_three_different_powerups_and_only_its_owners():
    rings = {f"ring{number}": powerup(attack=1) for number in range(4)}
    driver = duel(imp=creature(), **rings).place_all(["imp on a1", "ring0 on a1"], ["imp on a8"])
    driver.refuse("too-many-cards", "alice", "begin-turn", place="ring0 on a1")
    driver.refuse("no-such-piece", "alice", "begin-turn", place="ring1 on a8")
    driver.refuse("no-such-piece", "alice", "begin-turn", place="ring1 on b1")
    driver.place_all(["ring1 on a1", "ring2 on a1"])
    driver.refuse("too-many-cards", "alice", "begin-turn", place="ring3 on a1")
    assert driver.field["a1"]["attack"] == 3


def test_no_piece_gets_two_triggers_of_one_name():
    glow = "glow: {on: button, effects: {gain: {mana: 1}}}"
    driver = duel(imp=creature(triggers=glow), ring=powerup(triggers=glow))
    entry = driver.refuse("too-many-cards", "alice", "begin-turn", place=["imp a1", "ring a1"])
    assert "or its trigger" in entry["reason"]


def test_a_box_costs_one_energy_more_and_spells_and_powerups_take_none():
    pieces = {"imp": creature(cost="1 energy"), "bolt": spell(1), "ring": powerup(speed=1)}
    driver = holding({"fire energy": 2, "mana": 5}, **pieces)
    driver.refuse("cannot-pay", "alice", "begin-turn", place=["imp a1 boxed", "imp b1"])
    driver.refuse("in-a-box", "alice", "begin-turn", place="bolt on a1 boxed")
    driver.refuse("in-a-box", "alice", "begin-turn", place=["imp on a1", "ring on a1 boxed"])
    driver.begin(place=["imp on a1 boxed", "ring on a1"])
    assert (driver.resources("alice"), driver.field["a1"]["boxed"]) == ({"mana": 5}, True)


def boxed(triggers=None, **pieces):
    """Return a duel at alice's turn, in which bob has an imp in a box on d7."""
    imp = creature(1, triggers=triggers or {})
    return (
        duel(imp=imp, well=generator("energy"), **pieces)
        .place_all(bob=["well on h8"])
        .place_all(bob=["imp on d7 boxed"])
    )


def test_a_box_withstands_every_normal_attack_and_trigger():
    quake = "go: {on: attacking, effects: [{die: foe}, {hit: {foe: 9}}, {lose: {foe.speed: 1}}]}"
    sweep = "go: {on: attacking, effects: {each: it, in: enemies, do: {set: {it.speed: 1}}}}"
    driver = boxed(giant=creature(99, triggers=quake), bolt=spell(99, triggers=sweep))
    before = driver.field["d7"]
    entry = driver.fight("a1 at d7", "b1 at d7", place=["giant on a1", "bolt on b1"])
    assert report_lines(entry, "boxed") == ["The imp on d7 is in a box, and takes nothing."] * 2
    assert driver.field["d7"] == before


def test_an_anti_box_spell_damages_the_piece_inside_whose_triggers_sleep():
    triggers = """
        back: {on: attacked, effects: {reflect: attack}}
        curse: {on: dying, effects: {hit: {opponent: 5}}}
        grow: {on: turn-start, effects: {hit: {opponent: 1}}}"""
    driver = boxed(triggers, key=spell(3, anti_box="yes")).place_all()
    driver.fight("a1 at d7", place="key on a1")
    assert (driver.field["d7"]["damage"], driver.field["d7"]["boxed"]) == (3, True)
    driver.end()
    driver.turn()
    driver.fight("a1 at d7", "b1 at d7", place=["key on a1", "key on b1"])
    assert ("d7" in driver.field, driver.life) == (False, (20, 20))


def test_an_anti_box_spell_is_a_normal_one_against_others():
    driver = boxed(key=spell(3, anti_box="yes"))
    driver.fight("a1 at h8", "b1 at player", place=["key on a1", "key on b1"])
    assert (driver.field["h8"]["damage"], driver.life) == (3, (20, 17))


def test_a_boxed_piece_does_nothing_until_it_is_opened_after_the_moves():
    driver = boxed("go: {on: button, effects: {hit: {opponent: 2}}}")
    assert driver.fight("a1 at player", place="imp on a1")["player"] == "alice", "Nobody is asked."
    driver.end()
    driver.refuse("in-a-box", "bob", "begin-turn", attack="d7 at player")
    driver.begin()
    for step in ({"march": "d7 to d6", "open": "d7"}, {"press": "go on d7"}, {"guard": "d7"}):
        driver.refuse("in-a-box", "bob", "end-turn", **step)
    driver.end(open="d7", press="go on d7", guard="d7")
    assert (driver.field["d7"]["boxed"], driver.life) == (False, (18, 19))


def test_a_boxed_piece_cant_be_named_as_a_blocker():
    driver = boxed().place_all(bob=["imp on e7"])
    driver.begin(place="imp on a1", attack="a1 at player")
    assert "is in a box" in driver.refuse("in-a-box", "bob", "block", blockers="d7 a1")["reason"]
