"""Opening a Match, paying to enter it, and the ways in which it ends."""

import pytest

from support.game import OPEN, Game
from support.rumble import RumbleDriver, decree_move, event_facts, rumble_move

TRIO = ("alice", "bob", "carol")


def shillings(driver):
    return [driver.shillings(login) for login in driver.energy]


def test_the_shelley_opens_one_match_at_a_time_and_names_its_scribe():
    driver = RumbleDriver()
    driver.refuse("no-match", "alice", "enter-match", fee=30)
    driver.refuse("not-the-shelley", "alice", "open-match")
    driver.open(scribe="Sam")
    assert [driver.state[key] for key in ("number", "stage", "scribe")] == [1, "creation", "sam"]
    driver.refuse("match-running", "mary", "open-match")


def test_a_match_goes_through_creation_the_auction_and_the_rounds():
    driver = RumbleDriver().open("alice", "bob")
    driver.create("alice", "Flight")
    stages = [driver.state["stage"]]
    for step in (driver.begin, driver.close, lambda: driver.close(alice={"attack bob": 100})):
        step()
        stages.append(driver.state["stage"])
    assert stages == ["creation", "auction", "gameplay", "over"]


@pytest.mark.parametrize(("fee", "energy"), [(30, 10), (150, 50), (300, 100)])
def test_starting_energy_is_a_third_of_the_fee(fee, energy):
    driver = RumbleDriver().open()
    driver.play("alice", "enter-match", fee=fee)
    alice = driver.state["contestants"]["alice"]
    assert (alice["starting"], alice["energy"], alice["powers"]) == (energy, energy, [])
    assert (driver.state["pot"], driver.shillings("alice")) == (fee, 1000 - fee)


@pytest.mark.parametrize("fee", [0, -30, 29, 100, 330, "30.0", "thirty"])
@pytest.mark.parametrize(("login", "move"), [("bob", "enter-match"), ("alice", "top-up")])
def test_a_fee_is_a_positive_multiple_of_30_up_to_300(login, move, fee):
    driver = RumbleDriver().open()
    driver.play("alice", "enter-match", fee=30)
    driver.refuse("bad-value", login, move, fee=fee)


def test_nobody_pays_more_than_they_have_or_enters_twice():
    driver = RumbleDriver(Game(OPEN + "shillings: 60")).open()
    driver.refuse("cannot-pay", "alice", "enter-match", fee=90)
    driver.play("alice", "enter-match", fee=30)
    driver.refuse("already-joined", "alice", "enter-match", fee=30)
    driver.refuse("cannot-pay", "alice", "top-up", fee=60)
    driver.play("alice", "top-up", fee=30)
    assert driver.shillings("alice") == 0


def test_a_match_has_room_for_20():
    driver = RumbleDriver().open(*(f"hero{n}" for n in range(20)))
    driver.refuse("match-full", "alice", "enter-match", fee=30)


def test_a_top_up_raises_starting_and_current_energy_as_far_as_100():
    driver = RumbleDriver().open("bob")
    driver.refuse("not-in-game", "alice", "top-up", fee=30)
    driver.play("alice", "enter-match", fee=150)
    driver.play("alice", "top-up", fee=30)
    for login, name in zip(("alice", "bob") * 3, "ABCDE", strict=False):
        driver.create(login, name)
    driver.begin()
    driver.close(alice={f"bid {driver.rumble.match.lots[0].powers[0]}": 25})
    driver.refuse("too-much-energy", "alice", "top-up", fee=150)
    driver.play("alice", "top-up", fee=120)
    alice = driver.state["contestants"]["alice"]
    assert (alice["starting"], alice["energy"], driver.state["pot"]) == (100, 75, 600)
    driver.refuse("too-much-energy", "alice", "top-up", fee=30)


def test_a_top_up_is_refused_once_gameplay_has_begun():
    driver = RumbleDriver().open("bob")
    driver.play("alice", "enter-match", fee=30)
    driver.start_gameplay().refuse("wrong-phase", "alice", "top-up", fee=30)


def test_nobody_enters_or_tops_up_between_the_freeze_and_the_reveal():
    driver = RumbleDriver().open("bob")
    driver.play("alice", "enter-match", fee=30)
    driver.create("bob", "Flight")
    driver.begin()
    driver.wait(3)
    driver.game.play(driver.freeze_move())
    driver.refuse("frozen", "carol", "enter-match", fee=30)
    driver.refuse("frozen", "alice", "top-up", fee=30)


def test_a_player_who_enters_during_the_auction_bids_like_anyone_else():
    driver = RumbleDriver().open("alice", "bob")
    driver.create("alice", "Flight")
    driver.begin()
    driver.play("carol", "enter-match", fee=300)
    assert driver.energies_after(carol={"bid s1": 8}) == (100, 100, 92)


def rounds_played(count, **keys):
    driver = RumbleDriver().open("alice", "bob", **keys).start_gameplay()
    for _ in range(count):
        driver.close(alice={"attack bob": 1})
    return driver


@pytest.mark.parametrize(("rounds", "fee", "energy"), [(3, 300, 70), (0, 30, 10), (3, 120, 10)])
def test_a_late_joiner_gets_10_less_energy_for_each_finished_round(rounds, fee, energy):
    driver = rounds_played(rounds)
    driver.play("carol", "enter-match", fee=fee)
    assert (driver.energy["carol"], driver.state["pot"]) == (energy, 600 + fee)


