"""Opening a Match, paying to enter it, and the ways in which it ends."""

import pytest

from support.game import OPEN, Game
from support.rumble import Bout, decreeing, events, text

TRIO = ("alice", "bob", "carol")


def purses(bout):
    return [bout.shillings(login) for login in bout.energy]


def test_the_shelley_opens_one_match_at_a_time_and_names_its_scribe():
    bout = Bout()
    bout.refuse("no-match", "alice", "enter-match", fee=30)
    bout.refuse("not-the-shelley", "alice", "open-match")
    bout.open(scribe="Sam")
    assert [bout.state[key] for key in ("number", "stage", "scribe")] == [1, "creation", "sam"]
    bout.refuse("match-running", "mary", "open-match")


def test_a_match_goes_through_creation_the_auction_and_the_rounds():
    bout = Bout().open("alice", "bob")
    bout.create("alice", "Flight")
    stages = [bout.state["stage"]]
    for step in (bout.begin, bout.close, lambda: bout.close(alice={"attack bob": 100})):
        step()
        stages.append(bout.state["stage"])
    assert stages == ["creation", "auction", "gameplay", "over"]


@pytest.mark.parametrize(("fee", "energy"), [(30, 10), (150, 50), (300, 100)])
def test_starting_energy_is_a_third_of_the_fee(fee, energy):
    bout = Bout().open()
    bout.play("alice", "enter-match", fee=fee)
    alice = bout.state["contestants"]["alice"]
    assert (alice["starting"], alice["energy"], alice["powers"]) == (energy, energy, [])
    assert (bout.state["pot"], bout.shillings("alice")) == (fee, 1000 - fee)


@pytest.mark.parametrize("fee", [0, -30, 29, 100, 330, "30.0", "thirty"])
@pytest.mark.parametrize(("login", "move"), [("bob", "enter-match"), ("alice", "top-up")])
def test_a_fee_is_a_positive_multiple_of_30_up_to_300(login, move, fee):
    bout = Bout().open()
    bout.play("alice", "enter-match", fee=30)
    bout.refuse("bad-value", login, move, fee=fee)


def test_nobody_pays_more_than_they_have_or_enters_twice():
    bout = Bout(Game(OPEN + "shillings: 60")).open()
    bout.refuse("cannot-pay", "alice", "enter-match", fee=90)
    bout.play("alice", "enter-match", fee=30)
    bout.refuse("already-joined", "alice", "enter-match", fee=30)
    bout.refuse("cannot-pay", "alice", "top-up", fee=60)
    bout.play("alice", "top-up", fee=30)
    assert bout.shillings("alice") == 0


def test_a_match_has_room_for_20():
    bout = Bout().open(*(f"hero{n}" for n in range(20)))
    bout.refuse("match-full", "alice", "enter-match", fee=30)


def test_a_top_up_raises_starting_and_current_energy_as_far_as_100():
    bout = Bout().open("bob")
    bout.refuse("not-in-game", "alice", "top-up", fee=30)
    bout.play("alice", "enter-match", fee=150)
    bout.play("alice", "top-up", fee=30)
    for login, name in zip(("alice", "bob") * 3, "ABCDE", strict=False):
        bout.create(login, name)
    bout.begin()
    bout.close(alice={f"bid {bout.ring.match.lots[0].powers[0]}": 25})
    bout.refuse("too-much-energy", "alice", "top-up", fee=150)
    bout.play("alice", "top-up", fee=120)
    alice = bout.state["contestants"]["alice"]
    assert (alice["starting"], alice["energy"], bout.state["pot"]) == (100, 75, 600)
    bout.refuse("too-much-energy", "alice", "top-up", fee=30)


def test_a_top_up_is_refused_once_gameplay_has_begun():
    bout = Bout().open("bob")
    bout.play("alice", "enter-match", fee=30)
    bout.arm().refuse("wrong-phase", "alice", "top-up", fee=30)


def test_nobody_enters_or_tops_up_between_the_freeze_and_the_reveal():
    bout = Bout().open("bob")
    bout.play("alice", "enter-match", fee=30)
    bout.create("bob", "Flight")
    bout.begin()
    bout.wait(3)
    bout.game.play(bout.freezing())
    bout.refuse("frozen", "carol", "enter-match", fee=30)
    bout.refuse("frozen", "alice", "top-up", fee=30)


def test_who_enters_during_the_auction_bids_like_anyone_else():
    bout = Bout().open("alice", "bob")
    bout.create("alice", "Flight")
    bout.begin()
    bout.play("carol", "enter-match", fee=300)
    assert bout.after(carol={"bid s1": 8}) == (100, 100, 92)


def rounds_played(count, **keys):
    bout = Bout().open("alice", "bob", **keys).arm()
    for _ in range(count):
        bout.close(alice={"attack bob": 1})
    return bout


@pytest.mark.parametrize(("rounds", "fee", "energy"), [(3, 300, 70), (0, 30, 10), (3, 120, 10)])
def test_a_late_joiner_lacks_10_energy_for_each_finished_round(rounds, fee, energy):
    bout = rounds_played(rounds)
    bout.play("carol", "enter-match", fee=fee)
    assert (bout.energy["carol"], bout.state["pot"]) == (energy, 600 + fee)


