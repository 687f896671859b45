"""The Auction: lots, bids and ties."""

import pytest

from support.game import SEED, die
from support.rumble import RumbleDriver, event_facts

TRIO = ("alice", "bob", "carol")


def auction(powers=2, *more_logins, **keys):
    """Return a driver whose Match has that many Powers, with its first lot open."""
    driver = RumbleDriver().open(*TRIO, *more_logins, **keys)
    for n in range(powers):
        driver.create(TRIO[n // 3], f"Power {n + 1}")
    driver.begin()
    return driver


def sales(driver):
    """Return the holder and the price of each Power."""
    return [(power["holder"], power["strength"]) for power in driver.state["powers"]]


def test_the_dice_draw_four_a_lot_by_the_published_formula():
    driver = auction(9)
    pool = [f"s{n}" for n in range(1, 10)]
    for entry in (driver.game.log[-1], driver.close()):
        drawn = [pool.pop(die(SEED, entry["path"], 0, k, len(pool)) - 1) for k in range(4)]
        assert event_facts(entry, "power-drawn", "power") == [(power,) for power in drawn]


@pytest.mark.parametrize(
    ("powers", "keys", "sizes"),
    [
        (9, {}, [4, 4]),
        (9, {"lots": 5}, [4, 4, 1]),
        (9, {"lots": 1}, [4]),
        (9, {"lots": 0}, []),
        (3, {}, [3]),
        (0, {}, []),
    ],
)
def test_the_auction_runs_until_the_lots_or_the_powers_are_gone(powers, keys, sizes):
    driver, dropped = auction(powers, **keys), []
    while driver.state["stage"] == "auction":
        dropped.append(len(event_facts(driver.close(), "power-dropped")))
    assert dropped == sizes


def test_the_highest_bidder_alone_pays_and_the_price_is_the_strength():
    driver = auction()
    entry = driver.close(alice={"bid s1": 30, "bid s2": 4}, bob={"bid s1": 29, "bid s2": 5})
    assert (sales(driver), driver.energy) == (
        [("alice", 30), ("bob", 5)],
        {"alice": 70, "bob": 95, "carol": 100},
    )
    assert sorted(event_facts(entry, "power-sold", "power", "bids")) == [
        ("s1", {"alice": 30, "bob": 29}),
        ("s2", {"alice": 4, "bob": 5}),
    ]


def test_the_log_says_who_bid_what():
    entry = auction(1).close(alice={"bid s1": 30}, bob={"bid s1": 29}, carol={"bid s1": 0})
    assert '"Power 1" for 30 Energy (bob bid 29 and carol bid 0)' in entry["sentence"]


def test_a_bid_of_0_is_a_bid_and_a_power_with_none_is_dropped():
    driver = auction()
    driver.close(bob={"bid s2": 0})
    assert sales(driver) == [(None, 0), ("bob", 0)]
    assert [power["fate"] for power in driver.state["powers"]] == ["dropped", "sold"]


def test_the_first_bid_on_each_power_stands_across_seals():
    driver = auction()
    for bids in ({"bid s1": 10}, {"bid s1": 79, "bid s2": 20}, {"bid s1": 1, "bid s2": 1}):
        driver.order("alice", bids)
    assert driver.energies_after() == (70, 100, 100)
    assert sales(driver) == [("alice", 10), ("alice", 20)]


@pytest.mark.parametrize(
    ("seals", "energy", "void"),
    [
        ([{"bid s1": 50, "bid s2": 49}], 1, 0),
        ([{"bid s1": 50, "bid s2": 50}], 100, 1),
        ([{"bid s1": 100}], 100, 1),
        ([{"bid s1": 60}, {"bid s2": 40}], 40, 1),
        ([{"bid s1": 100}, {"bid s1": 5}], 95, 1),
        ([{"bid s1": 5, "bid s3": 5}], 100, 1),
    ],
)
def test_a_heros_bids_must_total_less_than_their_energy(seals, energy, void):
    driver = auction()
    for bids in seals:
        driver.order("alice", bids, checked=False)
    assert len(event_facts(driver.close(), "orders-voided")) == void
    assert driver.energy["alice"] == energy


def test_a_hero_sends_at_most_ten_seals_a_lot():
    driver = auction()
    for _ in range(10):
        driver.order("alice", {})
    driver.refuse("too-many-seals", "alice", "bid", **driver.sealed("alice", {}))


def test_the_scribe_and_onlookers_cannot_bid_and_nobody_allocates():
    driver = auction(2, "mary")
    keys = driver.sealed("alice", {})
    driver.refuse("not-a-hero", "mary", "bid", **keys)
    driver.refuse("not-in-game", "dave", "bid", **keys)
    driver.refuse("wrong-phase", "alice", "allocate", **keys)
    assert driver.state["awaited"] == list(TRIO)
    driver.wait(3)
    driver.refuse("unknown-key", "mary", "freeze", **keys)


@pytest.fixture
def tied():
    """alice and bob tie for s1, and alice has 40 Energy left after buying s2."""
    driver = auction()
    driver.close(alice={"bid s1": 20, "bid s2": 60}, bob={"bid s1": 20}, carol={"bid s1": 19})
    return driver


def test_only_the_tied_bid_again_under_a_fresh_key(tied):
    assert (tied.state["phase"]["kind"], tied.state["phase"]["number"]) == ("tie", 2)
    assert (tied.state["awaited"], sales(tied)) == (["alice", "bob"], [(None, 0), ("alice", 60)])
    tied.refuse("not-tied", "carol", "bid", **tied.sealed("bob", {}))


@pytest.mark.parametrize(
    ("alices", "bobs", "sale"),
    [
        ({"bid s1": 39}, {"bid s1": 38}, ("alice", 39)),
        ({}, {"bid s1": 21}, ("bob", 21)),
        ({"bid s1": 40}, {"bid s1": 21}, ("bob", 21)),
    ],
)
def test_the_higher_second_bid_wins_if_its_hero_can_afford_it(tied, alices, bobs, sale):
    tied.order("alice", alices, checked=False)
    assert tied.close(bob=bobs)["dice"] == []
    assert (sales(tied)[0], tied.state["stage"]) == (sale, "gameplay")


def test_a_lower_second_bid_is_void_and_the_first_stands(tied):
    tied.order("alice", {"bid s1": 19}, checked=False)
    entry = tied.close()
    assert event_facts(entry, "orders-voided", "player") == [("alice",)]
    assert event_facts(entry, "power-sold", "bids") == [({"alice": 20, "bob": 20},)]


@pytest.mark.parametrize(("face", "energies"), [(1, [15, 100, 100]), (2, [40, 75, 100])])
def test_a_second_tie_goes_to_the_dice(tied, face, energies):
    for login in ("bob", "alice"):
        tied.order(login, {"bid s1": 25})
    tied.game.play(tied.freeze_move())
    entry = tied.game.play(tied.reveal_move(), [(2, face)])
    assert list(tied.energy.values()) == energies
    assert "for 25 Energy (the dice settled a second tie)" in entry["sentence"]


def test_the_dice_choose_only_among_those_who_tied_again():
    driver = auction(1)
    driver.close(**{login: {"bid s1": 0} for login in TRIO})
    entry = driver.close(bob={"bid s1": 1}, carol={"bid s1": 1})
    (cast,) = entry["dice"]
    assert (cast["sides"], sales(driver)) == (2, [(TRIO[cast["value"]], 1)])


def test_a_first_bid_that_is_left_standing_counts_towards_the_total():
    driver = auction()
    driver.close(**{login: {"bid s1": 40, "bid s2": 40} for login in ("alice", "bob")})
    driver.order("alice", {"bid s1": 60}, checked=False)
    driver.close(bob={"bid s1": 41, "bid s2": 41})
    assert sales(driver) == [("bob", 41), ("bob", 41)]
