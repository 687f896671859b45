"""`land` without `--actor`: the name of the branch says who sent it."""

import pytest

from support.pulls import LOOT, move
from support.repo_checks import new_moves, snapshot


@pytest.fixture
def game_repo(game_repo):
    game_repo.commit({f"moves/{login}.yml": move(login, "join") for login in ("bob-b", "jo-ann")})
    return game_repo


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Alice-loots", move("alice", "loot")),
        ("alice/attacks-bob", move("alice", "loot")),
        ("jo-ann-loots", move("jo-ann", "loot")),
        ("new-comer-joins", move("new-comer", "join")),
    ],
)
def test_a_name_that_begins_with_one_login_lands(game_repo, name, text):
    game_repo.branch(name, {"moves/a.yml": text})
    assert game_repo.json("land", name)[0]["status"] == "played"


@pytest.mark.parametrize(
    ("name", "text", "message"),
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
def test_any_other_name_is_refused(game_repo, name, text, message):
    game_repo.branch(name, {"moves/a.yml": text})
    before = snapshot(game_repo)
    assert message in game_repo.itlives("land", name, expect=1).stdout
    assert snapshot(game_repo) == before


def test_only_a_branch_has_a_name_that_counts(game_repo):
    game_repo.branch("eve", {"moves/a.yml": move("alice", "leave")})
    game_repo.git("tag", "alice", "eve")
    game_repo.git("update-ref", "refs/remotes/eve/alice", "eve")
    for typed in (game_repo.git("rev-parse", "eve"), "alice", "eve/alice"):
        assert "unknown-sender" in game_repo.itlives("land", typed, expect=1).stdout
    game_repo.branch("alice", LOOT)
    assert [entry["move"] for entry in game_repo.json("land", "alice")] == ["loot"]


@pytest.mark.parametrize("typed", ["origin/alice", "refs/remotes/origin/alice"])
@pytest.mark.sampled
def test_the_games_remote_is_no_part_of_the_name(game_repo, bare_remote, typed):
    game_repo.itlives("land", typed)
    assert new_moves(bare_remote)[-2:] == [("loot", "played"), ("roll", "played")]
