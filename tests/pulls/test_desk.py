"""`land`, `roll` and `day`, with no forge."""

import json
import re

import pytest

from itlives.desk.sitting import today
from support.desk import LOOT, hook, snapshot, story
from support.pulls import move
from support.repo import Repo


def test_land_merges_rolls_and_tells_and_keeps_the_shelleys_own_work(table):
    table.branch("alice", LOOT)
    base, head = table.git("rev-parse", "main", "alice").split()
    table.write({"notes.txt": "staged", "README.md": "edited"})
    table.git("add", "notes.txt")
    assert "alice looted the graveyard, found" in table.itlives("land", "alice").stdout
    assert table.git("rev-parse", "HEAD~1^1", "HEAD~1^2").split() == [base, head]
    assert table.git("status", "--porcelain").split() == ["M", "README.md", "A", "notes.txt"]
    assert story(table) == [("loot", "played"), ("roll", "played")]

    before = snapshot(table)
    assert "already landed" in table.itlives("land", "alice").stderr
    assert snapshot(table) == before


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
def test_a_branch_that_fails_the_check_changes_nothing(table, files, options, code):
    table.branch("alice", files)
    before = snapshot(table)
    assert f"[{code}]" in table.itlives("land", "alice", *options, expect=1).stdout
    assert snapshot(table) == before


def test_the_shelleys_own_branch(table):
    table.branch("alice", {"moves/a.yml": move("mary", "pause"), "README.md": "Mine."})
    assert [entry["move"] for entry in table.json("land", "alice", "--actor", "mary")] == ["pause"]
    assert (table.path / "README.md").read_text() == "Mine."


@pytest.mark.parametrize("obstacle", ["file", "hook", "lock", "signing", "merge"])
def test_on_any_other_failure_the_repository_is_as_it_was(table, obstacle):
    table.branch("alice", LOOT)
    if obstacle == "file":
        table.write({"moves/a.yml": "My own notes."})
    elif obstacle == "hook":
        hook(table, "reference-transaction", "exit 1")
    elif obstacle == "lock":
        table.write({".git/index.lock": ""})
    elif obstacle == "signing":
        table.git("config", "commit.gpgSign", "true")
        table.git("config", "gpg.program", "false")
    else:
        table.branch("other", {"notes.txt": ""})
        table.git("merge", "--no-ff", "--no-commit", "other")
    before = snapshot(table)
    assert table.itlives("land", "alice", expect=2).stdout == ""
    assert snapshot(table) == before


def test_two_buyers_race_for_one_listing(table):
    grant = move("mary", "decree\nreason: x\ntarget: alice\ngrant: wheel")
    table.commit(
        {"moves/4.yml": grant, "moves/5.yml": move("alice", "sell\npart: wheel\nprice: 30")}
    )
    table.commit({"moves/6.yml": move("carol", "join")})
    for buyer in ("bob", "carol"):
        table.branch(buyer, {f"moves/{buyer}.yml": move(buyer, "buy\npart: wheel\nprice: 30")})
    table.itlives("land", "carol")
    assert "no-such-part" in table.itlives("land", "bob", expect=1).stdout
    players = table.json("state")["it_lives"]["players"]
    assert [player["gold"] for player in players.values()] == [130, 100, 70]


def test_a_day_is_never_doubled_and_none_begins_while_paused(table):
    assert f"Nday 1 began on {today()}" in table.itlives("day").stdout
    before = snapshot(table)
    assert "has begun already" in table.itlives("day").stderr
    assert snapshot(table) == before
    table.commit({"moves/4.yml": move("mary", "pause")})
    assert "paused" in table.itlives("day").stderr
    table.itlives("day", "--extra")
    assert (table.ledger().nday, table.ledger().date) == (2, today())
    assert "real day" in table.itlives("day", "--date", "2099-02-30", expect=2).stderr


def test_no_slip_in_a_date_stops_the_clock(table):
    assert "still to come" in table.itlives("day", "--date", "2207-01-01", expect=2).stderr
    table.commit({"moves/4.yml": move("mary", "new-day\ndate: 2207-01-01")})
    assert 'A "decree" with a "date"' in table.itlives("day").stderr


def test_a_day_that_waits_for_its_dice_counts(table):
    table.commit({"moves/4.yml": move("mary", f"new-day\ndate: {today()}")})
    table.itlives("day")
    assert story(table) == [("new-day", "played"), ("roll", "played")]


