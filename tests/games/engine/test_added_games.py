"""Games that players add: their money, their names, their closing and their limits."""

from textwrap import dedent

import pytest

from support.added_games import Nomic, new_game, proposing
from support.game import FOUND_2

BANK = """
    - {add move: deposit, cost: {shillings: 10}}
    - {add move: rob, effects: {gain: {shillings: 25}}}
"""


def test_a_game_pays_out_only_what_it_has_taken_in():
    game = Nomic()
    game.enact(new_game(BANK))
    assert "creates none" in game.words("c1")
    game.move("alice", "deposit", "toy")
    assert "15 shillings short" in game.move("bob", "rob", "toy")["sentence"]
    assert (game.shillings("alice"), game.shillings("bob")) == (990, 1010)


@pytest.mark.parametrize(
    "effect",
    ["gain: {points: 1}", "lose: {treasury: 1}", "{transfer: 1, from: treasury, to: shillings}"],
)
def test_a_game_that_would_need_money_from_outside_is_refused(effect):
    entry = Nomic().refuse(new_game(f"- add move: x\n  effects:\n    - {effect}"), "no-effect")
    assert '"makes: ' in entry["reason"]


def test_a_transfer_moves_only_what_the_purse_can_pay():
    game = Nomic()
    pot = """
    - {add attribute: pot, of: game, default: 50}
    - {add move: take, effects: {transfer: 50, from: pot, to: shillings}}
    - {add move: deposit, cost: {shillings: 10}}
    """
    game.enact(new_game(pot))
    game.move("alice", "deposit", "toy")
    game.move("bob", "take", "toy")
    assert (game.shillings("bob"), game.state["toy"]["attributes"]["pot"]) == (1010, 40)


def test_a_deadline_that_turns_would_replace_is_refused():
    articles = """
    - {add phase: play, turns: yes, moves: wait}
    - {add move: wait, effects: {tell: waited}}
    - {add move: open, effects: {begin: play, ndays: 9}}
    """
    assert "each turn has a deadline" in Nomic().refuse(new_game(articles), "no-effect")["reason"]


def test_a_negative_loss_makes_no_money():
    game = Nomic()
    game.enact(new_game("- {add move: x, effects: {lose: {shillings: 0 - 500}}}"))
    game.move("bob", "x", "toy")
    assert game.shillings("bob") == 1000


def test_a_game_that_makes_money_says_so():
    game = Nomic()
    game.enact(new_game(BANK, "makes: shillings"))
    assert "may create shillings from nothing" in game.words("c1")
    game.move("bob", "rob", "toy")
    assert game.shillings("bob") == 1025
    game.enact(proposing("- {alter rule: game, more makes: points}", "toy"))
    assert "may create shillings and points" in game.words("c2")


def test_a_game_sees_nothing_of_another():
    Nomic().refuse(new_game("- {add move: x, effects: {gain: {gold: 5}}}"), "unknown-key")


def test_no_game_can_take_a_key_of_the_state():
    game = Nomic()
    for name in [*game.state, "The Ledger"]:
        game.refuse(new_game(BANK).replace("game: toy", f"game: {name}"), "name-taken")


def test_a_refusal_points_at_the_line_of_the_article():
    text = new_game(
        "- {add place: deck}\n- add move: x\n  effects:\n    - {draw: 1, from: dcek, to: deck}"
    )
    entry = Nomic().refuse(text, "bad-value")
    assert "dcek" in text.splitlines()[entry["line"] - 1] and '"deck"?' in entry["reason"]


def test_a_repeal_closes_a_game_and_keeps_its_state():
    game = Nomic()
    game.enact(new_game(BANK))
    game.move("alice", "deposit", "toy")
    game.move("mary", "decree", "ledger", reason="R", gain={"treasury": 5})
    game.move("mary", "offer-prize", "toy", shillings=5)
    game.enact(proposing("- {alter move: rob, cooldown: 1}", "toy"))
    keys = {"title": "No", "text": "No."}
    assert (
        "c2 has built"
        in game.move("bob", "propose", repeals="c1", code="built-on", **keys)["reason"]
    )
    for change, repeal in (("c2", "c3"), ("c1", "c4")):
        game.move("bob", "propose", repeals=change, **keys)
        game.move("mary", "apply", change=repeal)
    game.check_resumes()
    assert (game.state["treasury"], game.state["prizes"]) == (5, {})
    assert game.shillings("alice") == 1000
    assert "go to the treasury" in game.words("c4")
    game.move("bob", "rob", "toy", code="game-closed")
    game.refuse(new_game(BANK), "name-taken")
    game.move("bob", "propose", repeals="c4", **keys)
    game.move("mary", "apply", change="c5")
    game.move("alice", "deposit", "toy")
    game.move("bob", "rob", "toy")
    assert game.shillings("bob") == 1010


