"""Practising Diplomacy, through the calls that the page makes."""

import pytest

from support.diplomacy import DiplomacyDriver
from support.game import OPEN_2, Game
from support.practice import Visitor


def game_of(visitor):
    return visitor.practice.game


def test_a_newcomer_gets_their_power_at_once_and_the_bots_answer_their_orders():
    visitor = Visitor(Game(OPEN_2), game="diplomacy")
    assert "Enter the Game" in visitor.text("advice")
    visitor.play("enter-game", powers="italy")
    assert game_of(visitor).power_of("visitor") == "italy"
    assert visitor.play_like_a_bot(move="orders", orders="F nap - ion")
    game = game_of(visitor)
    movers = {it.power for it in game.latest_reports[0].results if it.order.verb == "move"}
    assert (game.world.phase, game.nday, len(movers)) == ("fall", 0, 7)


@pytest.mark.sweep
def test_a_whole_game_needs_no_dawn_and_is_followed_by_another():
    visitor = Visitor(Game(OPEN_2), game="diplomacy").play("enter-game", powers="turkey")
    while not visitor.practice.ending:
        if not visitor.play_like_a_bot("sensible"):
            assert not game_of(visitor).position.centre_counts["turkey"]
            visitor.do("next_nday")
        assert game_of(visitor).year < 1940
    visitor.do("switch_game", game="diplomacy").play("enter-game")
    assert (game_of(visitor).contest_number, game_of(visitor).year) == (2, 1901)


def test_in_todays_position_a_newcomer_takes_over_from_a_caretaker():
    visitor = Visitor(DiplomacyDriver().begin().game).do("start", today=True, game="diplomacy")
    visitor.follow_the_guide()
    assert game_of(visitor).power_of("visitor") == "russia"
    assert visitor.play_like_a_bot("sensible") and game_of(visitor).world.phase == "fall"


def test_the_shelley_may_practise_although_she_is_the_real_games_scribe():
    visitor = Visitor(Game(OPEN_2)).do("start", today=True, login="mary", game="diplomacy")
    assert visitor.play("enter-game").play_like_a_bot("sensible")
    assert game_of(visitor).world.phase == "fall"
