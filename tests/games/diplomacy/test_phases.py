"""The phases of a year: their deadlines, whose orders count, and which are skipped."""

import pytest

from itlives.games.engine.sealed.moves import judge_order
from itlives.rules.refusal import Refusal
from support.diplomacy_ledger import Table

ATTACK = "A bur - mun, A ruh S A bur - mun"


@pytest.fixture
def table():
    return Table().begin()


@pytest.fixture
def retreating(table):
    """France has dislodged the German army in Munich."""
    table.arrange({"france": "A bur, A ruh", "germany": "A mun, F kie"})
    table.turn(france=ATTACK)
    return table


def test_a_movement_phase_closes_when_all_orders_are_in(table):
    for login in table.awaited[1:]:
        table.send(login, "orders")
    assert table.scribe() is None and table.awaited == ["alice"]
    table.send("alice", "orders", orders="A par - bur")
    assert "bur" not in str(table.game.state)
    table.scribe()
    assert table.phase == "fall" and table.units("france") == ["F bre", "A bur", "A mar"]


def test_it_closes_after_three_ndays_and_units_with_no_order_hold(table):
    table.send("alice", "orders", orders="F bre - mao")
    table.dawns(2)
    assert table.phase == "spring"
    table.dawns()
    assert (table.phase, table.due) == ("fall", 6)
    assert table.units("france") == ["F mao", "A mar", "A par"]
    assert table.units("germany") == ["A ber", "F kie", "A mun"]


def test_the_last_orders_replace_all_earlier_ones(table):
    table.send("alice", "orders", orders="A par - bur, F bre - mao")
    table.send("alice", "orders", orders="A par - pic")
    table.turn()
    assert table.units("france") == ["F bre", "A mar", "A pic"]


def test_orders_are_not_taken_in_the_open_or_used_twice(table):
    table.refuse("not-sealed", "alice", "orders", orders="A par - bur")
    table.turn(france="A par - bur", germany="A mun - bur")
    table.send("bob", "orders")
    table.miss("alice", "bob")
    assert "A par" in table.units("france")


@pytest.mark.parametrize("wrong", ["A mar - mun", "A mun - ruh", "build A mar", "A mar sings"])
def test_a_bad_order_is_refused_before_sealing_and_costs_only_its_own_unit_after(table, wrong):
    text = f"A par - bur, {wrong}"
    with pytest.raises(Refusal) as raised:
        judge_order(table.subgame, "alice", {"move": "orders", "orders": text})
    assert raised.value.code == "bad-orders"
    table.turn(france=text)
    assert table.units("france") == ["F bre", "A bur", "A mar"]
    assert "A mun" in table.units("germany")
    failed = [it for it in table.record["results"][0]["orders"]["france"] if not it["succeeded"]]
    assert len(failed) + len(table.events("orders-unreadable")) == 1


def test_retreats_and_builds_are_skipped_if_nobody_has_a_choice(table):
    table.turn()
    table.turn()
    assert (table.record["year"], table.phase) == (1902, "spring")
    titles = [event["subject"] for event in table.events("orders-adjudicated")]
    assert titles == ["Spring 1901", "Fall 1901"]


def test_only_a_power_that_can_retreat_is_awaited(retreating):
    table = retreating
    assert (table.phase, table.awaited, table.due) == ("spring-retreats", ["bob"], 2)
    dislodged = table.record["powers"]["germany"]["dislodged"]
    assert dislodged == {"A mun": ["ber", "boh", "sil", "tyr"]}
    table.game.refuse(table.sealed("alice", "orders"), "not-permitted")
    table.turn(germany="A mun - boh")
    assert table.phase == "fall" and table.units("germany") == ["A boh", "F kie"]


def test_a_missed_retreat_disbands_the_unit_and_is_no_missed_phase(retreating):
    table = retreating
    table.dawns(2)
    assert table.phase == "fall" and table.units("germany") == ["F kie"]
    table.miss("bob")
    assert table.seats["germany"] == "bob"


def test_a_caretaker_can_retreat_for_a_player_who_has_just_left(retreating):
    table = retreating
    table.play("bob", "leave-game")
    assert table.awaited == ["germany_bot"]
    table.turn(germany="A mun - ber")
    assert table.units("germany") == ["A ber", "F kie"]


def test_a_unit_with_no_retreat_is_disbanded_without_a_wait(table):
    table.arrange({"france": "A spa, F mao", "germany": "A por"})
    table.turn(france="A spa - por, F mao S A spa - por")
    assert table.phase == "fall" and table.awaited == ["alice"]
    assert table.record["powers"]["germany"]["dislodged"] == {} and not table.units("germany")


def test_centres_change_hands_only_after_the_retreats_of_fall(table):
    table.arrange({"france": "A bur, A ruh, A mar", "germany": "A bel"})
    table.turn(france="A mar - spa")
    assert table.centres("france") == ["bre", "mar", "par"]
    table.turn(france="A bur - bel, A ruh S A bur - bel, A spa - gas")
    assert table.phase == "fall-retreats" and "bel" not in table.centres("france")
    table.turn(germany="A bel - hol")
    assert table.centres("france") == ["bel", "bre", "mar", "par"]
    assert table.centres("germany") == ["ber", "hol", "kie", "mun"]


def test_builds_get_one_whole_nday_and_those_not_ordered_are_given_up(table):
    table.turn(france="A mar - spa", germany="F kie - den")
    table.turn()
    assert (table.phase, table.awaited, table.due) == ("builds", ["alice", "bob"], 2)
    table.send("alice", "orders", orders="build F mar")
    table.dawns(2)
    assert (table.record["year"], table.phase) == (1902, "spring")
    assert "F mar" in table.units("france") and len(table.units("germany")) == 3


def test_a_power_that_names_no_unit_loses_the_farthest(table):
    table.arrange(
        {"france": "A par, A gal", "germany": "A ber, A ukr"}, {"par": "france", "ber": "germany"}
    )
    table.turn()
    table.turn()
    table.turn(germany="disband A ber")
    assert (table.units("france"), table.units("germany")) == (["A par"], ["A ukr"])


def test_a_power_with_no_centre_is_out_and_needs_no_caretaker(table):
    owners = {"par": "france", "mun": "germany", "vie": "austria"}
    table.arrange({"france": "A mun, A par", "germany": "A sil", "austria": "A vie"}, owners)
    table.finish_year()
    assert [event["power"] for event in table.events("power-eliminated")] == ["germany"]
    assert table.units("germany") == [] and table.awaited == ["alice", "austria_bot"]
    table.refuse("defeated", "bob", "offer-draw")
    table.play("bob", "leave-game")
    assert "germany_bot" not in table.game.state["bots"]
