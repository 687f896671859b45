"""Telling a merged pull request what came of it."""

import pytest

from support.pulls import LOOT, move


@pytest.mark.sweep
def test_a_rebased_pull_request_is_told_that_its_first_version_played(github, actions):
    number = github.open_pull("alice", {"moves/a.yml": move("alice", "lot")}, LOOT)
    github.merge(number, "rebase")
    actions.push()
    (outcome,) = github.bot_comments(number)
    assert 'Did you mean "loot"' in outcome and "to no effect" in outcome


@pytest.mark.sweep
def test_a_branch_that_is_used_again_after_a_squash_is_told_only_of_its_new_moves(github, actions):
    first = github.open_pull("alice", LOOT)
    github.merge(first, "squash")
    leave = {"moves/b.yml": move("alice", "leave")}
    second = github.open_pull("alice", leave, fork=github.pulls[first]["_fork"])
    github.merge(second, "squash")
    actions.push()
    assert (
        "looted" in github.bot_comments(first)[0] and "looted" not in github.bot_comments(second)[0]
    )


@pytest.mark.sweep
def test_a_branch_that_was_brought_up_to_date_hears_only_of_its_own_moves(github, actions):
    number = github.open_pull("alice", LOOT)
    github.merge(github.open_pull("bob", {"moves/b.yml": move("bob", "intimidate")}))
    github.pulls[number]["_fork"].git("pull", "-q", "--no-rebase", "--no-edit")
    github.push_to(number)
    github.merge(number)
    actions.push()
    assert (
        "looted" in github.bot_comments(number)[0] and "bob" not in github.bot_comments(number)[0]
    )


@pytest.mark.sweep
def test_a_commits_subject_alone_gets_no_pull_request_an_outcome(github, actions):
    number, shelleys = github.open_pull("alice", LOOT), github.shelleys_clone
    subject = f"Merge pull request #{number} from alice"
    shelleys.branch("old", {"moves/b.yml": move("bob", "intimidate")})
    long_ago = {"GIT_COMMITTER_DATE": "2001-01-01T00:00:00Z"}
    shelleys.git("merge", "-q", "--no-ff", "-m", subject, "old", env=long_ago)
    shelleys.commit({"moves/c.yml": move("bob", "intimidate")})
    shelleys.git("commit", "-q", "--amend", "-m", f"9999999999 {subject}")
    shelleys.git("push", "-q")
    actions.push()
    (verdict,) = github.bot_comments(number)
    assert "The check passes" in verdict


@pytest.mark.sweep
def test_a_merged_edit_is_told_that_it_did_nothing(github, actions):
    number = github.open_pull("alice", {"moves/2.yml": move("alice", "loot")})
    github.merge(number)
    actions.push()
    (outcome,) = github.bot_comments(number)
    assert "to no effect" in outcome and "joined" not in outcome


@pytest.mark.sweep
def test_players_hear_even_if_pages_is_not_set_up(github, actions):
    github.settings["has_pages"] = False
    github.merge(github.open_pull("alice", LOOT))
    run = actions.push()
    assert run.results == {"sync": "success", "deploy": "failure"}
    assert 'set the Source to "GitHub Actions"' in run.log
    assert "looted" in github.bot_comments(1)[0]


@pytest.mark.sweep
@pytest.mark.parametrize("posted", [False, True])
def test_an_interrupted_comment_is_posted_once_and_holds_up_no_other(github, actions, posted):
    for login in ("alice", "bob"):
        github.merge(github.open_pull(login, {f"moves/{login}.yml": move(login, "loot")}))
    github.interruptions.append(("POST .*/1/comments", lambda post: (posted and post(), None)[1]))
    assert actions.push().results == {"sync": "failure", "deploy": "success"}
    assert (len(github.bot_comments(1)), len(github.bot_comments(2))) == (posted, 1)
    assert actions.push().ok
    assert (len(github.bot_comments(1)), len(github.bot_comments(2))) == (1, 1)
