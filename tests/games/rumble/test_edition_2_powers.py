"""What only the Powers of edition 2 can do. The recipes are read from the manual."""

import json
import re
from random import Random

import pytest
import yaml

from itlives.bots.seat import Seat
from itlives.games.rumble import sheets
from itlives.games.rumble.bots import BOTS
from itlives.rules.refusal import Refusal
from support.game import OPEN_2, Game, upgrade
from support.manual import MANUAL
from support.rumble import RumbleDriver, event_facts

PAGE = (MANUAL / "games/rumble-powers.md").read_text()


def recipe(words):
    """Return the form that follows these words in the manual."""
    return re.search(r"```yaml\n(.*?)```", PAGE[PAGE.index(words) :], re.DOTALL)[1]


def opened():
    return RumbleDriver(Game(OPEN_2)).open("alice", "bob", "carol")


def playing(bid=0, **forms):
    return opened().start_gameplay(bid, **forms)


def why_illegal(driver, login, orders):
    try:
        sheets.order_sheet(driver.rumble, driver.rumble.match, login).check(orders)
    except Refusal as refusal:
        return refusal.reason
    return None


def test_spending_and_burning_for_damage_that_defense_cannot_stop():
    driver = playing(alice=recipe("Spend 10 and also Burn 10"))
    assert why_illegal(driver, "alice", {"use s1 at bob": 1, "defense": 81})
    orders = {"alice": {"use s1 at bob": 2, "defense": 60}, "bob": {"defense": 100}}
    assert driver.energies_after(**orders) == (80, 60, 100)
    assert driver.state["contestants"]["bob"]["wounds"] == 40


def test_that_damage_is_capped_and_hurts_but_a_blocked_attack_does_not():
    thorns = """
        clauses:
          - {on: damage, effects: {set: {damage: "min(damage, 5)"}}}
          - {on: hurt, effects: {lose: {foe.energy: amount}}}
    """
    driver = playing(alice=recipe("Spend 10 and also Burn 10"), bob=thorns)
    orders = {"alice": {"use s1 at bob": 1}, "bob": {"defense": 50}, "carol": {"attack bob": 9}}
    assert driver.energies_after(**orders) == (70, 95, 100)


def test_a_fixed_cost_is_added_to_x():
    form = "{spend: 10, burn: x, clauses: {on: use, effects: {gain: {defense: x}}}}"
    driver = playing(alice=form)
    assert why_illegal(driver, "alice", {"use s1": 5, "defense": 86})
    assert driver.energies_after(alice={"use s1": 5, "defense": 85}) == (95, 100, 100)


@pytest.mark.parametrize("left_out", ["", "    of: target\n"])
def test_one_chosen_hero_takes_double_damage(left_out):
    driver = playing(alice=recipe("One chosen Hero").replace(left_out, ""))
    attacks = {"attack bob": 20, "attack carol": 20}
    assert driver.energies_after(alice={"use s1 at bob": 1, **attacks}) == (100, 60, 80)
    assert driver.energies_after(alice=attacks) == (100, 40, 60)


def test_energy_from_the_start_of_a_round_can_be_allocated():
    driver = playing(alice=recipe("Gain 10 Energy at the start"))
    assert driver.energies_after(alice={"defense": 110}) == (120, 100, 100)
    driver.play("mary", "restart-phase", reason="Lost.")
    driver.begin()
    assert [driver.energies_after()[0] for _ in range(3)] == [130, 140, 150]


def test_a_score_wins_the_match_and_is_no_stalemate():
    driver = playing(alice=recipe("Each 10 that you spend"))
    for uses in (5, 5, 5, 4):
        driver.close(alice={"use s1": uses})
    assert driver.state["running"]
    driver.close(alice={"use s1": 1})
    assert (driver.state["ending"], driver.state["winners"]) == ("won-by-power", ["alice"])
    assert driver.shillings("alice") == 1600


def test_several_winners_share_the_pot():
    form = "clauses: {on: start, effects: {win: player}}"
    driver = playing(alice=form, carol=form)
    assert driver.state["winners"] == ["alice", "carol"]
    assert driver.shillings("carol") == 1150


