"""`itlives simulate` writes a valid game, and the same one for the same seed."""

import os
import pty
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import islice

import pytest

from itlives.bots.simulation import Simulation
from itlives.games import json_output
from support.repo import Repo, itlives


def simulate(path, *options, moves=60, seed="1", **settings):
    itlives("simulate", path, "--moves", moves, "--seed", seed, *options, **settings)
    return Repo(path)


def test_it_writes_a_merge_for_each_move_and_every_move_plays(tmp_path):
    repo = simulate(tmp_path / "new" / "game", moves=1000)
    log = repo.json("log")
    merges = repo.git("rev-list", "--first-parent", "--merges", "--reverse", "HEAD").split()
    assert [entry["commit"] for entry in log] == merges and len(merges) == 1000
    assert {entry["status"] for entry in log} == {"played"}
    kinds = Counter(entry["move"] for entry in log)
    assert all(kinds[move] for move in ("loot", "tinker", "attack", "foment", "sell", "buy"))
    assert kinds["new-day"] == 80 and kinds["start-round"] > 2

    in_memory = Simulation("1")
    list(islice(in_memory, 1000))
    assert repo.json("state") == json_output.state(in_memory.ledger)
    assert repo.git("status", "--porcelain") == "" and repo.git("fsck", "--strict") == ""
    assert repo.git("for-each-ref", "--format=%(refname)") == "refs/heads/main"


@pytest.mark.sweep
def test_the_game_depends_only_on_the_seed(tmp_path):
    other_environment = {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    first = simulate(tmp_path / "a", moves=400, env={"PYTHONHASHSEED": "1"})
    same = simulate(tmp_path / "b", "--game", "It Lives!", moves=400, env=other_environment)
    longer, other = simulate(tmp_path / "c", moves=401), simulate(tmp_path / "d", seed="2")
    assert first.git("rev-parse", "HEAD") == same.git("rev-parse", "HEAD")
    assert first.git("rev-parse", "HEAD") == longer.git("rev-parse", "HEAD^")
    assert [entry["move"] for entry in other.json("log")] != [
        entry["move"] for entry in first.json("log")[:60]
    ]


def test_a_replay_does_not_block_when_git_writes_much_to_stderr(tmp_path):
    repo = simulate(tmp_path / "a", moves=1000)
    assert repo.json("state", env={"GIT_TRACE_PACK_ACCESS": "1"})["nday"] == 80


@pytest.mark.sweep
def test_a_simulated_game_builds_names_its_bots_and_can_be_continued(tmp_path):
    repo = simulate(tmp_path / "game", "--players", 3, "--strategy", "Brute", "--win", "gold > 999")
    state = repo.json("state")
    assert list(state["bots"]) == ["brute_bot", "brute2_bot", "brute3_bot"]
    assert state["it_lives"]["rounds"][0]["win"] == ["gold > 999"]
    repo.mkdocs("build", "--strict")
    assert "is a bot" in (repo.path / "site/players/brute_bot/index.html").read_text()
    playing = state["it_lives"]["players"]  # A bot that has left waits before it joins again.
    movers = {entry["player"] for entry in repo.json("day")}
    assert playing and {"shelley_bot", *playing} <= movers <= {"shelley_bot", *state["bots"]}


@pytest.mark.parametrize("seed", ["no", "007", " a: #b\n\u2019 ", "2024-02-30"])
def test_any_text_works_as_a_seed(tmp_path, seed):
    assert {entry["status"] for entry in simulate(tmp_path / "a", seed=seed).json("log")} == {
        "played"
    }


@pytest.mark.parametrize("win", ["gold >= 0", "ndays >= 0 / 0"])
def test_it_ends_whether_rounds_are_won_at_once_or_never(tmp_path, win):
    assert len(simulate(tmp_path / "a", "--players", 1, "--win", win).json("log")) == 60


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--game", "poker"], '--game: There is no game "poker" here. Use it-lives'),
        (
            ["--strategy", "brut"],
            '--strategy: There is no strategy "brut" in it-lives. Did you mean "brute"?',
        ),
        (
            ["--game", "rumble", "--players", 1],
            "--players: Rumble can't be played by so few. Use 2",
        ),
        (["--win", "gould > 1"], 'Did you mean "gold"?'),
        (["--seed", " "], "--seed: It is blank."),
        (["--moves", 0], "not in the range"),
    ],
)
def test_wrong_use_leaves_nothing_behind(tmp_path, options, message):
    result = itlives("simulate", tmp_path / "a", "--moves", 9, "--seed", 1, *options, expect=2)
    assert message in result.stderr and not (tmp_path / "a").exists()


def test_a_folder_with_anything_in_it_is_left_alone(repo):
    result = itlives("simulate", repo.path, "--moves", 9, "--seed", 1, expect=2)
    assert "is not empty" in result.stderr and len(repo.json("log")) == 1


@pytest.mark.sampled
@pytest.mark.parametrize("stop_signal", [signal.SIGINT, signal.SIGTERM])
def test_a_terminal_shows_progress_and_stopping_leaves_nothing_behind(tmp_path, stop_signal):
    terminal, child_terminal = pty.openpty()
    command = [sys.executable, "-m", "itlives", "simulate", "a", "--moves=50000", "--seed=1"]
    env = os.environ | {"TERM": "xterm"}
    enable_sigint = partial(
        signal.signal, signal.SIGINT, signal.SIG_DFL
    )  # Background jobs ignore it.
    with subprocess.Popen(
        command, cwd=tmp_path, stderr=child_terminal, env=env, preexec_fn=enable_sigint
    ) as process:
        os.close(child_terminal)
        shown, deadline = b"", time.monotonic() + 60
        while b"%" not in shown and time.monotonic() < deadline:
            shown += os.read(terminal, 1000)
        process.send_signal(stop_signal)
        with suppress(OSError):  # Keep reading, or a full terminal would block the child.
            while os.read(terminal, 1000):
                pass
    os.close(terminal)
    assert b"Playing" in shown and process.returncode == 1
    assert list(tmp_path.iterdir()) == []
