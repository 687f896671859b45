"""The Scribe's two Powers, their adjustments, and the restart of a phase."""

import pytest

from itlives.games.rumble import errands, orders
from support.rumble import Bout, events

RAIN = {"power": "Power 1", "target": "bob", "reason": "It rains"}


def fighting(*powers):
    bout = Bout().open("alice", "bob", "mary")
    return bout.equip(*powers) if powers else bout.arm()


def test_with_telepathy_the_scribe_reads_the_orders_and_sends_their_own_in_the_freeze():
    bout = fighting()
    bout.refuse("not-a-hero", "mary", "allocate", **bout.sealed("mary", {}))
    bout.order("alice", {"attack mary": 37})
    bout.order("bob", {"defense": 5})
    match = bout.ring.match
    read = orders.opened(bout.ring, match, errands.private_key(match, bout.secret))
    assert [each.orders for each in read] == [{"attack mary": 37}, {"defense": 5}]
    assert bout.after(mary={"defense": 37, "attack alice": 63}) == (37, 100, 100)


def test_a_scribe_who_fights_can_win():
    bout = Bout().open("alice", "mary").arm()
    bout.close(mary={"attack alice": 100})
    assert bout.shillings("mary") == 1300


def test_a_scribe_who_officiates_or_has_fallen_closes_phases_but_has_no_orders():
    fallen = fighting()
    fallen.close(alice={"attack mary": 100})
    for bout in (fallen, Bout().open("alice", "bob").arm()):
        bout.wait(3)
        bout.refuse("unknown-key", "mary", "freeze", **bout.sealed("alice", {}))
        assert bout.after(alice={"attack bob": 1})[:2] == (100, 99)


def test_only_the_scribe_freezes_and_reveals():
    bout = Bout().open("alice", "bob", scribe="sam").arm()
    bout.wait(3)
    bout.game.refuse(bout.freezing().replace("player: sam", "player: mary"), "not-the-scribe")
    bout.game.play(bout.freezing())
    bout.game.refuse(bout.revealing().replace("player: sam", "player: mary"), "not-the-scribe")


def test_the_veto_silences_used_and_standing_powers_for_one_round_but_no_attack():
    bout = fighting("Chain Lightning", "Paranoia")
    sent = {"alice": {"use s1": 2, "attack mary": 3}, "bob": {"attack alice": 20}}
    assert bout.after(**sent, mary={"use veto": 1}) == (70, 100, 97)  # The 10 stay Burnt.
    assert bout.after(**sent) == (50, 70, 64)


def test_the_veto_stops_a_use_for_good_and_an_earlier_one_for_the_round():
    bout = fighting("Slow Poison")
    assert bout.after(alice={"use s1 at bob": 1}) == (100, 95, 100)
    assert bout.after(alice={"use s1 at mary": 1}, mary={"use veto": 1}) == (100, 95, 100)
    assert bout.after() == (100, 90, 100)
    assert bout.after() == (100, 90, 100)
    assert bout.state["powers"][0]["uses"] == 2


def test_the_veto_takes_all_the_scribes_energy_and_is_theirs_alone():
    bout = fighting("Paranoia")
    bout.order("bob", {"use veto": 1}, checked=False)
    bout.wait(3)
    bout.play("mary", "freeze", **bout.sealed("mary", {"use veto": 1, "defense": 1}, False))
    entry = bout.game.play(bout.revealing())
    assert events(entry, "orders-voided", "player") == [("bob",), ("mary",)]
    assert not events(entry, "round-vetoed")


def test_a_silenced_scribe_has_no_veto():
    bout = fighting("Ether Rag")
    bout.close(alice={"use s1 at mary": 1})
    bout.wait(3)
    bout.play("mary", "freeze", **bout.sealed("mary", {"use veto": 1}, False))
    assert events(bout.game.play(bout.revealing()), "orders-voided", "player") == [("mary",)]


