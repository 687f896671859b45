"""Details of the rules that ordinary play rarely shows."""

import pytest

from support.game import STORMY

LOOT = "player: alice\nmove: loot"
ATTACK = "player: alice\nmove: attack\ntarget: bob"


def test_ruling_3_a_move_of_another_subgame_can_win_a_round(lobby):
    lobby.start("shillings < 1000")
    lobby.join("alice", "bob")
    lobby.play("player: mary\ngame: lottery\nmove: open-draw\nprice: 1")
    lobby.play("player: bob\ngame: lottery\nmove: buy-tickets\nprice: 1")
    assert lobby.it_lives["rounds"][0]["winners"] == ["bob"]


def test_a_formula_can_win_a_round_that_also_has_a_win_text(lobby):
    lobby.play("player: mary\nmove: start-round\nwin: sacked >= 1\nwin-text: Or the best name")
    lobby.join("alice", "bob")
    lobby.kill("bob")
    lobby.play(ATTACK)
    assert lobby.state["accounts"]["alice"]["titles"] == ["Mad Doctor"]


def test_ruling_2_a_loser_keeps_their_points_and_comes_back_afresh_on_the_next_nday(game):
    game.kill("bob")
    game.play(ATTACK)
    game.decree("alice", "set: {torches: 10}")
    game.refuse("player: alice\nmove: join", "joined-today")
    game.new_day()
    game.join("alice")
    alice = game.player("alice")
    assert [alice[name] for name in ("sacked", "heirlooms", "gold", "torches")] == [0, 1, 100, 0]
    assert game.points("alice") == 8


def test_ruling_5_every_player_gains_the_turn(game):
    game.new_day()
    assert [player["turns"] for player in game.it_lives["players"].values()] == [7, 7]


def test_ruling_6_gold_and_heirlooms_stop_at_0(game):
    game.decree("alice", "lose: {gold: 101, heirlooms: 2}")
    assert (game.player("alice")["gold"], game.player("alice")["heirlooms"]) == (0, 0)


def test_ruling_10_muscle_dreadfulness_and_intelligence_stop_at_20(game):
    arms = [(part_id, "hairy gorilla arm") for part_id in ("p2", "p3")]
    game.fit("alice", ("p1", "napoleon's head"), *arms)
    game.new_day(STORMY)
    assert game.figures("alice") == (20, 20, 11, 20)


def test_figures_go_above_20_once_their_maximum_is_raised(game):
    game.change("- {alter attribute: speed, max: 99}\n- {alter attribute: intelligence, max: 99}")
    game.fit("alice", ("p1", "napoleon's head"), ("p5", "wheel"), ("p6", "wheel"))
    assert game.figures("alice")[2:] == (1 + 10 + 10 + 4, 20 - 4)


@pytest.mark.parametrize(
    ("swaps", "broken", "figures"),
    [
        ([("p4", "rotting torso")], "[p2, p3]", (0, 12, 8, 5)),
        ([("p5", "wheel")], "[p4, p6]", (10, 0, 10, 5)),
    ],
)
def test_no_muscle_or_no_dreadfulness_incapacitates(game, swaps, broken, figures):
    game.fit("alice", *swaps)
    game.decree("alice", f"break: {broken}")
    assert (game.figures("alice"), game.status("alice")) == (figures, "incapacitated")


def test_ruling_11_a_pair_is_the_same_the_other_way_round(game):
    arms, legs = ("right arm", "left arm"), ("right leg", "left leg")
    game.fit("alice", *zip(("p2", "p3", "p5", "p6"), (*arms, *legs), strict=True))
    assert game.figures("alice") == (15, 5, 15, 5)


def test_ruling_11_two_right_arms_or_two_left_legs_are_no_pair(game):
    parts = ["right arm", "right arm", "left leg", "left leg"]
    game.fit("alice", *zip(("p2", "p3", "p5", "p6"), parts, strict=True))
    assert game.figures("alice") == (13, 5, 13, 5)


def test_ruling_15_a_template_is_a_common_torso_unless_it_says_otherwise(game):
    game.change("- {add template: barrel}")
    game.play(LOOT, [(10, 1), (5, 5)])
    game.play("player: alice\nmove: tinker\nremove: pitiful torso\nattach: barrel")
    assert game.figures("alice") == (10, 2, 8, 5)


def test_ruling_15_the_first_die_leaves_out_a_rarity_number_with_nothing_below_it(game):
    for common in ("not-so-bright head", "puny arm", "pitiful torso", "wooden leg"):
        game.mark(common)
    game.play(LOOT, [(8, 1), (5, 3)])
    assert game.spares("alice") == [("p13", "lean torso")]


def test_fomenting_and_intimidating_go_by_the_figures_of_the_moment_rounded_down(game):
    game.new_day(STORMY)
    game.play("player: alice\nmove: foment\ntarget: bob", [(20, 7)])
    game.decree("alice", "set: {torches: 9}")
    game.play("player: alice\nmove: intimidate")
    assert (game.player("alice")["torches"], game.player("bob")["torches"]) == (0, 7 // 4)


def test_an_attack_lights_no_torch_and_cancelling_takes_no_turn(game):
    game.decree("alice", "grant: wheel")
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 1")
    game.play("player: alice\nmove: cancel\npart: wheel")
    game.play(ATTACK)
    assert [game.player("alice")[name] for name in ("turns", "torches", "gold")] == [5, 0, 100]


def test_ruling_23_only_the_shelley_marks_a_rule(game):
    game.refuse("player: alice\nmove: mark\nrule: loot", "not-the-shelley")
