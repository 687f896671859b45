"""`itlives verify`, and the repairs that it prints."""

import functools
import json
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support import warm
from support.game import FOUND
from support.pulls import START, move
from support.repo import Repo, run


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    repo = Repo.founded(tmp_path_factory.mktemp("built") / "game")
    repo.commit({"moves/1.yml": START, "moves/2.yml": move("alice", "join", "loot")})
    repo.itlives("roll")
    repo.commit({"moves/3.yml": move("bob", "join", "loot")})
    repo.itlives("roll")
    repo.itlives("build")
    return repo


@pytest.fixture
def table(built, tmp_path):
    """With its site built, and pushed to a remote."""
    repo = Repo(shutil.copytree(built.path, tmp_path / "game"))
    run("git", "clone", "-q", "--bare", repo.path, tmp_path / "origin.git")
    repo.git("remote", "add", "origin", tmp_path / "origin.git")
    repo.git("push", "-qu", "origin", "main")
    return repo


def test_a_sound_game_passes_and_says_what_was_checked(table):
    published = table.git("rev-parse", "HEAD")
    assert "not compared with anything published" in table.itlives("verify").stdout
    table.commit({"moves/4.yml": move("mary", "decree\nreason: x"), "moves/1.yml": None})
    found = table.json("verify", "--since", "HEAD~3", "--site", "site")
    assert (found["passed"], found["site_agrees"], found["kept"][1]) == (True, True, published)
    assert (found["counts"]["moves"], found["counts"]["rolls"], found["decrees"]) == (9, 2, [9])
    assert [each["kind"] for each in found["notices"]] == ["deleted"]
    assert "It is 1 Move behind." in table.itlives("verify", "--site", "site").stdout
    assert found["digest"] != json.loads((table.path / "site/audit.json").read_text())["digest"]


def test_the_digest_is_the_one_that_a_roll_would_cover(table):
    table.commit({"moves/4.yml": move("bob", "loot")})
    assert table.json("verify")["digest"] == table.ledger().queue.covers()


def test_a_refused_roll_is_told_and_blocks_no_publishing(table):
    table.commit({"moves/4.yml": move("bob", f"roll\ncovers: {'a' * 64}\nentropy: {'a' * 64}")})
    assert 'Note: Move 9: bob\'s "roll" was refused.' in table.itlives("verify").stdout


def test_a_game_that_has_replaced_the_published_one_is_told(table):
    told, running = "this game was founded after that commit", table.json("state")["id"]
    assert told not in table.itlives("verify", "--site", "site").stdout
    table.commit({"moves/4.yml": f"{FOUND}replaces: {running}"})
    assert told in table.itlives("verify", "--site", "site").stdout
    assert table.json("verify")["replaced"] == [running]


def swap(repo):
    repo.git("reset", "-q", "--hard", "HEAD~2")
    repo.commit({"moves/new.yml": move("alice", "loot")})
    repo.itlives("roll", "--no-push")
    repo.git("pull", "-q", "--no-rebase", "--no-edit")
    return "reordered"


def drop(repo):
    repo.git("reset", "-q", "--hard", "HEAD~2")
    repo.commit({"moves/new.yml": move("alice", "loot")})
    return "rewritten"


def reroll(repo):
    (path,) = repo.git("show", "--name-only", "--format=", "HEAD").splitlines()
    text = (repo.path / path).read_text()
    repo.git("reset", "-q", "--hard", "HEAD~")
    repo.commit({path: f"{text.partition('entropy')[0]}entropy: {'a' * 64}\n"})
    repo.commit({"moves/new.yml": move("alice", "loot")})
    return "rewritten"


def squash(repo):
    repo.write({"moves/new.yml": move("alice", "loot")})
    repo.git("checkout", "-q", "--orphan", "fresh")
    repo.commit()
    repo.git("branch", "-M", "main")
    return "rewritten"


def rewind(repo):
    repo.git("reset", "-q", "--hard", "HEAD~")
    return "rewound"


@pytest.mark.sampled
@pytest.mark.parametrize("harm", [swap, drop, reroll, squash, rewind])
def test_the_printed_repair_restores_what_was_published_and_keeps_what_is_new(table, harm):
    published, log = table.git("rev-parse", "HEAD"), table.json("log")
    code = harm(table)
    table.git("push", "-qf", "origin", "main")
    assert [
        each["code"] for each in table.json("verify", "--site", "site", expect=1)["findings"]
    ] == [code]

    told = table.itlives("verify", "--since", published, expect=1).stdout
    steps = [line for line in told.splitlines() if line.startswith("  ")]
    run("sh", "-ec", "\n".join(steps), cwd=table.path, env=warm.on_path())
    origin = Repo(table.path.with_name("origin.git"))
    origin.itlives("verify", "--since", published, "--site", table.path / "site")
    after = origin.json("log")
    assert after[: len(log)] == log
    new = [each["status"] for each in after if each["path"] == "moves/new.yml"]
    assert new == ["played"] * (harm is not rewind)


def test_a_history_with_no_game_left_still_gets_its_repair(table):
    published = table.git("rev-parse", "HEAD")
    table.git("switch", "-q", "--orphan", "empty")
    table.git("commit", "-q", "--allow-empty", "-m", "Gone")
    table.git("branch", "-M", "main")
    table.itlives("verify", expect=2)
    assert (
        f"git reset --keep {published}"
        in table.itlives("verify", "--since", published, expect=1).stdout
    )


def test_a_published_commit_that_is_missing_fails_and_a_slip_is_wrong_use(table):
    assert "git fetch origin" in table.itlives("verify", "--since", "a" * 40, expect=1).stdout
    for words in (("--since", "mian"), ("--since", ""), ("--site", "nowhere"), ("--site", "x://y")):
        assert table.itlives("verify", *words, expect=2).stdout == ""


@pytest.mark.parametrize(
    ("name", "old", "new", "told"),
    [
        ("state.json", '"points": 10', '"points": 11', ".accounts.mary.points is 11, not 10"),
        ("state.json", '"nday": 0', '"nday": false', ".nday is false, not 0"),
        ("log.json", '"value":', '"value":1', "[3].dice[0].value is 1"),
        ("log.json", "\n]", ",{}]", "has 9 items, not 8"),
        ("audit.json", '"rolls"', '"\\u001b[2J"', ".rolls is absent"),
    ],
)
def test_a_doctored_site_fails(table, name, old, new, told):
    path = table.path / "site" / name
    path.write_text(path.read_text().replace(old, new, 1))
    out = table.itlives("verify", "--site", "site", expect=1).stdout
    assert told in out and "\x1b" not in out


def test_a_site_is_read_over_http(table, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=table.path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        try:
            assert table.json("verify", "--site", f"{url}/site/")["site_agrees"]
            assert "answered 404" in table.itlives("verify", "--site", url, expect=2).stderr
        finally:
            server.shutdown()


def test_a_side_branch_that_is_behind_is_not_taken_for_a_force_push(table):
    table.git("switch", "-qc", "mine", "HEAD~")
    table.commit({"moves/mine.yml": move("alice", "loot")})
    (fault,) = table.json("verify", "--since", "main", expect=1)["findings"]
    assert (fault["code"], fault["repair"]) == ("other-branch", [])
