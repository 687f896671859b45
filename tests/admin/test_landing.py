"""`land`, `roll` and `day`, with no forge."""

import json
import re

import pytest

from itlives.admin.clock import today
from support.pulls import LOOT, move
from support.repo import Repo
from support.repo_checks import install_hook, new_moves, snapshot


def test_land_merges_rolls_and_reports_and_keeps_uncommitted_work(game_repo):
    game_repo.branch("alice", LOOT)
    base, head = game_repo.git("rev-parse", "main", "alice").split()
    game_repo.write({"notes.txt": "staged", "README.md": "edited"})
    game_repo.git("add", "notes.txt")
    assert "alice looted the graveyard, found" in game_repo.itlives("land", "alice").stdout
    assert game_repo.git("rev-parse", "HEAD~1^1", "HEAD~1^2").split() == [base, head]
    assert game_repo.git("status", "--porcelain").split() == ["M", "README.md", "A", "notes.txt"]
    assert new_moves(game_repo) == [("loot", "played"), ("roll", "played")]

    before = snapshot(game_repo)
    assert "already landed" in game_repo.itlives("land", "alice").stderr
    assert snapshot(game_repo) == before


@pytest.mark.parametrize(
    ("files", "options", "code"),
    [
        ({"moves/a.yml": move("alice", "wire")}, [], "cannot-pay"),
        (LOOT, ["--actor", "bob"], "not-your-move"),
        (LOOT | {"moves/b.yml": move("bob", "leave")}, [], "not-your-move"),
        ({"moves/a.yml": "{"}, [], "bad-yaml"),
        ({"moves/a.yml": move("mary", "pause"), "README.md": "Mine."}, [], "outside-moves"),
    ],
)
def test_a_branch_that_fails_the_check_changes_nothing(game_repo, files, options, code):
    game_repo.branch("alice", files)
    before = snapshot(game_repo)
    assert f"[{code}]" in game_repo.itlives("land", "alice", *options, expect=1).stdout
    assert snapshot(game_repo) == before


def test_the_shelleys_own_branch_may_change_any_file(game_repo):
    game_repo.branch("alice", {"moves/a.yml": move("mary", "pause"), "README.md": "Mine."})
    assert [entry["move"] for entry in game_repo.json("land", "alice", "--actor", "mary")] == [
        "pause"
    ]
    assert (game_repo.path / "README.md").read_text() == "Mine."


@pytest.mark.parametrize("obstacle", ["file", "hook", "lock", "signing", "merge"])
def test_on_any_other_failure_the_repository_is_as_it_was(game_repo, obstacle):
    game_repo.branch("alice", LOOT)
    if obstacle == "file":
        game_repo.write({"moves/a.yml": "My own notes."})
    elif obstacle == "hook":
        install_hook(game_repo, "reference-transaction", "exit 1")
    elif obstacle == "lock":
        game_repo.write({".git/index.lock": ""})
    elif obstacle == "signing":
        game_repo.git("config", "commit.gpgSign", "true")
        game_repo.git("config", "gpg.program", "false")
    else:
        game_repo.branch("other", {"notes.txt": ""})
        game_repo.git("merge", "--no-ff", "--no-commit", "other")
    before = snapshot(game_repo)
    assert game_repo.itlives("land", "alice", expect=2).stdout == ""
    assert snapshot(game_repo) == before


def test_two_buyers_race_for_one_listing(game_repo):
    grant = move("mary", "decree\nreason: x\ntarget: alice\ngrant: wheel")
    game_repo.commit(
        {"moves/4.yml": grant, "moves/5.yml": move("alice", "sell\npart: wheel\nprice: 30")}
    )
    game_repo.commit({"moves/6.yml": move("carol", "join")})
    for buyer in ("bob", "carol"):
        game_repo.branch(buyer, {f"moves/{buyer}.yml": move(buyer, "buy\npart: wheel\nprice: 30")})
    game_repo.itlives("land", "carol")
    assert "no-such-part" in game_repo.itlives("land", "bob", expect=1).stdout
    players = game_repo.json("state")["it_lives"]["players"]
    assert [player["gold"] for player in players.values()] == [130, 100, 70]


def test_a_day_is_never_doubled_and_none_begins_while_paused(game_repo):
    assert f"Nday 1 began on {today()}" in game_repo.itlives("day").stdout
    before = snapshot(game_repo)
    assert "has begun already" in game_repo.itlives("day").stderr
    assert snapshot(game_repo) == before
    game_repo.commit({"moves/4.yml": move("mary", "pause")})
    assert "paused" in game_repo.itlives("day").stderr
    game_repo.itlives("day", "--extra")
    assert (game_repo.ledger().nday, game_repo.ledger().date) == (2, today())
    assert "real day" in game_repo.itlives("day", "--date", "2099-02-30", expect=2).stderr


def test_a_date_in_the_future_is_refused_or_can_be_put_back(game_repo):
    assert "still to come" in game_repo.itlives("day", "--date", "2207-01-01", expect=2).stderr
    game_repo.commit({"moves/4.yml": move("mary", "new-day\ndate: 2207-01-01")})
    assert 'A "decree" with a "date"' in game_repo.itlives("day").stderr


def test_a_day_that_waits_for_its_dice_counts(game_repo):
    game_repo.commit({"moves/4.yml": move("mary", f"new-day\ndate: {today()}")})
    game_repo.itlives("day")
    assert new_moves(game_repo) == [("new-day", "played"), ("roll", "played")]


