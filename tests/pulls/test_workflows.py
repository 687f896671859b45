"""The whole round on the stand-ins for GitHub and its runner: races, kills and the clock."""

import json
import re

import pytest

from itlives.desk.sitting import today
from support.github import SITE
from support.killing import kills
from support.pulls import LOUD, assert_inert, move
from support.site import Page
from support.workflows import LOOT, autopilot, days_pass, story, tip, wheel_on_sale, writes


def test_a_move_from_its_first_slip_to_the_published_site(github, actions):
    actions.building = True
    number = github.open_pull("Alice", {"moves/a.yml": move("alice", "lot")})
    first, second = actions.pull_request(number)
    assert (first.ok, second.ok, github.status(number)) == (False, True, "failure")
    assert "::error title=unknown-move,file=moves/a.yml,line=2::" in first.log
    (comment,) = github.said(number)
    assert 'Did you mean "loot"?' in comment and 'Did you mean "loot"?' in first.summary

    github.push_to(number, LOOT)
    first, second = actions.pull_request(number)
    (comment,) = github.said(number)
    assert (first.ok, github.status(number)) == (True, "success")
    assert "slimy tentacles" in comment and second.results["autopilot"] == "skipped"

    github.merge(number)
    assert actions.push().ok
    (loot,) = (entry for entry in github.bare.json("log") if entry["move"] == "loot")
    _, outcome = github.said(number)
    assert loot["sentence"] in outcome and f"d10 = {loot['dice'][0]['value']}," in outcome
    assert f"({SITE}ndays/0/#m{loot['number']})" in outcome
    page = Page(github.site / "ndays/0/index.html")
    assert loot["sentence"] in page.text and f"m{loot['number']}" in page.values("id")

    before = tip(github), writes(github)
    assert actions.push().ok
    assert (tip(github), writes(github)) == before


@pytest.mark.sweep
def test_two_buyers_race_for_one_listing(github, actions):
    carols, bobs = wheel_on_sale(github)
    actions.pull_request(bobs)
    assert github.status(bobs) == "success"
    github.merge(carols)
    actions.push()
    assert github.status(bobs) == "failure" and 'no "wheel" on the Market' in github.said(bobs)[0]
    github.merge(bobs)  # In spite of that.
    actions.push()
    assert story(github)[-2:] == ["carol buy", "bob buy refused"]
    assert "carol bought" in github.said(carols)[-1] and "costs nothing" in github.said(bobs)[-1]
    players = github.bare.json("state")["it_lives"]["players"]
    assert [player["gold"] for player in players.values()] == [130, 100, 70]


def test_a_merge_during_a_roll(github, actions):
    first = github.open_pull("alice", LOOT)
    second = github.open_pull("bob", {"moves/b.yml": move("bob", "loot")})
    github.merge(first)
    merging = ("POST .*receive-pack", lambda push: (github.merge(second), push())[1])
    github.interruptions.append(merging)
    run = actions.push()
    assert run.ok and not github.interruptions
    assert story(github) == ["alice loot", "bob loot"]
    assert [entry.move for entry in github.bare.ledger().entries].count("roll") == 1
    assert run.log.count("alice looted") == 1
    assert "looted" in github.said(first)[0] and "looted" in github.said(second)[0]


def test_a_push_whose_answer_is_lost_is_not_made_twice(github, actions):
    github.commit(LOOT | days_pass(1))
    github.interruptions.append(("POST .*receive-pack", lambda push: push() and None))
    assert actions.push().ok
    assert story(github) == ["alice loot", "mary new-day"]


@pytest.mark.sweep
def test_one_run_catches_up_for_all_that_were_dropped_however_they_were_merged(github, actions):
    for n, how in enumerate(["merge", "squash", "rebase", "merge", "squash"]):
        name = move("bob", f"name-creature\nname: Number {n}", "loot")
        number = github.open_pull("bob", {f"moves/b{n}.yml": name})
        github.merge(number, how)
    closed = github.open_pull("bob", {"moves/b0.yml": move("bob", "leave")})
    github.pulls[closed]["state"] = "closed"
    assert actions.schedule().ok
    assert story(github) == ["bob name-creature", "bob loot"] * 5
    assert [re.findall(r"Number (\d)", "".join(github.said(n))) for n in range(1, 7)] == [
        *([str(n)] for n in range(5)),
        [],
    ]


