"""A build never replaces a site whose Moves or dice the history has lost."""

import re
import shutil

import pytest

from itlives.audit.build_guard import BuildGuard
from itlives.errors import UnusableError
from itlives.history.repository import Repository
from support import warm
from support.game import FOUND
from support.pulls import START, move
from support.repo import Repo, run

PAUSE = {"moves/pause.yml": move("mary", "pause")}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    repo = Repo.founded(tmp_path_factory.mktemp("built") / "game")
    repo.commit({"moves/1.yml": START, "moves/2.yml": move("alice", "join", "loot")})
    repo.itlives("roll")
    repo.itlives("build")
    return repo


@pytest.fixture
def table(built, tmp_path):
    return built.copy(tmp_path / "game")


def roll(repo, digit):
    keys = f"roll\ncovers: {repo.ledger().queue.covers()}\nentropy: {digit * 64}"
    repo.commit({"moves/roll.yml": move("mary", keys)})


def reroll(repo):
    repo.git("reset", "-q", "--hard", "HEAD~")
    roll(repo, "b")


def with_remote(repo):
    origin = repo.path.with_name("origin.git")
    run("git", "clone", "-q", "--bare", repo.path, origin)
    repo.git("remote", "add", "origin", origin)
    repo.git("push", "-qu", "origin", "main")
    return Repo(origin)


def guarded(repo):
    """What a build does before and after its replay. Returns why it stops, if it does."""
    guard = BuildGuard(Repository(repo.path))
    try:
        guard.check(repo.path / "site")
    except UnusableError as error:
        return str(error)
    guard.record()
    return None


def follow(repo, told):
    steps = [line for line in told.splitlines() if line.startswith("  ")]
    assert steps
    run("sh", "-ec", "\n".join(steps), cwd=repo.path, env=warm.on_path())


def test_every_way_to_build_stops_after_a_second_roll_and_the_repair_works(table, tmp_path):
    log, shown = table.json("log"), (table.path / "site/log.json").read_bytes()
    table.git("reset", "-q", "--hard", "HEAD~")
    table.itlives("roll")
    table.git("reflog", "expire", "--expire=now", "--all")
    table.git("gc", "-q", "--prune=now")
    for done in (
        table.itlives("serve", "-a", "127.0.0.1:8123", expect=2),
        table.itlives("export", tmp_path / "export", expect=2),
        table.mkdocs("build", expect=1),
        table.mkdocs("build", "-d", tmp_path / "other", expect=1),
        table.itlives("build", expect=2),
    ):
        assert "have been cast again" in done.stderr and "git reset --keep" in done.stderr
    assert (table.path / "site/log.json").read_bytes() == shown

    shutil.rmtree(table.path / "site")
    assert "have been cast again" in table.itlives("verify", expect=1).stdout
    follow(table, table.itlives("build", expect=2).stderr)
    table.itlives("build")
    assert table.json("log")[: len(log)] == log


def test_a_site_that_another_clone_built_counts_too(table, tmp_path):
    clone = table.clone(tmp_path / "clone")
    clone.git("remote", "remove", "origin")
    shutil.copytree(table.path / "site", clone.path / "site")
    reroll(clone)
    assert "have been cast again" in guarded(clone)
    shutil.rmtree(clone.path / "site")
    assert "have been cast again" in guarded(clone)

    later = clone.clone(tmp_path / "later", "--no-local")
    shutil.copytree(table.path / "site", later.path / "site")
    assert "is not in this clone" in guarded(later)


def test_a_dropped_move_stops_it_until_the_commit_is_given_up(table):
    table.commit(PAUSE)
    assert guarded(table) is None
    table.git("reset", "-q", "--hard", "HEAD~")
    assert "moves/pause.yml has been dropped" in guarded(table)
    table.commit({"moves/pause.yml": move("mary", "resume")})
    (command,) = re.findall('"git (config .*?)"', guarded(table))
    table.git(*command.split())
    assert guarded(table) is None
    table.git("reset", "-q", "--hard", "HEAD~")
    assert guarded(table)


def test_another_branch_cannot_show_other_dice_or_erase_the_record(table):
    table.git("switch", "-qc", "side", "HEAD~")
    assert guarded(table) is None
    table.git("switch", "-q", "main")
    reroll(table)
    table.git("switch", "-q", "--detach")
    assert "have been cast again" in guarded(table)


def test_honest_work_is_not_stopped(table):
    table.git("switch", "-qc", "alice")
    table.commit({"moves/a.yml": move("alice", "intimidate")})
    table.itlives("build")
    table.git("switch", "-q", "main")
    table.git("branch", "-D", "alice")
    table.commit({"ledger/news.md": "A tpyo."})
    assert guarded(table) is None
    table.write({"ledger/news.md": "No typo."})
    table.git("commit", "-qa", "--amend", "--no-edit")
    assert guarded(table) is None
    table.commit({"moves/new.yml": f"{FOUND}replaces: {table.ledger().id}", "moves/1.yml": None})
    assert guarded(table) is None


def test_another_games_site_is_no_evidence(built, repo):
    shutil.copytree(built.path / "site", repo.path / "site")
    assert guarded(repo) is None


def test_with_a_remote_a_move_may_be_rebased_or_withdrawn_until_it_is_pushed(table, tmp_path):
    other = with_remote(table).clone(tmp_path / "other")
    table.commit(PAUSE)
    assert guarded(table) is None
    other.commit({"moves/bob.yml": move("bob", "join")})
    other.git("push", "-q")
    table.git("pull", "-q", "--rebase=merges")
    assert guarded(table) is None
    table.git("reset", "-q", "--hard", "HEAD~")
    assert guarded(table) is None

    assert guarded(other) is None
    other.git("reset", "-q", "--hard", "HEAD~")
    other.git("push", "-qf")
    follow(other, guarded(other))
    assert guarded(other) is None and "bob.yml" in other.paths()


def test_no_repair_is_offered_that_would_reorder_the_remote(table):
    with_remote(table)
    table.commit({"moves/3.yml": move("alice", "loot")})
    roll(table, "a")
    assert guarded(table) is None
    reroll(table)
    assert "git reset --keep" in guarded(table)
    table.git("push", "-q")
    told = guarded(table)
    assert "never pushed" in told and "git reset" not in told