def test_a_whole_game_runs_inside_a_bare_repository(tmp_path):
    hub = Repo.empty(tmp_path / "hub.git", "--bare")
    hub.itlives("init", ".", "--shelley", "mary")
    hub.itlives("move", "start-round", "--preset", "monster", "--commit")
    alices = hub.clone(tmp_path / "alice")
    for name in ("join", "loot"):
        alices.itlives("move", name, "player=alice")
    alices.commit()
    alices.git("push", "-q", "origin", "HEAD:alice")
    assert "alice looted" in hub.itlives("land", "alice").stdout
    hub.itlives("day")
    alices.git("pull", "-q", "--ff-only")
    state = alices.json("state")
    assert (state["nday"], len(state["it_lives"]["players"]["alice"]["spares"])) == (1, 1)


def test_with_push_it_fetches_first_and_pushes_after(table, hub, tmp_path):
    other = hub.clone(tmp_path / "other")
    other.commit({"moves/4.yml": move("carol", "join")})
    other.git("push", "-q")
    table.itlives("land", "alice", "--push")
    assert table.git("rev-parse", "main") == hub.git("rev-parse", "main")
    assert [name for name, _ in story(hub)] == ["join", "loot", "roll"]
    assert table.git("status", "--porcelain") == ""


def test_a_push_that_loses_a_race_starts_again_and_shows_only_the_dice_that_count(
    table, hub, tmp_path
):
    rival = hub.clone(tmp_path / "rival")
    rival.commit({"moves/b.yml": move("bob", "loot")})
    hook(table, "pre-push", f'rm "$0"; unset GIT_DIR; git -C {rival.path} push -q')
    told = table.json("land", "alice", "--push")
    assert [(entry["player"], entry["status"]) for entry in told] == [
        ("bob", "played"),
        ("alice", "played"),
    ]
    assert told == hub.json("log")[4:6]
    assert story(hub) == story(table) == [("loot", "played")] * 2 + [("roll", "played")]


def test_a_refused_push_changes_nothing_and_shows_no_dice(table, hub):
    hook(hub, "pre-receive", "echo protected branch >&2; exit 1")
    before = snapshot(table)
    done = table.itlives("land", "alice", "--push", expect=2)
    assert "protected branch" in done.stderr and done.stdout == ""
    assert snapshot(table) == before


@pytest.mark.parametrize("pulled", [False, True])
def test_it_never_pushes_what_would_reorder_the_game_and_its_repair_works(table, hub, pulled):
    hub.itlives("land", "alice")
    table.commit({"moves/4.yml": move("mary", "join")})
    if pulled:
        table.git("pull", "-q", "--no-rebase", "--no-edit")
    for repair in re.findall('"git (.*?)"', table.itlives("day", "--push", expect=2).stderr):
        table.git(*repair.split())
    table.itlives("day", "--push")
    assert [name for name, _ in story(hub)] == ["loot", "roll", "join", "new-day", "roll"]


def test_without_push_it_says_that_the_dice_do_not_count_yet(table, hub):
    table.git("remote", "set-head", "origin", "main")
    hub.itlives("land", "alice")
    table.git("fetch", "-q")
    told = table.itlives("day", "--no-push").stderr
    assert "counts once you push" in told and "the game has moved on" in told


def test_a_stale_copy_of_a_branch_gives_way_to_the_fetched_one(table, hub, tmp_path):
    table.git("fetch", "-q", "origin", "alice:alice")
    alices = Repo(tmp_path / "alice")
    alices.commit({"moves/b.yml": move("alice", "intimidate")})
    alices.git("push", "-q", "origin", "HEAD:alice")
    assert [each["move"] for each in table.json("land", "alice", "--push")] == [
        "loot",
        "intimidate",
    ]


def test_where_two_branches_of_one_name_disagree_she_must_choose(table, hub):
    table.branch("alice", {"moves/b.yml": move("alice", "intimidate")})
    assert '"heads/alice"' in table.itlives("land", "alice", "--push", expect=2).stderr
    assert [each["move"] for each in table.json("land", "heads/alice", "--push")] == ["intimidate"]


def test_after_a_renaming_the_advice_on_pushing_works(table, hub):
    table.git("branch", "-m", "trunk")
    table.itlives("setup")
    (repair,) = re.findall('"git (.*?)"', table.itlives("day", "--push", expect=2).stderr)
    table.git(*repair.split())
    table.itlives("day", "--push")
    assert hub.json("state", "--at", "trunk")["nday"] == 1


def test_a_bare_repository_whose_head_names_no_branch(hub):
    hub.git("symbolic-ref", "HEAD", "refs/heads/master")
    assert "git symbolic-ref HEAD" in hub.itlives("day", expect=2).stderr


def test_push_needs_a_remote(table):
    assert "git remote add" in table.itlives("roll", "--push", expect=2).stderr


def test_a_failed_check_is_json_too(table):
    table.branch("alice", {"moves/a.yml": move("alice", "wire")})
    assert not json.loads(table.itlives("land", "alice", "--json", expect=1).stdout)["passed"]
    assert "git fetch" in table.itlives("land", "nope", expect=2).stderr