@pytest.mark.sweep
def test_an_nday_reaches_the_site_though_the_run_starts_at_a_published_commit(github, actions):
    actions.building = True
    github.commit(days_pass(1))
    github.deployments[tip(github)] = None
    assert actions.schedule().ok
    assert json.loads((github.site / "state.json").read_text())["nday"] == 1


@pytest.mark.sweep
def test_the_daily_nday_is_never_doubled_and_is_silent_while_paused(github, actions):
    actions.schedule()
    assert story(github) == [], "Nday 0 lasts until the day after the founding."
    github.commit(days_pass(1))
    assert actions.schedule().ok and actions.schedule().ok
    assert (story(github), github.bare.ledger().date) == (["mary new-day"], today())
    github.commit({"moves/p.yml": move("mary", "pause\n---\n" + days_pass(1)["moves/old.yml"])})
    before, run = tip(github), actions.schedule()
    assert run.ok and tip(github) == before and "::" not in run.log


def test_the_first_nday_begins_on_the_day_after_the_founding(github, actions):
    env = {"GIT_COMMITTER_DATE": "2001-01-01T00:00:00Z"}
    github.shelleys.git("rebase", "-q", "--root", "--force-rebase", env=env)
    github.shelleys.git("push", "-qf")
    actions.push()
    assert story(github) == ["mary new-day"]


@pytest.mark.sweep
def test_after_a_kill_at_any_step_the_next_run_loses_nothing_and_plays_nothing_twice(
    github, actions, tmp_path
):
    actions.push()
    autopilot(github, "bob")
    github.commit(days_pass(1))
    github.merge(github.open_pull("alice", LOOT))
    github.open_pull("bob", {"moves/b.yml": move("bob", "loot")})
    start, steps = tip(github), []
    for env, struck in kills(tmp_path):
        for ref in ("refs/heads/main", "refs/itlives/published"):
            github.bare.git("update-ref", ref, start)
        github.pulls[2] |= {"state": "open", "merged_at": None}
        github.comments.clear()
        actions.env = env
        run = actions.push()
        if not struck():
            break
        steps += struck()
        assert run.results["advance"] == "failure"
        actions.env = {}
        assert actions.push().ok
        assert story(github) == ["alice loot", "bob loot", "mary new-day"]
        ledger = github.bare.ledger()
        for number, entry in enumerate((e for e in ledger.entries if e.move == "loot"), 1):
            (outcome,) = (body for body in github.said(number) if "What came of it" in body)
            assert f"d10 = {entry.dice[0].value}," in outcome
    assert steps == ["push", *["commit-tree"] * 5, "push", "read-tree", "update-ref", "push"]


@pytest.mark.sweep
def test_players_text_stays_text_in_comments_summaries_and_logs(github, actions):
    actions.building, github.settings["has_pages"] = True, False
    autopilot(github, "alice")
    moves = move("alice", "loot", f"name-creature\nname: {json.dumps(LOUD)}")
    number = github.open_pull("alice", {"moves/$(touch pwned) ##[error].yml": moves})
    runs = actions.pull_request(number)
    github.commit({"moves/\n::error::##[error]": ""})
    for text in [
        *(each["body"] for each in github.comments_on(number)),
        *(r.summary for r in runs),
    ]:
        assert_inert(text)
    for run in (*runs, actions.push()):
        assert not re.search(r"^\s*::|##\[|ghs_", run.log, re.M)
    assert len(github.said(number)) == 2 and not list(github.folder.rglob("pwned"))


def test_away_from_github_the_steps_say_so(table):
    assert "only on GitHub" in table.itlives("workflow", "advance", expect=2).stderr


@pytest.mark.sweep
def test_a_seated_bot_plays_after_the_day_turns_and_is_bound_to_no_account(github, actions):
    github.commit(days_pass(1) | {"moves/seat.yml": move("mary", "seat\nstrategy: stitcher")})
    assert actions.schedule().ok
    assert story(github)[:4] == [
        "mary seat",
        "mary new-day",
        "stitcher_bot join",
        "stitcher_bot loot",
    ]
    assert not [line for line in github.requests if "stitcher_bot" in line]
    before = tip(github)
    assert actions.schedule().ok and tip(github) == before
