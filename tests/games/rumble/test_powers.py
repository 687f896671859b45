"""What Powers do. alice holds each one against bob and carol, and all start with 100 Energy.

A script is a list of Rounds. Each Round gives the orders, and then everyone's Energy after it.
"""

from pathlib import Path

import pytest
import yaml

from support.rumble import RumbleDriver, event_facts

TRIO = ("alice", "bob", "carol")
SAMPLES = yaml.load(Path(__file__).with_name("samples.yml").read_text(), yaml.BaseLoader)

SAMPLE_SCRIPTS = {
    "10 more defense for each Contestant still standing": [
        ("bob attack alice 35, alice attack carol 100", 95, 100, 0),
        ("bob attack alice 35", 80, 100, 0),
    ],
    "20 more on each attack in a Round with no other Power used": [
        ("alice attack bob 1, alice attack carol 5", 100, 79, 75),
        ("alice attack bob 0, alice attack carol 5, carol defense 20", 100, 79, 70),
    ],
    "take at most 5 damage a Round": [
        ("bob attack alice 100, carol attack alice 100", 95, 100, 100),
        ("bob attack alice 13, alice defense 10", 92, 100, 100),
    ],
    "absorb the Match's first 50": [
        ("bob attack alice 40, alice defense 10", 100, 100, 100),
        ("bob attack alice 30", 90, 100, 100),
        ("bob attack alice 30", 60, 100, 100),
    ],
    "deal and take double": [
        ("alice attack bob 20, alice defense 10, carol attack alice 25", 70, 60, 100),
    ],
    "Burn 5 to hit every opponent for 5": [
        ("alice use s1 3, bob defense 10", 85, 95, 85),
        ("alice use s1 16", 5, 15, 5),
    ],
    "Burn X, and each opponent Burns X/2": [("alice use s1 25, bob defense 100", 75, 88, 88)],
    "heal 5 after a Round unhurt": [
        ("bob attack alice 10, alice defense 10", 105, 100, 100),
        ("bob attack alice 1", 104, 100, 100),
    ],
    "gain 30 for each opponent Defeated": [
        ("bob attack carol 99", 100, 100, 1),
        ("bob attack carol 1", 130, 100, 0),
        ("", 130, 100, 0),
    ],
    "whoever hurts you loses 5": [
        ("bob attack alice 10, alice defense 10", 100, 100, 100),
        ("bob attack alice 10, carol attack alice 1, carol defense 50", 89, 95, 95),
    ],
    "a bonus that doubles with each use": [
        ("alice use s1 at bob 3", 100, 86, 100),
        ("", 100, 86, 100),
        ("alice use s1 at carol 1", 100, 86, 84),
    ],
    "30 more defense until first hurt": [
        ("bob attack alice 30", 100, 100, 100),
        ("bob attack alice 31", 99, 100, 100),
        ("bob attack alice 30", 69, 100, 100),
    ],
}

READY_MADE_SCRIPTS = {
    "Paranoia": [
        ("bob attack alice 15, alice attack carol 100", 95, 100, 0),
        ("bob attack alice 15", 85, 100, 0),
    ],
    "Bare Knuckles": [("alice attack bob 1, alice attack carol 5", 100, 89, 85)],
    "Galvanic Coat": [
        ("bob attack alice 30", 100, 100, 100),
        ("bob attack alice 30, alice defense 5", 85, 100, 100),
    ],
    "Mad Elixir": [("alice attack bob 20, alice defense 10, carol attack alice 25", 70, 60, 100)],
    "Chain Lightning": [("alice use s1 3, bob defense 40", 85, 95, 55)],
    "Miasma": [("alice use s1 41, bob defense 100", 59, 80, 80)],
    "Needle and Thread": [
        ("bob attack alice 7", 93, 100, 100),
        ("", 98, 100, 100),
        ("", 100, 100, 100),
    ],
    "Resurrection Man": [("bob attack carol 100", 120, 100, 0)],
    "Live Wire": [
        ("bob attack alice 10, alice defense 10", 100, 100, 100),
        ("bob attack alice 1", 99, 92, 100),
    ],
    "Gathering Storm": [
        ("alice use s1 at bob 1", 100, 90, 100),
        ("alice use s1 at carol 1, carol defense 5", 100, 90, 85),
        ("alice use s1 at bob 1", 100, 50, 85),
    ],
    "Slow Poison": [
        ("alice use s1 at bob 1, bob defense 100", 100, 95, 100),
        ("alice use s1 at bob 1", 100, 85, 100),
        ("", 100, 75, 100),
        ("", 100, 70, 100),
        ("", 100, 70, 100),
    ],
}

