"""Edition 2's limits on what one opponent can give."""

import pytest

from support.game import OPEN_2, Game
from support.tournament import Tournament


@pytest.fixture
def hall():
    return Tournament(Game(OPEN_2), alice=0, bob=0, carol=0)


def concede(hall, winner, loser, turn=8):
    """Both pass until that turn, and the loser resigns."""
    hall.agree(winner, loser)
    for number in range(turn - 1):
        hall.pass_turn((winner, loser)[number % 2])
    return hall.play(loser, "resign")


def wait(hall, ndays):
    for _ in range(ndays):
        hall.new_day()


def gains(hall, login):
    player = hall.player(login)
    return player["wins"], player["rating"], sum(player["spares"].values())


@pytest.mark.parametrize(("turn", "gained"), [(7, 0), (8, 1)])
def test_a_resignation_counts_from_turn_8(hall, turn, gained):
    entry = concede(hall, "alice", "bob", turn)
    assert gains(hall, "alice") == (1, gained, gained)
    assert hall.duel()["counted"] is bool(gained)
    assert ("ended before turn 8" in entry["sentence"]) is not bool(gained)


def test_an_early_timeout_does_not_count(hall):
    hall.agree("bob", "alice")
    wait(hall, 3)
    hall.play("alice", "claim")
    assert gains(hall, "alice") == (1, 0, 0)


def test_one_win_between_two_players_counts_in_three_ndays(hall):
    concede(hall, "alice", "bob")
    concede(hall, "alice", "carol")
    wait(hall, 2)
    concede(hall, "bob", "alice")
    assert (gains(hall, "alice"), gains(hall, "bob")) == ((2, 2, 2), (1, 0, 0))
    wait(hall, 1)
    concede(hall, "bob", "alice")
    assert gains(hall, "bob") == (2, 1, 1)


def test_a_lead_of_two_is_the_most_even_over_a_friend_who_enters_again(hall):
    for _ in range(3):
        concede(hall, "bob", "alice")
        hall.play("alice", "leave-tournament")
        hall.play("alice", "enter-tournament", deck="ember")
        wait(hall, 3)
    assert gains(hall, "bob") == (3, 2, 2)
    concede(hall, "alice", "bob")
    wait(hall, 3)
    concede(hall, "bob", "alice")
    assert gains(hall, "bob") == (4, 3, 3)
