"""The audit names the Shelley's Moves whose files were later done away with."""

import json

import pytest

from support.game import OPEN_2
from support.pulls import game_of_one, move

DECREE = move("mary", "decree\nreason: A gift.\ntarget: ann\ngain: {gold: 500}")


@pytest.fixture
def table(tmp_path):
    return game_of_one(tmp_path / "game", "ann")


def named(repo):
    """The audit must pass all the same, since the Shelley may have done it herself."""
    found = repo.json("verify")
    assert {(each["level"], each["code"]) for each in found["findings"]} <= {
        ("warning", "removed-move")
    }
    assert len(found["removed"]) == len(found["findings"])
    return [each["path"] for each in found["findings"]]


def test_a_fast_forward_to_a_forged_roll_and_decree_is_named_and_stalls_nothing(table):
    table.commit({"moves/3.yml": move("ann", "loot")})
    roll = f"roll\ncovers: {table.ledger().queue.covers()}\nentropy: {'a' * 64}"
    forged = {"moves/a.yml": move("mary", roll), "moves/b.yml": DECREE}
    table.branch("ann", forged, dict.fromkeys(forged) | {"moves/2.yml": None})
    table.git("merge", "-q", "--ff-only", "ann")
    assert named(table) == list(forged)
    told = table.itlives("verify").stdout
    assert 'moves/b.yml: Move 6 is a "decree" in the name of the Shelley, mary' in told

    table.branch("bob", {"moves/bob.yml": move("bob", "join", "loot")})
    table.itlives("land", "bob", "--actor", "bob")
    table.itlives("build", "--strict")
    assert json.loads((table.path / "site/audit.json").read_text())["removed"] == [5, 6]
    page = (table.path / "site/audit/index.html").read_text()
    assert "moves/b.yml" in page.partition('id="removed"')[2].partition("<h2")[0]
    table.itlives("verify", "--site", "site")


def test_it_is_named_however_its_text_was_done_away_with(table):
    table.commit({f"moves/{name}.yml": f"{DECREE}say: {name}" for name in "abcd"})
    table.commit({"moves/a.yml": move("ann", "loot")})
    for old, new in [
        ("b.yml", "b.txt"),
        ("c.yml", "x.yml"),
        ("x.yml", "y.yml"),
        ("d.yml", "e.yml"),
    ]:
        table.git("mv", f"moves/{old}", f"moves/{new}")
        table.commit()
    table.commit({"moves/y.yml": None})
    assert named(table) == ["moves/a.yml", "moves/b.yml", "moves/c.yml"]


def test_it_goes_by_who_was_the_shelley_at_the_time(repo):
    repo.commit({"moves/new.yml": f"{OPEN_2}replaces: test", "moves/found.yml": None})
    files = {
        "moves/1.yml": move("ann", "join"),
        "moves/2.yml": move("mary", "appoint\ntarget: ann"),
        "moves/3.yml": move("ann", "accept-post"),
        "moves/4.yml": move("mary", "join"),
        "moves/5.yml": move("ann", "pause"),
    }
    repo.commit(files)
    repo.commit(dict.fromkeys(files))
    assert named(repo) == ["moves/2.yml", "moves/3.yml", "moves/5.yml"]


def test_a_roll_that_serves_an_appointment_is_the_old_shelleys(table):
    table.commit({"moves/3.yml": move("ann", "loot")})
    table.commit({"moves/4.yml": move("mary", "appoint\ntarget: ann")})
    roll = f"roll\ncovers: {table.ledger().queue.covers()}\nentropy: {'a' * 64}"
    table.commit({"moves/5.yml": move("mary", roll)})
    table.commit({"moves/5.yml": None})
    assert named(table) == ["moves/5.yml"]
