"""The limits on what a pull request adds to every clone."""

import random

import pytest

from itlives.admin.check.checker import check
from itlives.admin.check.pull_request import PullRequest
from itlives.admin.check.verdict import Actor
from itlives.history.pipeline import History
from itlives.history.repository import Repository
from support.pulls import move
from support.workflows import set_roster

LOOT = {"moves/loot.yml": move("alice", "loot")}


def codes(repo, login="alice", **options):
    repository = Repository(repo.path)
    history = History(repository, repository.resolve("main"))
    findings = check(
        PullRequest(history, repository.resolve("pull")), Actor(login), **options
    ).findings
    return [finding.code for finding in findings]


def strays(count, size):
    return {f"moves/junk/{n}.txt": random.Random(n).randbytes(size) for n in range(count)}


def commit(repo, tree, *parents, message="Move"):
    """Commit a tree directly, and make that the tip of the branch `pull`."""
    options = [word for parent in parents for word in ("-p", parent)]
    commit_id = repo.git("commit-tree", tree, *options, input=message)
    repo.git("branch", "-f", "pull", commit_id)
    return commit_id


def with_folder(repo, folder):
    """Return the tree of main, with `folder` as `moves/junk`."""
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
def test_everything_that_a_clone_would_get_counts(game_repo, send):
    send(game_repo)
    assert codes(game_repo) == ["too-large"]


def test_what_has_landed_does_not_count_again(game_repo):
    game_repo.branch("pull", LOOT)
    game_repo.commit({"ledger/picture.png": random.Random(1).randbytes(2_000_000)})
    game_repo.git("switch", "-q", "pull")
    game_repo.merge("main")
    assert codes(game_repo) == []


def test_a_branch_from_long_ago_is_not_charged_for_the_games_old_commits(game_repo):
    game_repo.commit({"ledger/picture.png": random.Random(1).randbytes(2_000_000)})
    game_repo.branch("pull", LOOT)
    empty = "commit refs/heads/main\ncommitter A <a@a.invalid> 2000000000 +0000\ndata 0\n"
    game_repo.git("fast-import", "--quiet", input=f"{empty}from main^0\n{empty * 1_500}")
    assert codes(game_repo) == []


def test_the_shelley_and_a_contribution_have_more_room_but_a_move_does_not(game_repo):
    game_repo.branch("pull", {"ledger/picture.png": bytes(2_000_000)})
    assert codes(game_repo, "mary") == codes(game_repo, contributions=True) == []
    assert codes(game_repo, "mary", trusted=False) == ["too-large"]
    commit(game_repo, "pull^{tree}", "pull", message="x" * 22_000_000)
    assert codes(game_repo, "mary") == codes(game_repo, contributions=True) == ["too-large"]
    game_repo.git("branch", "-D", "pull")
    a_long_message(game_repo)
    assert codes(game_repo, contributions=True) == ["too-large"]


def test_commits_and_changes_are_counted(game_repo):
    junk = {f"moves/junk/{n}.txt": "" for n in range(501)}
    game_repo.branch("pull", junk, dict.fromkeys(junk) | LOOT)
    assert codes(game_repo) == ["too-many-files"]
    empty = "commit refs/heads/pull\ncommitter A <a@a.invalid> 0 +0000\ndata 0\n"
    game_repo.git("fast-import", "--quiet", "--force", input=f"{empty}from main\n{empty * 250}")
    assert codes(game_repo) == ["too-many-files"]


def test_bytes_that_hide_in_a_folders_listing_fail(game_repo):
    hidden = game_repo.git(
        "hash-object", "-w", "-t", "tree", "--literally", "--stdin", input="hidden"
    )
    commit(game_repo, with_folder(game_repo, hidden), "main")
    assert codes(game_repo) == ["malformed"]


def test_land_refuses_it(game_repo):
    removed_files(game_repo)
    before = game_repo.git("rev-parse", "main")
    assert "1 MiB" in game_repo.itlives("land", "pull", "--actor", "alice", expect=1).stdout
    assert game_repo.git("rev-parse", "main") == before


@pytest.mark.sweep
def test_the_workflows_fail_it_and_the_autopilot_leaves_it(actions):
    github, junk = actions.github, strays(2, 600_000)
    set_roster(github, "alice")
    pull = github.open_pull("alice", junk, dict.fromkeys(junk) | LOOT)
    actions.pull_request(pull)
    assert actions.push().ok
    assert "too large" in github.bot_comments(1)[0]
    assert "loot.yml" not in github.bare.paths()
