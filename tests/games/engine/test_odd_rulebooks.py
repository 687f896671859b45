"""Accepted rulebooks that are odd in some way still play, and can be shown."""

import pytest

from support.added_games import Nomic, new_game, proposing
from support.browser_engine import forms_of
from support.game import FOUND_2


def test_a_closed_game_is_left_out_of_the_menu():
    game = Nomic()
    game.enact(new_game("- {add move: x, keys: {words: text}, effects: {tell: sang}}"))
    game.enact(proposing("- retire game: toy"))
    assert "x" not in forms_of(game.ledger, "mary")


def test_a_move_that_deletes_a_change_waits_for_the_dice_that_follow():
    game = Nomic(FOUND_2)
    edits = """
        - {add move: veto, keys: {change: change}, effects: {delete: change}}
        - {add rule: luck, on: deleted, effects: {cast: 6, as: luck}}
    """
    game.enact(proposing(edits))
    change = game.propose(proposing("- {alter rule: voting, dawns: 2}"))
    entry = game.send(f"player: bob\ngame: ledger\nmove: veto\nchange: {change}")
    assert entry["status"] == "waiting" and not game.ledger.slab.to_delete
    game.roll()
    assert game.state["slab"] == []


def test_a_word_that_is_no_place_leaves_a_place_empty():
    game = Nomic()
    articles = """
        - {add place: inn}
        - {add attribute: camp, of: game, is: place, default: inn}
        - {add move: x, keys: {to: {is: choice, among: [inn, moon]}}, effects: {set: {camp: to}}}
    """
    game.enact(new_game(articles))
    game.move("bob", "x", "toy", to="moon")
    assert game.state["toy"]["attributes"]["camp"] is None


def test_an_ending_that_is_retired_as_it_is_called_does_not_happen():
    game = Nomic()
    edits = """
        - {add phase: session}
        - {add move: sit, effects: {begin: session}}
        - {add ending: rising}
        - {add rule: closure, on: applied, effects: {end: rising}}
    """
    game.enact(proposing(edits))
    game.move("bob", "sit", "ledger")
    game.enact(proposing("- retire rule: closure\n- retire ending: rising"))
    assert game.state["ledger"]["phase"]["name"] == "session"


@pytest.mark.parametrize(
    ("name", "article"),
    [
        ("buyer", "{add rule: r, on: [sale, join], effects: {gain: {gold: buyer + 1}}}"),
        ("this", "{add template: t, part: no, on: join, effects: {set: {this: this}}}"),
        ("winners", "{add ending: e, winners: gold > 5, effects: {gain: {points: winners}}}"),
    ],
)
def test_a_name_that_the_engine_supplies_can_not_hide_an_attribute(name, article):
    edits = f"- {{add attribute: {name}, of: game}}\n- {article}"
    Nomic().refuse(proposing(edits, "it-lives"), "name-taken")


def test_a_games_contests_can_not_replace_its_things_in_the_state():
    Nomic().refuse(new_game("- {add move: x}", "contest: thing"), "name-taken")


def test_a_parts_template_has_no_figures_of_things_but_can_be_granted():
    game = Nomic()
    edits = """
        - {add attribute: weight, of: thing}
        - add move: x
          keys: {it: {is: part, from: creature}, model: {is: template, optional: yes}}
          effects:
            - gain: {gold: it.template.weight + 1}
            - let: {same: it.template}
            - grant: same
            - grant: model
    """
    game.enact(proposing(edits, "it-lives"))
    game.move("alice", "x", it="wooden leg")
    assert game.player("alice")["gold"] == 100
    assert game.spares("alice") == [("p19", "wooden leg")]
