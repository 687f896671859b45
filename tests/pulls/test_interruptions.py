"""A command that is killed, and run again, does its work once."""

import pytest

from support.desk import hook, story
from support.killing import kills
from support.repo import Repo, itlives

ONE_DAY = [("new-day", "played"), ("roll", "played")]


def kill_as_the_branch_moves(repo, *words):
    """Returns the files that were checked out for the commit."""
    shim = repo.path.parent / "git-that-kills"
    shim.write_text('#!/bin/sh\n[ "$1" = update-ref ] && kill -9 $PPID && exit\nexec git "$@"\n')
    shim.chmod(0o755)
    itlives(*words, cwd=repo.path, env={"GIT_PYTHON_GIT_EXECUTABLE": str(shim)}, expect=-9)
    return repo.git("diff", "--cached", "--name-only").split()


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["day", "--extra"], ONE_DAY),
        (["move", "pause", "--commit"], [("pause", "played")]),
        (["day", "--extra", "--no-push"], ONE_DAY),
        (["land", "alice"], [("loot", "played"), ("roll", "played")]),
    ],
)
@pytest.mark.sweep
def test_after_a_kill_at_any_step(table, hub, tmp_path, words, expected):
    is_pushed, steps = words[0] != "move" and "--no-push" not in words, []
    for env, struck in kills(tmp_path):
        ours, theirs = (it.copy(tmp_path / f"{len(steps)}{it.path.name}") for it in (table, hub))
        ours.git("remote", "set-url", "origin", theirs.path)
        assert ours.itlives(*words, env=env, expect=-9).stdout.count("Committed") == 0
        steps += struck()
        seen = set(ours.git("ls-files").split()) | set(theirs.git("ls-tree", "-r", "main").split())
        ours.itlives(*words)
        assert story(ours) == expected and story(theirs) == expected * is_pushed
        assert {path for path in seen if "/" in path} <= set(ours.git("ls-files").split())
        assert ours.git("status", "--porcelain") == ""
        if steps[-1] == "update-ref":
            break
    assert ("push" in steps) == is_pushed


def test_the_next_run_shows_the_dice_and_the_one_after_begins_another_day(table):
    kill_as_the_branch_moves(table, "day", "--extra")
    assert [each["move"] for each in table.json("day", "--extra")] == ["new-day"]
    table.itlives("day", "--extra")
    assert story(table) == ONE_DAY * 2


@pytest.mark.parametrize("lock", ["index.lock", "refs/heads/main.lock"])
@pytest.mark.sampled
def test_a_stale_lock_keeps_the_dice_until_it_is_removed(table, lock):
    files = kill_as_the_branch_moves(table, "day", "--extra")
    table.write({f".git/{lock}": ""})
    assert lock in table.itlives("day", "--extra", expect=2).stderr
    table.write({f".git/{lock}": None})
    table.itlives("day", "--extra")
    assert sorted(entry.path for entry in table.ledger().entries[4:]) == files
    assert table.git("status", "--porcelain") == ""


def test_a_checkout_that_was_cut_short_is_completed(table):
    files = kill_as_the_branch_moves(table, "day", "--extra")
    table.git("read-tree", "HEAD")
    table.write({files[0]: "player: ma"})
    table.itlives("day", "--extra")
    assert sorted(entry.path for entry in table.ledger().entries[4:]) == files
    assert table.git("status", "--porcelain") == ""


def test_another_command_finishes_the_work_first(table):
    kill_as_the_branch_moves(table, "day", "--extra")
    table.itlives("move", "pause", "--commit")
    table.itlives("day", "--extra")
    assert story(table) == [*ONE_DAY, ("pause", "played")]


def test_a_day_that_was_pushed_but_could_not_be_checked_out_is_not_repeated(table, hub):
    refusal = hook(table, "reference-transaction", "! grep -q refs/heads/main")
    table.itlives("day", "--extra", expect=2)
    refusal.unlink()
    table.itlives("day", "--extra")
    assert story(table) == story(hub) == ONE_DAY


@pytest.mark.sweep
def test_init_can_be_run_again(tmp_path):
    (tmp_path / "castle").mkdir()
    repo, words = Repo(tmp_path / "castle"), ("init", ".", "--shelley", "mary")
    kill_as_the_branch_moves(repo, *words)
    repo.itlives(*words)
    assert repo.ledger().shelley == "mary" and repo.git("status", "--porcelain") == ""


def test_upgrade_can_be_run_again(table):
    kill_as_the_branch_moves(table, "upgrade", "--commit")
    table.itlives("upgrade", "--commit")
    assert story(table) == [("upgrade", "played")]
    assert table.git("status", "--porcelain") == ""
