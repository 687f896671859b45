"""Handing the Shelley's post over, and the posts that could be left stranded."""

import pytest

from support.game import FOUND
from support.keys import registering
from support.pulls import START, move
from support.repo import Repo
from support.rumble import text


@pytest.fixture
def table(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/0.yml": FOUND, "moves/1.yml": START, "moves/2.yml": move("nina", "join")})
    return repo


def warnings(repo, files):
    repo.branch("pull", files)
    found = repo.json("check", "--base", "main", "--head", "pull", "--actor", "mary")["findings"]
    repo.git("branch", "-qD", "pull")
    return {each["code"]: each["text"] for each in found}


def appointing(login):
    return {"moves/heir.yml": move("mary", f"appoint\ntarget: {login}")}


def test_a_login_that_has_never_moved_is_warned_of(table):
    assert warnings(table, appointing("nina")) == {}
    assert 'Did you mean "nina"?' in warnings(table, appointing("nnia"))["unknown-shelley"]


@pytest.mark.parametrize(
    ("keys", "codes"),
    [({}, ["scribe-stays"]), ({"scribe": "bob"}, []), ({"automatic": "yes"}, [])],
)
def test_a_shelley_who_stays_the_scribe_is_told_so(table, keys, codes):
    table.commit({"moves/3.yml": text("mary", "open-match", **keys)})
    assert list(warnings(table, appointing("nina"))) == codes


def test_the_manuals_steps_hand_over_both_posts(table):
    table.commit({"moves/3.yml": text("mary", "open-match")})
    table.git("config", "itlives.player", "mary")
    table.itlives("roll")
    table.itlives("move", "restart-phase", "scribe=nina", "reason=Farewell", "--commit")
    table.itlives("move", "appoint", "target=nina", "--commit")
    state = table.json("state")
    assert (state["shelley"], state["rumble"]["matches"][0]["scribe"]) == ("nina", "nina")


def test_the_last_shelleys_clone_rolls_what_waited_and_no_more(table):
    table.git("config", "itlives.player", "@Mary")
    table.commit({"moves/3.yml": move("nina", "loot")} | appointing("nina"))
    tip = table.git("rev-parse", "HEAD")
    assert 'Run only "itlives roll"' in table.itlives("day", expect=2).stderr
    assert table.git("rev-parse", "HEAD") == tip
    assert [entry["status"] for entry in table.json("roll")] == ["played", "played"]
    table.branch("pull", {"moves/5.yml": move("bob", "join")})
    assert "Only the Shelley, nina, can" in table.itlives("land", "pull", expect=2).stderr
    table.commit({"moves/4.yml": move("nina", "loot")})
    for command in ("day", "roll"):
        assert "Only the Shelley, nina, can" in table.itlives(command, expect=2).stderr
    table.git("config", "itlives.player", "nina")
    assert table.json("day")[-1]["player"] == "nina"


@pytest.mark.parametrize("first", ["key", "match"])
def test_the_workflows_cannot_officiate_for_one_who_signs(table, keys, first):
    key = keys.mary.signed("moves/key.yml", registering("mary", keys.mary, recovery=keys.recovery))
    match = keys.mary.signed("moves/match.yml", text("mary", "open-match", automatic="yes"))
    earlier, later = (key, match) if first == "key" else (match, key)
    table.commit(earlier)
    assert list(warnings(table, later)) == ["scribe-signs"]
    table.commit(later)
    assert warnings(table, keys.mary.signed("moves/pause.yml", move("mary", "pause"))) == {}
    found = table.json("doctor", "--offline", expect=1)["findings"]
    assert "scribe-signs" in [each["code"] for each in found]


@pytest.mark.parametrize(("recovery", "fix"), [(False, '"decree"'), (True, "the recovery key")])
def test_a_missing_key_is_named_by_its_owner_with_the_way_back(table, keys, recovery, fix):
    others = {"recovery": keys.recovery} if recovery else {}
    table.commit(keys.alice.signed("moves/3.yml", registering("nina", keys.alice, **others)))
    told = table.itlives("move", "loot", "player=nina", expect=2).stderr
    assert "This Move of nina's must be signed" in told and fix in told
