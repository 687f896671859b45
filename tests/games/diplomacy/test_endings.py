"""Every way in which a game ends, what its winners get, and the game after it."""

import pytest

from support.diplomacy_ledger import Table
from support.game import Game, upgrade


@pytest.fixture
def table():
    return Table().begin()


def gained(table, login):
    return table.game.points(login) - table.game.ledger.accounts.opening["points"]


def near_victory(table, power="france"):
    """Give a power 17 centres, and an army in an eighteenth."""
    centres = [name for name in table.subgame.map.centres if name not in ("ber", "war")]
    owners = dict.fromkeys(centres[:17], power) | {"ber": "germany"}
    table.arrange({power: "A war", "germany": "A ber"}, owners)


def test_eighteen_centres_win_after_fall_and_before_any_build(table):
    near_victory(table)
    table.turn()
    assert table.record["running"]
    table.turn()
    assert table.result == ("won", ["alice"]) and table.record["year"] == 1901
    assert len(table.centres("france")) == 18 and table.game.state["diplomacy"]["phase"] is None


def test_seventeen_do_not(table):
    near_victory(table)
    table.turn(france="A war - gal")
    table.finish_year()
    assert table.record["running"] and len(table.centres("france")) == 17


@pytest.mark.parametrize(("year", "points"), [(1903, 0), (1904, 30)])
def test_a_victory_gives_points_after_three_years_with_the_power(table, year, points):
    table.subgame.year = year
    near_victory(table)
    table.finish_year()
    assert table.result == ("won", ["alice"]) and gained(table, "alice") == points


def test_a_caretaker_gets_no_points(table):
    table.subgame.year = 1910
    near_victory(table, "italy")
    table.finish_year()
    assert table.result == ("won", ["italy_bot"]) and gained(table, "italy_bot") == 0


def test_a_newcomer_who_takes_over_a_won_game_gets_no_points(table):
    table.subgame.year = 1910
    near_victory(table, "italy")
    table.play("carol", "take-over", power="italy")
    table.finish_year()
    assert table.result == ("won", ["carol"]) and gained(table, "carol") == 0


@pytest.mark.parametrize(("year", "points"), [(1901, 0), (1904, 3)])
def test_the_survivors_agree_on_a_draw_and_get_a_point_for_each_centre(table, year, points):
    table.subgame.year = year
    table.play("alice", "offer-draw")
    table.refuse("already-done", "alice", "offer-draw")
    table.refuse("not-in-game", "carol", "offer-draw")
    table.play("bob", "offer-draw")
    assert table.result == ("agreed", ["alice", "bob"])
    assert [gained(table, it) for it in ("alice", "bob", "italy_bot")] == [points, points, 0]


def test_an_offer_can_be_withdrawn_and_lapses_with_the_year(table):
    table.refuse("no-such-offer", "alice", "withdraw-draw")
    table.play("alice", "offer-draw")
    table.play("alice", "withdraw-draw")
    table.play("bob", "offer-draw")
    table.finish_year()
    table.play("alice", "offer-draw")
    assert table.record["running"]


def test_a_power_with_no_centre_has_no_say_and_no_share(table):
    table.arrange({"france": "A par"}, {"par": "france", "vie": "austria"})
    table.play("alice", "offer-draw")
    assert table.result == ("agreed", ["alice"])


def test_a_newcomer_must_agree_too_and_a_leaver_takes_their_offer_along(table):
    table.play("alice", "offer-draw")
    table.play("carol", "take-over", power="italy")
    table.play("bob", "offer-draw")
    for login in ("alice", "bob", "carol"):
        table.play(login, "leave-game")
    assert table.record["running"]


def test_there_is_no_draw_before_the_deal():
    table = Table()
    table.play("alice", "enter-game")
    table.refuse("defeated", "alice", "offer-draw")


@pytest.mark.sweep
def test_five_years_with_no_capture_are_a_stalemate(table):
    table.arrange(
        {"france": "A bur", "germany": "A ber"}, {"par": "france", "ber": "germany", "rom": "italy"}
    )
    table.finish_year()
    table.turn(france="A bur - bel")
    while table.record["running"]:
        table.finish_year()
    assert table.result == ("stalemate", []) and table.record["year"] == 1907


def test_a_game_that_only_caretakers_play_ends_after_two_years(table):
    for login in ("alice", "bob"):
        table.play(login, "leave-game")
    table.finish_year()
    assert table.record["running"]
    table.finish_year()
    assert table.result == ("deserted", [])


def test_a_game_with_one_player_lapses():
    table = Table()
    table.play("alice", "enter-game")
    table.dawns(3)
    assert table.result == ("lapsed", []) and table.game.state["bots"] == {}


def test_the_shelley_calls_a_game_off_and_the_next_starts_afresh(table):
    table.turn(france="A par - bur")
    table.play("alice", "offer-draw")
    table.send("bob", "orders", orders="A mun - ruh")
    table.refuse("not-the-shelley", "alice", "abandon-game", reason="Bored.")
    table.play("mary", "abandon-game", reason="A holiday.")
    first = table.record
    assert table.result == ("abandoned", []) and "A bur" in table.units("france")
    table.refuse("wrong-phase", "mary", "abandon-game", reason="Again.")

    table.begin({"alice": "italy", "bob": "france"})
    assert (table.record["number"], table.record["year"], table.record["results"]) == (2, 1901, [])
    assert table.seats["austria"] == "austria_bot" and "italy_bot" not in table.awaited
    table.play("bob", "offer-draw")
    table.turn()
    assert table.record["running"] and table.units("france") == ["F bre", "A mar", "A par"]
    assert table.game.state["diplomacy"]["games"][0] == first


@pytest.mark.sweep
def test_a_ledger_of_edition_1_gets_diplomacy_by_its_upgrade():
    game = Game()
    assert game.send("player: alice\ngame: diplomacy\nmove: enter-game")["status"] == "refused"
    assert "diplomacy" not in game.state
    game.play(upgrade())
    table = Table(game).begin()
    table.turn(france="A par - bur")
    assert "A bur" in table.units("france")
