"""A command that is killed, and run again, does its work once."""

import pytest

from support.kill_points import kill_points
from support.repo import Repo, itlives
from support.repo_checks import install_hook, new_moves

ONE_DAY = [("new-day", "played"), ("roll", "played")]


def kill_as_the_branch_moves(repo, *arguments):
    """Kill a command just before it updates the branch, and return the files it checked out."""
    shim = repo.path.parent / "git-that-kills"
    shim.write_text('#!/bin/sh\n[ "$1" = update-ref ] && kill -9 $PPID && exit\nexec git "$@"\n')
    shim.chmod(0o755)
    itlives(*arguments, cwd=repo.path, env={"GIT_PYTHON_GIT_EXECUTABLE": str(shim)}, expect=-9)
    return repo.git("diff", "--cached", "--name-only").split()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["day", "--extra"], ONE_DAY),
        (["move", "pause", "--commit"], [("pause", "played")]),
        (["day", "--extra", "--no-push"], ONE_DAY),
        (["land", "alice"], [("loot", "played"), ("roll", "played")]),
    ],
)
@pytest.mark.sweep
def test_a_command_that_was_killed_at_any_step_does_its_work_once(
    game_repo, bare_remote, tmp_path, arguments, expected
):
    is_pushed, steps = arguments[0] != "move" and "--no-push" not in arguments, []
    for env, killed_after in kill_points(tmp_path):
        ours, theirs = (
            repo.copy(tmp_path / f"{len(steps)}{repo.path.name}")
            for repo in (game_repo, bare_remote)
        )
        ours.git("remote", "set-url", "origin", theirs.path)
        assert ours.itlives(*arguments, env=env, expect=-9).stdout.count("Committed") == 0
        steps += killed_after()
        seen = set(ours.git("ls-files").split()) | set(theirs.git("ls-tree", "-r", "main").split())
        ours.itlives(*arguments)
        assert new_moves(ours) == expected and new_moves(theirs) == expected * is_pushed
        assert {path for path in seen if "/" in path} <= set(ours.git("ls-files").split())
        assert ours.git("status", "--porcelain") == ""
        if steps[-1] == "update-ref":
            break
    assert ("push" in steps) == is_pushed


def test_the_next_run_shows_the_dice_and_the_one_after_begins_another_day(game_repo):
    kill_as_the_branch_moves(game_repo, "day", "--extra")
    assert [entry["move"] for entry in game_repo.json("day", "--extra")] == ["new-day"]
    game_repo.itlives("day", "--extra")
    assert new_moves(game_repo) == ONE_DAY * 2


@pytest.mark.parametrize("lock", ["index.lock", "refs/heads/main.lock"])
@pytest.mark.sampled
def test_a_stale_lock_keeps_the_dice_until_it_is_removed(game_repo, lock):
    files = kill_as_the_branch_moves(game_repo, "day", "--extra")
    game_repo.write({f".git/{lock}": ""})
    assert lock in game_repo.itlives("day", "--extra", expect=2).stderr
    game_repo.write({f".git/{lock}": None})
    game_repo.itlives("day", "--extra")
    assert sorted(entry.path for entry in game_repo.ledger().entries[4:]) == files
    assert game_repo.git("status", "--porcelain") == ""


def test_a_checkout_that_was_cut_short_is_completed(game_repo):
    files = kill_as_the_branch_moves(game_repo, "day", "--extra")
    game_repo.git("read-tree", "HEAD")
    game_repo.write({files[0]: "player: ma"})
    game_repo.itlives("day", "--extra")
    assert sorted(entry.path for entry in game_repo.ledger().entries[4:]) == files
    assert game_repo.git("status", "--porcelain") == ""


def test_another_command_finishes_the_work_first(game_repo):
    kill_as_the_branch_moves(game_repo, "day", "--extra")
    game_repo.itlives("move", "pause", "--commit")
    game_repo.itlives("day", "--extra")
    assert new_moves(game_repo) == [*ONE_DAY, ("pause", "played")]


def test_a_day_that_was_pushed_but_could_not_be_checked_out_is_not_repeated(game_repo, bare_remote):
    refusal = install_hook(game_repo, "reference-transaction", "! grep -q refs/heads/main")
    game_repo.itlives("day", "--extra", expect=2)
    refusal.unlink()
    game_repo.itlives("day", "--extra")
    assert new_moves(game_repo) == new_moves(bare_remote) == ONE_DAY


@pytest.mark.sweep
def test_init_can_be_run_again(tmp_path):
    (tmp_path / "castle").mkdir()
    repo, arguments = Repo(tmp_path / "castle"), ("init", ".", "--shelley", "mary")
    kill_as_the_branch_moves(repo, *arguments)
    repo.itlives(*arguments)
    assert repo.ledger().shelley == "mary" and repo.git("status", "--porcelain") == ""


def test_upgrade_can_be_run_again(game_repo):
    kill_as_the_branch_moves(game_repo, "upgrade", "--commit")
    game_repo.itlives("upgrade", "--commit")
    assert new_moves(game_repo) == [("upgrade", "played")]
    assert game_repo.git("status", "--porcelain") == ""
