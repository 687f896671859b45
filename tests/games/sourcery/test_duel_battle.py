"""The third phase: targets, blockers and the battle."""

import pytest

from support.sourcery import FILLER, creature, duel, event_kinds, report_lines, spell

MIRROR = "small mirror"
REFLECTING = "back: {on: attacked, effects: {reflect: attack}}"


def facing(alice, bob, **pieces):
    """Return a duel at alice's turn, with each side's pieces, `{square: name}`, in position."""
    driver = duel(**pieces)
    for row, wanted in ((1, alice), (8, bob)):
        homes = [f"{file}{row}" for file in "fgh"]
        steps = list(zip(homes, wanted.items(), strict=False))
        driver.turn(
            *(f"{name} on {home}" for home, (_, name) in steps),
            march=[f"{home} to {square}" for home, (square, _) in steps],
        )
    return driver


def damage(driver):
    return {square: piece["damage"] for square, piece in driver.field.items() if piece["damage"]}


def test_creatures_artifacts_and_spells_attack_as_soon_as_they_are_placed():
    driver = duel(imp=creature(1), gun=creature(2, kind="artifact"), bolt=spell(4))
    cards = ["imp on a1", "gun on b1", "bolt on c1"]
    entry = driver.fight("c1 at player", "a1 at player", "b1 at player", place=cards)
    assert report_lines(entry, "life") == [
        "bob loses 4 life, and has 16.",
        "bob loses 1 life, and has 15.",
        "bob loses 2 life, and has 13.",
    ]
    assert sorted(driver.field) == ["a1", "b1"], "The spell is gone."


@pytest.mark.parametrize(
    ("square", "target", "reaches"),
    [
        *(("d4", "f6", True), ("d4", "d6", True), ("d4", "g6", False), ("d4", "d7", False)),
        *(("a6", "player", True), ("h6", "player", True), ("a8", "player", True)),
        ("d5", "player", False),
    ],
)
def test_a_piece_attacks_within_its_range_and_a_player_is_on_the_whole_back_row(
    square, target, reaches
):
    wall = {} if target == "player" else {target: "imp"}
    driver = facing({square: "imp"}, wall, imp=creature(2, attack_range=2))
    if reaches:
        driver.fight(f"{square} at {target}")
        assert (damage(driver), driver.life) == (
            ({target: 2}, (20, 20)) if wall else ({}, (20, 18))
        )
    else:
        entry = driver.refuse("out-of-range", "alice", "begin-turn", attack=f"{square} at {target}")
        assert "is 3 away" in entry["reason"]


def test_nothing_in_between_is_in_the_way_and_nothing_strikes_back():
    driver = facing({"d3": "imp"}, {"d4": "imp", "d5": "imp"}, imp=creature(4, defense_range=0))
    driver.fight("d3 at d5")
    assert damage(driver) == {"d5": 4}


def test_damage_adds_up_within_a_turn_and_heals_as_it_ends():
    driver = facing({"a2": "imp", "b2": "imp", "c2": "imp"}, {"d7": "imp"}, imp=creature(2, 6))
    entry = driver.fight("a2 at d7", "b2 at d7")
    assert report_lines(entry, "damaged") == [
        "The imp on d7 takes 2 damage against a defense of 6.",
        "The imp on d7 takes 2 damage, 4 in all, against a defense of 6.",
    ]
    driver.end()
    assert damage(driver) == {}
    driver.turn()
    (*_, battle) = driver.fight("a2 at d7", "b2 at d7", "c2 at d7")["events"]
    assert battle["slain"] == [{"template": "imp", "owner": "bob"}] and "d7" not in driver.field


def test_an_attack_lapses_if_its_target_has_died_even_when_it_is_blocked():
    driver = facing({"a2": "imp", "b2": "imp"}, {"d7": "imp", "e7": "imp"}, imp=creature(5))
    entry = driver.fight("a2 at d7", "b2 at d7", blockers=["e7 against b2"])
    assert report_lines(entry, "lapsed") == [
        "The imp on d7 is dead, so the attack of the imp on b2 lapses."
    ]
    assert (damage(driver), "e7" in driver.field) == ({}, True)


