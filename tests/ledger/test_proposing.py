"""Proposing, applying and deleting a Change that has only prose."""

import pytest

PROPOSE = "player: carol\nmove: propose\ntitle: Costly graves\ntext: Looting costs 2 Turns."


def slab(game):
    return [(change["id"], change["title"]) for change in game.state["slab"]]


def test_ruling_22_anyone_may_propose_and_the_slab_outlasts_rounds(game):
    before = game.it_lives
    game.play(PROPOSE)
    game.play(PROPOSE + "\ngame: It Lives!")
    assert game.it_lives == before
    game.play("player: mary\nmove: end-round")
    assert slab(game) == [("c1", "Costly graves"), ("c2", "Costly graves")]


def test_ruling_23_an_applied_prose_change_becomes_a_marked_rule(game):
    game.play(PROPOSE)
    assert "c1" not in game.rulebook.rules
    game.play("player: mary\nmove: apply\nchange: C1")
    assert game.rulebook.rules["c1"].text == "Looting costs 2 Turns."
    assert game.it_lives["marked"] == [{"kind": "rule", "name": "c1"}]
    assert slab(game) == []


def test_ruling_24_a_marked_rule_is_ignored(game):
    game.play(PROPOSE)
    game.play("player: mary\nmove: apply\nchange: c1")
    game.play("player: alice\nmove: loot")
    assert game.player("alice")["turns"] == 5


def test_ruling_23_a_deleted_change_makes_no_rule_and_its_id_is_not_reused(game):
    game.play(PROPOSE)
    game.play("player: mary\nmove: delete\nchange: c1")
    game.play(PROPOSE)
    assert (slab(game), "c1" in game.rulebook.rules) == ([("c2", "Costly graves")], False)


@pytest.mark.parametrize("move", ["apply", "delete"])
def test_only_a_pending_change_can_be_decided(game, move):
    game.refuse(f"player: mary\nmove: {move}\nchange: c1", "no-such-change")
    game.play(PROPOSE)
    game.play(f"player: mary\nmove: {move}\nchange: c1")
    entry = game.refuse("player: mary\nmove: apply\nchange: c1", "no-such-change")
    assert "on Nday 0" in entry["reason"]
