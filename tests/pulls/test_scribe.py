"""The Scribe's commands, and their secret."""

import stat

import pytest

from support.game import FOUND
from support.repo import Repo
from support.rumble import SECRET, text
from support.scribing import energy, in_round_1, match, opening, order, withheld

pytestmark = pytest.mark.usefixtures("config")


def test_a_whole_match_with_a_scribe_who_fights(tmp_path, config):
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/found.yml": FOUND} | opening("alice", "bob", "mary"))
    repo.itlives("move", "adopt-power", "power=chain lightning", "player=bob", "--commit")
    repo.itlives("move", "create-power", "name=Hex", "text=A curse.", "player=bob", "--commit")
    repo.itlives("scribe", "open", "--commit")
    repo.itlives("roll")
    repo.itlives("move", "bid", "bid=Chain Lightning:10,s2:0", "player=alice", "--commit")
    repo.itlives("move", "bid", "bid=none", "player=bob", "--commit")
    for step in ("freeze", "reveal"):
        repo.itlives("scribe", step, "--commit")

    order(repo, "alice", "use=s1:2", "use=hex at bob:0", "attack=bob:80")
    order(repo, "bob", "defense=1")
    order(repo, "bob", "attack={alice: 30, @Mary: 20}", "--defense", "50")
    assert repo.json("scribe", "read")["sent"]["bob"] == {
        "orders": {"defense": 50, "attack alice": 30, "attack mary": 20},
        "void": [],
    }
    assert "alice: attack bob: 80; use Chain Lightning: 2" in repo.itlives("scribe", "read").stdout
    repo.itlives("scribe", "freeze", "defense=50", "attack=alice:50", "--commit")
    withheld(repo, 'alice spent 0 on "Hex" at bob, which is in prose')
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
def test_no_tool_closes_a_phase_whose_key_is_out(tmp_path):
    game = in_round_1(tmp_path / "game", "alice", "bob", automatic="yes")
    order(game, "alice", "defense=1"), order(game, "bob", "defense=1")
    game.itlives("scribe", "freeze", "--commit")
    game.itlives("scribe", "reveal")
    game.git("reset", "-q", "--hard", "HEAD^")
    game.commit()
    assert game.json("log")[-1]["code"] == "key-is-out"
    assert "restart-phase" in game.itlives("day").stderr
    assert "restart-phase" in game.itlives("state").stdout
    assert "restart-phase" in order(game, "bob", "defense=2", expect=1).stdout
    assert "restart-phase" in game.itlives("scribe", "freeze", expect=1).stdout
    game.commit({"moves/late.yml": text("mary", "freeze", phase=1)})
    withheld(game, "restart-phase")
    game.itlives("move", "restart-phase", "reason=The key is out.", "--commit")
    game.itlives("day", "--extra")
    assert match(game)["phase"]["number"] == 2 and match(game)["rounds"] == 0


def test_a_hero_cannot_slip_new_orders_past_telepathy(tmp_path):
    game = in_round_1(tmp_path / "game", "bob", "mary")
    order(game, "bob", "defense=95")
    game.git("switch", "-qc", "freeze")
    assert (
        "bob: defense: 95" in game.itlives("scribe", "freeze", "attack=bob:100", "--commit").stderr
    )
    game.git("switch", "-q", "main")
    order(game, "bob", "attack=mary:95")
    assert "orders-changed" in game.itlives("land", "freeze", expect=1).stdout


def test_the_scribes_commands_turn_down_what_they_would_pass_over(ring):
    order(ring, "alice", "defense=1"), order(ring, "bob", "defense=1")
    assert "Leave them out" in ring.itlives("scribe", "freeze", "defense=3", expect=1).stdout
    assert '"player" itself' in ring.itlives("scribe", "freeze", "player=bob", expect=1).stdout
    ring.git("config", "itlives.player", "alice")
    assert "not-the-scribe" in ring.itlives("scribe", "freeze", expect=1).stdout


def test_a_lost_secret_stalls_nothing(ring, config):
    order(ring, "alice", "attack=bob:10")
    (file,) = config.glob("itlives/*")
    file.unlink()
    assert "restart-phase" in ring.itlives("scribe", "read", expect=2).stderr
    assert "already" in ring.itlives("scribe", "open", expect=1).stdout and not file.exists()
    other = {"SCRIBE_SECRET": SECRET}
    assert "not the secret" in ring.itlives("scribe", "freeze", env=other, expect=1).stdout
    weak = ring.itlives("scribe", "read", env={"SCRIBE_SECRET": "hunter2"}, expect=2).stderr
    assert "64 hex digits" in weak and "hunter2" not in weak

    ring.itlives("move", "restart-phase", "reason=It is lost.", "--commit")
    ring.itlives("scribe", "open", "--commit")
    assert ring.json("scribe", "read") == {
        "match": 1,
        "phase": 2,
        "awaited": ["alice", "bob"],
        "sent": {},
    }


def test_the_secret_is_one_games_and_never_inside_its_repository(ring, tmp_path):
    other = Repo.founded(tmp_path / "other")
    first, again, second = (each.itlives("scribe", "secret").stdout for each in (ring, ring, other))
    assert first == again != second
    inside = {"XDG_CONFIG_HOME": str(ring.path)}
    assert "inside the repository" in ring.itlives("scribe", "secret", env=inside, expect=2).stderr
