"""Clauses of Rumble that ordinary play hides."""

import pytest

from support.rumble import Bout


def test_a_scribe_who_fights_creates_powers_too():
    bout = Bout().open("alice", "mary")
    assert bout.state["awaited"] == ["alice", "mary"]
    bout.create("mary", "Flight")
    bout.begin()
    assert bout.after(alice={"bid s1": 3}) == (97, 100)


@pytest.mark.parametrize(("energy", "spent", "left"), [(60, 61, 100), (150, 150, 99)])
def test_current_energy_limits_an_allocation_and_starting_energy_does_not(energy, spent, left):
    bout = Bout().open("alice", "bob").arm().set_energy(alice=energy)
    bout.order("alice", {"defense": spent - 1, "attack bob": 1}, checked=False)
    bout.close()
    assert bout.energy["bob"] == left


def test_a_tie_closes_without_a_hero_after_three_ndays_of_its_own():
    bout = Bout().open("alice", "bob")
    bout.create("alice", "Flight")
    bout.begin()
    bout.wait(2)
    bout.close(alice={"bid s1": 5}, bob={"bid s1": 5})
    bout.order("alice", {"bid s1": 6})
    bout.wait(2)
    bout.game.refuse(bout.freezing(), "orders-awaited")
    bout.wait(1)
    bout.game.play(bout.freezing())


@pytest.mark.parametrize("verb", ["gain", "lose"])
def test_a_round_that_changes_energy_without_damage_is_not_idle(verb):
    form = f"clauses: {{on: end, effects: {{{verb}: {{energy: 1}}}}}}"
    bout = Bout().open("alice", "bob").equip(form)
    for _ in range(3):
        bout.close()
    assert bout.state["running"]


def test_those_who_fall_together_share_alike_whatever_they_paid_and_the_remainder_is_lost():
    bout, fees = Bout().open(), {"alice": 60, "bob": 30, "carol": 30, "dave": 30}
    for login, fee in fees.items():
        bout.play(login, "enter-match", fee=fee)
    bout.arm().set_energy(alice=10)
    targets = zip(fees, ("bob", "carol", "dave", "alice"), strict=True)
    bout.close(**{login: {f"attack {target}": 10} for login, target in targets})
    assert [bout.shillings(login) - 1000 + fee for login, fee in fees.items()] == [37] * 4


def test_a_late_joiner_keeps_their_whole_starting_energy():
    bout = Bout().open("alice", "bob").arm()
    bout.close()
    bout.play("carol", "enter-match", fee=90)
    carol = bout.state["contestants"]["carol"]
    assert (carol["starting"], carol["energy"]) == (30, 20)


def test_a_late_entry_starts_the_count_towards_a_stalemate_again():
    bout = Bout().open("alice", "bob").arm()
    bout.close()
    bout.close()
    bout.play("carol", "enter-match", fee=90)
    for _ in range(3):
        assert bout.state["running"]
        bout.close()
    assert (bout.state["ending"], bout.state["rounds"]) == ("stalemate", 5)
