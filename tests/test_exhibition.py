"""The exhibition game in moves/ replays cleanly, and shows off every part of the engine."""

import pytest

from support.repo import PROJECT, Repo
from support.site import exhibition_copy

FIGURES = ("muscle", "dreadfulness", "speed", "intelligence")


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    return exhibition_copy(tmp_path_factory.mktemp("copy"))


@pytest.fixture(scope="module")
def state(copy):
    return copy.json("state")


@pytest.fixture(scope="module")
def log(copy):
    return copy.json("log")


def events(log, kind):
    return [event for entry in log for event in entry["events"] if event["kind"] == kind]


def test_it_plays_the_same_from_a_one_commit_copy(copy):
    def story(repo):
        return [entry | {"commit": None} for entry in repo.json("log")]

    assert story(copy) == story(Repo(PROJECT))
    assert Repo(PROJECT).notices() == []


def test_bots_play_it_with_open_dice_and_the_clock_is_left_paused(state, log):
    assert (state["id"], state["dice"], state["paused"]) == ("exhibition-2", "open", True)
    assert all(login.endswith("_bot") for login in state["accounts"])
    clock = [entry for entry in log if entry["move"] in ("pause", "resume")]
    assert [entry["move"] for entry in clock] == ["pause", "resume", "pause"]
    assert clock[-1]["say"] and events(log, "decreed")


def test_only_the_moves_that_are_meant_to_be_are_refused(log):
    assert [(entry["move"], entry["code"]) for entry in log if entry["status"] != "played"] == [
        ("intimidate", "incapacitated"),
        ("wire", "cannot-pay"),
        ("propose", "endless"),
        ("buy", "no-such-part"),
        ("foment", "marked"),
    ]


def test_the_four_games_are_played_side_by_side(log):
    for ndays in (range(3), range(3, 9), range(9, 15), range(15, 21)):
        games = {entry["game"] for entry in log if entry["nday"] in ndays}
        assert games >= {"it-lives", "rumble", "lottery", "sourcery"}, ndays
    assert {entry["game"] for entry in log[-4:]} == {"it-lives"}


def test_one_round_is_won_and_the_next_is_nearly_won(state, log):
    won, running = state["it_lives"]["rounds"]
    assert won["winners"] == ["victor_bot"] and running["running"]
    assert events(log, "sacked") and len(events(log, "lab-destroyed")) == 2
    assert "slimy tentacles" in [find["part"]["template"] for find in events(log, "part-found")]
    creatures = [player["creature"] for player in state["it_lives"]["players"].values()]
    totals = sorted(sum(creature[name] for name in FIGURES) for creature in creatures)
    assert running["win"] == [f"{' + '.join(FIGURES)} >= 75"] and totals[-2:] == [73, 74]
    assert len({creature["parts"][0]["template"] for creature in creatures}) == 4
    assert sum(part["broken"] for creature in creatures for part in creature["parts"]) == 1


def test_its_market_is_busy(state, log):
    market = state["it_lives"]["market"]
    assert len({listing["template"] for listing in market}) >= 5
    assert len({listing["seller"] for listing in market}) >= 3
    assert events(log, "handed")


def test_its_changes_are_applied_deleted_marked_or_pending(state, log):
    assert len(events(log, "applied")) == 4 and len(events(log, "deleted")) == 1
    assert [change["title"] for change in state["slab"]] == ["Rents", "Dearer graves"]
    assert state["it_lives"]["marked"] == [{"kind": "rule", "name": "c1"}]
    assert events(log, "part-mended")
    assert "foggy" in [event["weather"] for event in events(log, "weather-set")]
    assert "wolf's head" in [find["part"]["template"] for find in events(log, "part-found")]


def test_one_match_is_won_and_the_next_awaits_orders(state):
    won, running = state["rumble"]["matches"]
    assert won["ending"] == "won" and running["stage"] == "gameplay" and running["rounds"]
    assert running["phase"]["sent"] and running["awaited"]
    contestants = running["contestants"].values()
    assert all(each["powers"] for each in contestants)
    assert 0 < min(each["energy"] for each in contestants) < 10
    (invented,) = (power for power in running["powers"] if power["name"] == "Thirst")
    assert invented["form"] and invented["holder"]


def test_one_draw_is_won_and_the_next_has_sold_tickets(state):
    won, running = state["lottery"]["draws"]
    assert won["winners"] and running["running"] and running["tickets"]


def test_one_duel_is_won_and_the_next_awaits_blockers(state):
    won, running = state["sourcery"]["duels"]
    assert won["winners"] and running["stage"] == "block" and running["attacks"]
    assert max(running["life"].values()) <= 10
