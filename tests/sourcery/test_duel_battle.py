"""The third phase: targets, blockers and the battle."""

import pytest

from support.sourcery import FILLER, creature, deeds, duel, kinds, spell

MIRROR = "small mirror"
REFLECTING = "back: {on: attacked, effects: {reflect: attack}}"


def facing(alice, bob, **pieces):
    """Each side's pieces, as `{square: name}`, wherever they stand. It is alice's turn."""
    table = duel(**pieces)
    for row, wanted in ((1, alice), (8, bob)):
        homes = [f"{file}{row}" for file in "fgh"]
        steps = list(zip(homes, wanted.items(), strict=False))
        table.turn(
            *(f"{name} on {home}" for home, (_, name) in steps),
            march=[f"{home} to {square}" for home, (square, _) in steps],
        )
    return table


def damage(table):
    return {square: piece["damage"] for square, piece in table.field.items() if piece["damage"]}


def test_creatures_artifacts_and_spells_attack_as_soon_as_they_are_placed():
    table = duel(imp=creature(1), gun=creature(2, kind="artifact"), bolt=spell(4))
    cards = ["imp on a1", "gun on b1", "bolt on c1"]
    entry = table.fight("c1 at player", "a1 at player", "b1 at player", place=cards)
    assert deeds(entry, "life") == [
        "bob loses 4 life, and has 16.",
        "bob loses 1 life, and has 15.",
        "bob loses 2 life, and has 13.",
    ]
    assert sorted(table.field) == ["a1", "b1"], "The spell is gone."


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
    table = facing({square: "imp"}, wall, imp=creature(2, attack_range=2))
    if reaches:
        table.fight(f"{square} at {target}")
        assert (damage(table), table.life) == (({target: 2}, (20, 20)) if wall else ({}, (20, 18)))
    else:
        entry = table.refuse("out-of-range", "alice", "begin-turn", attack=f"{square} at {target}")
        assert "is 3 away" in entry["reason"]


def test_nothing_in_between_is_in_the_way_and_nothing_strikes_back():
    table = facing({"d3": "imp"}, {"d4": "imp", "d5": "imp"}, imp=creature(4, defense_range=0))
    table.fight("d3 at d5")
    assert damage(table) == {"d5": 4}


def test_damage_adds_up_within_a_turn_and_heals_as_it_ends():
    table = facing({"a2": "imp", "b2": "imp", "c2": "imp"}, {"d7": "imp"}, imp=creature(2, 6))
    entry = table.fight("a2 at d7", "b2 at d7")
    assert deeds(entry, "damaged") == [
        "The imp on d7 takes 2 damage against a defense of 6.",
        "The imp on d7 takes 2 damage, 4 in all, against a defense of 6.",
    ]
    table.end()
    assert damage(table) == {}
    table.turn()
    (*_, battle) = table.fight("a2 at d7", "b2 at d7", "c2 at d7")["events"]
    assert battle["slain"] == [{"template": "imp", "owner": "bob"}] and "d7" not in table.field


def test_an_attack_lapses_if_its_target_has_died_even_when_it_is_blocked():
    table = facing({"a2": "imp", "b2": "imp"}, {"d7": "imp", "e7": "imp"}, imp=creature(5))
    entry = table.fight("a2 at d7", "b2 at d7", blockers=["e7 against b2"])
    assert deeds(entry, "lapsed") == [
        "The imp on d7 is dead, so the attack of the imp on b2 lapses."
    ]
    assert (damage(table), "e7" in table.field) == ({}, True)


def test_an_attack_lapses_if_its_attacker_has_died():
    blast = "blast: {on: dying, effects: {each: it, in: enemies, do: {die: it}}}"
    pieces = {"imp": creature(5), "keg": creature(triggers=blast)}
    table = facing({"a2": "imp", "b2": "imp"}, {"d7": "keg"}, **pieces)
    entry = table.fight("a2 at d7", "b2 at player")
    assert deeds(entry, "lapsed") == ["The imp on b2 is dead, so its attack lapses."]
    assert (table.field, table.life) == ({}, (20, 20))


@pytest.mark.parametrize(("order", "life"), [((0, 1), 15), ((1, 0), 20)])
def test_the_order_decides_whether_a_blocker_lives_to_block(order, life):
    table = facing({"a2": "imp", "b2": "imp"}, {"d7": "imp"}, imp=creature(5))
    attacks = ["a2 at d7", "b2 at player"]
    table.fight(*(attacks[place] for place in order), blockers=["d7 against b2"])
    assert (table.life, "d7" in table.field) == ((20, life), False)


def test_a_blocker_takes_the_whole_attack_in_its_targets_place():
    pieces = {"imp": creature(), "giant": creature(19)}
    table = facing(
        {"a2": "giant", "b2": "giant"}, dict.fromkeys(["c7", "d7", "e7"], "imp"), **pieces
    )
    table.fight("a2 at player", "b2 at e7", blockers=["c7 against a2", "d7 against b2"])
    assert (sorted(table.field), table.life) == (["a2", "b2", "e7"], (20, 20))


