"""Diplomacy's names in formulas, and Changes that use its phases and verbs in odd ways."""

import pytest

from itlives.rules.formula import parse
from support.diplomacy_ledger import MERGE, Table


@pytest.fixture
def table():
    return Table().begin()


def holds(table, login, condition):
    return parse(condition, extended=True).holds(table.subgame.scope(login))


def test_the_names_follow_the_position(table):
    assert holds(table, "alice", "year == 1901 and seats == 7 and supply == 34 and goal == 18")
    assert holds(table, "russia_bot", "caretaker and centres == 4 and units == 4 and opened")
    table.turn(france="A par - bur", germany="A mun - ruh")
    table.turn(france="A bur - mun")
    assert holds(table, "alice", "owns(mun) + occupies(mun) == 2 and not caretaker")
    assert holds(table, "alice", "owns(par) == 1 and occupies(par) == 0 and owns(bur) == 0")
    assert holds(table, "bob", "owns(mun) == 0 and centres == 2 and adjustments == 1")
    assert holds(table, "mary", "owns(bel) + occupies(bel) + centres + retreats + stalled == 0")


def test_they_are_zero_before_the_deal():
    table = Table()
    table.play("alice", "enter-game", powers="france")
    assert holds(table, "alice", "year + centres + units + owns(par) + adjustments == 0")


@pytest.mark.sweep
def test_a_new_way_to_win_counts_at_once(table):
    table.change("""
        - add ending: conquest
          title: Conquest
          when: count(member in players where member.occupies(bur) > 0) > 0
          winners: occupies(bur) > 0
    """)
    table.turn(germany="A mun - bur")
    assert table.result == ("conquest", ["bob"])


@pytest.mark.sweep
def test_a_changed_phase_starts_again_with_its_new_deadline(table):
    table.send("alice", "orders", orders="A par - bur")
    table.change("- {alter phase: spring, ndays: 7}")
    table.scribe()
    assert table.due == 7 and "alice" in table.awaited and table.events("orders-discarded")


@pytest.mark.sweep
def test_without_a_phase_of_retreats_a_dislodged_unit_is_lost(table):
    table.arrange({"france": "A bur, A ruh", "germany": "A mun, F kie"})
    table.change("- retire phase: spring-retreats\n- {alter phase: spring, then: fall}")
    table.scribe()
    table.turn(france="A bur - mun, A ruh S A bur - mun")
    table.turn()
    assert table.units("germany") == ["F kie"] and "mun" in table.centres("france")


@pytest.mark.sweep
def test_a_year_can_have_a_third_season(table):
    table.change("""
        - add phase: summer
          title: Summer
          sealed: yes
          moves: orders
          ndays: 1
          closing: [{adjudicate: movement, title: Summer}]
          then: fall
        - {alter phase: spring-retreats, then: summer}
    """)
    table.turn(france="A par - bur")
    assert "Summer 1901" in table.turn(france="A bur - bel")["sentence"]
    assert table.phase == "fall" and "A bel" in table.units("france")


@pytest.mark.sweep
def test_a_map_can_be_redrawn_between_the_reveal_and_the_adjudication(table):
    table.use_recipe(MERGE)
    table.change("- {alter phase: spring, first-closing: {new-year: year}}")
    table.scribe()
    table.turn(england="A lvp - cly")
    assert table.phase == "fall" and "A lvp" in table.units("england")


@pytest.mark.sweep
@pytest.mark.parametrize(
    "effect",
    [
        *("{rank: words}", "{order: words}", "{take-over: words}", "{leave: player}"),
        *("{adjudicate: builds, title: Early}", "{capture: centres}", "{set-up: 1800}"),
        "{new-year: year}",
    ],
)
def test_a_verb_does_nothing_where_it_makes_no_sense(effect):
    table = Table()
    table.change(f"""
        - add move: meddle
          by: anyone
          keys: {{words: {{is: text}}}}
          effects: [{{gain: {{points: 1}}}}, {effect}]
    """)
    table.play("carol", "meddle", words="italy")
    assert table.game.state["diplomacy"]["games"] == []
    before = table.begin().record["powers"]
    table.play("carol", "meddle", words="no such thing")
    assert (table.record["year"], table.record["powers"]) == (1901, before)


def test_the_verb_leave_gives_the_power_to_a_caretaker(table):
    table.game.play(table.proposal("- {add move: vanish, effects: {leave: player}}"))
    table.game.settle("player: mary\nmove: apply\nchange: c1")
    table.play("alice", "vanish")
    assert table.subgame.seats["france"] == "france_bot"


def test_no_added_move_lets_anyone_join_after_the_deal(table):
    table.change("- {add move: watch, joins: yes, requires: {that: year > 0}}")
    table.game.refuse(table.text("dave", "watch"), "wrong-phase")


def test_a_title_that_no_order_could_hold_is_refused(table):
    table.game.refuse(table.proposal('- {alter province: bur, title: "Dijon, Duchy"}'), "bad-value")


def test_no_change_leaves_fewer_powers_than_have_entered():
    table = Table()
    for login in ("alice", "bob", "dave", "erin", "frank", "gina"):
        table.game.settle(table.text(login, "enter-game"))
    homes = ("rom", "ven", "nap", "ank", "con", "smy")
    edits = [f"- {{alter province: {name}, home: none}}" for name in homes]
    edits += ["- retire power: italy", "- retire power: turkey", "- {alter rule: game, players: 5}"]
    table.game.refuse(table.proposal("\n".join(edits)), "bad-map")
    table.play("gina", "leave-game")
    assert table.change("\n".join(edits))["status"] == "played"


def test_open_orders_are_told_and_count_as_attendance(table):
    table.change("- {alter phase: fall, sealed: no}")
    table.turn()
    table.play("alice", "orders", orders="A par - bur")
    assert table.events("orders-given")[0]["told"] == "ordered A par - bur"
    table.dawns(3)
    table.miss("alice")
    assert table.seats["france"] == "alice" and "A bur" in table.units("france")