@pytest.mark.parametrize(
    ("rounds", "fee", "fix"), [(3, 90, "Pay 120 or more."), (10, 300, "Wait for the next Match.")]
)
def test_a_late_joiner_who_would_have_no_energy_is_refused(rounds, fee, fix):
    assert (
        fix in rounds_played(rounds).refuse("too-late", "carol", "enter-match", fee=fee)["reason"]
    )


def test_a_late_joiner_attacks_and_is_attacked_in_the_open_round():
    driver = rounds_played(1)
    driver.play("carol", "enter-match", fee=300)
    assert driver.state["awaited"] == list(TRIO)
    assert driver.energies_after(alice={"attack carol": 5}, carol={"attack alice": 90}) == (
        10,
        99,
        85,
    )


def test_a_match_may_have_a_last_round_for_joining():
    driver = rounds_played(1, last_joining=2)
    driver.play("carol", "enter-match", fee=300)
    driver.close()
    driver.refuse("too-late", "dave", "enter-match", fee=300)
    rounds_played(0, last_joining=0).refuse("too-late", "dave", "enter-match", fee=300)


def test_the_last_one_standing_takes_the_pot():
    driver = RumbleDriver().open(*TRIO).start_gameplay()
    driver.close(alice={"attack bob": 100})
    entry = driver.close(alice={"attack carol": 100}, carol={"attack alice": 99})
    assert event_facts(entry, "match-ended", "ending", "winners", "pot") == [
        ("won", ["alice"], 900)
    ]
    assert shillings(driver) == [1600, 700, 700]
    driver.refuse("no-match", "dave", "enter-match", fee=30)


def test_only_the_last_to_fall_together_share_the_pot():
    driver = RumbleDriver().open(*TRIO).start_gameplay()
    driver.close(alice={"attack carol": 100})
    driver.close(alice={"attack bob": 100}, bob={"attack alice": 100})
    assert (driver.state["ending"], driver.state["winners"]) == ("fell-together", ["alice", "bob"])
    assert shillings(driver) == [1150, 1150, 700]


def test_three_idle_rounds_in_a_row_are_a_draw_and_the_remainder_is_lost():
    driver = RumbleDriver().open(*TRIO, "dave")
    driver.play("erin", "enter-match", fee=30)
    driver.start_gameplay()
    for orders in ({}, {}, {"attack erin": 10}, {}, {"attack bob": 50}):
        driver.close(alice=orders, bob={"defense": 50})
    assert driver.state["running"]
    driver.close()
    assert driver.state["ending"] == "stalemate"
    assert shillings(driver) == [1007, 1007, 1007, 1007, 970]  # 1,230 among four leaves 2.


def test_an_abandoned_match_returns_what_each_paid_even_to_the_defeated():
    driver = RumbleDriver().open("alice", "bob")
    driver.play("carol", "enter-match", fee=30)
    driver.play("carol", "top-up", fee=60)
    driver.start_gameplay().close(alice={"attack carol": 30})
    driver.refuse("not-the-shelley", "alice", "abandon-match", reason="Bored")
    driver.play("mary", "abandon-match", reason="Fire")
    assert (driver.state["ending"], shillings(driver)) == ("abandoned", [1000, 1000, 1000])
    driver.refuse("no-match", "mary", "abandon-match", reason="Fire")


def test_the_next_match_starts_from_nothing():
    driver = RumbleDriver().open("alice", "bob").equip_alice("Paranoia")
    driver.close(alice={"attack bob": 100})
    driver.open("bob")
    driver.play("alice", "enter-match", fee=60)
    assert (driver.state["number"], driver.state["powers"]) == (2, [])
    assert (driver.energy, driver.state["pot"]) == ({"bob": 100, "alice": 20}, 360)


@pytest.mark.parametrize(
    ("changes", "energy"),
    [({"set": {"energy": 7}}, 7), ({"gain": {"energy": 50}}, 150), ({"lose": {"energy": 99}}, 1)],
)
def test_a_decree_changes_energy(changes, energy):
    driver = RumbleDriver().open("alice", "bob").start_gameplay()
    driver.game.play(decree_move("alice", **changes))
    assert driver.energy == {"alice": energy, "bob": 100}


@pytest.mark.parametrize(
    ("login", "changes", "code"),
    [
        ("alice", {"lose": {"energy": 100}}, "bad-value"),
        ("alice", {"gain": {"defense": 1}}, "unknown-key"),
        ("mary", {"gain": {"energy": 1}}, "not-in-game"),
    ],
)
def test_a_decree_cannot_defeat_anyone_or_change_anything_but_a_contestants_energy(
    login, changes, code
):
    RumbleDriver().open("alice", "bob").game.refuse(decree_move(login, **changes), code)


def test_a_decree_can_undo_a_defeat():
    driver = RumbleDriver().open(*TRIO).start_gameplay()
    driver.close(alice={"attack carol": 100}, bob={"attack carol": 100})
    driver.game.play(decree_move("carol", gain={"energy": 5}))
    assert driver.energies_after(carol={"attack bob": 5}) == (100, 95, 5)


def test_only_if_sees_the_match():
    driver = rounds_played(2)
    condition = "match == 1 and round == 3 and standing == 2 and pot == 600 and energy == 0"
    driver.game.play(rumble_move("carol", "enter-match", fee=300, only_if=condition))
    driver.refuse("only-if", "dave", "enter-match", fee=300, only_if=condition)
