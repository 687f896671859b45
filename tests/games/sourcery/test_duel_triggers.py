"""The events, names and verbs of triggers, their order, and the limits on a chain."""

import json

import pytest

from support.sourcery import HOME, DuelDriver, creature, duel, generator, report_lines, spell

TROLL = {"category": "earth", "attack_range": 6, "speed": 4, "modes": "calm, very-cross"}
OGRE = creature(6, 9, kind="artifact", category="fire", level=2, attack_range=5, speed=1)


def meeting(triggers, theirs=None):
    """alice's troll (3/8) on d2 and imp on a1 face bob's ogre (6/9) on d7 and imp on h8.

    She has 2 fire energy and 2 fire mana.
    """
    driver = duel(
        troll=creature(3, 8, **TROLL, triggers=triggers),
        ogre=OGRE | creature(triggers=theirs) if theirs else OGRE,
        imp=creature(1, 2),
        well=generator("fire energy", "fire mana", amount=2),
    )
    return driver.place_all(["troll on d2", "imp on a1", "well on b1"], ["ogre on d7", "imp on h8"])


def on(event, effects, **keys):
    keys = "".join(f"{key.strip('_')}: {value}, " for key, value in keys.items())
    return f"go: {{on: {event}, {keys}effects: {effects}}}"


def fired(entry):
    return [line.split('"')[1] for line in report_lines(entry, "fired")]


@pytest.mark.parametrize(
    "truth",
    [
        "this.attack == 3 and this.defense == 8 and this.speed == 4 and this.damage == 0",
        "this.range == 6 and this.level == 1 and this.distance == 0",
        "foe.attack == 6 and foe.defense == 9 and foe.speed == 1 and foe.range == 5",
        "foe.level == 2 and foe.distance == 5 and power == 3 and turn == 3",
        "this.kind == creature and artifact == foe.kind and this.kind != foe.kind",
        'foe.category == "fire" and this.category != vanilla',
        'mode == calm and mode != "very cross"',
        "target == foe and target != this and player != opponent",
        "player.life == 20 and opponent.life == 20",
        "energy == 2 and player.energy == 2 and fire.energy == 2 and life.energy == 0",
        "mana == 2 and player.mana == 2 and fire.mana == 2 and water.mana == 0",
        "opponent.energy == 4",
        "opponent.mana == 3",
    ],
)
def test_each_name_has_its_value(truth):
    effects = {"if": truth, "then": {"hit": {"opponent": 1}}}
    driver = meeting({"go": {"on": "attacking", "target": "enemy", "effects": effects}})
    driver.fight("d2 at d7")
    assert driver.life == (20, 19)


@pytest.mark.parametrize(
    ("effects", "lines"),
    [
        ("{gain: {energy: 2}}", ["alice gains 2 energy."]),
        ("{gain: {water.mana: 1}}", ["alice gains 1 water mana."]),
        ("{gain: {opponent.mana: 1}}", ["bob gains 1 mana."]),
        ("{lose: {energy: 9}}", ["alice loses 2 energy."]),
        ("{lose: {water.energy: 9}}", []),
        ("{gain: {fire.mana: -1}}", ["alice loses 1 fire mana."]),
        ("{set: {mana: 5, fire.energy: 0}}", ["alice gains 3 mana.", "alice loses 2 fire energy."]),
        ("{gain: {fire.mana: 5000}}", ["alice gains 997 fire mana."]),
        ("{gain: {player.life: 5000}}", ["alice gains 979 life, and has 999."]),
        ("{set: {opponent.life: 7}}", ["bob loses 13 life, and has 7."]),
        ("{gain: {this.attack: 7 / 2}}", ["The troll on d2 gains 3 attack, and has 6."]),
        ("{lose: {target.speed: 5}}", ["The ogre on d7 loses 1 speed, and has 0."]),
        ("{set: {this.defense: 5000}}", ["The troll on d2 gains 991 defense, and has 999."]),
        (
            "{set: {target.defense: 0}}",
            ["The ogre on d7 loses 9 defense, and has 0.", "The ogre on d7 dies."],
        ),
        (
            "[{hit: {this: 3}}, {lose: {this.damage: 2}}]",
            [
                "The troll on d2 takes 3 damage against a defense of 8.",
                "The troll on d2 loses 2 damage, and has 1.",
            ],
        ),
        (
            "{hit: {target: 1000000 * 1000000}}",
            ["The ogre on d7 takes 999 damage against a defense of 9.", "The ogre on d7 dies."],
        ),
        ("{hit: {player: 2}}", ["alice loses 2 life, and has 18."]),
        ("{hit: {opponent: -2, target: 0, this: 1 / 0}}", []),
        ("[{die: target}, {die: target}, {hit: {target: 1}}]", ["The ogre on d7 dies."]),
        (
            "[{die: this}, {switch: calm}, {gain: {this.attack: 1, mana: this.attack}}]",
            ["The troll on d2 dies.", "alice gains 3 mana."],
        ),
        ("{switch: very cross}", ["The troll on d2 is in the mode very-cross."]),
        (
            "[{let: {had: mana}}, {lose: {mana: had}}, {gain: {energy: had * 2}}]",
            ["alice loses 2 mana.", "alice gains 4 energy."],
        ),
        ("[{let: {attack: 7}}, {gain: {mana: attack + this.attack}}]", ["alice gains 10 mana."]),
        ("{if: mana > 2, then: {die: this}, else: {gain: {mana: 1}}}", ["alice gains 1 mana."]),
        (
            "{each: it, in: allies, do: {gain: {mana: it.defense}}}",
            ["alice gains 2 mana.", "alice gains 10 mana."],
        ),
        ("{each: it, in: enemies, where: it != target, do: {die: it}}", ["The imp on h8 dies."]),
    ],
)
def test_each_verb_does_what_it_says(effects, lines):
    driver = meeting(on("button", effects, target="enemy"))
    (ended, *_) = driver.turn(press="go on d2")["events"]
    assert [line["text"] for line in ended["deeds"]] == [
        'The troll on d2 fires "go" at the ogre on d7.',
        *lines,
    ]