INVENTED = {
    "gain half the damage that you deal": (
        "clauses: {on: hurting, effects: {gain: {energy: 'min(amount, foe.damage) / 2'}}}",
        [("alice attack bob 30, alice attack carol 9, bob defense 9", 114, 79, 91)],
    ),
    "half of each attack on you goes back": (
        "clauses: {on: attacked, effects: {lose: {foe.energy: amount / 2, amount: amount / 2}}}",
        [("bob attack alice 40, carol attack alice 5", 77, 80, 98)],
    ),
    "a bomb goes off two Rounds later": (
        """
        spend: x
        target: opponent
        clauses: {on: round, after: 2, effects: {hit: {target: 2 * x}}}
        """,
        [
            ("alice use s1 at bob 20, alice attack carol 1", 100, 100, 99),
            ("", 100, 100, 99),
            ("bob defense 15", 100, 75, 99),
            ("", 100, 75, 99),
        ],
    ),
    "steal up to 30 Energy": (
        """
        spend: 20
        target: opponent
        clauses:
          on: use
          effects:
            - let: {loot: "min(30, target.energy)"}
            - lose: {target.energy: loot}
            - gain: {energy: loot}
        """,
        [("alice use s1 at bob 4", 200, 0, 100)],
    ),
    "rise once from the ashes": (
        """
        counters: {lives: 1}
        clauses:
          - {on: hurt, while: energy <= 0 and lives > 0, effects: {set: {energy: 25, lives: 0}}}
        """,
        [("bob attack alice 100", 25, 100, 100), ("bob attack alice 25", 0, 100, 100)],
    ),
    "ignore one opponent's attack": (
        """
        spend: 5
        target: opponent
        clauses: {on: attacked, lasts: 1, while: foe == target, effects: {set: {amount: 0}}}
        """,
        [
            ("alice use s1 at bob 1, bob attack alice 90, carol attack alice 7", 93, 100, 100),
            ("bob attack alice 90", 3, 100, 100),
        ],
    ),
    "shield anyone": (
        "{spend: x, target: anyone, clauses: {on: use, effects: {gain: {target.defense: 2 * x}}}}",
        [("alice use s1 at bob 10, alice use s1 at alice 1, carol attack bob 25", 100, 95, 100)],
    ),
    "pierce all defense": (
        "clauses: {on: attack, effects: {set: {foe.defense: 0}}}",
        [("alice attack bob 10, bob defense 100", 100, 90, 100)],
    ),
    "smite the strongest": (
        """
        clauses:
          on: round
          effects:
            - let: {top: highest(energy), amount: 3 * round}
            - {each: giant, in: opponents, where: giant.energy == top, do: {hit: {giant: amount}}}
        """,
        [("bob attack alice 50, bob attack carol 1", 50, 97, 96), ("", 50, 91, 96)],
    ),
    "each use hardens you for good": (
        "{burn: 1, clauses: {on: round, effects: {gain: {defense: 3 * uses}}}}",
        [
            ("alice use s1 2, bob attack alice 10", 94, 100, 100),
            ("bob attack alice 10", 90, 100, 100),
        ],
    ),
    "add your wounds to each attack": (
        "clauses: {on: attack, effects: {gain: {amount: wounds}}}",
        [
            ("bob attack alice 10, alice attack bob 1", 90, 99, 100),
            ("bob attack alice 5, alice attack bob 1", 85, 88, 100),
            ("alice attack bob 1", 85, 72, 100),
        ],
    ),
}


def parse_orders(text):
    orders = {}
    for order in filter(None, text.split(", ")):
        login, *box, number = order.split()
        orders.setdefault(login, {})[" ".join(box)] = int(number)
    return orders


def check_script(driver, script):
    assert [(text, *driver.energies_after(**parse_orders(text))) for text, *_ in script] == script


def alice_holding(*powers, bid=0):
    return RumbleDriver().open(*TRIO).equip_alice(*powers, bid=bid)


@pytest.mark.parametrize("description", SAMPLE_SCRIPTS)
def test_a_sample_power(description):
    check_script(alice_holding(SAMPLES[description]), SAMPLE_SCRIPTS[description])


@pytest.mark.parametrize("name", READY_MADE_SCRIPTS)
def test_a_ready_made_power(name):
    check_script(alice_holding(name), READY_MADE_SCRIPTS[name])


@pytest.mark.parametrize("description", INVENTED)
def test_an_invented_power(description):
    form, script = INVENTED[description]
    check_script(alice_holding(form), script)


def test_every_sample_and_ready_made_power_has_its_test():
    ready = {power.title for power in RumbleDriver().rumble.rulebook.powers.values()}
    assert ready - set(READY_MADE_SCRIPTS) == {"Ether Rag"}
    assert [name.split()[0] for name in SAMPLES if name not in SAMPLE_SCRIPTS] == ["silence", "add"]


