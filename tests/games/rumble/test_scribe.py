"""The Scribe: their two Powers, their adjustments and duties, and the restart of a phase."""

import pytest

from itlives.games.base.scribe import scribe_duties_of
from support.rumble import RumbleDriver, event_facts

RAIN = {"power": "Power 1", "target": "bob", "reason": "It rains"}


def scribe_fighting(*powers):
    """Return a driver in Round 1, where alice holds `powers` and the Scribe, mary, fights too."""
    driver = RumbleDriver().open("alice", "bob", "mary")
    return driver.equip_alice(*powers) if powers else driver.start_gameplay()


def test_with_telepathy_the_scribe_reads_the_orders_and_sends_their_own_in_the_freeze():
    driver = scribe_fighting()
    driver.refuse("not-a-hero", "mary", "allocate", **driver.sealed("mary", {}))
    driver.order("alice", {"attack mary": 37})
    driver.order("bob", {"defense": 5})
    opened = scribe_duties_of(driver.rumble).read_orders(driver.contest.private_key(driver.secret))
    assert [sent.orders for sent in opened] == [{"attack mary": 37}, {"defense": 5}]
    assert driver.energies_after(mary={"defense": 37, "attack alice": 63}) == (37, 100, 100)


def test_a_scribe_who_fights_can_win():
    driver = RumbleDriver().open("alice", "mary").start_gameplay()
    driver.close(mary={"attack alice": 100})
    assert driver.shillings("mary") == 1300


def test_a_scribe_who_officiates_or_has_fallen_closes_phases_but_has_no_orders():
    fallen = scribe_fighting()
    fallen.close(alice={"attack mary": 100})
    for driver in (fallen, RumbleDriver().open("alice", "bob").start_gameplay()):
        driver.wait(3)
        driver.refuse("unknown-key", "mary", "freeze", **driver.sealed("alice", {}))
        assert driver.energies_after(alice={"attack bob": 1})[:2] == (100, 99)


def test_only_the_scribe_freezes_and_reveals():
    driver = RumbleDriver().open("alice", "bob", scribe="sam").start_gameplay()
    driver.wait(3)
    driver.game.refuse(
        driver.freeze_move().replace("player: sam", "player: mary"), "not-the-scribe"
    )
    driver.game.play(driver.freeze_move())
    driver.game.refuse(
        driver.reveal_move().replace("player: sam", "player: mary"), "not-the-scribe"
    )


def test_the_veto_silences_used_and_standing_powers_for_one_round_but_no_attack():
    driver = scribe_fighting("Chain Lightning", "Paranoia")
    sent = {"alice": {"use s1": 2, "attack mary": 3}, "bob": {"attack alice": 20}}
    assert driver.energies_after(**sent, mary={"use veto": 1}) == (
        70,
        100,
        97,
    )  # The 10 stay Burnt.
    assert driver.energies_after(**sent) == (50, 70, 64)


def test_the_veto_cancels_a_new_use_and_suspends_an_earlier_one_for_the_round():
    driver = scribe_fighting("Slow Poison")
    assert driver.energies_after(alice={"use s1 at bob": 1}) == (100, 95, 100)
    assert driver.energies_after(alice={"use s1 at mary": 1}, mary={"use veto": 1}) == (
        100,
        95,
        100,
    )
    assert driver.energies_after() == (100, 90, 100)
    assert driver.energies_after() == (100, 90, 100)
    assert driver.state["powers"][0]["uses"] == 2


def test_the_veto_takes_all_the_scribes_energy_and_is_theirs_alone():
    driver = scribe_fighting("Paranoia")
    driver.order("bob", {"use veto": 1}, checked=False)
    driver.wait(3)
    driver.play("mary", "freeze", **driver.sealed("mary", {"use veto": 1, "defense": 1}, False))
    entry = driver.game.play(driver.reveal_move())
    assert event_facts(entry, "orders-voided", "player") == [("bob",), ("mary",)]
    assert not event_facts(entry, "round-vetoed")


def test_a_silenced_scribe_has_no_veto():
    driver = scribe_fighting("Ether Rag")
    driver.close(alice={"use s1 at mary": 1})
    driver.wait(3)
    driver.play("mary", "freeze", **driver.sealed("mary", {"use veto": 1}, False))
    assert event_facts(driver.game.play(driver.reveal_move()), "orders-voided", "player") == [
        ("mary",)
    ]


@pytest.mark.parametrize(
    ("figures", "energy", "phrase"),
    [
        ({"defense": 15}, 95, "15 more defense"),
        ({"defense": -50}, 70, "10 less defense"),
        ({"damage": -50}, 100, "20 less damage"),
        ({"damage": 3, "energy": 10}, 87, "10 more Energy"),
        ({"energy": -80}, 0, "80 less Energy"),
        ({}, 80, "nothing"),
    ],
)
def test_the_scribe_carries_out_a_power_in_prose_by_public_adjustments(figures, energy, phrase):
    driver = scribe_fighting(None)
    sent = {"alice": {"use s1 at bob": 70, "attack bob": 30}, "bob": {"defense": 10}}
    entry = driver.close([RAIN | figures], **sent)
    assert driver.energy == {"alice": 100, "bob": energy, "mary": 100}
    assert f'{phrase} from "Power 1" (the Scribe: "It rains")' in entry["sentence"]


