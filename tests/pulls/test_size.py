"""The limits on what a pull request adds to every clone."""

import random

import pytest

from itlives.check.judging import check
from itlives.check.verdict import Actor
from itlives.history.repository import Repository
from itlives.pipeline import History
from support.pulls import move
from support.workflows import autopilot

LOOT = {"moves/loot.yml": move("alice", "loot")}


def codes(repo, login="alice", **options):
    repository = Repository(repo.path)
    history = History(repository, repository.resolve("main"))
    found = check(history, repository.resolve("pull"), Actor(login), **options).findings
    return [each.code for each in found]


def strays(count, size):
    return {f"moves/junk/{n}.txt": random.Random(n).randbytes(size) for n in range(count)}


def commit(repo, tree, *parents, message="Move"):
    """Made by hand, as the tip of the branch `pull`."""
    options = [word for parent in parents for word in ("-p", parent)]
    made = repo.git("commit-tree", tree, *options, input=message)
    repo.git("branch", "-f", "pull", made)
    return made


def with_folder(repo, folder):
    """The tree of main, with `folder` as `moves/junk`."""
    listing = f"{repo.git('ls-tree', 'main:moves')}\n040000 tree {folder}\tjunk\n"
    moves = repo.git("mktree", input=listing)
    root = repo.git("ls-tree", "main").replace(repo.git("rev-parse", "main:moves"), moves)
    return repo.git("mktree", input=root)


def removed_files(repo):
    junk = strays(40, 30_000)
    repo.branch("pull", junk, dict.fromkeys(junk) | LOOT)


def a_long_message(repo):
    repo.branch("pull", LOOT)
    commit(repo, "pull^{tree}", "main", message="x" * 2_000_000)


def many_messages(repo):
    repo.branch("pull", LOOT)
    for n in range(4):
        commit(repo, "pull^{tree}", "pull", message=str(n) * 300_000)


def a_side_branch_that_the_merge_ignores(repo):
    repo.branch("side", strays(1, 1_100_000))
    repo.branch("pull", LOOT)
    commit(repo, "pull^{tree}", "pull", "side")


def long_names(repo):
    empty = repo.git("mktree", input="")
    listing = "".join(f"040000 tree {empty}\t{n}{'x' * 3_000}\n" for n in range(400))
    repo.branch("good", LOOT)
    junk = commit(repo, with_folder(repo, repo.git("mktree", input=listing)), "main")
    commit(repo, "good^{tree}", junk)


def a_billion_folders(repo):
    folder = repo.git("mktree", input="")
    for _ in range(9):
        folder = repo.git(
            "mktree", input="".join(f"040000 tree {folder}\t{n}\n" for n in range(10))
        )
    commit(repo, with_folder(repo, folder), "main")


@pytest.mark.parametrize(
    "send",
    [
        removed_files,
        a_long_message,
        many_messages,
        a_side_branch_that_the_merge_ignores,
        long_names,
        a_billion_folders,
    ],
)
def test_everything_that_a_clone_would_get_counts(table, send):
    send(table)
    assert codes(table) == ["too-large"]


def test_what_has_landed_does_not_count_again(table):
    table.branch("pull", LOOT)
    table.commit({"ledger/picture.png": random.Random(1).randbytes(2_000_000)})
    table.git("switch", "-q", "pull")
    table.merge("main")
    assert codes(table) == []


def test_the_shelley_and_a_contribution_have_more_room_but_a_move_does_not(table):
    table.branch("pull", {"ledger/picture.png": bytes(2_000_000)})
    assert codes(table, "mary") == codes(table, contributions=True) == []
    assert codes(table, "mary", trusted=False) == ["too-large"]
    commit(table, "pull^{tree}", "pull", message="x" * 22_000_000)
    assert codes(table, "mary") == codes(table, contributions=True) == ["too-large"]
    table.git("branch", "-D", "pull")
    a_long_message(table)
    assert codes(table, contributions=True) == ["too-large"]


def test_commits_and_changes_are_counted(table):
    junk = {f"moves/junk/{n}.txt": "" for n in range(501)}
    table.branch("pull", junk, dict.fromkeys(junk) | LOOT)
    assert codes(table) == ["too-many-files"]
    empty = "commit refs/heads/pull\ncommitter A <a@a.invalid> 0 +0000\ndata 0\n"
    table.git("fast-import", "--quiet", "--force", input=f"{empty}from main\n{empty * 250}")
    assert codes(table) == ["too-many-files"]


def test_bytes_that_hide_in_a_folders_listing_fail(table):
    hidden = table.git("hash-object", "-w", "-t", "tree", "--literally", "--stdin", input="hidden")
    commit(table, with_folder(table, hidden), "main")
    assert codes(table) == ["malformed"]


def test_land_refuses_it(table):
    removed_files(table)
    before = table.git("rev-parse", "main")
    assert "1 MiB" in table.itlives("land", "pull", "--actor", "alice", expect=1).stdout
    assert table.git("rev-parse", "main") == before


@pytest.mark.sweep
def test_the_workflows_fail_it_and_the_autopilot_leaves_it(actions):
    github, junk = actions.github, strays(2, 600_000)
    autopilot(github, "alice")
    pull = github.open_pull("alice", junk, dict.fromkeys(junk) | LOOT)
    actions.pull_request(pull)
    assert actions.push().ok
    assert "too large" in github.said(1)[0]
    assert "loot.yml" not in github.bare.paths()