@pytest.mark.parametrize("condition", ["foe.attack >= 0", "not foe.attack < 0", "foe != this"])
def test_an_attack_on_the_player_has_no_foe_to_name(condition):
    harm = "{die: foe}, {hit: {foe: 1}}, {set: {foe.speed: 1}}, {gain: {power: foe.attack + 1}}"
    driver = meeting(on("attacking", f"[{harm}, {{if: {condition}, then: {{die: this}}}}]"))
    driver.fight("d2 at player")
    assert (driver.life, len(driver.field)) == ((20, 17), 5)


def test_the_foe_of_a_blocked_attack_is_the_blocker():
    driver = meeting(on("attacking", "{set: {power: foe.attack}}"))
    driver.fight("d2 at player", blockers=["d7 against d2"])
    assert (driver.field["d7"]["damage"], driver.field["d2"]["attack"]) == (6, 3)


def test_the_attackers_triggers_fire_then_the_struck_ones_then_the_dead_ones_then_the_slayers():
    def noting(*events):
        return {event: {"on": event, "effects": {"gain": {"mana": 1}}} for event in events}

    everything = noting("slaying", "dying", "attacked", "attacking")
    driver = duel(imp=creature(5, triggers=everything)).place_all(["imp on d2"], ["imp on d7"])
    (*_, battle) = driver.fight("d2 at d7")["events"]
    assert [
        (line["depth"], line["text"]) for line in battle["deeds"] if line["what"] != "resource"
    ] == [
        (0, "The imp on d2 attacks the imp on d7 with power 5."),
        (1, 'The imp on d2 fires "attacking".'),
        (1, 'The imp on d7 fires "attacked".'),
        (1, "The imp on d7 takes 5 damage against a defense of 5."),
        (1, "The imp on d7 dies."),
        (1, 'The imp on d7 fires "dying".'),
        (1, 'The imp on d2 fires "slaying".'),
    ]


@pytest.mark.parametrize(
    "breaking", ["{die: this}", "{hit: {this: 9}}", "{set: {this.defense: 0}}"]
)
def test_a_piece_that_breaks_under_an_attack_is_slain_by_the_attacker(breaking):
    driver = meeting(on("slaying", "{hit: {opponent: foe.speed}}"), on("attacked", breaking))
    driver.fight("d2 at d7")
    assert ("d7" in driver.field, driver.life) == (False, (20, 13))


@pytest.mark.parametrize("event", ["attacking", "button"])
def test_a_piece_that_kills_itself_has_no_slayer(event):
    curse = "\ncurse: {on: dying, effects: [{die: foe}, {hit: {opponent: 1}}]}"
    driver = meeting(on(event, "{die: this}") + curse, on("slaying", "{hit: {opponent: 9}}"))
    driver.fight("d2 at d7") if event == "attacking" else driver.turn(press="go on d2")
    assert (sorted(driver.field), driver.life) == (["a1", "b1", "d7", "h8"], (20, 19))


def test_a_slayer_that_is_killed_by_its_victim_gains_nothing():
    driver = meeting(on("slaying", "{gain: {player.life: 5}}"), on("dying", "{die: foe}"))
    driver.place_all(["troll on e2"]).fight("d2 at d7", "e2 at d7")
    assert (sorted(driver.field), driver.life) == (["a1", "b1", "d2", "h8"], (20, 20))


