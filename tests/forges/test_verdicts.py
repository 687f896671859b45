"""The check on GitHub: its comment and its status, and the accounts that it trusts."""

import pytest

from support.github import BOT
from support.pulls import LOOT, move
from support.workflows import comment_and_status_writes, played_moves, set_roster


@pytest.mark.sweep
def test_a_pull_request_that_rewrites_the_check_is_still_failed(github, actions):
    number = github.open_pull("alice", LOOT | {".github/workflows/check.yml": "name: Check"})
    head = github.pulls[number]["head"]["sha"]
    assert actions.run("verdict.yml", "workflow_run", {"workflow_run": {"head_sha": head}}).ok
    assert github.status(number) == "failure" and "outside moves/" in github.bot_comments(number)[0]


@pytest.mark.sweep
def test_only_its_own_comment_is_updated_and_a_duplicate_is_removed(github, actions):
    number = github.open_pull("alice", LOOT)
    marked = "<!-- itlives: verdict -->\nAll is well."
    copies = [github.add_comment(number, marked, {"login": "bob", "id": 3}) for _ in range(3)]
    ours = [github.add_comment(number, marked, BOT)["id"] for _ in range(2)]
    actions.pull_request(number)
    assert [each["body"] for each in copies] == [marked] * 3
    assert [each["id"] for each in github.comments_on(number)[3:]] == ours[:1]
    assert "The check passes" in github.bot_comments(number)[0]


def test_a_verdict_on_a_replaced_commit_is_not_posted(github, actions):
    number = github.open_pull("alice", LOOT)
    old = github.pulls[number]["head"]["sha"]
    github.push_to(number, {"moves/b.yml": move("bob", "leave")})
    assert actions.run("verdict.yml", "workflow_run", {"workflow_run": {"head_sha": old}}).ok
    assert comment_and_status_writes(github) == []


@pytest.mark.sweep
def test_someone_elses_copy_of_a_commit_earns_no_green_tick(github, actions):
    own, copy = github.open_pull("alice", LOOT), github.open_pull("bob", {"moves/b.yml": ""})
    github.pulls[copy]["head"] = github.pulls[own]["head"]
    actions.pull_request(copy)
    assert (
        "passes" in github.bot_comments(own)[0]
        and "It speaks for alice" in github.bot_comments(copy)[0]
    )
    assert github.status(copy) == "failure" and f"request {copy} has" in github.bot_comments(own)[0]
    github.pulls[copy]["state"] = "closed"
    actions.push()
    assert github.status(own) == "success"


@pytest.mark.sweep
def test_logins_are_bound_so_taking_over_a_freed_login_gains_nothing(github, actions):
    actions.push()
    assert github.bare.json("state")["forge_ids"] == {"mary": "1", "alice": "2", "bob": "3"}
    set_roster(github, "alice")
    github.accounts |= {"alicia": 2, "alice": 666}
    taker = github.open_pull("alice", {"moves/x.yml": move("alice", "leave")})
    github.open_pull("alicia", LOOT)
    actions.push()
    assert played_moves(github) == ["alice loot"]
    assert "bound to the forge's account 2" in github.bot_comments(taker)[0]


@pytest.mark.sweep
def test_an_account_is_never_bound_to_a_second_login(github, actions):
    actions.push()
    github.accounts["alicia"] = github.accounts.pop("alice")
    set_roster(github, "alicia")
    actions.push()
    assert "alicia" not in github.bare.ledger().forge_ids
