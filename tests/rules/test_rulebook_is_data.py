"""Another rulebook gives another game, with no Python."""

import copy
from functools import partial

import pytest

from itlives import pipeline
from itlives.games.it_lives.game import ItLives
from itlives.language.refusal import Refusal
from itlives.reading import documents
from support.game import Game


def edited(edits):
    def merge(into, more):
        for key, value in more.items():
            if isinstance(value, dict) and isinstance(into.get(key), dict):
                merge(into[key], value)
            else:
                into[key] = value

    rulebook = copy.deepcopy(pipeline.starters()[0].args[0])
    merge(rulebook, next(documents.items(edits)).node)
    return rulebook


def under(edits):
    game = Game(starters=[partial(ItLives, edited(edits))])
    game.start()
    game.join("alice", "bob")
    return game


def test_costs_ranges_and_rewards():
    game = under("""
        attributes: {turns: {max: 30, default: 30}}
        moves: {loot: {cost: {turns: 2}}}
        rules: {winning: {effects: [gain: {points: 20}]}}
    """)
    game.play("player: alice\nmove: loot")
    assert game.player("alice")["turns"] == 28
    game.play("player: mary\nmove: end-round\nwinners: alice")
    assert game.points("alice") == 29


def test_a_new_move_a_new_attribute_and_a_daily_rule():
    game = under("""
        attributes: {infamy: {title: Infamy, max: 3}}
        moves:
          steal:
            title: Pick a Pocket
            keys: {target: {is: player, text: the victim}}
            effects:
              - gain: {gold: target.gold / 10}
              - lose: {target.gold: target.gold / 10}
              - if: gold > 110
                then: [gain: {infamy: 5}]
                else: [gain: {infamy: 1}]
        rules:
          rents:
            title: Rents
            text: Heirlooms pay.
            on: new-day
            effects: [gain: {gold: 5 * heirlooms}]
    """)
    game.play("player: alice\nmove: pick a pocket\ntarget: bob")
    assert game.player("alice")["infamy"] == 1
    game.play("player: alice\nmove: steal\ntarget: bob\nonly-if: infamy == 1")
    game.new_day()
    assert (game.player("alice")["gold"], game.player("bob")["gold"]) == (124, 86)
    assert game.player("alice")["infamy"] == 3


def test_a_special_for_fights_a_new_weather_and_another_blow():
    game = under("""
        templates:
          saw arm:
            type: arm
            special:
              text: Made for timber.
              while: opponent.wearing("wooden leg") > 0
              bonus: {muscle: 5}
        weather: {foggy: {text: Thick., bonus: {intelligence: -1}}}
        rules: {blows: {formulas: {strike: muscle}}}
    """)
    game.fit("alice", ("p2", "saw arm"))
    game.new_day([(4, 4)])
    assert game.figures("alice") == (6, 7, 9, 4)
    entry = game.play("player: alice\nmove: attack\ntarget: bob", [(2, 1)])
    blow = next(event for event in entry["events"] if event["kind"] == "blow")
    assert blow["strike"]["needed"] == 11


def test_a_fault_deep_in_a_rulebook_is_found_by_its_place():
    with pytest.raises(Refusal) as raised:
        faulty = edited("moves: {wire: {effects: [{if: gold > 1, then: [gian: {points: 1}]}]}}")
        ItLives(faulty, {})
    assert raised.value.at == ("moves", "wire", "effects", 0, "then", 0)
    assert 'Did you mean "gain"?' in raised.value.reason
