"""Sealing orders at a terminal."""

import pytest
import yaml

from support.game import FOUND
from support.repo import Repo
from support.rumble import text
from support.scribing import opening, order

pytestmark = pytest.mark.usefixtures("config")


def test_nothing_public_tells_what_was_ordered(ring):
    seen, seals = [], set()
    for words in (["defense=0"], ["defense=37", "attack=bob:63"]):
        ring.git("switch", "-qC", "orders", "main")
        order(ring, "alice", *words)
        (path,) = ring.git("diff", "--name-only", "main").split()
        keys = yaml.safe_load((ring.path / path).read_text())
        seals.add(keys.pop("sealed"))
        check = ("check", "--base", "main", "--head", "orders", "--actor", "alice")
        comment = ring.itlives(*check, "--format", "markdown").stdout
        for varying in (path, ring.git("rev-parse", "HEAD")[:7]):
            comment = comment.replace(varying, "")
        told = (
            ring.itlives("log").stdout,
            ring.json("state"),
            ring.git("log", "-1", "--format=%B"),
        )
        seen.append((keys, (ring.path / path).stat().st_size, comment, told))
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
def test_bad_orders_are_not_sealed(ring, words, hint):
    tip = ring.git("rev-parse", "HEAD")
    assert hint in order(ring, "alice", *words, expect=1).stdout
    assert ring.git("rev-parse", "HEAD") == tip and not ring.git("status", "--porcelain")


def test_a_power_that_needs_a_target_says_so(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    form = {
        "spend": 1,
        "target": "opponent",
        "clauses": {"on": "use", "effects": {"hit": {"target": 2}}},
    }
    power = text("alice", "create-power", name="Jab", text="A jab.", form=form)
    repo.commit({"moves/found.yml": FOUND, "moves/r2.yml": power} | opening("alice", "bob"))
    shown = repo.itlives("state", env={"COLUMNS": "300"}).stdout
    assert "A jab. The engine runs this." in shown
    assert "itlives scribe open" in repo.itlives("scribe", "freeze", expect=1).stdout
    repo.itlives("scribe", "open", "--commit"), repo.itlives("roll")
    for login, bid in (("alice", "s1:0"), ("bob", "none")):
        repo.itlives("move", "bid", f"bid={bid}", f"player={login}", "--commit")
    repo.itlives("scribe", "freeze", "--commit"), repo.itlives("scribe", "reveal", "--commit")
    assert (
        'needs a target, as in "use s1 at bob"' in order(repo, "alice", "use=jab", expect=1).stdout
    )


def test_asked_for_orders_it_asks_again_until_they_fit(ring):
    answers = "allocate\n70\n31\n30\n"
    done = ring.itlives("move", "player=alice", "--commit", input=answers)
    assert "Rumble: Allocate Energy" in done.stderr and "comes to 101" in done.stderr
    assert ring.json("scribe", "read")["sent"]["alice"]["orders"] == {
        "defense": 70,
        "attack bob": 30,
    }
