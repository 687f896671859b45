"""The workflows from end to end, on a fake GitHub and runner: races, kills and the clock."""

import json
import re

import pytest

from itlives.admin.clock import today
from support.github import SITE
from support.kill_points import kill_points
from support.pulls import LOOT, LOUD, assert_inert, move
from support.repo import PROJECT, Repo
from support.site import ParsedPage
from support.workflows import (
    comment_and_status_writes,
    main_tip,
    open_two_bids_for_a_wheel,
    played_moves,
    set_date_back,
    set_roster,
)

RELEASE_1 = "42b7c0737bb47b1c230007b5be4358aff7b34e60"


@pytest.mark.sweep
def test_a_move_from_a_first_typo_to_the_published_site(github, actions):
    actions.building = True
    number = github.open_pull("Alice", {"moves/a.yml": move("alice", "lot")})
    first, second = actions.pull_request(number)
    assert (first.ok, second.ok, github.status(number)) == (False, True, "failure")
    assert "::error title=unknown-move,file=moves/a.yml,line=2::" in first.log
    (comment,) = github.bot_comments(number)
    assert 'Did you mean "loot"?' in comment and 'Did you mean "loot"?' in first.summary

    github.push_to(number, LOOT)
    first, second = actions.pull_request(number)
    (comment,) = github.bot_comments(number)
    assert (first.ok, github.status(number)) == (True, "success")
    assert "slimy tentacles" in comment and second.results["autopilot"] == "skipped"

    github.merge(number)
    assert actions.push().ok
    (loot,) = (entry for entry in github.bare.json("log") if entry["move"] == "loot")
    _, outcome = github.bot_comments(number)
    assert loot["sentence"] in outcome and f"d10 = {loot['dice'][0]['value']}," in outcome
    assert f"({SITE}ndays/0/#m{loot['number']})" in outcome
    page = ParsedPage(github.site / "ndays/0/index.html")
    assert loot["sentence"] in page.text and f"m{loot['number']}" in page.values("id")

    before = main_tip(github), comment_and_status_writes(github)
    assert actions.push().ok
    assert (main_tip(github), comment_and_status_writes(github)) == before


@pytest.mark.sweep
def test_two_buyers_race_for_one_listing(github, actions):
    carols, bobs = open_two_bids_for_a_wheel(github)
    actions.pull_request(bobs)
    assert github.status(bobs) == "success"
    github.merge(carols)
    actions.push()
    assert (
        github.status(bobs) == "failure"
        and 'no "wheel" on the Market' in github.bot_comments(bobs)[0]
    )
    github.merge(bobs)  # The Shelley merges it anyway.
    actions.push()
    assert played_moves(github)[-2:] == ["carol buy", "bob buy refused"]
    assert (
        "carol bought" in github.bot_comments(carols)[-1]
        and "costs nothing" in github.bot_comments(bobs)[-1]
    )
    players = github.bare.json("state")["it_lives"]["players"]
    assert [player["gold"] for player in players.values()] == [130, 100, 70]


@pytest.mark.sweep
def test_a_merge_during_a_roll_is_rolled_too(github, actions):
    first = github.open_pull("alice", LOOT)
    second = github.open_pull("bob", {"moves/b.yml": move("bob", "loot")})
    github.merge(first)
    merging = ("POST .*receive-pack", lambda push: (github.merge(second), push())[1])
    github.interruptions.append(merging)
    run = actions.push()
    assert run.ok and not github.interruptions
    assert played_moves(github) == ["alice loot", "bob loot"]
    assert [entry.move for entry in github.bare.ledger().entries].count("roll") == 1
    assert run.log.count("alice looted") == 1
    assert "looted" in github.bot_comments(first)[0] and "looted" in github.bot_comments(second)[0]


@pytest.mark.sweep
def test_a_push_whose_answer_is_lost_is_not_made_twice(github, actions):
    github.commit(LOOT | set_date_back(1))
    github.bare.git("update-ref", "refs/itlives/published", "main")
    github.interruptions.append(("POST .*receive-pack", lambda push: push() and None))
    assert actions.push().ok
    assert played_moves(github) == ["alice loot", "mary new-day"]


@pytest.mark.sweep
def test_one_run_catches_up_for_all_that_were_dropped_however_they_were_merged(github, actions):
    for n, how in enumerate(["merge", "squash", "rebase", "merge", "squash"]):
        name = move("bob", f"name-creature\nname: Number {n}", "loot")
        number = github.open_pull("bob", {f"moves/b{n}.yml": name})
        github.merge(number, how)
    closed = github.open_pull("bob", {"moves/b0.yml": move("bob", "leave")})
    github.pulls[closed]["state"] = "closed"
    assert actions.schedule().ok
    assert played_moves(github) == ["bob name-creature", "bob loot"] * 5
    assert [re.findall(r"Number (\d)", "".join(github.bot_comments(n))) for n in range(1, 7)] == [
        *([str(n)] for n in range(5)),
        [],
    ]


@pytest.mark.sweep
def test_an_nday_reaches_the_site_though_the_run_starts_at_a_published_commit(github, actions):
    actions.building = True
    github.commit(set_date_back(1))
    github.deployments[main_tip(github)] = None
    assert actions.schedule().ok
    assert json.loads((github.site / "state.json").read_text())["nday"] == 1


