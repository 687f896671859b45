"""The Mafia's exact chance under random lynching, from every lynching on the real engine."""

from fractions import Fraction

import pytest

from benchmarks.villages import mafia_chance
from itlives.bots.seat import judge_keys
from itlives.games.base.scribe import scribe_duties_of
from itlives.ledger.crypto import seal_orders
from itlives.ledger.outcome import Outcome
from support.secrets import open_village


def chance_of_mafia(ledger, village, is_exhaustive):
    """Add up the chances from the start of a day. Otherwise one player stands for each side."""
    game, roles = ledger.games["mafia"], village.roles
    if game.world.contests:
        return Fraction(game.world.contests[0]["ending"] == "mafia-wins")
    living, total = alive(game), Fraction()
    groups = {}
    for login in living:
        groups.setdefault(login if is_exhaustive else roles[login], []).append(login)
    for group in groups.values():
        after = ledger.copy()
        play_day_and_night(after, village, group[0])
        total += Fraction(len(group), len(living)) * chance_of_mafia(after, village, is_exhaustive)
    return total


def alive(game):
    return [login for login in game.logins() if login not in game.world.values.get("fate", ())]


def play_day_and_night(ledger, village, lynched):
    game, roles = ledger.games["mafia"], village.roles

    def send(keys):
        judge_keys(ledger, {"game": "mafia", **keys}).play(ledger, Outcome())

    def scribe():
        while task := scribe_duties_of(game).next_task():
            send(task.keys(village.secret))

    for login in alive(game):
        if login != lynched and game.world.phase:
            send({"player": login, "move": "accuse", "target": lynched})
    scribe()
    living = alive(game) if game.world.phase else []
    for login in living:
        is_mafia = roles[login] == "mafia"
        target = next(it for it in living if (roles[it] == "mafia") != is_mafia)
        order = {"move": "kill" if is_mafia else "suspect", "target": target}
        envelope = game.move_types()[order["move"]].envelope(game, login)
        send({"player": login, **seal_orders.seal_move(envelope, order)})
    scribe()


@pytest.mark.sweep
def test_with_seven_players_the_mafia_wins_16_games_in_35():
    village = open_village(7)
    assert chance_of_mafia(village.game.ledger, village, is_exhaustive=True) == Fraction(16, 35)
    assert mafia_chance(7, 1) == Fraction(16, 35)


@pytest.mark.sweep
@pytest.mark.parametrize("size", [6, 8, 9])
def test_the_manuals_formula_agrees_with_the_engine(size):
    village = open_village(size)
    exact = chance_of_mafia(village.game.ledger, village, is_exhaustive=False)
    assert exact == mafia_chance(size, size // 4)
