"""What rules, Weathers and specials do: bonuses, permits and occasions."""

import pytest

from support.added_move import ATTACK, X, gold
from support.game import FOUND, STORMY, Game, proposal


def test_effects_with_once_play_first_and_their_subject_is_fate(game):
    game.change("""
        - {add rule: interest, on: new-day, effects: {gain: {gold: gold / 10}}}
        - add rule: windfall
          on: new-day
          once: yes
          effects: {pick: heir, in: players, do: {gain: {heir.gold: 100}}}
    """)
    entry = game.play("player: mary\nmove: new-day", [(2, 2)])
    assert "Fate drew bob by lot; bob gained 100 Gold" in entry["sentence"]
    assert (gold(game), gold(game, "bob"), entry["dice"][0]["purpose"]) == (110, 220, "the heir")


def test_a_weather_that_replaces_itself_still_acts_on_every_player_and_keeps_its_spelling(game):
    game.change("- {add weather: Witch's Moon, effects: [gain: {gold: 1}, weather: sunny]}")
    assert "the Weather was Witch's Moon" in game.new_day([(4, 4)])["sentence"]
    assert (gold(game), gold(game, "bob"), game.it_lives["weather"]) == (101, 101, "sunny")


def test_a_rule_sees_a_moves_target_and_a_word_in_quotes_may_be_any_name(game):
    game.change("""
        - add weather: dead
        - {add rule: gloom, while: weather == "dead", bonus: {speed: 1}}
        - {add rule: pity, on: move, effects: {gain: {target.gold: 5}}}
    """)
    game.new_day([(4, 4)])
    assert game.figures("alice")[2] == 10
    game.play("player: alice\nmove: intimidate")
    game.play(ATTACK)
    assert (gold(game), gold(game, "bob")) == (100, 105)


def test_a_lower_limit_on_torches_destroys_a_lab_at_once(game):
    game.decree("bob", "set: {torches: 8}")
    game.change(
        "- {alter rule: lit torches, effects: {if: torches >= 8, then: {destroy-lab: player}}}"
    )
    assert list(game.it_lives["players"]) == ["alice"]


def test_the_built_in_rules_follow_their_keys(game):
    game.change("""
        - {alter rule: bodyparts, types: [head, arm, torso, leg, tail]}
        - {add template: forked tail, type: tail, figures: {speed: 1}}
        - {alter rule: creatures, body: [abnormal head, Forked Tail]}
        - {alter rule: rolls, die: 6}
        - {alter rule: gaining-bodyparts, rarest: 12}
        - {alter rule: attacks, spoils: turns}
        - {alter rule: initiative, scores: 0 - speed}
    """)
    game.join("carol")
    assert game.figures("carol") == (2, 7, 1, 1)
    assert game.play("player: alice\nmove: loot")["dice"][0]["sides"] == 12
    entry = game.play("player: alice\nmove: attack\ntarget: carol", [(6, range(7))])
    assert "carol's Creature won initiative" in entry["sentence"]
    game.kill("bob")
    game.decree("alice", f"mend: [{', '.join(game.broken('alice'))}]")
    game.play(ATTACK)
    assert (game.player("alice")["turns"], gold(game)) == (9, 100)


def test_a_bonus_can_depend_on_the_player_and_on_who_attacks(game):
    game.change("""
        - {add rule: panic, bonus: {dreadfulness: torches / 2}}
        - {add rule: charge, while: attacking, bonus: {speed: 1}}
    """)
    game.decree("alice", "set: {torches: 5}")
    assert (game.figures("alice")[1:3], game.figures("bob")[1:3]) == ((9, 9), (7, 9))
    entry = game.play("player: bob\nmove: attack\ntarget: alice")
    assert "bob's Creature won initiative" in entry["sentence"] and len(entry["dice"]) <= 6


def test_a_weather_can_permit_a_move(game):
    game.change("- add move: x\n- {alter weather: stormy, permits: x}")
    game.refuse(X, "not-permitted")
    game.new_day(STORMY)
    game.play(X)
    for marked in ("weather stormy", "rule weather"):
        game.mark(marked)
        assert '"unmark"' in game.refuse(X, "not-permitted")["reason"]
        game.mark(marked, "unmark")


def test_a_marked_rule_restricts_no_move(game):
    game.change("- {add rule: curfew, while: gold > 500, permits: loot}")
    assert "part" not in game.refuse("player: alice\nmove: loot", "not-permitted")["reason"]
    game.mark("curfew")
    game.play("player: alice\nmove: loot")


OCCASIONS = {
    "join": ["player: dave\nmove: join"],
    "start-round": [
        "player: mary\nmove: end-round",
        "player: alice\nmove: join",
        "player: mary\nmove: start-round\nwin: dead",
    ],
    "weather": ["player: mary\nmove: new-day"],
    "move": ["player: alice\nmove: intimidate"],
    "discard": ["player: alice\nmove: tinker\nremove: p5\nattach: wheel"],
    "sack": [ATTACK],
    "lose": [ATTACK],
    "change of rules": ["player: mary\nmove: mark\nrule: wire"],
    "change of turns": ["player: alice\nmove: intimidate"],
    "change of gold": ["player: mary\nmove: decree\nreason: x\ntarget: alice\ngain: {gold: 1}"],
}


@pytest.mark.parametrize("occasion", OCCASIONS)
def test_a_move_waits_for_the_dice_of_a_rule_that_it_sets_off(occasion):
    game = Game(FOUND)
    game.start()
    game.join("alice", "bob")
    game.decree("alice", "grant: wheel")
    game.kill("bob")
    game.play(proposal(f"- {{add rule: x, on: {occasion}, effects: {{cast: 7, as: n}}}}"))
    *first, last = ["player: mary\nmove: apply\nchange: c1", *OCCASIONS[occasion]]
    for text in first:
        game.settle(text)
    assert game.send(last)["code"] == "needs-dice"
    game.roll()
    assert 7 in [die["sides"] for die in game.log[-2]["dice"]]


def test_a_move_that_waits_behind_an_apply_plays_by_the_new_rules():
    game = Game(FOUND)
    game.start()
    game.join("alice")
    game.send("player: alice\nmove: loot")
    game.send(proposal("- {add move: x, effects: {gain: {gold: 7}}}"))
    game.send("player: mary\nmove: apply\nchange: c1")
    assert game.send(X)["code"] == "queued"
    game.roll()
    assert gold(game) == 107
