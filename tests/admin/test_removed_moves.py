"""The audit names the Shelley's Moves whose files were later deleted or overwritten."""

import json

import pytest

from support.game import OPEN_2
from support.pulls import game_of_one, move

pytestmark = pytest.mark.usefixtures("home")

DECREE = move("mary", "decree\nreason: A gift.\ntarget: ann\ngain: {gold: 500}")


@pytest.fixture
def game_repo(tmp_path):
    return game_of_one(tmp_path / "game", "ann")


def reported_paths(repo):
    """Return the paths that the audit warns of. It passes, as she may have removed them herself."""
    report = repo.json("verify")
    assert {(finding["level"], finding["code"]) for finding in report["findings"]} <= {
        ("warning", "removed-move")
    }
    assert len(report["removed"]) == len(report["findings"])
    return [finding["path"] for finding in report["findings"]]


@pytest.mark.sweep
def test_a_fast_forward_to_a_forged_roll_and_decree_is_named_and_stalls_nothing(game_repo):
    game_repo.commit({"moves/3.yml": move("ann", "loot")})
    roll = f"roll\ncovers: {game_repo.ledger().queue.covers()}\nentropy: {'a' * 64}"
    forged = {"moves/a.yml": move("mary", roll), "moves/b.yml": DECREE}
    game_repo.branch("ann", forged, dict.fromkeys(forged) | {"moves/2.yml": None})
    game_repo.git("merge", "-q", "--ff-only", "ann")
    assert reported_paths(game_repo) == list(forged)
    stdout = game_repo.itlives("verify").stdout
    assert 'moves/b.yml: Move 6 is a "decree" in the name of the Shelley, mary' in stdout

    game_repo.branch("bob", {"moves/bob.yml": move("bob", "join", "loot")})
    game_repo.itlives("land", "bob", "--actor", "bob")
    game_repo.itlives("build", "--strict")
    assert json.loads((game_repo.path / "site/audit.json").read_text())["removed"] == [5, 6]
    page = (game_repo.path / "site/audit/index.html").read_text()
    assert "moves/b.yml" in page.partition('id="removed"')[2].partition("<h2")[0]
    game_repo.itlives("verify", "--site", "site")


def test_an_edited_renamed_or_deleted_move_is_reported(game_repo):
    game_repo.commit({f"moves/{name}.yml": f"{DECREE}say: {name}" for name in "abcd"})
    game_repo.commit({"moves/a.yml": move("ann", "loot")})
    for old, new in [
        ("b.yml", "b.txt"),
        ("c.yml", "x.yml"),
        ("x.yml", "y.yml"),
        ("d.yml", "e.yml"),
    ]:
        game_repo.git("mv", f"moves/{old}", f"moves/{new}")
        game_repo.commit()
    game_repo.commit({"moves/y.yml": None})
    assert reported_paths(game_repo) == ["moves/a.yml", "moves/b.yml", "moves/c.yml"]


def test_only_moves_of_whoever_was_then_the_shelley_are_reported(repo):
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
    assert reported_paths(repo) == ["moves/2.yml", "moves/3.yml", "moves/5.yml"]


def test_a_roll_that_covers_an_appointment_is_the_old_shelleys(game_repo):
    game_repo.commit({"moves/3.yml": move("ann", "loot")})
    game_repo.commit({"moves/4.yml": move("mary", "appoint\ntarget: ann")})
    roll = f"roll\ncovers: {game_repo.ledger().queue.covers()}\nentropy: {'a' * 64}"
    game_repo.commit({"moves/5.yml": move("mary", roll)})
    game_repo.commit({"moves/5.yml": None})
    assert reported_paths(game_repo) == ["moves/5.yml"]