def test_strength_is_added_to_every_attack():
    driver = alice_holding(SAMPLES["add this Power's Strength to every attack"], bid=12)
    check_script(driver, [("alice attack bob 1, alice attack carol 8", 88, 87, 80)])


@pytest.mark.parametrize(
    ("power", "uses"),
    [("Ether Rag", 1), (SAMPLES["silence the target's Powers next Round"], 2)],
    ids=["Ether Rag", "the sample"],
)
def test_silence_takes_the_targets_powers_for_the_next_round_only(power, uses):
    driver = RumbleDriver().open(*TRIO)
    if isinstance(power, str):
        driver.play("alice", "adopt-power", power=power)
    else:
        driver.create("alice", "Gag", yaml.safe_dump(power, sort_keys=False))
    for name in ("Paranoia", "Miasma"):
        driver.play("bob", "adopt-power", power=name)
    driver.begin()
    driver.close(alice={"bid s1": 0}, bob={"bid s2": 0, "bid s3": 0})
    check_script(driver, [(f"alice use s1 at bob {uses}, alice attack bob 10", 100, 100, 100)])
    driver.order("bob", {"use s3": 2}, checked=False)
    assert event_facts(driver.close(alice={"attack bob": 10}), "orders-voided", "player") == [
        ("bob",)
    ]
    check_script(driver, [("alice attack bob 10, bob use s3 2", 99, 88, 99)])


@pytest.mark.parametrize(
    "power",
    ["Bare Knuckles", SAMPLES["20 more on each attack in a Round with no other Power used"]],
)
def test_using_another_power_forfeits_the_bonus(power):
    check_script(
        alice_holding(power, "Miasma"), [("alice attack bob 10, alice use s2 2", 98, 89, 99)]
    )


def test_damage_taken_while_silenced_still_counts_as_being_hurt():
    driver = (
        RumbleDriver()
        .open("alice", "bob", "mary")
        .equip_alice(SAMPLES["30 more defense until first hurt"])
    )
    script = [
        ("bob attack alice 1, mary use veto 1", 99, 100, 100),
        ("bob attack alice 9", 90, 100, 100),
    ]
    check_script(driver, script)


def test_two_who_fall_at_once_count_as_two_defeats():
    driver = (
        RumbleDriver()
        .open(*TRIO, "dave")
        .equip_alice(SAMPLES["gain 30 for each opponent Defeated"])
    )
    check_script(driver, [("bob attack carol 100, carol attack bob 100", 160, 0, 0, 100)])


def test_rank_doubles_the_damage_before_it_is_soaked_up_or_capped():
    driver = alice_holding(SAMPLES["take at most 5 damage a Round"], "Galvanic Coat", "Mad Elixir")
    check_script(
        driver, [("bob attack alice 21", 98, 100, 100), ("bob attack alice 21", 93, 100, 100)]
    )


@pytest.mark.parametrize(
    ("name", "box", "allowed"),
    [
        ("Chain Lightning", "use s1", [3, 3]),
        ("Gathering Storm", "use s1 at bob", [1, 1]),
        ("Ether Rag", "use s1 at bob", [1, 1]),
        ("Slow Poison", "use s1 at bob", [2, 0]),
    ],
)
def test_a_ready_made_power_has_the_uses_that_its_text_says(name, box, allowed):
    driver = alice_holding(name).set_energy(bob=500, carol=500)
    for most in allowed:
        driver.order("alice", {box: most + 1}, checked=False)
        entry = driver.close(bob={"attack carol": 1})
        assert event_facts(entry, "orders-voided", "player") == [("alice",)]
        driver.energies_after(alice={box: most} if most else {}, bob={"attack carol": 1})


def test_a_power_casts_dice_and_picks_a_target_at_random():
    effects = "[{cast: 6, as: pips}, {pick: it, in: opponents, do: {hit: {it: 10 * pips}}}]"
    driver = alice_holding(f"{{spend: 10, clauses: {{on: use, effects: {effects}}}}}")
    driver.order("alice", {"use s1": 1})
    driver.wait(3)
    driver.game.play(driver.freeze_move())
    entry = driver.game.play(driver.reveal_move(), [(6, 4), (2, 2)])
    assert driver.energy == {"alice": 100, "bob": 100, "carol": 60}
    assert event_facts(entry, "power-cast", "value", "dice") == [(4, [0])]


def test_a_power_tells_each_sentence_once_a_round_and_at_most_ten_in_all():
    driver = alice_holding(
        "{spend: 0, clauses: {on: use, effects: [{tell: hummed}, {tell: 'said {uses}'}]}}"
    )
    told = [
        text for (text,) in event_facts(driver.close(alice={"use s1": 100}), "power-told", "told")
    ]
    assert told == ["hummed", *(f"said {n}" for n in range(9))]