def test_more_starting_energy_but_no_small_attack():
    driver = playing(10, alice=recipe("Have 25 more Starting"))
    assert driver.state["contestants"]["alice"]["starting"] == 125
    assert '"ALICE", each attack' in why_illegal(driver, "alice", {"attack bob": 32})
    assert not why_illegal(driver, "alice", {"defense": 115, "attack bob": 0})
    driver.order("alice", {"attack bob": 40, "attack carol": 32}, checked=False)
    assert event_facts(driver.close(), "orders-voided", "player") == [("alice",)]
    orders = {"alice": {"attack bob": 33}, "bob": {"attack carol": 1}}
    assert driver.energies_after(**orders) == (115, 67, 99)


def test_winning_it_sets_energy_to_1_and_gives_defense():
    driver = playing(30, alice=recipe("Winning this at Auction"))
    assert driver.energies_after(bob={"attack alice": 100}) == (1, 100, 100)
    assert driver.energies_after(bob={"attack alice": 100}, carol={"attack alice": 1})[0] == 0


def test_a_power_defeats_and_another_saves_once():
    doom = "{spend: 1, target: opponent, clauses: {on: use, effects: {defeat: target}}}"
    driver = playing(alice=recipe("Once in a Match, come back"), bob=doom)
    assert [driver.energies_after(bob={"use s2 at alice": 1})[0] for _ in "12"] == [20, 0]


def test_a_power_reads_the_orders_of_others():
    heal = 'clauses: {on: end, effects: {gain: {energy: "total(o.incoming for o in opponents)"}}}'
    driver = playing(alice=recipe("Each opponent who puts nothing"), carol=heal)
    orders = {"bob": {"attack alice": 1, "attack carol": 7}, "carol": {"defense": 7}}
    assert driver.energies_after(**orders) == (99, 90, 107)


def test_a_use_sees_its_target_fall():
    bounty = """
        {spend: 0, target: opponent, clauses: {
          on: defeat, lasts: 1, while: foe == target, effects: {gain: {energy: 30}}}}
    """
    orders = {"use s1 at bob": 1, "attack bob": 100}
    assert playing(alice=bounty).energies_after(alice=orders) == (130, 0, 100)


@pytest.mark.parametrize(
    ("limit", "illegal", "legal"),
    [
        ("attack, at: player, most: 0", {"attack alice": 1}, {"attack carol": 1}),
        ("offense, least: 500", {"attack alice": 99}, {"attack alice": 99, "attack carol": 1}),
        ("offense, at: player, least: 5", {"attack carol": 5}, {"attack alice": 5}),
        ("defense, most: 0", {"defense": 1}, {"attack alice": 1}),
        ("targets, most: 1", {"attack alice": 1, "attack carol": 1}, {"attack alice": 9}),
        ("used, most: 1", {"use s2": 2}, {"use s2": 1}),
        ("spending, most: hero.energy / 2", {"defense": 50, "use s2": 1}, {"defense": 50}),
    ],
)
def test_a_power_limits_the_orders_of_others(limit, illegal, legal):
    driver = playing(
        alice=f"clauses: {{on: orders, of: opponents, effects: {{limit: {limit}}}}}",
        bob="{spend: 1, clauses: {on: use, effects: {gain: {defense: 2}}}}",
    )
    assert "Because of" in why_illegal(driver, "bob", illegal)
    assert not why_illegal(driver, "bob", legal)
    assert not why_illegal(driver, "bob", {})
    assert not why_illegal(driver, "alice", {"defense": 100})


def refuse(driver, form, code):
    keys = {"name": "Odd", "text": "Odd.", "form": yaml.load(form, yaml.BaseLoader)}
    return driver.refuse(code, "alice", "create-power", **keys)["reason"]


AIMED = "spend: 0\ntarget: opponent\nclauses: "


