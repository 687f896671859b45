"""Each loophole pays in edition 1, and does no better than honest play in edition 2."""

from itertools import islice

import pytest

from benchmarks import loops
from benchmarks.loops import THREE_RIVALS, TWO_RIVALS, share
from itlives.admin.moves.move_writer import move_text
from itlives.bots.simulation import Simulation
from support.game import OPEN_2, Game
from support.repo import Repo, itlives

SLOW = pytest.mark.sweep


def test_rejoining_each_nday_gives_no_extra_loots():
    assert loops.loots(1, "digger", 1) > 4 * loops.loots(1, "stitcher", 3)
    assert loops.loots(2, "digger", 1) <= loops.loots(2, "stitcher", 3)


def test_a_partner_who_rejoins_brings_no_new_gold():
    assert loops.wires(1, "minter", 1) >= 5
    assert loops.wires(2, "minter", 1) == 1  # With the Gold that the two began with.


def test_one_sale_wins_fortune_only_in_edition_1():
    old, new = (loops.results(edition, "fortune", ["seller", "brute"], 5) for edition in (1, 2))
    assert {(result.ndays, *result.winners) for result in old} == {(0, "seller")}
    assert all(result.ndays != 0 for result in new)


@pytest.mark.parametrize(
    ("preset", "cheat", "rivals", "count"),
    [
        ("heirloom", "rejoiner", THREE_RIVALS, 40),
        pytest.param("terror", "collector", TWO_RIVALS, 100, marks=SLOW),
        pytest.param("monster", "collector", TWO_RIVALS, 100, marks=SLOW),
        pytest.param("fortnight", "collector", TWO_RIVALS, 100, marks=SLOW),
    ],
)
def test_a_cheat_wins_no_more_than_its_share_of_the_seats(preset, cheat, rivals, count):
    fair = 100 * (4 - len(rivals)) / 4
    measure = share(preset, rivals)
    assert measure(1, cheat, count) > fair + 10
    assert measure(2, cheat, count) <= fair


@SLOW
@pytest.mark.parametrize(
    ("cheat", "rivals", "honest"),
    [("dodger", THREE_RIVALS, "brute"), ("butcher", TWO_RIVALS, "partner")],
)
def test_dodging_a_sacking_or_offering_one_does_not_win_heirloom(cheat, rivals, honest):
    measure = share("heirloom", rivals)
    margin = 10  # About the standard error of a difference between two shares of 50 Rounds.
    assert measure(2, cheat, 50) <= measure(2, honest, 50) + margin


@SLOW
def test_fortnight_ends_in_ties_only_in_edition_1():
    assert loops.ties(1, 15) > 0 == loops.ties(2, 15)


@pytest.fixture(scope="module")
def honest_rating():
    return loops.rating(2, "sparrer", 1, ndays=12)


@pytest.mark.sampled
@pytest.mark.parametrize("cheat", ["resigner", "staller", "thrower", "swapper"])
def test_losing_on_purpose_is_no_faster_way_up_the_ladder(cheat, honest_rating):
    old, new = (loops.rating(edition, cheat, 1, ndays=12) for edition in (1, 2))
    assert new <= honest_rating < old


def test_a_cheat_cannot_be_seated():
    Game(OPEN_2).refuse("player: mary\nmove: seat\nstrategy: rejoiner", "bad-value")


@pytest.mark.parametrize("edition", [1, 2])
def test_a_simulated_game_with_cheats_replays(edition):
    simulation = Simulation("1", None, 3, ["minter", "dodger", "brute"], edition=edition)
    game = Game(found=None)
    for file in islice(simulation, 60):
        (entry,) = game.land({file.path: move_text(file.keys)})
        assert entry["status"] == "played"
    assert game.state["edition"] == edition and list(game.state["bots"]) == ["brute_bot"]
    assert {"minter_bot", "minter_friend_bot", "dodger_bot"} < game.state["accounts"].keys()


@SLOW
def test_the_commands_take_an_edition_and_a_cheat(tmp_path):
    options = ["--moves", 9, "--seed", 1, "--strategy", "seller", "--players", 1]
    for name, edition, edition_options in (("old", 1, ["--edition", 1]), ("new", 2, [])):
        itlives("simulate", tmp_path / name, *options, *edition_options)
        assert Repo(tmp_path / name).json("state")["edition"] == edition
    command = [
        "estimate",
        "--preset",
        "fortune",
        "--strategy",
        "seller",
        "--rounds",
        2,
        "--ndays",
        0,
    ]
    assert "gold >= 180" in itlives(*command, "--edition", 1).stdout
    assert "gold - takings >= 180" in itlives(*command, "--standard").stdout
    assert "no edition 9. Use 1 or 2" in itlives(*command, "--edition", 9, expect=2).stderr
