"""`land` without `--actor`: the branch's name is the Shelley's word for the sender."""

import pytest

from support.desk import LOOT, snapshot, story
from support.pulls import move


@pytest.fixture
def table(table):
    table.commit({f"moves/{login}.yml": move(login, "join") for login in ("bob-b", "jo-ann")})
    return table


@pytest.mark.parametrize(
    ("name", "sent"),
    [
        ("Alice-loots", move("alice", "loot")),
        ("alice/attacks-bob", move("alice", "loot")),
        ("jo-ann-loots", move("jo-ann", "loot")),
        ("new-comer-joins", move("new-comer", "join")),
    ],
)
def test_a_name_that_begins_with_one_login_lands(table, name, sent):
    table.branch(name, {"moves/a.yml": sent})
    assert table.json("land", name)[0]["status"] == "played"


@pytest.mark.parametrize(
    ("name", "sent", "told"),
    [
        ("eve", move("mary", "appoint\ntarget: bob"), "--actor mary"),
        ("mary", move("mary", "pause"), "--actor mary"),
        ("eve", move("bob", "leave"), "--actor bob"),
        ("alice", move("bob", "leave"), "not-your-move"),
        ("alicea", move("alice", "leave"), "--actor alice"),
        ("eve-alice", move("alice", "leave"), "--actor alice"),
        ("bob-b", move("bob", "leave"), "bob's or bob-b's"),
        ("alice-loots", move("alice-loots", "join"), "alice's or alice-loots's"),
    ],
)
def test_any_other_name_is_refused(table, name, sent, told):
    table.branch(name, {"moves/a.yml": sent})
    before = snapshot(table)
    assert told in table.itlives("land", name, expect=1).stdout
    assert snapshot(table) == before


def test_only_a_branch_has_a_name_that_counts(table):
    table.branch("eve", {"moves/a.yml": move("alice", "leave")})
    table.git("tag", "alice", "eve")
    table.git("update-ref", "refs/remotes/eve/alice", "eve")
    for typed in (table.git("rev-parse", "eve"), "alice", "eve/alice"):
        assert "unknown-sender" in table.itlives("land", typed, expect=1).stdout
    table.branch("alice", LOOT)
    assert [each["move"] for each in table.json("land", "alice")] == ["loot"]


@pytest.mark.parametrize("typed", ["origin/alice", "refs/remotes/origin/alice"])
@pytest.mark.sampled
def test_the_games_remote_is_no_part_of_the_name(table, hub, typed):
    table.itlives("land", typed)
    assert story(hub)[-2:] == [("loot", "played"), ("roll", "played")]
