"""The cache under `.git/` saves time, and never changes what a command answers."""

import json
import os
import random
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from itlives.admin.audit.summary import audit_json
from itlives.games import json_output
from itlives.history.cache import Cache
from itlives.history.pipeline import History, load_history
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from support.frozen import FROZEN, import_history
from support.game import OPEN
from support.repo import PROJECT, Repo, run

HISTORIES = sorted(FROZEN.rglob("*.history"))
START = "player: mary\nmove: start-round\nwin: gold > 1000000\n"
JOIN = "player: {}\nmove: join\n"
GIFT = "- {player: mary, move: decree, reason: A gift, target: alice, gain: {gold: 1}}\n"


def results(history):
    ledger = history.ledger
    log = json_output.log_json(ledger.entries)
    return json_output.state_json(ledger), log, audit_json(ledger, history.tip)


def load(repo, revision=None):
    repository = Repository(repo.path)
    return load_history(repository, repository.resolve(revision))


def replay(repo, revision=None):
    repository = Repository(repo.path)
    return History(repository, repository.resolve(revision))


def cache_files(repo, pattern="*"):
    return sorted((repo.path / ".git/itlives-cache").glob(pattern))


def lose_a_move_file(repo):
    blob = repo.git("rev-parse", "HEAD:moves/2.yml")
    (repo.path / ".git/objects" / blob[:2] / blob[2:]).unlink()


def is_resumed(history):
    return history.steps_replayed < len(history.ledger.entries)


@pytest.fixture(scope="module")
def long_game(tmp_path_factory):
    """Over 1,000 Moves in a few commits, with a checkpoint at the last."""
    repo = Repo.empty(tmp_path_factory.mktemp("long") / "game")
    repo.commit({"moves/0.yml": OPEN, "moves/1.yml": START, "moves/2.yml": JOIN.format("alice")})
    for folder in "ab":
        repo.commit({f"moves/{folder}/{n}.yml": GIFT * 50 for n in range(11)})
    load(repo)
    return repo


@pytest.fixture
def cached(long_game, tmp_path):
    return long_game.copy(tmp_path / "game")


@pytest.mark.sweep
@pytest.mark.parametrize(
    "history",
    [
        pytest.param(path, id=path.stem, marks=() if path.stem == "season" else pytest.mark.sweep)
        for path in HISTORIES
    ],
)
def test_a_frozen_game_resumes_from_random_landings(history, tmp_path):
    repo = import_history(history, tmp_path / "game.git")
    repository = Repository(repo.path)
    line = repo.git("rev-list", "--first-parent", "--reverse", "HEAD").split()
    count = min(len(line), 2 if history.parent.name == "corners" else 12)
    stops = sorted(random.Random(history.stem).sample(line, count), key=line.index)
    saved = None
    for commit in [*stops, line[-1]]:
        cache = Cache(repository, replay=lambda _: pytest.fail("No segment should be lost."))
        start = cache.find(commit)
        assert (start and start.commit) == saved
        resumed = History(repository, commit, start)
        try:
            cache.save(resumed.checkpoint())
        except CommandError:  # No game has been founded yet.
            continue
        saved = commit
    assert results(resumed) == results(replay(repo))


def test_only_the_new_landing_is_replayed(cached):
    cached.commit({"moves/3.yml": JOIN.format("bob"), "moves/2.yml": None})
    cached.commit({"moves/2.yml": JOIN.format("carol")})
    history = load(cached)
    assert history.steps_replayed == 3
    assert [notice.kind for notice in history.ledger.notices] == ["deleted", "re-added"]
    assert results(history) == results(replay(cached))


def test_a_new_checkpoint_shares_the_old_segments_and_few_are_kept(cached):
    segments = cache_files(cached, "segment-*")
    for number in range(5):
        cached.commit({f"moves/c/{number}-{n}.yml": GIFT * 50 for n in range(2)})
        assert is_resumed(load(cached))
    assert len(cache_files(cached, "checkpoint-*")) == 4
    assert set(segments) < set(cache_files(cached, "segment-*"))
    assert results(load(cached)) == results(replay(cached))


def test_the_oldest_segments_are_stored_once_the_log_is_read(cached):
    cached.commit({f"moves/c/{n}.yml": GIFT * 50 for n in range(30)})
    shutil.rmtree(cached.path / ".git/itlives-cache")
    expected = results(load(cached))
    stored_at_first = len(cache_files(cached, "segment-*"))
    assert results(load(cached)) == expected
    assert len(cache_files(cached, "segment-*")) > stored_at_first
    lose_a_move_file(cached)  # A replay would now fail.
    assert results(load(cached)) == expected


def test_the_first_log_stores_every_segment(cached):
    cached.commit({f"moves/c/{n}.yml": GIFT * 50 for n in range(30)})
    shutil.rmtree(cached.path / ".git/itlives-cache")
    log = cached.json("log")
    lose_a_move_file(cached)
    assert cached.json("log") == log


