"""When triggers may be programmed, and what programming can do."""

import pytest

from support.sourcery import creature, duel, generator, powerup, report_lines

TROLL = """
    double: {on: attacking, effects: {gain: {power: power}}}
    add: {on: attacking, while: mode == rage, effects: {gain: {power: 1}}}"""
SNIPE = "snipe: {on: button, target: enemy, effects: {die: target}}"
BLESS = "bless: {on: button, target: ally, effects: {gain: {target.attack: 1}}}"
GLOW = "glow: {on: attacking, effects: {gain: {player.life: 1}}}"
SETTINGS = [
    {"trigger": "double", "when": "turn > 50"},
    {"mode": "calm"},
    {"order": "add, double"},
]


def full_field():
    """Return a duel in which alice placed a troll, tower, priest and rock on a1 to d1 earlier."""
    driver = duel(
        troll=creature(3, modes="rage, calm", triggers=TROLL),
        tower=creature(triggers=SNIPE),
        priest=creature(triggers=BLESS),
        rock=creature(0, 9),
        ring=powerup(triggers=GLOW),
        weak=creature(1, 1),
    )
    return driver.place_all(
        ["troll on a1", "tower on b1", "priest on c1", "rock on d1"],
        ["rock on b7", "weak on g8", "troll on h8", "rock on a8"],
    )


@pytest.fixture(scope="module")
def unchanged():
    return full_field()


def program(driver, square):
    return driver.field[square]["mode"], driver.field[square]["triggers"]


@pytest.mark.parametrize("setting", SETTINGS)
def test_before_the_battle_only_new_pieces_and_attackers_are_programmed(setting):
    driver = full_field()
    printed, old, new = program(driver, "a1"), {"piece": "a1"} | setting, {"piece": "e1"} | setting
    entry = driver.refuse("cannot-program", "alice", "begin-turn", program=old, attack="b1 at a8")
    assert "is neither new nor attacking" in entry["reason"]
    driver.begin(place="troll on e1", program=[old, new], attack="a1 at player")
    assert program(driver, "a1") == program(driver, "e1") != printed


@pytest.mark.parametrize("setting", SETTINGS)
def test_in_the_fifth_phase_any_piece_is_programmed_where_it_has_moved_to(setting):
    driver = full_field()
    printed, settings = program(driver, "a1"), [{"piece": at} | setting for at in ("a3", "e1")]
    driver.turn("troll on e1", march="a1 to a3", program=settings)
    assert program(driver, "a3") == program(driver, "e1") != printed


@pytest.mark.parametrize(
    "keys", [{"program": {"piece": "h8", "mode": "calm"}}, {"press": "snipe on b7"}]
)
def test_the_defender_never_programs(keys):
    driver = full_field()
    driver.begin(attack="a1 at player")
    assert (
        "A defender can't do that."
        in driver.refuse("unknown-key", "bob", "block", **keys)["reason"]
    )
    driver.refuse("out-of-turn", "bob", "end-turn", **keys)


def test_before_the_battle_an_old_piece_can_program_only_its_new_powerups_trigger():
    driver = full_field()
    for setting in (*SETTINGS, {"order": "glow, add"}, {"trigger": "glow", "mode": "calm"}):
        keys = {"place": "ring on a1", "program": {"piece": "a1"} | setting}
        driver.refuse("cannot-program", "alice", "begin-turn", **keys)
    glow = {"piece": "a1", "trigger": "glow", "when": "turn > 50", "order": "glow"}
    driver.turn()
    driver.turn()
    driver.begin(
        place=["ring on a1", "ring on d1"], program=[glow, {"piece": "d1", "when": "1 > 2"}]
    )
    assert [(trigger["name"], trigger["when"]) for trigger in driver.field["a1"]["triggers"]] == [
        ("glow", "turn > 50"),
        ("double", None),
        ("add", None),
    ]
    driver.end()
    driver.turn()
    driver.refuse("cannot-program", "alice", "begin-turn", program=glow)


def test_a_boxed_piece_can_be_programmed():
    driver = duel(troll=creature(3, modes="rage, calm"), well=generator("energy")).place_all(
        ["well a1"]
    )
    driver.turn("troll on b1 boxed", program={"piece": "b1", "mode": "calm"})
    assert (driver.field["b1"]["mode"], driver.field["b1"]["boxed"]) == ("calm", True)


@pytest.mark.parametrize(
    ("settings", "power"),
    [
        ([], 3 * 2 + 1),
        ([{"order": "add"}], (3 + 1) * 2),
        ([{"order": ["add", "add", "double"]}], (3 + 1) * 2),
        ([{"mode": "Calm"}], 3 * 2),
        ([{"trigger": "double", "when": "opponent.life < 20"}], 3 + 1),
        ([{"trigger": "double", "when": "opponent.life == 20"}], 3 * 2 + 1),
        ([{"trigger": "double", "when": "1 > 2"}, {"trigger": "double", "when": "Always"}], 7),
        ([{"trigger": "add", "when": "1 < 2", "mode": "calm"}], 3 * 2),
        ([{"trigger": "add", "when": "always", "mode": "calm"}], 3 * 2),
    ],
)
def test_programming_narrows_and_orders_but_never_widens(settings, power):
    driver = full_field()
    driver.fight("a1 at player", program=[{"piece": "a1"} | setting for setting in settings])
    assert driver.life == (20, 20 - power)