def test_an_attack_lapses_if_its_attacker_has_died():
    blast = "blast: {on: dying, effects: {each: it, in: enemies, do: {die: it}}}"
    pieces = {"imp": creature(5), "keg": creature(triggers=blast)}
    driver = facing({"a2": "imp", "b2": "imp"}, {"d7": "keg"}, **pieces)
    entry = driver.fight("a2 at d7", "b2 at player")
    assert report_lines(entry, "lapsed") == ["The imp on b2 is dead, so its attack lapses."]
    assert (driver.field, driver.life) == ({}, (20, 20))


@pytest.mark.parametrize(("order", "life"), [((0, 1), 15), ((1, 0), 20)])
def test_the_order_decides_whether_a_blocker_lives_to_block(order, life):
    driver = facing({"a2": "imp", "b2": "imp"}, {"d7": "imp"}, imp=creature(5))
    attacks = ["a2 at d7", "b2 at player"]
    driver.fight(*(attacks[place] for place in order), blockers=["d7 against b2"])
    assert (driver.life, "d7" in driver.field) == ((20, life), False)


def test_a_blocker_takes_the_whole_attack_in_its_targets_place():
    pieces = {"imp": creature(), "giant": creature(19)}
    driver = facing(
        {"a2": "giant", "b2": "giant"}, dict.fromkeys(["c7", "d7", "e7"], "imp"), **pieces
    )
    driver.fight("a2 at player", "b2 at e7", blockers=["c7 against a2", "d7 against b2"])
    assert (sorted(driver.field), driver.life) == (["a2", "b2", "e7"], (20, 20))


@pytest.mark.parametrize(
    ("square", "target", "reaches"),
    [
        *(("a6", "player", True), ("a8", "player", True), ("a5", "player", False)),
        *(("b5", "d7", True), ("a7", "d7", False)),
    ],
)
def test_a_blocker_needs_the_target_within_its_defense_range(square, target, reaches):
    pieces = {"imp": creature(1, defense_range=0), "wall": creature(defense_range=2)}
    driver = facing({"a4": "imp"}, {square: "wall", "d7": "imp"}, **pieces)
    driver.begin(attack=f"a4 at {target}")
    assert driver.waiting_for("block") == reaches
    if reaches:
        driver.block(f"{square} against a4")
    assert (damage(driver).get(square) == 1) == reaches


def test_a_defender_may_let_every_attack_through():
    driver = facing({"a2": "imp"}, {"d7": "imp"}, imp=creature(3))
    driver.begin(attack="a2 at player")
    assert (driver.life, driver.state["attacks"]) == (
        (20, 20),
        [{"attacker": "a2", "target": "player"}],
    )
    driver.block()
    assert (driver.life, driver.state["attacks"]) == ((20, 17), [])


@pytest.mark.parametrize(
    ("guard", "hurt", "life"),
    [
        ("none", {"e7": 1}, 14),
        ("all", {"e7": 1, "c7": 2, "d7": 4}, 20),
        (["d7"], {"d7": 1}, 14),
        (["d7", "c7"], {"d7": 1, "c7": 2}, 16),
        (["d7 for player"], {"e7": 1, "d7": 2}, 16),
        (["d7 for me", "c7 for e7"], {"c7": 1, "d7": 2}, 16),
        (["d7 for c7"], {"e7": 1}, 14),
        (["e7"], {"e7": 3}, 16),
    ],
)
def test_standing_blockers_each_take_the_first_attack_that_they_can(guard, hurt, life):
    driver = duel(one=creature(1), two=creature(2), four=creature(4))
    driver.turn("one on a2", "two on b2", "four on c2")
    driver.turn("one on c7", "one on d7", "one on e7", guard=guard)
    entry = driver.begin(attack=["a2 at e7", "b2 at player", "c2 at player"])
    assert event_kinds(entry)[-1] == "battle-fought"
    assert (damage(driver), driver.life) == (hurt, (20, life))


