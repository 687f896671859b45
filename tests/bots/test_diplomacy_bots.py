"""How Diplomacy's bots enter, seal and agree to draws, in real, simulated and estimated games."""

import json
from itertools import islice
from random import Random

import pytest

from itlives.bots import live, rounds
from itlives.bots.seat import Seat
from itlives.bots.simulation import Simulation, found_in_memory
from itlives.games.diplomacy.bots import bot_set
from itlives.games.engine.sealed import progress as sealed
from itlives.rules.refusal import Refusal
from support.diplomacy import DiplomacyDriver


def with_seated(count):
    driver = DiplomacyDriver()
    driver.play("mary", "seat", strategy=["sensible"] * count)
    return driver


def play_bots(driver):
    """Play the bots as `sync` would, and return the names of their Moves."""
    moves = (keys for batch in live.move_batches(driver.game.ledger) for keys in batch)
    return [driver.game.settle(json.dumps(keys))["move"] for keys in moves]


def next_nday(driver):
    driver.game.settle("player: mary\nmove: new-day")
    driver.scribe()


def against_one_seated_bot():
    driver = with_seated(1)
    driver.play("alice", "enter-game", powers="france")
    play_bots(driver)
    return driver.begin({})


def test_seated_bots_open_no_game_and_leave_seats_for_people():
    driver = with_seated(8)
    driver.game.join("bob", "carol")
    assert play_bots(driver) == []
    driver.play("alice", "enter-game")
    assert play_bots(driver) == ["enter-game"] * 3
    next_nday(driver)
    assert play_bots(driver) == []
    next_nday(driver)
    assert play_bots(driver) == ["enter-game"]
    for login in ("bob", "carol"):
        driver.game.settle(driver.text(login, "enter-game"))
    assert {"alice", "bob", "carol"} < {*driver.subgame.seats.values()}


def test_a_lone_person_gets_a_game_however_many_others_have_accounts():
    driver = with_seated(2)
    driver.game.join(*(f"idle{number}" for number in range(7)))
    driver.play("alice", "enter-game")
    for expected in ([], [], ["enter-game"]):
        assert play_bots(driver) == expected
        next_nday(driver)
    assert driver.phase == "spring"


def test_caretakers_seal_once_and_stay_out_of_the_next_game():
    driver = DiplomacyDriver().begin()
    assert play_bots(driver) == ["sealed-order"] * 5 and play_bots(driver) == []
    driver.play("mary", "abandon-game", reason="Enough.")
    driver.play("alice", "enter-game")
    assert play_bots(driver) == []


def test_a_live_bots_orders_do_not_follow_from_anything_public():
    def sealed_orders():
        driver = DiplomacyDriver().begin()
        play_bots(driver)
        key = driver.duties.contest().private_key(driver.secret)
        return str(list(driver.duties.read_orders(key)))

    assert len({sealed_orders() for _ in range(3)}) > 1


@pytest.mark.sweep
def test_bots_keep_up_with_people_who_play_many_phases_in_an_nday(monkeypatch):
    monkeypatch.setattr(live, "MAX_MOVES_PER_NDAY", 3)
    driver = DiplomacyDriver().begin()
    while driver.subgame.year < 1903:
        play_bots(driver)
        assert {*driver.duties.contest().awaited} <= {"alice", "bob"}
        driver.turn()


@pytest.mark.sweep
def test_caretakers_alone_play_one_movement_phase_an_nday_until_the_game_is_deserted():
    driver = DiplomacyDriver().begin()
    for login in ("alice", "bob"):
        driver.play(login, "leave-game")
    for _ in range(4):
        assert play_bots(driver) == []
        next_nday(driver)
        for _ in range(6):
            play_bots(driver), driver.scribe()
    assert driver.record["ending"] == "deserted"


def test_a_seated_bot_ends_a_game_that_the_last_person_has_left():
    driver = against_one_seated_bot()
    driver.play("alice", "leave-game")
    assert play_bots(driver) == []
    next_nday(driver)
    play_bots(driver)
    assert driver.record["ending"] == "agreed" and play_bots(driver) == []


@pytest.mark.parametrize(
    ("year", "stalled", "agrees"), [(1905, 1, False), (1905, 2, True), (1931, 0, True)]
)
def test_a_seated_bot_agrees_to_a_draw_once_the_game_is_stuck(year, stalled, agrees):
    driver = against_one_seated_bot()
    driver.subgame.year, driver.subgame.stalled_years = year, stalled
    driver.play("alice", "offer-draw")
    play_bots(driver)
    assert (driver.subgame.position is None) == agrees


def test_a_bot_knows_after_which_phases_centres_change_hands():
    game = DiplomacyDriver().begin().subgame
    for phase in ("spring", "spring-retreats", "fall", "fall-retreats"):
        game.world.phase = phase
        assert bot_set._is_fall(game) == phase.startswith("fall")


def test_a_bot_whose_orders_are_too_long_to_seal_sends_the_first_of_them(monkeypatch):
    driver = DiplomacyDriver().begin()
    monkeypatch.setattr("itlives.ledger.secrets.envelope.LENGTH", 60)
    move = Seat(driver.game.ledger, "diplomacy", "russia_bot", Random(1)).decide()
    driver.game.play(json.dumps(move.keys))
    (opened,) = driver.duties.read_orders(driver.duties.contest().private_key(driver.secret))
    assert opened.orders["orders"].count(",") == 1


@pytest.mark.sweep
@pytest.mark.parametrize("players", [2, 12])
def test_in_a_simulation_every_bot_with_a_power_seals_in_time(players):
    simulation = Simulation("1", "diplomacy", players)
    game, awaited = simulation.ledger.games["diplomacy"], []
    for file in islice(simulation, 150):
        assert not (file.keys["move"] == "freeze" and awaited)
        awaited = sealed.awaited(game)
    assert game.year >= 1903 and len(game.caretakers) == max(0, 7 - players)


@pytest.mark.sweep
def test_an_estimate_plays_whole_games_and_gives_no_strategy_a_caretakers_win():
    ledger = found_in_memory("1")
    settings = rounds.RoundSettings("diplomacy", {}, None, ["random"], 2, 200, "1")
    rounds.check_settings(ledger, settings)
    result = rounds.play_round(ledger, settings, 0)
    assert result.ending == "deserted" or result.winners == ["caretaker"]
    result = rounds.play_round(ledger, settings._replace(strategies=["sensible"], players=7), 0)
    assert result.ending.startswith("won, won by ") and result.winners == ["sensible"]
    with pytest.raises(Refusal, match="Use 7 or fewer"):
        rounds.check_settings(ledger, settings._replace(players=8))


def test_caretakers_order_once_in_a_phase_that_a_change_has_unsealed():
    driver = DiplomacyDriver().begin()
    driver.change("- {alter phase: fall, sealed: no}")
    driver.turn()
    assert play_bots(driver) == ["orders"] * 5
    assert play_bots(driver) == []


def test_a_bot_over_its_daily_limit_may_still_seal_but_do_nothing_else(monkeypatch):
    monkeypatch.setattr(live, "MAX_MOVES_PER_NDAY", 0)
    assert play_bots(DiplomacyDriver().begin()) == ["sealed-order"] * 5
    monkeypatch.setattr(bot_set, "_owes_orders", lambda *_: False)
    monkeypatch.setattr(bot_set, "wants_a_draw", lambda *_: True)
    assert play_bots(DiplomacyDriver().begin()) == []
