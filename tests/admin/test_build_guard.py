"""A build never replaces a site whose Moves or dice the history has lost."""

import re
import shutil

import pytest

from itlives.admin.audit.build_guard import BuildGuard
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from support import warm
from support.game import FOUND
from support.pulls import START, move
from support.repo import Repo, run

pytestmark = pytest.mark.usefixtures("home")

PAUSE = {"moves/pause.yml": move("mary", "pause")}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    repo = Repo.founded(tmp_path_factory.mktemp("built") / "game")
    repo.commit({"moves/1.yml": START, "moves/2.yml": move("alice", "join", "loot")})
    repo.itlives("roll")
    repo.itlives("build")
    return repo


@pytest.fixture
def game_repo(built, tmp_path):
    return built.copy(tmp_path / "game")


def roll(repo, digit):
    keys = f"roll\ncovers: {repo.ledger().queue.covers()}\nentropy: {digit * 64}"
    repo.commit({"moves/roll.yml": move("mary", keys)})


def reroll(repo):
    repo.git("reset", "-q", "--hard", "HEAD~")
    roll(repo, "b")


def add_remote(repo):
    origin = repo.path.with_name("origin.git")
    run("git", "clone", "-q", "--bare", repo.path, origin)
    repo.git("remote", "add", "origin", origin)
    repo.git("push", "-qu", "origin", "main")
    return Repo(origin)


def guard_error(repo):
    """Run the guard as a build does, and return its error message, if any."""
    guard = BuildGuard(Repository(repo.path))
    try:
        guard.check(repo.path / "site")
    except CommandError as error:
        return str(error)
    guard.record()
    return None


def run_repair(repo, message):
    steps = [line for line in message.splitlines() if line.startswith("  ")]
    assert steps
    run("sh", "-ec", "\n".join(steps), cwd=repo.path, env=warm.on_path())


@pytest.mark.sweep
def test_every_way_to_build_stops_after_a_second_roll_and_the_repair_works(game_repo, tmp_path):
    log, shown = game_repo.json("log"), (game_repo.path / "site/log.json").read_bytes()
    game_repo.git("reset", "-q", "--hard", "HEAD~")
    game_repo.itlives("roll")
    game_repo.git("reflog", "expire", "--expire=now", "--all")
    game_repo.git("gc", "-q", "--prune=now")
    for result in (
        game_repo.itlives("serve", "-a", "127.0.0.1:8123", expect=2),
        game_repo.itlives("export", tmp_path / "export", expect=2),
        game_repo.mkdocs("build", expect=1),
        game_repo.mkdocs("build", "-d", tmp_path / "other", expect=1),
        game_repo.itlives("build", expect=2),
    ):
        assert "have been cast again" in result.stderr and "git reset --keep" in result.stderr
    assert (game_repo.path / "site/log.json").read_bytes() == shown

    shutil.rmtree(game_repo.path / "site")
    assert "have been cast again" in game_repo.itlives("verify", expect=1).stdout
    run_repair(game_repo, game_repo.itlives("build", expect=2).stderr)
    game_repo.itlives("build")
    assert game_repo.json("log")[: len(log)] == log


def test_a_site_that_another_clone_built_counts_too(game_repo, tmp_path):
    clone = game_repo.clone(tmp_path / "clone")
    clone.git("remote", "remove", "origin")
    shutil.copytree(game_repo.path / "site", clone.path / "site")
    reroll(clone)
    assert "have been cast again" in guard_error(clone)
    shutil.rmtree(clone.path / "site")
    assert "have been cast again" in guard_error(clone)

    later = clone.clone(tmp_path / "later", "--no-local")
    shutil.copytree(game_repo.path / "site", later.path / "site")
    assert "is not in this clone" in guard_error(later)


def test_a_dropped_move_stops_it_until_the_commit_is_given_up(game_repo):
    game_repo.commit(PAUSE)
    assert guard_error(game_repo) is None
    game_repo.git("reset", "-q", "--hard", "HEAD~")
    assert "moves/pause.yml has been dropped" in guard_error(game_repo)
    game_repo.commit({"moves/pause.yml": move("mary", "resume")})
    (command,) = re.findall('"git (config .*?)"', guard_error(game_repo))
    game_repo.git(*command.split())
    assert guard_error(game_repo) is None
    game_repo.git("reset", "-q", "--hard", "HEAD~")
    assert guard_error(game_repo)


def test_another_branch_cannot_show_other_dice_or_erase_the_record(game_repo):
    game_repo.git("switch", "-qc", "side", "HEAD~")
    assert guard_error(game_repo) is None
    game_repo.git("switch", "-q", "main")
    reroll(game_repo)
    game_repo.git("switch", "-q", "--detach")
    assert "have been cast again" in guard_error(game_repo)


@pytest.mark.sweep
def test_honest_work_is_not_stopped(game_repo):
    game_repo.git("switch", "-qc", "alice")
    game_repo.commit({"moves/a.yml": move("alice", "intimidate")})
    game_repo.itlives("build")
    game_repo.git("switch", "-q", "main")
    game_repo.git("branch", "-D", "alice")
    game_repo.commit({"ledger/news.md": "A tpyo."})
    assert guard_error(game_repo) is None
    game_repo.write({"ledger/news.md": "No typo."})
    game_repo.git("commit", "-qa", "--amend", "--no-edit")
    assert guard_error(game_repo) is None
    game_repo.commit(
        {"moves/new.yml": f"{FOUND}replaces: {game_repo.ledger().id}", "moves/1.yml": None}
    )
    assert guard_error(game_repo) is None


def test_the_site_of_another_game_is_ignored(built, repo):
    shutil.copytree(built.path / "site", repo.path / "site")
    assert guard_error(repo) is None


def test_with_a_remote_a_move_may_be_rebased_or_withdrawn_until_it_is_pushed(game_repo, tmp_path):
    other = add_remote(game_repo).clone(tmp_path / "other")
    game_repo.commit(PAUSE)
    assert guard_error(game_repo) is None
    other.commit({"moves/bob.yml": move("bob", "join")})
    other.git("push", "-q")
    game_repo.git("pull", "-q", "--rebase=merges")
    assert guard_error(game_repo) is None
    game_repo.git("reset", "-q", "--hard", "HEAD~")
    assert guard_error(game_repo) is None

    assert guard_error(other) is None
    other.git("reset", "-q", "--hard", "HEAD~")
    other.git("push", "-qf")
    run_repair(other, guard_error(other))
    assert guard_error(other) is None and "bob.yml" in other.paths()


def test_no_repair_is_offered_that_would_reorder_the_remote(game_repo):
    add_remote(game_repo)
    game_repo.commit({"moves/3.yml": move("alice", "loot")})
    roll(game_repo, "a")
    assert guard_error(game_repo) is None
    reroll(game_repo)
    assert "git reset --keep" in guard_error(game_repo)
    game_repo.git("push", "-q")
    message = guard_error(game_repo)
    assert "never pushed" in message and "git reset" not in message
