"""Sourcery's bots, and the balance that the manual reports."""

from itertools import islice
from random import Random

import pytest

from benchmarks import duels
from itlives.bots.seat import Seat, judge_keys
from itlives.bots.simulation import Simulation
from itlives.games.sourcery.bots.bot_set import BOTS
from support.tournament import Tournament


@pytest.mark.sampled
@pytest.mark.parametrize("strategy", ["ember", "grove", "crypt", "random"])
def test_what_a_bot_plans_is_legal_so_it_never_falls_back_on_passing(strategy):
    simulation, planned = Simulation("plans", "sourcery", 2, [strategy]), 0
    ledger, candidates = simulation.ledger, BOTS.strategies[strategy].candidates
    for number, _ in enumerate(islice(simulation, 150)):
        for duel in ledger.games["sourcery"].running.values():
            seat = Seat(ledger, "sourcery", duel.awaited, Random(number))
            planned += bool(judge_keys(ledger, seat.keys(next(iter(candidates(seat))))))
    assert planned > 50


def test_a_seated_bot_returns_a_persons_challenge():
    tournament = Tournament(alice=0)
    tournament.play("mary", "seat", strategy="grove")
    seat = Seat(tournament.game.ledger, "sourcery", "grove_bot", Random(0))
    tournament.play("grove_bot", "enter-tournament", deck=seat.decide().keys["deck"])
    tournament.play("alice", "challenge", target="grove_bot")
    assert seat.decide().keys.items() >= {"move": "challenge", "target": "alice"}.items()
    assert tournament.player("grove_bot")["starter"] == "grove"


def test_a_bot_claims_a_duel_after_a_week_and_then_looks_for_another():
    tournament = Tournament(alice=0)
    tournament.play("mary", "seat", strategy="grove")
    tournament.play("grove_bot", "enter-tournament", deck="grove")
    tournament.agree("alice", "grove_bot")
    seat = Seat(tournament.game.ledger, "sourcery", "grove_bot", Random(0))
    for _ in range(7):
        assert seat.decide() is None
        tournament.new_day()
    tournament.play("grove_bot", seat.decide().keys["move"])
    assert (tournament.duel()["ending"], seat.decide().keys["move"]) == ("claimed", "join-queue")


@pytest.mark.sweep
def test_a_small_sample_of_the_balance_is_sound():
    """`make balance` plays enough duels for the manual's figures."""
    results = [duels.duel("test", number) for number in range(45)]
    assert sum(result.how == "life" and result.turns <= 30 for result in results) >= 41
    assert {result.decks[result.winner] for result in results if result.how == "life"} == set(
        duels.DECKS
    )
    assert 12 <= sum(result.winner == 0 for result in results) <= 33


def test_the_report_counts_a_win_for_its_deck_and_leaves_out_mirror_duels():
    results = [
        duels.Result(("ember", "grove"), 0, "life", 9, 20),
        duels.Result(("crypt", "ember"), 0, "life", 31, 20),
        duels.Result(("grove", "crypt"), None, "out-of-turns", 100, 20),
        duels.Result(("ember", "ember"), 1, "life", 30, 20),
    ]
    _, quick, first, ember, grove, *_ = duels.report(results)
    assert "50.0" in quick and "50.0" in first
    assert "others: 50.0" in ember and "grove 100.0" in ember and "others: 0.0" in grove
