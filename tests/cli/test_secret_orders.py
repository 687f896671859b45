"""Sealing orders at a terminal."""

import pytest
import yaml

from support.game import FOUND
from support.repo import Repo
from support.rumble import rumble_move
from support.rumble_repo import allocate, match_files

pytestmark = pytest.mark.usefixtures("config")


def test_nothing_public_tells_what_was_ordered(rumble_repo):
    seen, seals = [], set()
    for words in (["defense=0"], ["defense=37", "attack=bob:63"]):
        rumble_repo.git("switch", "-qC", "orders", "main")
        allocate(rumble_repo, "alice", *words)
        (path,) = rumble_repo.git("diff", "--name-only", "main").split()
        keys = yaml.safe_load((rumble_repo.path / path).read_text())
        seals.add(keys.pop("sealed"))
        check = ("check", "--base", "main", "--head", "orders", "--actor", "alice")
        comment = rumble_repo.itlives(*check, "--format", "markdown").stdout
        for varying in (path, rumble_repo.git("rev-parse", "HEAD")[:7]):
            comment = comment.replace(varying, "")
        output = (
            rumble_repo.itlives("log").stdout,
            rumble_repo.json("state"),
            rumble_repo.git("log", "-1", "--format=%B"),
        )
        seen.append((keys, (rumble_repo.path / path).stat().st_size, comment, output))
    assert seen[0] == seen[1] and len(seals) == 2


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        ([], "attack=bob:10"),
        (["defense=60", "attack=bob:41"], "comes to 101, and the most is 100"),
        (["attack=alice:5"], 'Did you mean "attack bob"'),
        (["attack=bob"], "a colon and a number. Write them as in defense=10 and attack=bob:10"),
        (["attack=bob=5"], '"bob=5" needs a name, a colon and a number'),
        (["defence=5"], 'Did you mean "defense"'),
        (["defense=-5"], "whole number"),
        (["attack=bob:1,bob:2"], "twice"),
    ],
)
def test_bad_orders_are_not_sealed(rumble_repo, words, hint):
    tip = rumble_repo.git("rev-parse", "HEAD")
    assert hint in allocate(rumble_repo, "alice", *words, expect=1).stdout
    assert rumble_repo.git("rev-parse", "HEAD") == tip and not rumble_repo.git(
        "status", "--porcelain"
    )


@pytest.mark.sweep
def test_a_power_that_needs_a_target_says_so(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    form = {
        "spend": 1,
        "target": "opponent",
        "clauses": {"on": "use", "effects": {"hit": {"target": 2}}},
    }
    power = rumble_move("alice", "create-power", name="Jab", text="A jab.", form=form)
    repo.commit({"moves/found.yml": FOUND, "moves/r2.yml": power} | match_files("alice", "bob"))
    shown = repo.itlives("state", env={"COLUMNS": "300"}).stdout
    assert "A jab. The engine runs this." in shown
    assert "itlives scribe open" in repo.itlives("scribe", "freeze", expect=1).stdout
    repo.itlives("scribe", "open", "--commit"), repo.itlives("roll")
    for login, bid in (("alice", "s1:0"), ("bob", "none")):
        repo.itlives("move", "bid", f"bid={bid}", f"player={login}", "--commit")
    repo.itlives("scribe", "freeze", "--commit"), repo.itlives("scribe", "reveal", "--commit")
    assert (
        'needs a target, as in "use s1 at bob"'
        in allocate(repo, "alice", "use=jab", expect=1).stdout
    )


def test_it_asks_for_orders_again_until_they_fit(rumble_repo):
    answers = "allocate\n70\n31\n30\n"
    done = rumble_repo.itlives("move", "player=alice", "--commit", input=answers)
    assert "Rumble: Allocate Energy" in done.stderr and "comes to 101" in done.stderr
    assert rumble_repo.json("scribe", "read")["sent"]["alice"]["orders"] == {
        "defense": 70,
        "attack bob": 30,
    }
