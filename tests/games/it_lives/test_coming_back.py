"""Leaving or losing gains nothing, and is no escape from a sacking (rulings 26 and 27)."""

import pytest

from support.game import OPEN_2, STORMY, Game

NINE_TORCHES = "set: {torches: 9}"


@pytest.fixture
def game():
    """An edition 2 Round, in which alice and bob joined yesterday."""
    game = Game(OPEN_2)
    game.start()
    game.join("alice", "bob")
    game.new_day()
    return game


def move_text(login, move):
    return f"player: {login}\nmove: {move}"


def holdings(game, login):
    return tuple(game.player(login)[name] for name in ("turns", "gold", "heirlooms", "torches"))


def test_a_leaver_comes_back_with_the_attributes_and_damage_that_they_left_with(game):
    game.decree("bob", "set: {turns: 1, gold: 7, heirlooms: 0, torches: 5}\nbreak: [p7, p12]")
    game.play(move_text("bob", "leave"))
    entry = game.play(move_text("bob", "join"))
    assert holdings(game, "bob") == (1, 7, 0, 5)
    assert game.broken("bob") == [game.body("bob")[0], game.body("bob")[5]]
    assert "came back with 7 Gold, 1 Turn" in entry["sentence"]


def test_leaving_keeps_no_riches_and_time_away_brings_no_turns(game):
    game.decree("bob", "set: {turns: 20, gold: 500, heirlooms: 3, torches: 5}")
    game.decree("alice", "set: {turns: 0}")
    for login in ("alice", "bob"):
        game.play(move_text(login, "leave"))
    game.new_day(), game.new_day()
    game.join("alice", "bob")
    assert (holdings(game, "alice"), holdings(game, "bob")) == ((0, 100, 1, 0), (6, 100, 1, 3))


def test_burning_ones_own_lab_is_no_fresh_start(game):
    game.decree("bob", "set: {turns: 1, gold: 0, torches: 9}\nbreak: p8")
    game.play(move_text("bob", "loot"))
    game.join("bob")
    assert holdings(game, "bob") == (0, 0, 1, 9) and len(game.broken("bob")) == 1


def test_a_sacked_player_gets_a_whole_creature_but_no_spoils_to_lose_again(game):
    game.decree("bob", "set: {turns: 2}")
    for _ in range(2):
        game.kill("bob")
        game.play(move_text("alice", "attack\ntarget: bob"))
        game.new_day()
        game.join("bob")
        assert holdings(game, "bob") == (2, 0, 0, 0) and game.broken("bob") == []
    assert holdings(game, "alice")[1:3] == (200, 2)


def test_what_a_change_adds_is_not_refilled_by_coming_back(game):
    game.change("""
        - {add attribute: mana, default: 5}
        - {add rule: welcome, on: join, effects: {gain: {gold: 50, turns: 3}}}""")
    game.decree("bob", "set: {mana: 1, gold: 10, turns: 0}")
    game.play(move_text("bob", "leave"))
    game.join("bob", "carol")
    assert holdings(game, "bob")[:2] == (0, 10) and game.player("bob")["mana"] == 1
    assert holdings(game, "carol")[:2] == (9, 150)


@pytest.mark.parametrize("reset", ["end-round", "mark\nrule: coming-back"])
def test_a_new_round_or_a_mark_gives_a_fresh_start(game, reset):
    game.decree("bob", "set: {turns: 0, gold: 0}\nbreak: p7")
    game.play(move_text("bob", "leave"))
    game.play(move_text("mary", reset))
    game.join("bob")
    assert holdings(game, "bob") == (6, 100, 1, 0) and game.broken("bob") == []


def test_the_owner_of_a_dead_creature_leaves_only_after_a_whole_nday(game):
    game.kill("bob")
    for _ in range(2):
        assert "until Nday 3" in game.refuse(move_text("bob", "leave"), "spoils-at-stake")["reason"]
        game.new_day()
    game.play(move_text("bob", "leave"))
    assert "bob" not in game.it_lives["players"]


def test_a_storm_that_revives_the_creature_is_no_escape(game):
    game.kill("bob")
    for weather in (STORMY, [(3, 1)]):
        game.new_day(weather)
        game.refuse(move_text("bob", "leave"), "spoils-at-stake")
    game.new_day()
    game.play(move_text("bob", "leave"))


def test_the_spoils_cannot_be_passed_to_a_friend_or_wired_until_a_repair(game):
    game.decree("alice", "grant: wheel")
    game.decree("bob", "grant: wheel\nset: {gold: 300}")
    game.play(move_text("alice", "sell\npart: wheel\nprice: 100"))
    game.kill("bob")
    game.refuse(move_text("bob", "buy\npart: wheel\nprice: 100"), "spoils-at-stake")
    game.refuse(move_text("bob", "wire"), "spoils-at-stake")
    game.play(move_text("bob", "tinker\nremove: wooden leg\nattach: wheel"))
    game.play(move_text("bob", "wire"))


@pytest.mark.parametrize("escape", ["loot", "flee"])
@pytest.mark.parametrize("is_sacked", [True, False])
def test_leaving_or_losing_through_an_effect_waits_for_the_sacking(game, escape, is_sacked):
    game.change("- {add move: flee, effects: {if: gold > 0, then: {leave: player}}}")
    game.decree("bob", NINE_TORCHES)
    game.kill("bob")
    game.play(move_text("bob", escape))
    game.new_day()
    assert game.player("bob")["going"] == {"loot": "lost", "flee": "left"}[escape]
    for move in ("loot", "join"):
        game.refuse(move_text("bob", move), "spoils-at-stake")
    game.play(move_text("alice", "attack\ntarget: bob")) if is_sacked else game.new_day()
    assert list(game.it_lives["players"]) == ["alice"]
    assert game.player("alice")["gold"] == (200 if is_sacked else 100)


def test_a_player_who_has_lost_cannot_win_while_their_lab_waits(game):
    game.play(move_text("mary", "end-round"))
    game.start("ndays >= 1")
    game.join("alice", "bob")
    game.decree("bob", NINE_TORCHES)
    game.kill("bob")
    game.play(move_text("bob", "loot"))
    game.new_day()
    assert game.it_lives["rounds"][-1]["winners"] == ["alice"]
