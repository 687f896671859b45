import os
import re
import subprocess
import sys
import time
import urllib.request
from datetime import UTC, datetime, timedelta
from socket import create_server

import pytest

from itlives import progress
from itlives.cli.main import main
from support.repo import Repo, itlives, run

OPENING = """
    - {player: mary, move: start-round, win: gold >= 150}
    - {player: mary, move: join}
"""
LOOT = "player: mary\nmove: loot"


@pytest.fixture
def waiting(tmp_path):
    """A game with the Shelley's dice, in which a Loot waits."""
    repo = Repo.founded(tmp_path / "game")
    repo.commit({"moves/1.yml": OPENING, "moves/2.yml": LOOT})
    return repo


def test_init_commits_a_founded_game_with_an_id_of_its_own(tmp_path):
    first, second = (Repo(tmp_path / name) for name in ("a", "deep/a"))
    for repo in (first, second):
        itlives("init", repo.path, "--shelley", "mary")
    state = first.json("state")
    assert (state["shelley"], state["dice"], state["nday"]) == ("mary", "shelley", 0)
    assert state["id"] != second.json("state")["id"]
    assert re.fullmatch(r"moves/\d{4}/\d\d/\d\d/[\w-]+\.yml", first.json("log")[0]["path"])
    first.mkdocs("build", "--strict")
    assert (first.git("status", "--porcelain"), first.git("branch", "--show-current")) == (
        "",
        "main",
    )


def test_init_keeps_awkward_values_as_text(tmp_path):
    title = "\u201cNo\u201d: #1 @ $title"
    itlives(
        "init", tmp_path, "--shelley", "@007", "--dice", "open", "--seed", "08", "--title", title
    )
    ledger = Repo(tmp_path).ledger()
    assert (ledger.shelley, ledger.seed, ledger.title) == ("007", "08", title)


def test_init_works_where_git_knows_no_name_and_in_an_empty_clone(tmp_path):
    (tmp_path / "config").write_text("[user]\nuseConfigOnly = true\n")
    repo = Repo.empty(tmp_path / "game")
    env = {"GIT_CONFIG_GLOBAL": str(tmp_path / "config")}
    repo.itlives("init", ".", "--shelley", "mary", env=env)
    assert repo.git("log", "--format=%an") == "mary"


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        ([], "--shelley"),
        (["--shelley", "Mary Shelley"], "--shelley: .* is not a login"),
        (["--shelley", "mary", "--title", " "], "--title: It is blank"),
        (["--shelley", "mary", "--seed", "x"], "--dice open"),
        (["--shelley", "mary", "--dice", "loaded"], "'shelley', 'drand', 'open'"),
    ],
)
def test_init_refuses_bad_options_and_makes_nothing(tmp_path, options, hint):
    assert re.search(hint, itlives("init", tmp_path / "game", *options, expect=2).stderr)
    assert not (tmp_path / "game").exists()


def test_init_never_writes_over_anything(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert "not empty" in itlives("init", tmp_path, "--shelley", "mary", expect=2).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def refuse_commits(repo):
    repo.write({".git/hooks/reference-transaction": "#!/bin/sh\necho not today >&2; exit 1"})
    (repo.path / ".git/hooks/reference-transaction").chmod(0o755)


def test_an_init_that_fails_can_be_tried_again(tmp_path):
    repo = Repo.empty(tmp_path)
    refuse_commits(repo)
    assert "not today" in repo.itlives("init", ".", "--shelley", "mary", expect=2).stderr
    repo.write({".git/hooks/reference-transaction": None})
    repo.itlives("init", ".", "--shelley", "mary")


def test_roll_commits_one_file_and_tells_what_happened(waiting):
    assert "Waiting for dice: 1 Move" in waiting.itlives("state").stdout
    waiting.write({"notes.txt": "staged"})
    waiting.git("add", "notes.txt")
    assert "mary looted the graveyard, found" in waiting.itlives("roll").stdout
    assert waiting.git("status", "--porcelain") == "A  notes.txt"
    assert [entry["status"] for entry in waiting.json("log")] == ["played"] * 5


def test_roll_does_nothing_when_nothing_waits(waiting):
    assert [entry["move"] for entry in waiting.json("roll")] == ["loot"]
    tip = waiting.git("rev-parse", "HEAD")
    assert (waiting.json("roll"), waiting.git("rev-parse", "HEAD")) == ([], tip)


def test_two_rolls_never_share_their_entropy(waiting):
    def entropy():
        waiting.itlives("roll")
        return waiting.json("log")[-1]["events"][0]["entropy"]

    first = entropy()
    waiting.git("reset", "--hard", "HEAD~1")
    assert entropy() != first


def test_a_roll_that_cannot_be_committed_leaves_nothing_behind(waiting):
    refuse_commits(waiting)
    assert "not today" in waiting.itlives("roll", expect=2).stderr
    assert waiting.git("status", "--porcelain") == ""


def test_roll_will_not_land_inside_an_unfinished_merge(waiting):
    waiting.branch("pull", {"moves/3.yml": LOOT})
    waiting.git("merge", "--no-ff", "--no-commit", "pull")
    assert "git merge --abort" in waiting.itlives("roll", expect=2).stderr


def test_state_and_log_at_an_earlier_commit(repo):
    repo.commit({"moves/1.yml": OPENING})
    assert list(repo.json("state")["it_lives"]["players"]) == ["mary"]
    assert repo.json("state", "--at", "HEAD~1")["it_lives"]["players"] == {}
    assert len(repo.json("log", "--at", "HEAD~1")) == 1
    for revision in ("nope", "--all", "HEAD:moves", "^HEAD"):
        assert "names no commit" in repo.itlives("state", "--at", revision, expect=2).stderr


def test_uncommitted_moves_are_not_played_and_the_user_is_told(repo):
    repo.write({"moves/new/a.yml": OPENING, "moves/b.yml": OPENING})
    repo.git("add", "moves/b.yml")
    done = repo.itlives("log")
    assert "joined" not in done.stdout
    assert all(f"moves/{name}.yml is uncommitted" in done.stderr for name in ("new/a", "b"))


def test_players_text_cannot_steer_a_terminal(repo):
    text = r'"\e[2J\x9b1m\u202e[bold]x[/] :smile:\n::error::boo"'
    moves = [
        "move: join",
        f"move: name-creature\nname: {text}\nsay: {text}",
        f"move: propose\ntitle: {text}\ntext: t",
        f"move: loot\n{text}: 1",
    ]
    repo.commit({"moves/\x1b[2J.yml": "\n---\n".join(f"player: amy\n{move}" for move in moves)})
    repo.commit({"moves/\x1b[2J\n::error::.txt": ""})
    for command in (["state"], ["log"], ["state", "--json"], ["log", "--json"]):
        done = repo.itlives(*command)
        assert "[bold]x[/] :smile:" in done.stdout
        assert not re.search("[\x1b\x9b\u202e]|^ *::error", done.stdout + done.stderr, re.M)


@pytest.mark.parametrize("command", main.commands)
def test_help_is_light(command):
    done = run(sys.executable, "-X", "importtime", "-m", "itlives", command, "--help")
    assert f"itlives {command}" in done.stdout
    assert not re.search(r"\| +(mkdocs|pydantic|git)$", done.stderr, re.M)


def test_a_missing_git_is_a_plain_error(repo):
    assert "Install it" in repo.itlives("state", env={"PATH": ""}, expect=2).stderr


def taking(seconds, monkeypatch):
    """Five items, each of which moves the clock on."""
    clock = [0]
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])

    def items():
        for item in range(5):
            clock[0] += seconds
            yield item

    return items()