@pytest.mark.parametrize(
    ("adjust", "code"),
    [
        ([RAIN | {"power": "Miasma"}], "no-such-power"),
        ([RAIN | {"target": "dave"}], "no-such-player"),
        ([{"power": "s1", "target": "bob", "energy": 5}], "missing-key"),
        ([RAIN | {"shillings": 5}], "unknown-key"),
        ([dict(RAIN) for _ in range(101)], "too-long"),
    ],
)
def test_an_adjustment_needs_a_power_in_prose_a_standing_target_and_a_reason(adjust, code):
    driver = scribe_fighting(None, "Miasma")
    driver.wait(3)
    driver.game.play(driver.freeze_move())
    driver.game.refuse(driver.reveal_move(adjust=adjust), code)


@pytest.mark.parametrize(("power", "scribe_orders"), [(None, {"use veto": 1}), ("Miasma", {})])
def test_there_is_nothing_to_adjust_under_the_veto_or_without_prose(power, scribe_orders):
    driver = scribe_fighting(power)
    driver.wait(3)
    driver.game.play(driver.freeze_move(scribe_orders))
    driver.game.refuse(driver.reveal_move(adjust=[RAIN]), "no-such-power")


def test_a_lot_has_no_adjustments():
    driver = RumbleDriver().open("alice", "bob")
    driver.create("alice", "Power 1")
    driver.begin()
    driver.wait(3)
    driver.game.play(driver.freeze_move())
    driver.game.refuse(driver.reveal_move(adjust=[RAIN]), "unknown-key")


def test_a_restart_throws_the_orders_away_and_takes_a_new_key_and_deadline():
    driver = scribe_fighting()
    old = driver.sealed("alice", {"attack bob": 50})
    driver.play("alice", "allocate", **old)
    driver.wait(3)
    driver.game.play(driver.freeze_move())
    reveal = driver.reveal_move()
    driver.refuse("not-the-shelley", "alice", "restart-phase", reason="Lost")
    driver.play("mary", "restart-phase", reason="Lost")
    driver.game.refuse(reveal, "not-frozen")
    driver.refuse("wrong-phase", "alice", "allocate", **old)
    driver.begin()
    driver.refuse("stale-phase", "alice", "allocate", **old)
    assert (driver.state["awaited"], driver.state["phase"]["due"]) == (["alice", "bob"], 6)
    assert (driver.energies_after(), driver.state["rounds"]) == ((100, 100, 100), 1)


def test_a_new_scribe_takes_over_the_two_powers_and_the_old_one_is_a_hero():
    driver = scribe_fighting("Paranoia")
    driver.play("mary", "restart-phase", reason="Gone", scribe="bob")
    driver.begin()
    assert driver.state["awaited"] == ["alice", "mary"]
    assert driver.energies_after(mary={"attack alice": 10}, bob={"use veto": 1}) == (90, 100, 100)


def test_a_restarted_tie_keeps_its_lot_and_its_first_bids():
    driver = RumbleDriver().open("alice", "bob")
    driver.create("alice", "Flight")
    driver.begin()
    driver.close(alice={"bid s1": 9}, bob={"bid s1": 9})
    driver.order("alice", {"bid s1": 50})
    driver.play("mary", "restart-phase", reason="Lost")
    assert driver.begin()["dice"] == []
    assert driver.energies_after(bob={"bid s1": 10}) == (100, 90)


def test_the_workflows_take_over_only_from_a_scribe_who_does_not_fight_and_only_without_prose():
    keys = {"reason": "Tired", "automatic": True}
    scribe_fighting().refuse("scribe-conflict", "mary", "restart-phase", **keys)
    scribe_fighting(None).refuse("scribe-conflict", "mary", "restart-phase", scribe="sam", **keys)
    driver = scribe_fighting("Miasma")
    driver.play("mary", "restart-phase", scribe="sam", **keys)
    assert driver.state["automatic"]
    driver.play("mary", "restart-phase", scribe="sam", reason="Rested")
    assert not driver.state["automatic"]


def test_the_workflows_end_creation_three_ndays_after_the_last_activity_or_one_if_all_are_done():
    driver = RumbleDriver().open("alice", "bob", automatic=True)
    duties = scribe_duties_of(driver.rumble)
    driver.wait(2)
    driver.play("alice", "adopt-power", power="Miasma")
    driver.wait(2)
    assert not duties.next_task()
    driver.wait(1)
    assert duties.next_task()
    driver.play("mary", "veto-power", power="Miasma", reason="It stinks")
    for login in ("alice", "bob"):
        driver.play(login, "finish-creating")
    assert not duties.next_task()
    driver.wait(1)
    assert duties.next_task()


def test_an_early_reveal_brings_a_warning_until_the_phase_is_restarted():
    driver = scribe_fighting()
    duties, entries = scribe_duties_of(driver.rumble), driver.game.ledger.entries
    assert duties.leak_warning(entries) is None
    private, public = driver.secret.private_key("rumble", 1), driver.secret.public_key("rumble", 2)
    driver.refuse("key-is-out", "mary", "reveal", phase=1, private_key=private, next_key=public)
    driver.wait(3)
    driver.game.play(driver.freeze_move())
    assert "published before the freeze" in duties.leak_warning(entries)
    driver.play("mary", "restart-phase", reason="The key is out.")
    assert duties.leak_warning(entries) is None
    driver.begin()
    assert duties.leak_warning(entries) is None


def test_the_search_for_an_early_reveal_reads_only_the_entries_of_the_open_phase():
    """An entry that is None would raise if the search looked at it."""
    driver = RumbleDriver().open("alice", "bob")
    duties = scribe_duties_of(driver.rumble)
    assert duties.leak_warning([None]) is None
    driver.begin()
    assert duties.leak_warning([None, driver.game.ledger.entries[-1]]) is None
