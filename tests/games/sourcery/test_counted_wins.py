"""Edition 2's limits on how many wins over one opponent count."""

import pytest

from support.game import OPEN_2, Game
from support.tournament import Tournament


@pytest.fixture
def tournament():
    return Tournament(Game(OPEN_2), alice=0, bob=0, carol=0)


def concede(tournament, winner, loser, turn=8):
    """Start a duel, pass until that turn, and have the loser resign."""
    tournament.agree(winner, loser)
    for number in range(turn - 1):
        tournament.pass_turn((winner, loser)[number % 2])
    return tournament.play(loser, "resign")


def wait(tournament, ndays):
    for _ in range(ndays):
        tournament.new_day()


def gains(tournament, login):
    player = tournament.player(login)
    return player["wins"], player["rating"], sum(player["spares"].values())


@pytest.mark.parametrize(("turn", "gained"), [(7, 0), (8, 1)])
def test_a_resignation_counts_from_turn_8(tournament, turn, gained):
    entry = concede(tournament, "alice", "bob", turn)
    assert gains(tournament, "alice") == (1, gained, gained)
    assert tournament.duel()["counted"] is bool(gained)
    assert ("ended before turn 8" in entry["sentence"]) is not bool(gained)


def test_an_early_timeout_does_not_count(tournament):
    tournament.agree("bob", "alice")
    wait(tournament, 3)
    tournament.play("alice", "claim")
    assert gains(tournament, "alice") == (1, 0, 0)


def test_one_win_between_two_players_counts_in_three_ndays(tournament):
    concede(tournament, "alice", "bob")
    concede(tournament, "alice", "carol")
    wait(tournament, 2)
    concede(tournament, "bob", "alice")
    assert (gains(tournament, "alice"), gains(tournament, "bob")) == ((2, 2, 2), (1, 0, 0))
    wait(tournament, 1)
    concede(tournament, "bob", "alice")
    assert gains(tournament, "bob") == (2, 1, 1)


def test_a_lead_of_two_is_the_most_even_over_a_friend_who_enters_again(tournament):
    for _ in range(3):
        concede(tournament, "bob", "alice")
        tournament.play("alice", "leave-tournament")
        tournament.play("alice", "enter-tournament", deck="ember")
        wait(tournament, 3)
    assert gains(tournament, "bob") == (3, 2, 2)
    concede(tournament, "alice", "bob")
    wait(tournament, 3)
    concede(tournament, "bob", "alice")
    assert gains(tournament, "bob") == (4, 3, 3)