@pytest.mark.parametrize(("seconds", "shown"), [(1, True), (0.01, False)])
def test_a_progress_bar_shows_on_long_work_at_a_terminal(monkeypatch, seconds, shown):
    screen, device = os.openpty()
    with os.fdopen(device, "w") as terminal, os.fdopen(screen, "rb", buffering=0) as reader:
        monkeypatch.setattr(sys, "stderr", terminal)
        monkeypatch.setenv("TERM", "xterm")
        work = progress.tracked(taking(seconds, monkeypatch), 5, "Replaying")
        assert list(work) == [0, 1, 2, 3, 4]
        print("END", file=terminal, flush=True)
        drawn = b""
        while b"END" not in drawn:
            drawn += reader.read(4096)
    assert (b"Replaying" in drawn) == shown


def test_no_progress_bar_is_drawn_into_a_pipe(monkeypatch, capsys):
    assert list(progress.tracked(taking(1, monkeypatch), 5, "Replaying")) == [0, 1, 2, 3, 4]
    assert capsys.readouterr().err == ""


def eventually(url, text):
    for _ in range(300):
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                if text in page.read().decode():
                    return True
        except OSError:
            pass
        time.sleep(0.1)
    return False


@pytest.mark.sweep
def test_serve_shows_a_merge_and_says_when_its_port_is_taken(repo):
    with create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        assert "another address" in repo.itlives("serve", "-a", address, expect=2).stderr
    command = [sys.executable, "-m", "itlives", "-C", repo.path, "serve", "-a", address]
    with subprocess.Popen(command) as server:
        try:
            assert eventually(f"http://{address}/", "Nobody is in the game")
            repo.branch("pull", {"moves/1.yml": OPENING})
            repo.merge("pull")
            assert eventually(f"http://{address}/", "mary joined the game")
        finally:
            server.terminate()


@pytest.mark.parametrize("address", ["127.0.0.1:99999", "localhost", "0"])
def test_serve_refuses_what_is_no_port(repo, address):
    assert "a port from 1" in repo.itlives("serve", "-a", address, expect=2).stderr


def test_an_error_that_quotes_a_path_cannot_steer_a_terminal(tmp_path):
    repo = Repo.founded(tmp_path)
    repo.git("checkout", "--orphan", "unfounded")
    repo.git("rm", "-rfq", "moves")
    repo.commit({"moves/\x1b[2J\n::error::.yml": "{"})
    for done in (repo.itlives("state", expect=2), repo.mkdocs("build", expect=1)):
        assert "moves/\ufffd[2J ::error::.yml" in done.stderr


@pytest.mark.parametrize("option", ["--push", "--json"])
def test_another_commands_option_is_never_taken_for_a_moves_key(repo, option):
    done = repo.itlives("move", "pause", "--commit", option, expect=2)
    assert f"There is no option {option} here" in done.stderr
    assert not repo.json("state")["paused"]


def test_a_day_that_has_begun_somewhere_is_no_error(repo):
    repo.itlives("day", "--date", str(datetime.now(UTC).date() + timedelta(days=1)))
    found = repo.json("doctor", "--offline", expect=1)["findings"]
    assert "future-date" not in [each["code"] for each in found]
