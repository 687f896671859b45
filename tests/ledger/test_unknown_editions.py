"""A game that asks for an edition that this engine does not know, and who may upgrade a game."""

import pytest

from itlives.ledger.errors import CommandError
from support.game import FOUND, OPEN, OPEN_2, Game
from support.keys import registering
from support.pulls import move
from support.repo import Repo

pytestmark = pytest.mark.usefixtures("home")

UPGRADE = f"player: mary\nmove: upgrade\nedition: 2\nrules: {'ab' * 32}\n"


@pytest.mark.parametrize("command", ["state", "log", "verify", "build", "day"])
def test_commands_stop_at_an_upgrade_to_unknown_rules(tmp_path, command):
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/0.yml": OPEN})
    repo.commit({"moves/1.yml": UPGRADE, "moves/2.yml": move("alice", "join")})
    stderr = repo.itlives(command, expect=2).stderr
    assert "moves/1.yml upgrades the game to edition 2" in stderr and "Upgrade itlives" in stderr
    assert repo.json("state", "--at", "HEAD~")["edition"] == 1


@pytest.mark.parametrize(
    "invalid",
    [
        UPGRADE.partition("rules")[0],
        UPGRADE.replace("abab", "x", 1),
        UPGRADE.replace("mary", "alice"),
        UPGRADE.replace("edition: 2", "edition: 1"),
        UPGRADE.replace("edition: 2", "edition: [2]"),
    ],
)
def test_any_other_upgrade_is_refused_and_the_game_goes_on(lobby, invalid):
    lobby.refuse(invalid, "unknown-move")
    assert lobby.state["edition"] == 1


def test_a_shelley_with_a_key_must_sign_the_upgrade(keys):
    game = Game()
    key = registering("mary", keys.mary, recovery=keys.recovery)
    assert game.land(keys.mary.signed("moves/key.yml", key))[0]["status"] == "played"
    game.refuse(UPGRADE, "unknown-move")
    with pytest.raises(CommandError, match="edition 2"):
        game.land(keys.mary.signed("moves/upgrade.yml", UPGRADE))


def test_a_new_found_replaces_a_stopped_game(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/0.yml": OPEN, "moves/1.yml": UPGRADE})
    repo.commit({"moves/2.yml": FOUND.replace("id: test", "id: anew\nreplaces: test")})
    assert repo.json("state")["id"] == "anew"


def test_a_pull_request_that_upgrades_in_the_shelleys_name_fails_the_check(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/0.yml": OPEN})
    repo.branch("pull", {"moves/1.yml": UPGRADE})
    verdict = repo.json("check", "--base", "main", "--head", "pull", "--actor", "bob", expect=1)
    assert not verdict["passed"]


def test_an_heir_who_registers_a_key_after_the_offer_needs_a_recovery_key(keys):
    game = Game(OPEN_2)
    game.play("player: mary\nmove: appoint\ntarget: alice")
    game.land(keys.alice.signed("moves/key.yml", registering("alice", keys.alice)))
    (entry,) = game.land(keys.alice.signed("moves/accept.yml", move("alice", "accept-post")))
    assert (entry["code"], game.state["shelley"]) == ("no-recovery-key", "mary")


def test_the_command_signs_the_upgrade(tmp_path, keys):
    repo = Repo.empty(tmp_path / "game")
    repo.commit({"moves/0.yml": OPEN})
    key = registering("mary", keys.mary, recovery=keys.recovery)
    repo.commit(keys.mary.signed("moves/key.yml", key))
    repo.itlives("upgrade", "--commit", "--sign-with", str(keys.mary.path))
    assert (repo.json("state")["edition"], repo.json("log")[-1]["signed"]) == (2, "key")
