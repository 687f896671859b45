import pytest

from support.repo import PROJECT, Repo
from support.site import exhibition_copy


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    return exhibition_copy(tmp_path_factory.mktemp("copy"))


def test_it_plays_the_same_from_a_one_commit_copy(copy):
    def story(repo):
        return [entry | {"commit": None} for entry in repo.json("log")]

    assert story(copy) == story(Repo(PROJECT))
    assert Repo(PROJECT).notices() == []


def test_it_shows_what_a_ledger_can_hold(copy):
    state, log = copy.json("state"), copy.json("log")
    won, running = state["it_lives"]["rounds"]
    assert won["winners"] and running["running"]
    assert state["it_lives"]["market"] and state["slab"] and state["dice"] == "open"
    assert all(login.endswith("_bot") for login in state["accounts"])
    outcomes = {(entry["move"], entry["status"]) for entry in log}
    assert {("attack", "played"), ("buy", "played"), ("wire", "refused")} <= outcomes
    assert {("mend", "played"), ("propose", "refused"), ("delete", "played")} <= outcomes
    assert state["rumble"]["matches"][0]["rounds"] and state["lottery"]["draws"][0]["tickets"]
    assert [duel["running"] for duel in state["sourcery"]["duels"]] == [False, True]
    assert {"kind": "move", "name": "foment"} in state["it_lives"]["marked"]


def test_its_site_builds_strictly_and_says_that_bots_play(copy):
    copy.mkdocs("build", "--strict")
    assert "is a bot" in (copy.path / "site/index.html").read_text()
