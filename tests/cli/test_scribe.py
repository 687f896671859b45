"""The Scribe's commands, and their secret."""

import stat

import pytest

from support.game import FOUND
from support.repo import Repo
from support.rumble import SECRET, rumble_move
from support.rumble_repo import (
    allocate,
    assert_key_withheld,
    energy,
    latest_match,
    match_files,
    repo_in_round_1,
)

pytestmark = pytest.mark.usefixtures("config")


@pytest.mark.sweep
def test_a_whole_match_with_a_scribe_who_fights(tmp_path, config):
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/found.yml": FOUND} | match_files("alice", "bob", "mary"))
    repo.itlives("move", "adopt-power", "power=chain lightning", "player=bob", "--commit")
    repo.itlives("move", "create-power", "name=Hex", "text=A curse.", "player=bob", "--commit")
    repo.itlives("scribe", "open", "--commit")
    repo.itlives("roll")
    repo.itlives("move", "bid", "bid=Chain Lightning:10,s2:0", "player=alice", "--commit")
    repo.itlives("move", "bid", "bid=none", "player=bob", "--commit")
    for step in ("freeze", "reveal"):
        repo.itlives("scribe", step, "--commit")

    allocate(repo, "alice", "use=s1:2", "use=hex at bob:0", "attack=bob:80")
    allocate(repo, "bob", "defense=1")
    allocate(repo, "bob", "attack={alice: 30, @Mary: 20}", "--defense", "50")
    assert repo.json("scribe", "read")["sent"]["bob"] == {
        "orders": {"defense": 50, "attack alice": 30, "attack mary": 20},
        "void": [],
    }
    assert "alice: attack bob: 80; use Chain Lightning: 2" in repo.itlives("scribe", "read").stdout
    assert repo.json("scribe", "read", "--game", "rumble")["match"] == 1
    repo.itlives("scribe", "freeze", "defense=50", "attack=alice:50", "--commit")
    assert_key_withheld(repo, 'alice spent 0 on "Hex" at bob, which is in prose')
    assert "bob has 40 Energy" in repo.itlives("scribe", "reveal", "adjust=[]", "--dry-run").stdout
    curse = "adjust=[{power: Hex, target: bob, energy: -40, reason: The curse.}]"
    repo.itlives("scribe", "reveal", curse, "--commit")
    assert energy(repo) == {"alice": 0, "bob": 0, "mary": 100}
    assert "lost 100 Energy in all" in repo.json("log")[-1]["sentence"]
    assert repo.json("state")["accounts"]["mary"]["shillings"] == 1600

    (file,) = config.glob("itlives/*")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert file.read_text().strip() not in repo.git("log", "-p")


@pytest.mark.sweep
def test_no_command_closes_a_phase_whose_key_is_out(tmp_path):
    game = repo_in_round_1(tmp_path / "game", "alice", "bob", automatic="yes")
    allocate(game, "alice", "defense=1"), allocate(game, "bob", "defense=1")
    game.itlives("scribe", "freeze", "--commit")
    game.itlives("scribe", "reveal")
    game.git("reset", "-q", "--hard", "HEAD^")
    game.commit()
    assert game.json("log")[-1]["code"] == "key-is-out"
    assert "restart-phase" in game.itlives("day").stderr
    assert "restart-phase" in game.itlives("state").stdout
    assert "restart-phase" in allocate(game, "bob", "defense=2", expect=1).stdout
    assert "restart-phase" in game.itlives("scribe", "freeze", expect=1).stdout
    game.commit({"moves/late.yml": rumble_move("mary", "freeze", phase=1)})
    assert_key_withheld(game, "restart-phase")
    game.itlives("move", "restart-phase", "reason=The key is out.", "--commit")
    game.itlives("day", "--extra")
    assert latest_match(game)["phase"]["number"] == 2 and latest_match(game)["rounds"] == 0


@pytest.mark.sweep
def test_a_freeze_fails_if_orders_changed_after_the_scribe_read_them(tmp_path):
    game = repo_in_round_1(tmp_path / "game", "bob", "mary")
    allocate(game, "bob", "defense=95")
    game.git("switch", "-qc", "freeze")
    assert (
        "bob: defense: 95" in game.itlives("scribe", "freeze", "attack=bob:100", "--commit").stderr
    )
    game.git("switch", "-q", "main")
    allocate(game, "bob", "attack=mary:95")
    assert "orders-changed" in game.itlives("land", "freeze", expect=1).stdout


def test_the_scribes_commands_refuse_keys_that_they_would_ignore(rumble_repo):
    allocate(rumble_repo, "alice", "defense=1"), allocate(rumble_repo, "bob", "defense=1")
    assert "Leave them out" in rumble_repo.itlives("scribe", "freeze", "defense=3", expect=1).stdout
    assert (
        '"player" itself' in rumble_repo.itlives("scribe", "freeze", "player=bob", expect=1).stdout
    )
    rumble_repo.git("config", "itlives.player", "alice")
    assert "not-the-scribe" in rumble_repo.itlives("scribe", "freeze", expect=1).stdout


@pytest.mark.sweep
def test_a_lost_secret_stalls_nothing(rumble_repo, config):
    allocate(rumble_repo, "alice", "attack=bob:10")
    (file,) = config.glob("itlives/*")
    file.unlink()
    assert "restart-phase" in rumble_repo.itlives("scribe", "read", expect=2).stderr
    assert "already" in rumble_repo.itlives("scribe", "open", expect=1).stdout and not file.exists()
    other = {"SCRIBE_SECRET": SECRET}
    assert "not the secret" in rumble_repo.itlives("scribe", "freeze", env=other, expect=1).stdout
    weak = rumble_repo.itlives("scribe", "read", env={"SCRIBE_SECRET": "hunter2"}, expect=2).stderr
    assert "64 hex digits" in weak and "hunter2" not in weak

    rumble_repo.itlives("move", "restart-phase", "reason=It is lost.", "--commit")
    rumble_repo.itlives("scribe", "open", "--commit")
    assert rumble_repo.json("scribe", "read") == {
        "match": 1,
        "phase": 2,
        "awaited": ["alice", "bob"],
        "sent": {},
    }


def test_the_secret_belongs_to_one_game_and_is_never_inside_its_repository(rumble_repo, tmp_path):
    other = Repo.founded(tmp_path / "other")
    first, again, second = (
        each.itlives("scribe", "secret").stdout for each in (rumble_repo, rumble_repo, other)
    )
    assert first == again != second
    inside = {"XDG_CONFIG_HOME": str(rumble_repo.path)}
    assert (
        "inside the repository"
        in rumble_repo.itlives("scribe", "secret", env=inside, expect=2).stderr
    )