def test_standing_blockers_follow_their_pieces_and_stay_until_ask():
    driver = duel(imp=creature(4))
    driver.turn("imp on a2")
    driver.turn("imp on c7", "imp on d7", guard="d7")
    driver.turn()
    driver.turn(march="d7 to d6")
    assert driver.state["sides"]["bob"]["guard"] == ["d6"]
    for guard in ([], "ask"):
        driver.begin(attack="a2 at player")
        assert (driver.life, driver.field["d6"]["damage"]) == ((20, 20), 4)
        driver.end()
        driver.turn(guard=guard)
    driver.begin(attack="a2 at player")
    assert driver.waiting == ("bob", "block")


def mirrored(**pieces):
    """Return a duel at alice's turn, in which bob has the small mirror on d7."""
    driver = duel(MIRROR, **pieces).place_all(bob=[f"{FILLER} on h8"]).place_all()
    return driver.place_all(bob=[f"{MIRROR} on d7"])


@pytest.mark.parametrize(("power", "left"), [(4, {"d7": 0, "a1": 4}), (5, {"a1": 0})])
@pytest.mark.parametrize("target", ["d7", "player"])
def test_the_mirror_reflects_what_is_under_its_defense_and_else_dies(power, left, target):
    driver = mirrored(imp=creature(power, 9))
    blockers = ["d7 against a1"] * (target == "player")
    driver.fight(f"a1 at {target}", place="imp on a1", blockers=blockers)
    found = {square: piece["damage"] for square, piece in driver.field.items() if square != "h8"}
    assert (found, driver.life) == (left, (20, 20))


def test_small_attacks_never_add_up_on_a_mirror_and_can_kill_the_attackers():
    driver = mirrored(imp=creature(4, 4))
    driver.fight("a1 at d7", "b1 at d7", place=["imp on a1", "imp on b1"])
    assert (sorted(driver.field), damage(driver)) == (["d7", "h8"], {})


def test_a_reflected_spell_does_not_hurt_its_caster():
    driver = mirrored(bolt=spell(4))
    (*_, battle) = driver.fight("a1 at d7", place="bolt on a1")["events"]
    assert (sorted(driver.field), driver.life, battle["slain"]) == (["d7", "h8"], (20, 20), [])


def test_a_reflected_attack_sets_off_the_attackers_own_defenses():
    shrug = "shrug: {on: attacked, while: foe.kind == artifact, effects: {lose: {power: 1}}}"
    driver = mirrored(imp=creature(4, triggers=shrug))
    driver.fight("a1 at d7", place="imp on a1")
    assert damage(driver) == {"a1": 3}


def test_between_two_mirrors_an_attack_fades_after_eight_reflections():
    driver = facing({"a2": "glass"}, {"d7": "glass"}, glass=creature(3, triggers=REFLECTING))
    entry = driver.fight("a2 at d7")
    assert report_lines(entry, "reflected") == 4 * [
        "The attack goes back at the glass on a2.",
        "The attack goes back at the glass on d7.",
    ]
    assert report_lines(entry)[-1] == "The attack has been reflected 8 times, and fades."
    assert (damage(driver), len(driver.field)) == ({}, 2)


def test_an_attack_that_has_begun_outlives_its_attacker():
    dive = "dive: {on: attacking, effects: {die: this}}"
    pieces = {"moth": creature(3, triggers=dive), "glass": creature(triggers=REFLECTING)}
    driver = facing({"a2": "moth", "b2": "moth"}, {"d7": "glass"}, **pieces)
    driver.fight("a2 at player", "b2 at d7")
    assert (list(driver.field), damage(driver), driver.life) == (["d7"], {}, (20, 17))


def test_a_spell_is_gone_after_the_battle_even_if_its_attack_lapsed():
    driver = duel(bolt=spell(5), imp=creature()).place_all(bob=["imp on d7"])
    driver.fight("a1 at d7", "b1 at d7", place=["bolt on a1", "bolt on b1"])
    assert (driver.field, driver.state["sides"]["alice"]["cards"]["bolt"]) == ({}, 2)