@pytest.mark.sweep
def test_a_whole_game_runs_inside_a_bare_repository(tmp_path):
    bare_remote = Repo.empty(tmp_path / "hub.git", "--bare")
    bare_remote.itlives("init", ".", "--shelley", "mary")
    bare_remote.itlives("move", "start-round", "--preset", "monster", "--commit")
    alices_clone = bare_remote.clone(tmp_path / "alice")
    for name in ("join", "loot"):
        alices_clone.itlives("move", name, "player=alice")
    alices_clone.commit()
    alices_clone.git("push", "-q", "origin", "HEAD:alice")
    assert "alice looted" in bare_remote.itlives("land", "alice").stdout
    bare_remote.itlives("day")
    alices_clone.git("pull", "-q", "--ff-only")
    state = alices_clone.json("state")
    assert (state["nday"], len(state["it_lives"]["players"]["alice"]["spares"])) == (1, 1)


def test_with_push_it_fetches_first_and_pushes_after(game_repo, bare_remote, tmp_path):
    other = bare_remote.clone(tmp_path / "other")
    other.commit({"moves/4.yml": move("carol", "join")})
    other.git("push", "-q")
    game_repo.itlives("land", "alice", "--push")
    assert game_repo.git("rev-parse", "main") == bare_remote.git("rev-parse", "main")
    assert [name for name, _ in new_moves(bare_remote)] == ["join", "loot", "roll"]
    assert game_repo.git("status", "--porcelain") == ""


def test_a_push_that_loses_a_race_starts_again_and_shows_only_the_dice_that_count(
    game_repo, bare_remote, tmp_path
):
    rival = bare_remote.clone(tmp_path / "rival")
    rival.commit({"moves/b.yml": move("bob", "loot")})
    install_hook(game_repo, "pre-push", f'rm "$0"; unset GIT_DIR; git -C {rival.path} push -q')
    output = game_repo.json("land", "alice", "--push")
    assert [(entry["player"], entry["status"]) for entry in output] == [
        ("bob", "played"),
        ("alice", "played"),
    ]
    assert output == bare_remote.json("log")[4:6]
    assert (
        new_moves(bare_remote)
        == new_moves(game_repo)
        == [("loot", "played")] * 2 + [("roll", "played")]
    )


def test_a_refused_push_changes_nothing_and_shows_no_dice(game_repo, bare_remote):
    install_hook(bare_remote, "pre-receive", "echo protected branch >&2; exit 1")
    before = snapshot(game_repo)
    result = game_repo.itlives("land", "alice", "--push", expect=2)
    assert "protected branch" in result.stderr and result.stdout == ""
    assert snapshot(game_repo) == before


@pytest.mark.sampled
@pytest.mark.parametrize("pulled", [False, True])
def test_it_never_pushes_what_would_reorder_the_game_and_its_repair_works(
    game_repo, bare_remote, pulled
):
    bare_remote.itlives("land", "alice")
    game_repo.commit({"moves/4.yml": move("mary", "join")})
    if pulled:
        game_repo.git("pull", "-q", "--no-rebase", "--no-edit")
    for repair in re.findall('"git (.*?)"', game_repo.itlives("day", "--push", expect=2).stderr):
        game_repo.git(*repair.split())
    game_repo.itlives("day", "--push")
    assert [name for name, _ in new_moves(bare_remote)] == [
        "loot",
        "roll",
        "join",
        "new-day",
        "roll",
    ]


def test_without_push_it_says_that_the_dice_do_not_count_yet(game_repo, bare_remote):
    game_repo.git("remote", "set-head", "origin", "main")
    bare_remote.itlives("land", "alice")
    game_repo.git("fetch", "-q")
    output = game_repo.itlives("day", "--no-push").stderr
    assert "counts once you push" in output and "the game has moved on" in output


def test_the_fetched_branch_is_landed_and_not_a_stale_local_copy(game_repo, bare_remote, tmp_path):
    game_repo.git("fetch", "-q", "origin", "alice:alice")
    alices_clone = Repo(tmp_path / "alice")
    alices_clone.commit({"moves/b.yml": move("alice", "intimidate")})
    alices_clone.git("push", "-q", "origin", "HEAD:alice")
    assert [entry["move"] for entry in game_repo.json("land", "alice", "--push")] == [
        "loot",
        "intimidate",
    ]


def test_where_two_branches_of_one_name_disagree_she_must_choose(game_repo, bare_remote):
    game_repo.branch("alice", {"moves/b.yml": move("alice", "intimidate")})
    assert '"heads/alice"' in game_repo.itlives("land", "alice", "--push", expect=2).stderr
    assert [entry["move"] for entry in game_repo.json("land", "heads/alice", "--push")] == [
        "intimidate"
    ]


@pytest.mark.sweep
def test_after_a_renaming_the_advice_on_pushing_works(game_repo, bare_remote):
    game_repo.git("branch", "-m", "trunk")
    game_repo.itlives("setup")
    (repair,) = re.findall('"git (.*?)"', game_repo.itlives("day", "--push", expect=2).stderr)
    game_repo.git(*repair.split())
    game_repo.itlives("day", "--push")
    assert bare_remote.json("state", "--at", "trunk")["nday"] == 1


def test_a_bare_repository_whose_head_names_no_branch_gets_advice(bare_remote):
    bare_remote.git("symbolic-ref", "HEAD", "refs/heads/master")
    assert "git symbolic-ref HEAD" in bare_remote.itlives("day", expect=2).stderr


def test_push_needs_a_remote(game_repo):
    assert "git remote add" in game_repo.itlives("roll", "--push", expect=2).stderr


def test_a_failed_check_is_json_too(game_repo):
    game_repo.branch("alice", {"moves/a.yml": move("alice", "wire")})
    assert not json.loads(game_repo.itlives("land", "alice", "--json", expect=1).stdout)["passed"]
    assert "git fetch" in game_repo.itlives("land", "nope", expect=2).stderr