@pytest.mark.parametrize(
    ("setting", "victims"),
    [
        ({"target": "nearest"}, ["b7", "g8"]),
        ({"target": "weakest"}, ["g8", "h8"]),
        ({"target": "strongest"}, ["h8", "g8"]),
        ({"target": "A8"}, ["a8", "b7"]),
        ({"target": "g8", "when": "target.defense > 1"}, ["b7", "h8"]),
    ],
)
def test_a_target_is_chosen_and_the_choice_stays(setting, victims):
    driver = full_field()
    first = driver.turn(program={"piece": "b1"} | setting, press="snipe on b1")
    driver.turn()
    second = driver.turn(press="snipe on b1")
    assert [report_lines(entry, "slain")[0].split()[-2] for entry in (first, second)] == victims


def test_a_chosen_target_is_a_piece_and_not_its_square():
    driver = full_field()
    driver.turn(program={"piece": "b1", "target": "a8"})
    driver.turn(march=["a8 to f8", "b7 to a8"])
    assert driver.field["b1"]["triggers"][0]["target"] == "f8"
    assert report_lines(driver.turn(press="snipe on b1"), "slain") == ["The rock on f8 dies."]


def test_programming_is_told_in_words():
    settings = [
        {"piece": "a1", "trigger": "add", "when": "power <\n 9", "mode": "calm", "order": "add"},
        {"piece": "b1", "target": "weakest", "when": "always"},
        {"piece": "c1", "target": "d1"},
    ]
    assert report_lines(full_field().turn(program=settings), "programmed") == [
        "alice sets the troll on a1 (add) to fire when power < 9, to the mode calm and to the "
        "order add.",
        "alice sets the tower on b1 to fire always and to aim at the weakest.",
        "alice sets the priest on c1 to aim at d1.",
    ]


@pytest.mark.parametrize(
    ("setting", "code", "line", "cause"),
    [
        ("{mode: calm}", "missing-key", 6, '"piece" is missing'),
        ("a1 calm", "bad-value", 6, "this takes further keys"),
        ("piece: troll; mode: calm", "bad-step", 6, 'there is no square "troll"'),
        ("piece: h8; mode: calm", "no-such-piece", 6, "the troll on h8 is bob's"),
        ("piece: a1; trigger: add", "cannot-program", 6, "it sets nothing"),
        ("piece: a1; mode: clam", "cannot-program", 7, 'it has no mode "clam". Did you mean "calm'),
        ("piece: b1; mode: calm", "cannot-program", 7, 'it has no mode "calm". Leave that out'),
        ("piece: a1; when: 1 < 2", "cannot-program", 6, "it has several triggers"),
        ("piece: d1; when: 1 < 2", "cannot-program", 6, "it has no trigger. Leave that out"),
        ("piece: b1; when: 1 < 2; trigger: snip", "cannot-program", 8, 'it has no trigger "snip"'),
        ("piece: a1; order: add, sub", "cannot-program", 7, 'it has no trigger "sub"'),
        ("piece: b1; when: power > 1", "bad-formula", 7, 'a formula can\'t see "power"'),
        ("piece: b1; when: mana", "bad-formula", 7, "the formula has a number where it needs a"),
        (f"piece: b1; when: 1{' + 1' * 24} > 1", "too-costly", 7, "the condition has 51 names"),
        ("piece: a1; target: weakest; trigger: add", "cannot-program", 7, 'the trigger "add" has'),
        ("piece: b1; target: weakst", "cannot-program", 7, '"weakst" is not a way to choose'),
        ("piece: b1; target: c1", "no-such-piece", 7, "the priest on c1 is alice's"),
        ("piece: c1; target: a8", "no-such-piece", 7, "the rock on a8 is bob's"),
        ("piece: c1; target: c1", "cannot-program", 7, "a piece can't target itself"),
        ("piece: b1; if: 1 < 2", "unknown-key", 7, '"if" is not a key here. Your own condition'),
        *(
            (f"piece: b1; {key}: 1", "unknown-key", 7, f'"{key}" is not a key here. The template')
            for key in ("effects", "on", "within")
        ),
    ],
)
def test_a_bad_setting_is_refused_at_its_line(unchanged, setting, code, line, cause):
    head = "player: alice\ngame: sourcery\nmove: begin-turn\nprogram:\n"
    steps = "- {piece: e1, mode: calm}\n- " + setting.replace("; ", "\n  ")
    entry = unchanged.game.refuse(f"{head}{steps}\nplace: troll on e1", code)
    assert 'Step 2 of "program"' in entry["reason"] and f" is refused: {cause}" in entry["reason"]
    assert entry["line"] == line
