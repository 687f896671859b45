"""Attacks, initiative, Blows and sacking (rulings 16 and 17)."""

import pytest

from support.game import STORMY

ATTACK = "player: alice\nmove: attack\ntarget: bob"
# Dice as (sides, values): for initiative, for the Roll to aim, and for the Roll to strike.
ALICE_FIRST, BOB_FIRST = (2, 1), (2, 2)
AIMED, UNAIMED = (20, range(1, 6)), (20, range(6, 21))
BREAKS, FAILS = (20, range(1, 14)), (20, range(14, 21))


def blows(entry):
    return [event for event in entry["events"] if event["kind"] == "blow-struck"]


def strikers(entry):
    return [blow["player"] for blow in blows(entry)]


@pytest.mark.parametrize(("die", "first"), [(ALICE_FIRST, "alice"), (BOB_FIRST, "bob")])
def test_ruling_16_a_full_tie_for_initiative_takes_a_die_of_two(game, die, first):
    entry = game.play(ATTACK, [die])
    assert [cast["sides"] for cast in entry["dice"]] == [2, 20, 6, 20, 20, 6, 20]
    assert strikers(entry)[0] == first
    assert [blow["dice"] for blow in blows(entry)] == [[1, 2, 3], [4, 5, 6]]
    assert (game.player("alice")["turns"], game.player("bob")["turns"]) == (5, 6)


def test_initiative_goes_to_speed_before_intelligence(game):
    game.fit("alice", ("p1", "napoleon's head"))
    game.fit("bob", ("p11", "left leg"))
    entry = game.play(ATTACK)
    assert (strikers(entry), len(entry["dice"])) == (["bob", "alice"], 6)


def test_initiative_goes_to_intelligence_at_equal_speed(game):
    game.fit("bob", ("p8", "assassin's arm"))
    entry = game.play(ATTACK)
    assert (strikers(entry), len(entry["dice"])) == (["bob", "alice"], 6)


@pytest.mark.parametrize(("d20", "broken"), [(13, ["p10"]), (14, [])])
def test_a_blow_breaks_on_half_of_muscle_speed_and_dreadfulness(game, d20, broken):
    game.play(ATTACK, [ALICE_FIRST, UNAIMED, (6, 4), (20, d20)])
    assert game.broken("bob") == broken


def test_ruling_16_an_aimed_blow_picks_among_the_unbroken_parts(game):
    game.decree("bob", "break: [p8, p11]")
    game.play(ATTACK, [AIMED, (4, 2), BREAKS])
    assert game.broken("bob") == ["p8", "p9", "p11"]


def test_ruling_16_an_unaimed_blow_may_hit_a_broken_part(game):
    game.decree("bob", "break: [p8, p11]")
    entry = game.play(ATTACK, [UNAIMED, (6, 2), BREAKS])
    assert game.broken("bob") == ["p8", "p11"]
    assert "Broken already" in entry["sentence"]


def test_ruling_16_the_last_unbroken_part_is_still_picked_by_a_die(game):
    game.decree("bob", "break: [p7, p8, p9, p10, p11]")
    entry = game.play(ATTACK, [AIMED, (1, 1), FAILS])
    assert blows(entry)[0]["part"]["id"] == "p12"


def test_ruling_16_with_no_unbroken_part_an_aimed_blow_picks_among_all(game):
    game.kill("bob")
    game.new_day(STORMY)
    entry = game.play(ATTACK, [AIMED, (6, 6)])
    assert (strikers(entry), game.status("bob")) == (["alice", "bob"], "alive")


def test_ruling_17_the_second_blow_uses_the_figures_that_the_first_left(game):
    entry = game.play(ATTACK, [ALICE_FIRST, UNAIMED, (6, 2), BREAKS])
    assert [blow["strike"]["needed"] for blow in blows(entry)] == [13, 11]


def test_ruling_17_an_incapacitated_creature_strikes_back(game):
    entry = game.play(ATTACK, [ALICE_FIRST, UNAIMED, (6, 1), BREAKS, UNAIMED, (6, 3), BREAKS])
    assert (game.status("bob"), game.broken("alice")) == ("incapacitated", ["p3"])
    assert blows(entry)[1]["aim"]["needed"] == 0


def test_ruling_17_a_dead_creature_does_not_strike_back_and_is_not_yet_sacked(game):
    game.decree("bob", "break: [p7, p8, p9, p10, p11]")
    entry = game.play(ATTACK, [AIMED, (1, 1), BREAKS])
    assert (strikers(entry), game.status("bob")) == (["alice"], "dead")
    assert game.player("alice")["heirlooms"] == 1


def test_an_attack_on_a_dead_creature_takes_the_gold_and_heirlooms_and_the_lab(game):
    game.decree("bob", "set: {gold: 35, heirlooms: 2}\ngrant: wheel")
    game.play("player: bob\nmove: sell\npart: wheel\nprice: 5")
    game.kill("bob")
    entry = game.play(ATTACK)
    alice = game.player("alice")
    assert (alice["gold"], alice["heirlooms"], alice["sacked"], alice["spares"]) == (135, 3, 1, [])
    assert (list(game.it_lives["players"]), game.it_lives["market"], entry["dice"]) == (
        ["alice"],
        [],
        [],
    )


def test_two_creatures_of_one_name_are_told_apart(game):
    game.play("player: alice\nmove: name-creature\nname: bob's Creature")
    assert game.play(ATTACK)["sentence"].count("; bob's Creature ") == 2