@pytest.mark.parametrize(
    ("rounds", "fee", "fix"), [(3, 90, "Pay 120 or more."), (10, 300, "Wait for the next Match.")]
)
def test_a_late_joiner_who_would_have_no_energy_is_refused(rounds, fee, fix):
    assert (
        fix in rounds_played(rounds).refuse("too-late", "carol", "enter-match", fee=fee)["reason"]
    )


def test_a_late_joiner_fights_and_is_fought_in_the_open_round():
    bout = rounds_played(1)
    bout.play("carol", "enter-match", fee=300)
    assert bout.state["awaited"] == list(TRIO)
    assert bout.after(alice={"attack carol": 5}, carol={"attack alice": 90}) == (10, 99, 85)


def test_a_match_may_have_a_last_round_for_joining():
    bout = rounds_played(1, last_joining=2)
    bout.play("carol", "enter-match", fee=300)
    bout.close()
    bout.refuse("too-late", "dave", "enter-match", fee=300)
    rounds_played(0, last_joining=0).refuse("too-late", "dave", "enter-match", fee=300)


def test_the_last_one_standing_takes_the_pot():
    bout = Bout().open(*TRIO).arm()
    bout.close(alice={"attack bob": 100})
    entry = bout.close(alice={"attack carol": 100}, carol={"attack alice": 99})
    assert events(entry, "match-ended", "ending", "winners", "pot") == [("won", ["alice"], 900)]
    assert purses(bout) == [1600, 700, 700]
    bout.refuse("no-match", "dave", "enter-match", fee=30)


def test_only_the_last_to_fall_together_share_the_pot():
    bout = Bout().open(*TRIO).arm()
    bout.close(alice={"attack carol": 100})
    bout.close(alice={"attack bob": 100}, bob={"attack alice": 100})
    assert (bout.state["ending"], bout.state["winners"]) == ("fell-together", ["alice", "bob"])
    assert purses(bout) == [1150, 1150, 700]


def test_three_idle_rounds_in_a_row_are_a_draw_and_the_remainder_is_lost():
    bout = Bout().open(*TRIO, "dave")
    bout.play("erin", "enter-match", fee=30)
    bout.arm()
    for orders in ({}, {}, {"attack erin": 10}, {}, {"attack bob": 50}):
        bout.close(alice=orders, bob={"defense": 50})
    assert bout.state["running"]
    bout.close()
    assert bout.state["ending"] == "stalemate"
    assert purses(bout) == [1007, 1007, 1007, 1007, 970]  # 1,230 among four leaves 2.


def test_an_abandoned_match_returns_what_each_paid_even_to_the_defeated():
    bout = Bout().open("alice", "bob")
    bout.play("carol", "enter-match", fee=30)
    bout.play("carol", "top-up", fee=60)
    bout.arm().close(alice={"attack carol": 30})
    bout.refuse("not-the-shelley", "alice", "abandon-match", reason="Bored")
    bout.play("mary", "abandon-match", reason="Fire")
    assert (bout.state["ending"], purses(bout)) == ("abandoned", [1000, 1000, 1000])
    bout.refuse("no-match", "mary", "abandon-match", reason="Fire")


def test_the_next_match_starts_from_nothing():
    bout = Bout().open("alice", "bob").equip("Paranoia")
    bout.close(alice={"attack bob": 100})
    bout.open("bob")
    bout.play("alice", "enter-match", fee=60)
    assert (bout.state["number"], bout.state["powers"]) == (2, [])
    assert (bout.energy, bout.state["pot"]) == ({"bob": 100, "alice": 20}, 360)


@pytest.mark.parametrize(
    ("changes", "energy"),
    [({"set": {"energy": 7}}, 7), ({"gain": {"energy": 50}}, 150), ({"lose": {"energy": 99}}, 1)],
)
def test_a_decree_changes_energy(changes, energy):
    bout = Bout().open("alice", "bob").arm()
    bout.game.play(decreeing("alice", **changes))
    assert bout.energy == {"alice": energy, "bob": 100}


@pytest.mark.parametrize(
    ("login", "changes", "code"),
    [
        ("alice", {"lose": {"energy": 100}}, "bad-value"),
        ("alice", {"gain": {"defense": 1}}, "unknown-key"),
        ("mary", {"gain": {"energy": 1}}, "not-in-game"),
    ],
)
def test_a_decree_defeats_nobody_and_changes_only_a_contestants_energy(login, changes, code):
    Bout().open("alice", "bob").game.refuse(decreeing(login, **changes), code)


def test_a_decree_can_undo_a_defeat():
    bout = Bout().open(*TRIO).arm()
    bout.close(alice={"attack carol": 100}, bob={"attack carol": 100})
    bout.game.play(decreeing("carol", gain={"energy": 5}))
    assert bout.after(carol={"attack bob": 5}) == (100, 95, 5)


def test_only_if_sees_the_match():
    bout = rounds_played(2)
    seen = "match == 1 and round == 3 and standing == 2 and pot == 600 and energy == 0"
    bout.game.play(text("carol", "enter-match", fee=300, only_if=seen))
    bout.refuse("only-if", "dave", "enter-match", fee=300, only_if=seen)