@pytest.mark.parametrize(
    ("figures", "energy", "told"),
    [
        ({"defense": 15}, 95, "15 more defense"),
        ({"defense": -50}, 70, "10 less defense"),
        ({"damage": -50}, 100, "20 less damage"),
        ({"damage": 3, "energy": 10}, 87, "10 more Energy"),
        ({"energy": -80}, 0, "80 less Energy"),
        ({}, 80, "nothing"),
    ],
)
def test_the_scribe_carries_out_a_power_in_prose_by_public_adjustments(figures, energy, told):
    bout = fighting(None)
    sent = {"alice": {"use s1 at bob": 70, "attack bob": 30}, "bob": {"defense": 10}}
    entry = bout.close([RAIN | figures], **sent)
    assert bout.energy == {"alice": 100, "bob": energy, "mary": 100}
    assert f'{told} from "Power 1" (the Scribe: "It rains")' in entry["sentence"]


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
    bout = fighting(None, "Miasma")
    bout.wait(3)
    bout.game.play(bout.freezing())
    bout.game.refuse(bout.revealing(adjust=adjust), code)


@pytest.mark.parametrize(("power", "own"), [(None, {"use veto": 1}), ("Miasma", {})])
def test_there_is_nothing_to_adjust_under_the_veto_or_without_prose(power, own):
    bout = fighting(power)
    bout.wait(3)
    bout.game.play(bout.freezing(own))
    bout.game.refuse(bout.revealing(adjust=[RAIN]), "no-such-power")


def test_a_lot_has_no_adjustments():
    bout = Bout().open("alice", "bob")
    bout.create("alice", "Power 1")
    bout.begin()
    bout.wait(3)
    bout.game.play(bout.freezing())
    bout.game.refuse(bout.revealing(adjust=[RAIN]), "unknown-key")


def test_a_restart_throws_the_orders_away_and_takes_a_new_key_and_deadline():
    bout = fighting()
    old = bout.sealed("alice", {"attack bob": 50})
    bout.play("alice", "allocate", **old)
    bout.wait(3)
    bout.game.play(bout.freezing())
    reveal = bout.revealing()
    bout.refuse("not-the-shelley", "alice", "restart-phase", reason="Lost")
    bout.play("mary", "restart-phase", reason="Lost")
    bout.game.refuse(reveal, "not-frozen")
    bout.refuse("wrong-phase", "alice", "allocate", **old)
    bout.begin()
    bout.refuse("stale-phase", "alice", "allocate", **old)
    assert (bout.state["awaited"], bout.state["phase"]["due"]) == (["alice", "bob"], 6)
    assert (bout.after(), bout.state["rounds"]) == ((100, 100, 100), 1)


def test_a_new_scribe_takes_over_the_two_powers_and_the_old_one_is_a_hero():
    bout = fighting("Paranoia")
    bout.play("mary", "restart-phase", reason="Gone", scribe="bob")
    bout.begin()
    assert bout.state["awaited"] == ["alice", "mary"]
    assert bout.after(mary={"attack alice": 10}, bob={"use veto": 1}) == (90, 100, 100)


def test_a_restarted_tie_keeps_its_lot_and_its_first_bids():
    bout = Bout().open("alice", "bob")
    bout.create("alice", "Flight")
    bout.begin()
    bout.close(alice={"bid s1": 9}, bob={"bid s1": 9})
    bout.order("alice", {"bid s1": 50})
    bout.play("mary", "restart-phase", reason="Lost")
    assert bout.begin()["dice"] == []
    assert bout.after(bob={"bid s1": 10}) == (100, 90)


def test_the_workflows_take_over_only_from_one_who_officiates_and_only_without_prose():
    keys = {"reason": "Tired", "automatic": True}
    fighting().refuse("scribe-conflict", "mary", "restart-phase", **keys)
    fighting(None).refuse("scribe-conflict", "mary", "restart-phase", scribe="sam", **keys)
    bout = fighting("Miasma")
    bout.play("mary", "restart-phase", scribe="sam", **keys)
    assert bout.state["automatic"]
    bout.play("mary", "restart-phase", scribe="sam", reason="Rested")
    assert not bout.state["automatic"]


def test_the_workflows_end_creation_three_ndays_after_the_last_stir_or_one_if_all_are_done():
    bout = Bout().open("alice", "bob", automatic=True)
    bout.wait(2)
    bout.play("alice", "adopt-power", power="Miasma")
    bout.wait(2)
    assert not errands.errand(bout.ring)
    bout.wait(1)
    assert errands.errand(bout.ring)
    bout.play("mary", "veto-power", power="Miasma", reason="It stinks")
    for login in ("alice", "bob"):
        bout.play(login, "finish-creating")
    assert not errands.errand(bout.ring)
    bout.wait(1)
    assert errands.errand(bout.ring)
