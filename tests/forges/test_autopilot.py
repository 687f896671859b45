"""Merging the roster's Moves while the Shelley is away."""

import re

import pytest

from support.pulls import LOOT, move
from support.workflows import open_two_bids_for_a_wheel, played_moves, set_date_back, set_roster


@pytest.mark.sweep
def test_the_autopilot_merges_the_rosters_good_moves_oldest_first_before_the_day_turns(
    github, actions
):
    carols, bobs = open_two_bids_for_a_wheel(github)
    github.commit(set_date_back(1))
    left = [
        bobs,
        github.open_pull("alice", LOOT),
        github.open_pull("bob", {"moves/d.yml": move("bob", "leave")}, draft=True),
        github.open_pull("bob", {"moves/e.yml": move("carol", "leave")}),
        github.open_pull("mary", {"moves/f.yml": move("mary", "join"), "README.md": "New."}),
    ]
    last = github.open_pull("bob", {"moves/0.yml": move("bob", "loot")})
    set_roster(github, "bob, carol, mary")
    assert actions.schedule().ok
    assert played_moves(github)[2:] == ["carol buy", "bob loot", "mary new-day"]
    assert [number for number, pull in github.pulls.items() if pull["state"] == "open"] == left
    assert "bought" in github.bot_comments(carols)[0] and "looted" in github.bot_comments(last)[0]


@pytest.mark.sweep
def test_the_autopilot_is_off_until_asked_and_then_answers_a_pull_request_at_once(github, actions):
    number = github.open_pull("alice", LOOT)
    actions.pull_request(number), actions.push()
    assert played_moves(github) == []
    set_roster(github, "alice")
    assert actions.pull_request(number)[1].ok
    assert played_moves(github) == ["alice loot"] and "looted" in github.bot_comments(number)[1]
    set_roster(github, "")
    actions.pull_request(github.open_pull("alice", {"moves/b.yml": move("alice", "leave")}))
    assert played_moves(github) == ["alice loot"]


@pytest.mark.sweep
def test_the_autopilot_merges_exactly_the_commit_that_it_checked(github, actions):
    set_roster(github, "alice")
    number = github.open_pull("alice", LOOT)
    checked = github.pulls[number]["head"]["sha"]

    def swap(listing):
        reply = listing()
        github.push_to(number, {"moves/b.yml": move("bob", "leave")})
        return reply

    github.interruptions.append(("GET .*/pulls", swap))
    actions.push()
    assert played_moves(github) == ["alice loot"]
    assert github.bare.git("log", "--merges", "--format=%P", "main").split()[1] == checked
    assert github.pulls[number]["state"] == "open" and "looted" in github.bot_comments(number)[0]

    github.push_to(number, {"moves/b.yml": None}, {"moves/c.yml": move("alice", "leave")})
    github.merge(number)
    actions.push()
    assert (
        "looted" in github.bot_comments(number)[0]
        and "alice left" in github.bot_comments(number)[0]
    )


@pytest.mark.sweep
def test_while_the_api_is_down_dice_are_still_rolled_but_the_nday_waits_for_the_autopilot(
    github, actions
):
    set_roster(github, "bob")
    github.commit(LOOT | set_date_back(1))
    github.open_pull("bob", {"moves/b.yml": move("bob", "loot")})
    spent = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": "9999999999"}
    github.fail("/api/", 403, "API rate limit exceeded", spent, times=50)
    run = actions.push()
    assert run.results == {"sync": "failure", "deploy": "failure"}
    assert played_moves(github) == ["alice loot"] and "::warning::The waiting Moves" in run.log
    github.interruptions.clear()
    assert actions.schedule().ok
    assert played_moves(github) == ["alice loot", "bob loot", "mary new-day"]


@pytest.mark.sweep
@pytest.mark.parametrize(("days", "ndays"), [(1, 0), (2, 1)])
def test_a_pull_request_that_cannot_be_fetched_delays_only_the_nday_and_only_by_a_day(
    github, actions, days, ndays
):
    set_roster(github, "alice, bob")
    github.commit(set_date_back(days))
    lost = github.open_pull("bob", {"moves/b.yml": move("bob", "loot")})
    github.bare.git("update-ref", "-d", f"refs/pull/{lost}/head")
    github.bare.git("prune")
    github.open_pull("alice", LOOT)
    assert f"pull request {lost} has not been judged" in actions.push().log
    assert played_moves(github) == ["alice loot"] + ["mary new-day"] * ndays


@pytest.mark.sweep
def test_a_malformed_pull_request_fails_and_holds_up_nothing(github, actions):
    set_roster(github, "bob")
    github.commit(set_date_back(1))
    number = github.open_pull("bob", {"moves/b.yml": move("bob", "loot")})
    fork = github.pulls[number]["_fork"]
    commit = re.sub("author .*", "author nobody", fork.git("cat-file", "commit", "HEAD"))
    literally = ("hash-object", "-w", "--literally", "-t", "commit", "--stdin")
    fork.git("update-ref", "HEAD", fork.git(*literally, input=commit))
    github.push_to(number)
    assert actions.schedule().ok
    assert played_moves(github) == ["mary new-day"]
    assert github.status(number) == "failure" and "git fsck" in github.bot_comments(number)[0]