def test_a_closed_game_shares_what_is_left_of_the_stakes():
    game = Nomic()
    game.enact(new_game(BANK))
    for login in ("alice", "alice", "alice", "carol"):
        game.move(login, "deposit", "toy")
    game.move("bob", "rob", "toy")
    game.resume()
    game.move("bob", "propose", repeals="c1", title="No", text="No.")
    game.move("mary", "apply", change="c2")
    assert [game.shillings(it) for it in ("alice", "carol", "bob")] == [981, 993, 1025]
    assert game.state["treasury"] == 1


def test_money_that_passed_through_a_game_is_no_stake():
    game = Nomic()
    tip = (
        "keys: {target: account}, cost: {shillings: 900}, effects: {gain: {target.shillings: 900}}"
    )
    game.enact(new_game(f"{dedent(BANK).rstrip()}\n- {{add move: tip, {tip}}}"))
    game.move("carol", "deposit", "toy")
    game.move("alice", "tip", "toy", target="bob")
    game.move("bob", "propose", repeals="c1", title="No", text="No.")
    game.move("mary", "apply", change="c2")
    assert [game.shillings(it) for it in ("alice", "bob", "carol")] == [100, 1900, 1000]


def test_a_move_waits_for_dice_only_if_it_casts_some():
    game = Nomic(FOUND_2)
    game.enact(
        new_game("- {add move: x, keys: {n: number}, effects: {if: n > 0, then: {cast: 6, as: d}}}")
    )
    game.move("bob", "x", "toy", n=0)
    assert game.send("player: bob\ngame: toy\nmove: x\nn: 1")["status"] == "waiting"


def test_a_game_with_no_phase_runs_from_the_first_join_to_its_ending():
    game = Nomic()
    articles = """
        - {add attribute: laps}
        - {add move: join}
        - {add move: run, effects: {gain: {laps: 1}}}
        - {add ending: finish, winners: laps >= 1}
    """
    game.enact(new_game(articles))
    for number, login in enumerate(("bob", "alice"), 1):
        game.move(login, "join", "toy")
        assert f"won game {number} of Toy" in game.move(login, "run", "toy")["sentence"]


def test_a_phase_of_whole_ndays_gets_one_more_dawn_unless_it_begins_at_dawn():
    game = Nomic()
    articles = """
        - {add move: go, effects: {begin: a}}
        - {add phase: a, ndays: 1, whole: yes, then: b}
        - {add phase: b, ndays: 1, whole: yes}
    """
    game.enact(new_game(articles))
    for start in (0, 3):
        game.move("bob", "go", "toy")
        assert game.state["toy"]["phase"]["due"] == start + 2
        game.dawns(2)
        assert game.state["toy"]["phase"]["due"] == start + 3
        game.dawns()


def test_only_an_added_game_says_what_money_it_makes():
    Nomic().refuse(proposing("- {alter rule: game, makes: points}", "lottery"), "no-effect")


def test_phases_that_close_each_other_do_not_hang():
    game = Nomic()
    articles = """
        - {add attribute: ticks, of: game}
        - {add move: go, effects: {begin: a}}
        - {add phase: a, until: ticks >= 0, then: a, closing: {gain: {ticks: 1}}}
    """
    game.enact(new_game(articles))
    game.move("bob", "go", "toy")
    assert game.state["toy"]["attributes"]["ticks"] == 8
    game.refuse(proposing("- {alter phase: a, opening: {close: a}}", "toy"), "endless")


def test_a_move_is_refused_when_its_thing_can_not_be_made():
    game = Nomic()
    game.enact(
        new_game(
            "- {add template: hut, most: 1}\n"
            "- {add move: build, cost: {points: 1}, effects: {make: hut}}"
        )
    )
    game.move("bob", "build", "toy")
    game.move("bob", "build", "toy", code="none-left")


def test_an_empty_value_makes_only_its_own_comparison_false():
    game = Nomic()
    articles = """
        - {add attribute: king, of: game, is: player}
        - add move: usurp
          requires: king == nobody or king.points < points
          effects: {set: {king: player}}
    """
    game.enact(new_game(articles))
    game.move("bob", "usurp", "toy")
    game.move("alice", "usurp", "toy", code="unmet")
    game.move("mary", "usurp", "toy")


def test_a_rule_can_not_forge_an_event():
    game = Nomic()
    game.enact(
        new_game("- {add move: x, effects: {tell: won, event: round-ended, facts: {round: 1}}}")
    )
    event = game.move("bob", "x", "toy")["events"][-1]
    assert (event["kind"], event["facts"]) == ("told", {"round": 1})