@pytest.mark.sweep
def test_the_daily_nday_is_never_doubled_and_is_silent_while_paused(github, actions):
    actions.schedule()
    assert played_moves(github) == [], "Nday 0 lasts until the day after the founding."
    github.commit(set_date_back(1))
    assert actions.schedule().ok and actions.schedule().ok
    assert (played_moves(github), github.bare.ledger().date) == (["mary new-day"], today())
    github.commit({"moves/p.yml": move("mary", "pause\n---\n" + set_date_back(1)["moves/old.yml"])})
    before, run = main_tip(github), actions.schedule()
    assert run.ok and main_tip(github) == before and "::" not in run.log


@pytest.mark.sweep
def test_the_first_nday_begins_on_the_day_after_the_founding(github, actions):
    env = {"GIT_COMMITTER_DATE": "2001-01-01T00:00:00Z"}
    github.shelleys_clone.git("rebase", "-q", "--root", "--force-rebase", env=env)
    github.shelleys_clone.git("push", "-qf")
    actions.push()
    assert played_moves(github) == ["mary new-day"]


@pytest.mark.sweep
def test_after_a_kill_at_any_step_the_next_run_loses_nothing_and_plays_nothing_twice(
    github, actions, tmp_path
):
    actions.push()
    set_roster(github, "bob")
    github.commit(set_date_back(1))
    github.merge(github.open_pull("alice", LOOT))
    github.open_pull("bob", {"moves/b.yml": move("bob", "loot")})
    start, steps = main_tip(github), []
    for env, was_killed in kill_points(tmp_path):
        for ref in ("refs/heads/main", "refs/itlives/published"):
            github.bare.git("update-ref", ref, start)
        github.pulls[2] |= {"state": "open", "merged_at": None}
        github.comments.clear()
        actions.env = env
        run = actions.push()
        if not was_killed():
            break
        steps += was_killed()
        assert run.results["sync"] == "failure"
        actions.env = {}
        assert actions.push().ok
        assert played_moves(github) == ["alice loot", "bob loot", "mary new-day"]
        ledger = github.bare.ledger()
        for number, entry in enumerate((e for e in ledger.entries if e.move == "loot"), 1):
            (outcome,) = (body for body in github.bot_comments(number) if "What came of it" in body)
            assert f"d10 = {entry.dice[0].value}," in outcome
    assert steps == [*["commit-tree"] * 5, "push", "apply", "update-ref", "push"]


@pytest.mark.sweep
def test_players_text_stays_text_in_comments_summaries_and_logs(github, actions):
    actions.building, github.settings["has_pages"] = True, False
    set_roster(github, "alice")
    moves = move("alice", "loot", f"name-creature\nname: {json.dumps(LOUD)}")
    number = github.open_pull("alice", {"moves/$(touch pwned) ##[error].yml": moves})
    runs = actions.pull_request(number)
    github.commit({"moves/\n::error::##[error]": ""})
    for text in [
        *(each["body"] for each in github.comments_on(number)),
        *(r.summary for r in runs),
    ]:
        assert_inert(re.sub(rf"\[Move \d+\]\({SITE}\S+\)", "", text))
    for run in (*runs, actions.push()):
        assert not re.search(r"^\s*::|##\[|ghs_", run.log, re.M)
    assert len(github.bot_comments(number)) == 2 and not list(github.folder.rglob("pwned"))


def test_away_from_github_the_steps_say_so(game_repo):
    assert "only on GitHub" in game_repo.itlives("workflow", "advance", expect=2).stderr


@pytest.mark.sweep
def test_a_seated_bot_plays_after_the_day_turns_and_is_bound_to_no_account(github, actions):
    github.commit(set_date_back(1) | {"moves/seat.yml": move("mary", "seat\nstrategy: stitcher")})
    assert actions.schedule().ok
    assert played_moves(github)[:4] == [
        "mary seat",
        "mary new-day",
        "stitcher_bot join",
        "stitcher_bot loot",
    ]
    assert not [line for line in github.requests if "stitcher_bot" in line]
    before = main_tip(github)
    assert actions.schedule().ok and main_tip(github) == before


@pytest.mark.sweep
def test_the_workflows_of_release_1_go_on_working_until_setup_rewrites_them(github, actions):
    clone, folder = github.shelleys_clone, ".github/workflows"
    old = {f"{folder}/issues.yml": None, ".github/install/uv.txt": None}
    for name in ("check", "verdict", "publish", "nday"):
        template = f"{RELEASE_1}:site_templates/starter/dot{folder}/{name}.yml"
        text = Repo(PROJECT).git("show", template).replace("$branch", '"main"')
        old[f"{folder}/{name}.yml"] = text.replace("$options", "")
    github.commit(old | set_date_back(1))
    set_roster(github, "alice")
    pull = github.open_pull("alice", {"moves/a.yml": move("alice", "attack\ntarget: bob")})
    issue, actions.building = github.issues.open("alice", move("alice", "loot")), True
    assert all(run.ok for run in actions.pull_request(pull))
    assert played_moves(github) == ["alice attack", "mary new-day"]
    assert "What came of it" in github.bot_comments(pull)[1] and not github.bot_comments(issue)
    assert "issues/new" not in (github.site / "play/index.html").read_text()

    clone.git("pull", "-q")
    assert "old-workflows" in clone.itlives("doctor", "--offline").stdout
    clone.itlives("setup")
    clone.git("push", "-q")
    assert actions.push().ok and played_moves(github)[-1] == "alice loot"
