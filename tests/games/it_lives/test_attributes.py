"""Attributes that a Change adds or alters: a player's, a Creature's and the game's."""

from support.added_move import X, add_move_x, gold


def test_an_attribute_with_no_default_starts_as_near_0_as_it_can(game):
    game.change("- {add attribute: rank, min: 1}\n- {add attribute: debt, min: -9, max: -2}")
    assert (game.player("alice")["rank"], game.player("alice")["debt"]) == (1, -2)
    game.decree("alice", "set: {debt: -5}")
    assert game.player("alice")["debt"] == -5


def test_a_creatures_minimum_applies_to_the_sum_and_not_to_each_part(game):
    game.change("- {alter attribute: speed, min: 2}")
    game.kill("bob")
    assert (game.figures("alice")[2], game.figures("bob")[2]) == (9, 2)


def test_the_history_does_not_describe_game_attributes_as_players(game):
    game.change("".join(f"- {{add attribute: {name}, of: game}}\n" for name in "abcde"))
    entry = add_move_x(game, "{gain: {a: 1, b: 1, c: 1, d: 1, e: 1}}").play(X)
    assert entry["sentence"].endswith("A, B, C, D and E rose to 1.")


def test_a_game_attribute_can_be_decreed_clamped_used_to_win_and_reset(game):
    game.change("- {add attribute: doom, of: game, default: 2, max: 9}")
    entry = game.play("player: mary\nmove: decree\nreason: x\ngain: {doom: 50}")
    assert entry["sentence"].endswith("Doom rose to 9.")
    game.change("- {alter attribute: doom, max: 5}")
    assert game.it_lives["attributes"] == {"doom": 5} and "doom" not in game.player("alice")
    game.play("player: mary\nmove: end-round")
    assert game.it_lives["attributes"] == {"doom": 2}
    game.join("alice")
    game.start("doom == 2")
    assert game.it_lives["rounds"][-1]["winners"] == ["alice"]


def test_a_narrower_range_stops_players_at_its_edge_and_a_cost_respects_the_minimum(game):
    entry = game.change("""
        - {alter attribute: turns, max: 4, default: 4}
        - {alter attribute: gold, min: -150}
    """)
    assert entry["sentence"].endswith("alice and bob lost 2 Turns.")
    game.play("player: alice\nmove: wire")
    assert gold(game) == -100
    assert "below -150" in game.refuse("player: alice\nmove: wire", "cannot-pay")["reason"]


def test_a_creatures_new_attribute_is_the_sum_of_its_parts_and_incapacitates_only_if_vital(game):
    game.change("- {add attribute: charm, of: creature, max: 20}")
    assert (game.player("alice")["creature"]["charm"], game.status("alice")) == (0, "alive")
    game.change("- {alter attribute: charm, vital: yes}")
    assert game.status("alice") == "incapacitated"
    game.change("""
        - {alter attribute: charm, default: 1}
        - {alter template: wooden leg, figures: {charm: 3}}
    """)
    assert game.player("alice")["creature"]["charm"] == 10
