"""`itlives roll`."""

import pytest

from support.repo import Repo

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


def refuse_commits(repo):
    repo.write({".git/hooks/reference-transaction": "#!/bin/sh\necho not today >&2; exit 1"})
    (repo.path / ".git/hooks/reference-transaction").chmod(0o755)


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
