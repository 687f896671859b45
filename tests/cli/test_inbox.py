"""`inbox`, `land --all`, `sync` and `move --send` in a game with no forge."""

import pytest

from support.keys import registering
from support.pulls import move
from support.repo import Repo


@pytest.fixture
def send(bare_remote, tmp_path):
    """A function that pushes a branch to the game's remote, each a minute later than the last."""
    clone, minutes = bare_remote.clone(tmp_path / "players"), iter(range(60))

    def send(name, files):
        clone.git("fetch", "-q")
        clone.git("switch", "-qC", name, "origin/main")
        clone.commit(files, env={"GIT_COMMITTER_DATE": f"2001-01-01T00:{next(minutes):02}:00Z"})
        clone.git("push", "-qf", "origin", name)

    return send


def played(repo):
    return [f"{it.player} {it.move}" for it in repo.ledger().entries[4:] if it.move != "roll"]


def branches(repo):
    return repo.git("branch", "--format=%(refname:short)").split()


@pytest.mark.sweep
def test_land_all_asks_about_each_sender_lands_the_oldest_first_and_tidies_up(
    game_repo, bare_remote, send
):
    send("carol-z", {"moves/c.yml": move("carol", "join")})
    send("carol-a", {"moves/d.yml": move("carol", "loot")})
    send("bob", {"moves/b.yml": move("bob", "leave")})
    send("bob-forges", {"moves/f.yml": move("alice", "leave")})
    waiting = [(it["name"], it["passed"], it["sender_proven"]) for it in game_repo.json("inbox")]
    assert waiting == [
        *(("carol-z", True, False), ("carol-a", False, False), ("bob", True, False)),
        *(("bob-forges", False, False), ("alice", True, False)),
    ]
    result = game_repo.itlives("land", "--all", input="y\nyes\nn\n")  # alice's gets no answer.
    assert (
        result.stderr.count("send it? [y/N]") == 4 and "Not landed: branch bob-f" in result.stderr
    )
    assert played(bare_remote) == ["carol join", "carol loot"]
    assert branches(bare_remote) == ["alice", "bob", "bob-forges", "main"]
    game_repo.itlives("land", "--all", "--yes")
    assert played(bare_remote)[2:] == ["bob leave", "alice loot"]
    assert branches(bare_remote) == ["bob-forges", "main"]


@pytest.mark.sweep
def test_only_a_registered_keys_signature_spares_the_question(game_repo, bare_remote, send, keys):
    send("bob-key", keys.new.signed("moves/k.yml", registering("bob", keys.new)))
    game_repo.itlives("land", "--all", input="")
    assert played(bare_remote) == []
    game_repo.itlives("land", "--all", input="y\n")
    send("whatever", keys.new.signed("moves/l.yml", move("bob", "loot")))
    send("bob-unsigned", {"moves/m.yml": move("bob", "leave")})
    game_repo.itlives("sync", "--no-build", "--no-input")
    assert played(bare_remote) == ["bob register-key", "mary new-day"]
    game_repo.commit({"moves/auto.yml": move("mary", "autopilot\nroster: [alice, bob]")})
    game_repo.itlives("sync", "--no-build", "--no-input")
    assert played(bare_remote)[3:] == ["bob loot"]


@pytest.mark.sweep
def test_one_command_does_the_whole_day_and_says_when_no_round_runs(game_repo, bare_remote, send):
    game_repo.itlives("sync", input="y\n")
    assert played(bare_remote) == ["alice loot", "mary new-day"]
    assert "alice looted" in (game_repo.path / "site/ndays/0/index.html").read_text()
    (stale := game_repo.path / "site/stale.html").write_text("")
    assert "Built" not in game_repo.itlives("sync", input="").stdout
    game_repo.commit({"moves/end.yml": move("mary", "end-round\nwinners: alice")})
    assert "No Round is running" in game_repo.itlives("sync", input="").stderr
    assert "No Round is running" in game_repo.itlives("day").stderr and not stale.exists()


@pytest.mark.sweep
def test_move_send_fetches_first_and_pushes_a_branch(game_repo, bare_remote, tmp_path):
    carols = bare_remote.clone(tmp_path / "carols")
    game_repo.commit({"moves/c.yml": move("carol", "join")})
    game_repo.git("push", "-q")
    words = ("move", "loot", "player=carol")
    assert "may be stale" in carols.itlives(*words, expect=1).stderr
    before = carols.git("rev-parse", "HEAD")
    assert "Sent as the branch carol-" in carols.itlives(*words, "--send").stdout
    assert (carols.git("rev-parse", "HEAD"), carols.git("status", "--porcelain")) == (before, "")
    game_repo.itlives("land", "--all", "--yes")
    assert "carol loot" in played(bare_remote)


@pytest.mark.sweep
def test_a_games_files_cannot_lead_the_token_to_another_server(game_repo, bare_remote, github):
    config = f"repo_url: {github.url}/mary/castle\nplugins: [{{itlives: {{forge: gitea}}}}]\n"
    game_repo.commit({"mkdocs.yml": config})
    game_repo.git("push", "-q")
    game_repo.itlives("move", "loot", "player=bob", "--send", env={"GH_TOKEN": "secret"})
    assert github.requests == []


def test_a_forge_under_another_host_name_is_not_taken_for_no_forge(tmp_path):
    repo = Repo.founded(tmp_path / "castle")
    repo.git("remote", "add", "origin", "git@my-alias.invalid:mary/castle.git")
    assert "git remote add game" in repo.itlives("move", "join", "--send", expect=2).stderr
    repo.git("config", "itlives.home", ".")
    assert "in this very repository" in repo.itlives("move", "join", "--send", expect=2).stderr


@pytest.mark.sweep
def test_sign_send_sends_no_file_that_it_would_have_to_cut_or_alter(game_repo, bare_remote):
    loot, before = move("bob", "loot"), branches(bare_remote)
    for content, cause in [
        (f"{loot}say: caf\xe9".encode("latin-1"), "not UTF-8"),
        ((loot + "\r\n" * 40_000 + "only-if: gold > 500").encode(), "over 64 KiB"),
    ]:
        game_repo.write({"a.yml": content})
        assert cause in game_repo.itlives("sign", "--send", "a.yml", expect=2).stderr
    assert branches(bare_remote) == before


@pytest.mark.sweep
def test_the_inbox_shows_each_sender_and_verdict(game_repo, send):
    send("carol", {"moves/c.yml": move("carol", "loot")})
    text = game_repo.itlives("inbox").stdout
    assert "branch alice, from alice (by its name alone): Loot" in text
    assert "The check fails" in text and "Waiting: 2. Passing: 1." in text