def test_a_hit_fires_no_attacked_trigger_and_its_damage_adds_up():
    driver = meeting(on("attacking", "{hit: {foe: 2}}"), on("attacked", "{lose: {power: 1}}"))
    assert report_lines(driver.fight("d2 at d7"), "changed") == ["The attack's power becomes 2."]
    assert driver.field["d7"]["damage"] == 4


def test_damage_from_the_start_of_a_turn_lasts_until_its_end():
    driver = meeting(on("turn-start", "{hit: {target: 6}}", target="enemy"))
    driver.fight("d2 at d7")
    assert "d7" not in driver.field


def test_an_each_loop_skips_a_piece_that_died_during_the_loop():
    sweep = "{each: it, in: enemies, do: [{hit: {it: 9}}, {gain: {it.speed: 1}}]}"
    driver = meeting(on("button", sweep), on("dying", "{die: target}", target="ally"))
    entry = driver.turn(press="go on d2")
    assert report_lines(entry, "slain") == ["The ogre on d7 dies.", "The imp on h8 dies."]
    assert (len(report_lines(entry, "damaged")), report_lines(entry, "changed")) == (1, [])


@pytest.mark.parametrize(
    ("keys", "square"),
    [
        ({"target": "enemy"}, "d7"),
        ({"target": "enemy", "within": 5}, "d7"),
        ({"target": "enemy", "within": 4}, None),
        ({"target": "enemy", "while": "target.kind == creature"}, "h8"),
        ({"target": "ally"}, "b1"),
    ],
)
def test_a_trigger_takes_the_nearest_target_for_which_it_holds(keys, square):
    driver = meeting(on("turn-start", "{gain: {target.attack: 50}}", **keys))
    found = [name for name, piece in driver.field.items() if piece["attack"] >= 50]
    assert found == [square] * bool(square)


def test_a_chain_stops_after_eight_triggers_in_a_row():
    domino = creature(triggers=on("dying", "{die: target}", target="ally"))
    driver = duel(one=domino, two=domino, six=domino, bolt=spell(5))
    rows = {"one": "a7 b7 c7 d7", "two": "e7 f7 g7 h7", "six": "h8 a8"}
    driver.place_all(
        bob=[f"{name} on {at}" for name, row in rows.items() for at in row.split()][:-1]
    )
    driver.place_all(bob=["six on f8"])
    entry = driver.fight("a1 at a7", place="bolt on a1")
    assert (len(fired(entry)), len(driver.field)) == (8, 1)
    assert report_lines(entry, "cut") == [
        "The chain has reached its limit, so a trigger does not fire."
    ]


def crowded(triggers):
    """Return a duel in which each side has 16 hogs with these triggers on its home rows."""
    driver = DuelDriver()
    driver.add({"hog": creature(0, 99, kind="generator", triggers=triggers)})
    for login in HOME:
        driver.play(login, "enter-tournament", deck="own", cards="40 hog")
    driver.pair()
    homes = [
        [f"hog on {file}{row}" for row in rows for file in "abcdefgh"] for rows in ("12", "78")
    ]
    return driver.place_all(*homes)


def long_sum(steps):
    return [{"let": {f"n{n}": "+".join(["1"] * 200)}} for n in range(steps // 400)]


def test_a_chain_stops_after_ten_thousand_steps():
    heavy = {"on": "attacked", "effects": [*long_sum(1600), {"reflect": "attack"}]}
    entry = crowded({"go": heavy}).fight("a1 at a8")
    assert 10_000 // 2_000 <= len(fired(entry)) <= 10_000 // 1_600 + 1
    assert len(report_lines(entry, "cut")) == 1


def test_a_phase_has_a_limit_of_its_own_which_bounds_the_log():
    flicker = [{verb: {"it.attack": 1, "it.speed": 1}} for verb in ("gain", "lose") * 6]
    noisy = {"each": "it", "in": "enemies", "do": flicker}
    triggers = {event: {"on": event, "effects": noisy} for event in ("attacking", "button")}
    driver = crowded(triggers)
    squares = [square for square in driver.field if square[1] in "12"]
    entry = driver.fight(*(f"{square} at player" for square in squares))
    assert len(report_lines(entry, "attack")) == 16 > len(fired(entry)) > 1
    assert len(json.dumps(entry)) < 200_000
    presses = [f"button on {square}" for square in squares]
    reason = driver.refuse("cannot-press", "alice", "end-turn", press=presses)["reason"]
    assert "this phase's limit on triggers" in reason
    assert fired(driver.end(press=presses[0])) == ["button"]
