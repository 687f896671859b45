"""Details of Rumble's rules that an ordinary Match does not reach."""

import pytest

from support.rumble import RumbleDriver


def test_a_scribe_who_fights_creates_powers_too():
    driver = RumbleDriver().open("alice", "mary")
    assert driver.state["awaited"] == ["alice", "mary"]
    driver.create("mary", "Flight")
    driver.begin()
    assert driver.energies_after(alice={"bid s1": 3}) == (97, 100)


@pytest.mark.parametrize(("energy", "spent", "left"), [(60, 61, 100), (150, 150, 99)])
def test_current_energy_limits_an_allocation_and_starting_energy_does_not(energy, spent, left):
    driver = RumbleDriver().open("alice", "bob").start_gameplay().set_energy(alice=energy)
    driver.order("alice", {"defense": spent - 1, "attack bob": 1}, checked=False)
    driver.close()
    assert driver.energy["bob"] == left


def test_a_tie_closes_without_a_hero_after_three_ndays_of_its_own():
    driver = RumbleDriver().open("alice", "bob")
    driver.create("alice", "Flight")
    driver.begin()
    driver.wait(2)
    driver.close(alice={"bid s1": 5}, bob={"bid s1": 5})
    driver.order("alice", {"bid s1": 6})
    driver.wait(2)
    driver.game.refuse(driver.freeze_move(), "orders-awaited")
    driver.wait(1)
    driver.game.play(driver.freeze_move())


@pytest.mark.parametrize("verb", ["gain", "lose"])
def test_a_round_that_changes_energy_without_damage_does_not_count_towards_a_stalemate(verb):
    form = f"clauses: {{on: end, effects: {{{verb}: {{energy: 1}}}}}}"
    driver = RumbleDriver().open("alice", "bob").equip_alice(form)
    for _ in range(3):
        driver.close()
    assert driver.state["running"]


def test_those_who_fall_together_share_alike_whatever_they_paid_and_the_remainder_is_lost():
    driver, fees = RumbleDriver().open(), {"alice": 60, "bob": 30, "carol": 30, "dave": 30}
    for login, fee in fees.items():
        driver.play(login, "enter-match", fee=fee)
    driver.start_gameplay().set_energy(alice=10)
    targets = zip(fees, ("bob", "carol", "dave", "alice"), strict=True)
    driver.close(**{login: {f"attack {target}": 10} for login, target in targets})
    assert [driver.shillings(login) - 1000 + fee for login, fee in fees.items()] == [37] * 4


def test_a_late_joiner_keeps_their_whole_starting_energy():
    driver = RumbleDriver().open("alice", "bob").start_gameplay()
    driver.close()
    driver.play("carol", "enter-match", fee=90)
    carol = driver.state["contestants"]["carol"]
    assert (carol["starting"], carol["energy"]) == (30, 20)


def test_a_late_entry_starts_the_count_towards_a_stalemate_again():
    driver = RumbleDriver().open("alice", "bob").start_gameplay()
    driver.close()
    driver.close()
    driver.play("carol", "enter-match", fee=90)
    for _ in range(3):
        assert driver.state["running"]
        driver.close()
    assert (driver.state["ending"], driver.state["rounds"]) == ("stalemate", 5)
