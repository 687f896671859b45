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

pytestmark = pytest.mark.usefixtures("home")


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
def game_repo(built, tmp_path):
    """With its site built, and pushed to a remote."""
    repo = Repo(shutil.copytree(built.path, tmp_path / "game"))
    run("git", "clone", "-q", "--bare", repo.path, tmp_path / "origin.git")
    repo.git("remote", "add", "origin", tmp_path / "origin.git")
    repo.git("push", "-qu", "origin", "main")
    return repo


def test_a_sound_game_passes_and_says_what_was_checked(game_repo):
    published = game_repo.git("rev-parse", "HEAD")
    assert "not compared with anything published" in game_repo.itlives("verify").stdout
    game_repo.commit({"moves/4.yml": move("mary", "decree\nreason: x"), "moves/1.yml": None})
    report = game_repo.json("verify", "--since", "HEAD~3", "--site", "site")
    assert (report["passed"], report["site_agrees"], report["kept"][1]) == (True, True, published)
    assert (report["counts"]["moves"], report["counts"]["rolls"], report["decrees"]) == (9, 2, [9])
    assert [item["kind"] for item in report["notices"]] == ["deleted"]
    assert "It is 1 Move behind." in game_repo.itlives("verify", "--site", "site").stdout
    assert (
        report["digest"] != json.loads((game_repo.path / "site/audit.json").read_text())["digest"]
    )


def test_the_digest_is_the_one_that_a_roll_would_cover(game_repo):
    game_repo.commit({"moves/4.yml": move("bob", "loot")})
    assert game_repo.json("verify")["digest"] == game_repo.ledger().queue.covers()


def test_a_refused_roll_is_noted_and_does_not_fail_the_audit(game_repo):
    game_repo.commit({"moves/4.yml": move("bob", f"roll\ncovers: {'a' * 64}\nentropy: {'a' * 64}")})
    assert 'Note: Move 9: bob\'s "roll" was refused.' in game_repo.itlives("verify").stdout


def test_a_game_that_has_replaced_the_published_one_is_noted(game_repo):
    message, running = "this game was founded after that commit", game_repo.json("state")["id"]
    assert message not in game_repo.itlives("verify", "--site", "site").stdout
    game_repo.commit({"moves/4.yml": f"{FOUND}replaces: {running}"})
    assert message in game_repo.itlives("verify", "--site", "site").stdout
    assert game_repo.json("verify")["replaced"] == [running]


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
@pytest.mark.parametrize("break_history", [swap, drop, reroll, squash, rewind])
def test_the_printed_repair_restores_what_was_published_and_keeps_what_is_new(
    game_repo, break_history
):
    published, log = game_repo.git("rev-parse", "HEAD"), game_repo.json("log")
    code = break_history(game_repo)
    game_repo.git("push", "-qf", "origin", "main")
    assert [
        item["code"] for item in game_repo.json("verify", "--site", "site", expect=1)["findings"]
    ] == [code]

    message = game_repo.itlives("verify", "--since", published, expect=1).stdout
    steps = [line for line in message.splitlines() if line.startswith("  ")]
    run("sh", "-ec", "\n".join(steps), cwd=game_repo.path, env=warm.on_path())
    origin = Repo(game_repo.path.with_name("origin.git"))
    origin.itlives("verify", "--since", published, "--site", game_repo.path / "site")
    after = origin.json("log")
    assert after[: len(log)] == log
    new = [item["status"] for item in after if item["path"] == "moves/new.yml"]
    assert new == ["played"] * (break_history is not rewind)


def test_a_history_with_no_game_left_still_gets_its_repair(game_repo):
    published = game_repo.git("rev-parse", "HEAD")
    game_repo.git("switch", "-q", "--orphan", "empty")
    game_repo.git("commit", "-q", "--allow-empty", "-m", "Gone")
    game_repo.git("branch", "-M", "main")
    game_repo.itlives("verify", expect=2)
    assert (
        f"git reset --keep {published}"
        in game_repo.itlives("verify", "--since", published, expect=1).stdout
    )


def test_a_missing_published_commit_fails_and_a_typo_is_a_usage_error(game_repo):
    assert "git fetch origin" in game_repo.itlives("verify", "--since", "a" * 40, expect=1).stdout
    for words in (("--since", "mian"), ("--since", ""), ("--site", "nowhere"), ("--site", "x://y")):
        assert game_repo.itlives("verify", *words, expect=2).stdout == ""


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("state.json", '"points": 10', '"points": 11', ".accounts.mary.points is 11, not 10"),
        ("state.json", '"nday": 0', '"nday": false', ".nday is false, not 0"),
        ("log.json", '"value":', '"value":1', "[3].dice[0].value is 1"),
        ("log.json", "\n]", ",{}]", "has 9 items, not 8"),
        ("audit.json", '"rolls"', '"\\u001b[2J"', ".rolls is absent"),
    ],
)
def test_an_altered_site_fails(game_repo, name, old, new, message):
    path = game_repo.path / "site" / name
    path.write_text(path.read_text().replace(old, new, 1))
    stdout = game_repo.itlives("verify", "--site", "site", expect=1).stdout
    assert message in stdout and "\x1b" not in stdout


def test_a_site_is_read_over_http(game_repo, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=game_repo.path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        try:
            assert game_repo.json("verify", "--site", f"{url}/site/")["site_agrees"]
            assert "answered 404" in game_repo.itlives("verify", "--site", url, expect=2).stderr
        finally:
            server.shutdown()


def test_a_side_branch_that_is_behind_is_not_taken_for_a_force_push(game_repo):
    game_repo.git("switch", "-qc", "mine", "HEAD~")
    game_repo.commit({"moves/mine.yml": move("alice", "loot")})
    (error,) = game_repo.json("verify", "--since", "main", expect=1)["findings"]
    assert (error["code"], error["repair"]) == ("other-branch", [])
