"""`itlives state` and `itlives log`, and the errors and output that all commands share."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from support.repo import Repo

OPENING = """
    - {player: mary, move: start-round, win: gold >= 150}
    - {player: mary, move: join}
"""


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


def test_players_text_cannot_control_a_terminal(repo):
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


def test_a_missing_git_is_a_plain_error(repo):
    assert "Install it" in repo.itlives("state", env={"PATH": ""}, expect=2).stderr


def test_an_error_that_quotes_a_path_cannot_control_a_terminal(tmp_path):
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


def test_tomorrows_date_is_no_error_because_some_time_zones_have_reached_it(repo):
    repo.itlives("day", "--date", str(datetime.now(UTC).date() + timedelta(days=1)))
    found = repo.json("doctor", "--offline", expect=1)["findings"]
    assert "future-date" not in [each["code"] for each in found]