@pytest.mark.parametrize(
    ("form", "code", "fix"),
    [
        (AIMED + "{on: damage, lasts: 1, effects: {set: {damage: 0}}}", "bad-value", "of: target"),
        (
            AIMED + "{on: damage, of: target, lasts: 1, effects: {set: {damage: 0}}}",
            "bad-value",
            "target.damage",
        ),
        (
            AIMED + "{on: attacked, lasts: 1, effects: {gain: {target.defense: 5}}}",
            "missing-key",
            "of: target",
        ),
        (
            "clauses: {on: damage, effects: {each: o, in: opponents, do: {set: {o.damage: 9}}}}",
            "missing-key",
            "of: opponents",
        ),
        (AIMED + "{on: start, lasts: 1, effects: {win: target}}", "missing-key", "after: 1"),
        ("clauses: {on: defeat, effects: {gain: {foe.energy: 5}}}", "bad-value", "on: fall"),
        ("clauses: {on: end, while: energy <= 0, effects: {win: player}}", "bad-value", "on: fall"),
        ("clauses: {on: start, effects: {gain: {defense: 5}}}", "unknown-key", "on: round"),
        ("clauses: {on: orders, effects: {gain: {energy: 5}}}", "unknown-key", "on: start"),
        ("clauses: {on: won, effects: {gain: {starting: 5, energy: 5}}}", "bad-value", "twice"),
        ("clauses: {on: end, effects: {let: {a: 1}}}", "missing-key", "Add an effect"),
        ("{spend: x, clauses: {on: use, effects: {gain: {defense: 5}}}}", "bad-value", '"x"'),
    ],
)
def test_a_power_that_would_not_do_what_it_says_is_refused_with_the_fix(form, code, fix):
    assert fix in refuse(opened(), form, code)


@pytest.mark.parametrize(
    ("form", "code"),
    [
        ("clauses: {on: start, effects: {gain: {energy: 1}}}", "bad-value"),
        ("clauses: {on: end, of: opponents, effects: {gain: {energy: 1}}}", "unknown-key"),
        ("clauses: {on: end, effects: {win: player}}", "unknown-key"),
        ("clauses: {on: end, effects: {gain: {starting: 1}}}", "unknown-key"),
        ("clauses: {on: end, effects: {gain: {energy: guard}}}", "bad-formula"),
    ],
)
def test_edition_1_refuses_the_new_parts(form, code):
    refuse(RumbleDriver().open("alice"), form, code)


def test_an_old_power_keeps_its_meaning_after_an_upgrade_and_a_checkpoint():
    old = """
        {spend: 0, target: opponent, counters: {guard: 3}, clauses: [
          {on: damage, lasts: 1, effects: {set: {target.damage: 2 * target.damage}}},
          {on: end, effects: {gain: {energy: guard}}}]}
    """
    driver = RumbleDriver().open("alice", "bob").start_gameplay(alice=old)
    driver.game.play(upgrade())
    driver.game.resume()
    assert driver.energies_after(alice={"use s1 at bob": 1, "attack bob": 20}) == (103, 80)


def test_every_ready_made_power_can_be_adopted():
    driver = opened()
    for name in driver.rumble.rulebook.powers:
        power = driver.play("alice", "adopt-power", power=name)["events"][0]["power"]
        driver.play("mary", "veto-power", power=power, reason="Next.")


def test_absorbing_damage_is_told_in_plain_words():
    driver = opened()
    driver.create("alice", "Coat", json.dumps(driver.rumble.rulebook.powers["galvanic-coat"].form))
    assert "charge absorbs the damage" in driver.rumble.match.powers["s1"].behaviour_text


@pytest.mark.parametrize("limit", ["attack, least: 95", "defense, most: 0", "offense, most: 1"])
def test_a_bot_finds_orders_within_the_limits(limit):
    form = f"clauses: {{on: orders, of: contestants, effects: {{limit: {limit}}}}}"
    driver = playing(alice=form)
    seat = Seat(driver.game.ledger, "rumble", "bob", Random(1))
    _, candidates = BOTS.strategies["brawler"][:2]
    assert any(
        move["orders"] and not why_illegal(driver, "bob", move["orders"])
        for move in candidates(seat)
    )