def test_looking_at_the_past_leaves_the_cache_as_it_is(cached):
    before = cache_files(cached)
    assert len(cached.json("log", "--at", "HEAD~1")) > 500
    assert cache_files(cached) == before


def test_a_game_that_replaces_the_cached_one_starts_a_new_log(cached):
    gifts = {f"moves/c/{n}.yml": GIFT * 50 for n in range(11)}
    cached.commit({"moves/3.yml": OPEN + "replaces: test\n", **gifts})
    load(cached)
    cached.commit({"moves/a/0.yml": None})
    assert load(cached).steps_replayed == 1
    assert results(load(cached)) == results(replay(cached))


def test_a_checkpoint_is_not_used_for_an_earlier_commit(cached):
    assert results(load(cached, "HEAD~1")) == results(replay(cached, "HEAD~1"))
    assert load(cached).steps_replayed == 0


@pytest.mark.parametrize("is_pruned", [False, True])
def test_a_rewritten_history_is_replayed_from_the_start(cached, is_pruned):
    cached.git("reset", "-q", "--hard", "HEAD~1")
    cached.commit({"moves/3.yml": JOIN.format("bob")})
    if is_pruned:
        cached.git("reflog", "expire", "--expire=now", "--all")
        cached.git("gc", "-q", "--prune=now")
    assert results(load(cached)) == results(replay(cached))


def test_a_checkpoint_that_is_only_a_second_parent_is_not_used(cached):
    cached.git("switch", "-qc", "swapped", "HEAD~1")
    cached.commit({"moves/3.yml": JOIN.format("bob")})
    cached.merge("main")
    history = load(cached)
    assert not is_resumed(history)
    assert results(history) == results(replay(cached))


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-1])


def change_a_login(path):
    path.write_bytes(path.read_bytes().replace(b"alice", b"alica"))


def make_a_folder(path):
    path.unlink()
    path.mkdir()


@pytest.mark.sampled
@pytest.mark.parametrize("pattern", ["checkpoint-*", "segment-*"])
@pytest.mark.parametrize("damage", [cut_short, change_a_login, make_a_folder, os.unlink])
def test_damage_costs_only_time(cached, long_game, pattern, damage):
    expected = results(load(long_game))
    damage(cache_files(cached, pattern)[0])
    assert results(load(cached)) == expected
    assert results(load(cached)) == expected
    assert is_resumed(load(cached)) or damage is make_a_folder


def test_a_checkpoint_that_is_renamed_to_another_commit_is_not_used(cached):
    (path,), old = cache_files(cached, "checkpoint-*"), cached.git("rev-parse", "HEAD")
    new = cached.commit({"moves/3.yml": JOIN.format("bob")})
    path.rename(path.with_name(path.name.replace(old, new)))
    assert "bob" in load(cached).ledger.accounts


def test_a_clone_whose_cache_cannot_be_written_still_answers(cached, long_game):
    # Root may write anywhere, so a file stands where the folder should be.
    shutil.rmtree(cached.path / ".git/itlives-cache")
    (cached.path / ".git/itlives-cache").touch()
    done = cached.itlives("state", "--json")
    assert (done.stdout, done.stderr) == (results(load(long_game))[0], "")


def test_another_engine_ignores_this_ones_checkpoints(cached, tmp_path):
    engine = shutil.copytree(PROJECT / "engine", tmp_path / "engine")
    with (engine / "itlives/games/lottery/game.py").open("a") as file:
        file.write('Lottery.view = lambda self: {"changed": True}\n')
    command = (sys.executable, "-m", "itlives", "-C", cached.path, "state", "--json")
    state = json.loads(run(*command, env={"PYTHONPATH": str(engine)}).stdout)
    assert state["lottery"] == {"changed": True}
    assert len(cache_files(cached, "checkpoint-*")) == 2  # It replayed, and saved its own.


@pytest.mark.sweep
def test_commands_that_run_at_once_agree(cached, long_game):
    shutil.rmtree(cached.path / ".git/itlives-cache")
    with ThreadPoolExecutor(4) as pool:
        runs = pool.map(lambda _: cached.itlives("log", "--json", fresh=True), range(4))
    assert {run.stdout for run in runs} == {results(load(long_game))[1]}
    assert len(cache_files(cached, "checkpoint-*")) == 1
    assert is_resumed(load(cached))


def test_verify_reads_the_history_and_not_the_cache(cached):
    lose_a_move_file(cached)
    assert "alice" in cached.json("state")["accounts"]
    done = cached.itlives("verify", expect=None)
    assert done.returncode and "missing or damaged" in done.stderr + done.stdout


def test_a_bare_repository_and_a_linked_work_tree_use_the_cache_too(cached, tmp_path):
    bare = cached.clone(tmp_path / "bare.git", "--bare")
    load(bare)
    cached.git("worktree", "add", "-q", "--detach", tmp_path / "linked")
    assert is_resumed(load(bare))
    assert is_resumed(load(Repo(tmp_path / "linked/moves")))
    assert cached.git("status", "--porcelain", "--ignored") == ""