@pytest.mark.parametrize(
    ("square", "target", "reaches"),
    [
        *(("a6", "player", True), ("a8", "player", True), ("a5", "player", False)),
        *(("b5", "d7", True), ("a7", "d7", False)),
    ],
)
def test_a_blocker_needs_the_target_within_its_defense_range(square, target, reaches):
    pieces = {"imp": creature(1, defense_range=0), "wall": creature(defense_range=2)}
    table = facing({"a4": "imp"}, {square: "wall", "d7": "imp"}, **pieces)
    table.begin(attack=f"a4 at {target}")
    assert table.waiting_for("block") == reaches
    if reaches:
        table.block(f"{square} against a4")
    assert (damage(table).get(square) == 1) == reaches


def test_a_defender_may_let_every_attack_through():
    table = facing({"a2": "imp"}, {"d7": "imp"}, imp=creature(3))
    table.begin(attack="a2 at player")
    assert (table.life, table.state["attacks"]) == (
        (20, 20),
        [{"attacker": "a2", "target": "player"}],
    )
    table.block()
    assert (table.life, table.state["attacks"]) == ((20, 17), [])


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
    table = duel(one=creature(1), two=creature(2), four=creature(4))
    table.turn("one on a2", "two on b2", "four on c2")
    table.turn("one on c7", "one on d7", "one on e7", guard=guard)
    entry = table.begin(attack=["a2 at e7", "b2 at player", "c2 at player"])
    assert kinds(entry)[-1] == "battle-fought"
    assert (damage(table), table.life) == (hurt, (20, life))


def test_standing_blockers_follow_their_pieces_and_stay_until_ask():
    table = duel(imp=creature(4))
    table.turn("imp on a2")
    table.turn("imp on c7", "imp on d7", guard="d7")
    table.turn()
    table.turn(march="d7 to d6")
    assert table.state["sides"]["bob"]["guard"] == ["d6"]
    for guard in ([], "ask"):
        table.begin(attack="a2 at player")
        assert (table.life, table.field["d6"]["damage"]) == ((20, 20), 4)
        table.end()
        table.turn(guard=guard)
    table.begin(attack="a2 at player")
    assert table.waiting == ("bob", "block")


def mirrored(**pieces):
    """bob has the original's mirror on d7, and it is alice's turn."""
    table = duel(MIRROR, **pieces).lay(bob=[f"{FILLER} on h8"]).lay()
    return table.lay(bob=[f"{MIRROR} on d7"])


@pytest.mark.parametrize(("power", "left"), [(4, {"d7": 0, "a1": 4}), (5, {"a1": 0})])
@pytest.mark.parametrize("target", ["d7", "player"])
def test_the_mirror_reflects_what_is_under_its_defense_and_else_dies(power, left, target):
    table = mirrored(imp=creature(power, 9))
    blockers = ["d7 against a1"] * (target == "player")
    table.fight(f"a1 at {target}", place="imp on a1", blockers=blockers)
    found = {square: piece["damage"] for square, piece in table.field.items() if square != "h8"}
    assert (found, table.life) == (left, (20, 20))


def test_small_attacks_never_add_up_on_a_mirror_and_can_kill_their_makers():
    table = mirrored(imp=creature(4, 4))
    table.fight("a1 at d7", "b1 at d7", place=["imp on a1", "imp on b1"])
    assert (sorted(table.field), damage(table)) == (["d7", "h8"], {})


def test_a_reflected_spell_does_not_hurt_its_caster():
    table = mirrored(bolt=spell(4))
    (*_, battle) = table.fight("a1 at d7", place="bolt on a1")["events"]
    assert (sorted(table.field), table.life, battle["slain"]) == (["d7", "h8"], (20, 20), [])


def test_a_reflected_attack_sets_off_the_attackers_own_defenses():
    shrug = "shrug: {on: attacked, while: foe.kind == artifact, effects: {lose: {power: 1}}}"
    table = mirrored(imp=creature(4, triggers=shrug))
    table.fight("a1 at d7", place="imp on a1")
    assert damage(table) == {"a1": 3}


def test_between_two_mirrors_an_attack_fades_after_eight_reflections():
    table = facing({"a2": "glass"}, {"d7": "glass"}, glass=creature(3, triggers=REFLECTING))
    entry = table.fight("a2 at d7")
    assert deeds(entry, "reflected") == 4 * [
        "The attack goes back at the glass on a2.",
        "The attack goes back at the glass on d7.",
    ]
    assert deeds(entry)[-1] == "The attack has been reflected 8 times, and fades."
    assert (damage(table), len(table.field)) == ({}, 2)


def test_an_attack_that_has_begun_outlives_its_attacker():
    dive = "dive: {on: attacking, effects: {die: this}}"
    pieces = {"moth": creature(3, triggers=dive), "glass": creature(triggers=REFLECTING)}
    table = facing({"a2": "moth", "b2": "moth"}, {"d7": "glass"}, **pieces)
    table.fight("a2 at player", "b2 at d7")
    assert (list(table.field), damage(table), table.life) == (["d7"], {}, (20, 17))


def test_a_spell_is_gone_after_the_battle_even_if_its_attack_lapsed():
    table = duel(bolt=spell(5), imp=creature()).lay(bob=["imp on d7"])
    table.fight("a1 at d7", "b1 at d7", place=["bolt on a1", "bolt on b1"])
    assert (table.field, table.state["sides"]["alice"]["cards"]["bolt"]) == ({}, 2)
