"""Signing from a terminal, and signatures in a history and in a pull request."""

import shutil
import subprocess
import sys

import pytest

from support import warm
from support.keys import Key, registering
from support.manual import MANUAL, blocks
from support.pulls import game_of_one, move
from support.repo import run

pytestmark = pytest.mark.usefixtures("home")

LOOT = move("alice", "loot")


@pytest.fixture
def game_repo(tmp_path):
    return game_of_one(tmp_path / "game", "alice")


@pytest.fixture
def repo_with_key(game_repo, keys):
    game_repo.commit(keys.alice.signed("moves/3.yml", registering("alice", keys.alice)))
    return game_repo


def last_entry(repo):
    return repo.json("log")[-1]


def finding_codes(repo, expect):
    arguments = ("--base", "main", "--head", "pull", "--actor", "alice")
    return [item["code"] for item in repo.json("check", *arguments, expect=expect)["findings"]]


@pytest.mark.sampled
@pytest.mark.parametrize("kind", ["ed25519", "rsa", "ecdsa"])
def test_move_signs_with_the_key_in_ssh_and_ssh_keygen_agrees(game_repo, home, kind):
    key = Key(home / f".ssh/id_{kind}", "-t", kind)
    game_repo.itlives("move", "register-key", f"key=~/.ssh/id_{kind}.pub", "player=alice")
    assert "with its signature" in game_repo.itlives("move", "loot", "player=alice").stdout
    game_repo.commit()
    entry = last_entry(game_repo)
    assert (entry["code"], entry["signed"], game_repo.notices()) == ("needs-dice", "key", [])
    (home / "signers").write_text(f"alice {key.public}\n")
    file = game_repo.path / entry["path"]
    arguments = ["-f", home / "signers", "-I", "alice", "-n", f"itlives:test:{entry['path']}"]
    result = run(
        "ssh-keygen", "-Y", "verify", *arguments, "-s", f"{file}.sig", input=file.read_text()
    )
    assert result.stdout.startswith("Good")


def test_the_private_file_of_a_pair_is_never_written_into_a_move(game_repo, keys, tmp_path):
    shutil.copy(keys.alice.path, tmp_path / "alone")
    game_repo.itlives(
        "move", "register-key", f"key={tmp_path / 'alone'}", "player=alice", "--commit"
    )
    assert game_repo.json("state")["keys"]["alice"]["key"] == keys.alice.public
    assert "PRIVATE" not in game_repo.git("log", "-p")


def test_without_the_key_nothing_is_written_and_the_fix_works(repo_with_key, keys):
    loot = ("move", "loot", "player=alice")
    repo_with_key.itlives(*loot, "--dry-run")
    result = repo_with_key.itlives(*loot, "--sign-with", keys.new.path, expect=2)
    assert keys.alice.fingerprint in result.stderr and "itlives.key" in result.stderr
    assert repo_with_key.git("status", "--porcelain") == ""
    repo_with_key.git("config", "itlives.key", keys.alice.path)
    repo_with_key.itlives(*loot, "--commit")
    assert last_entry(repo_with_key)["signed"] == "key"


def test_a_key_that_only_the_agent_has_can_sign(repo_with_key, keys):
    script = f'ssh-add -q {keys.alice.path} && exec "$@"'
    itlives = (sys.executable, "-m", "itlives", "move", "loot", "player=alice", "--commit")
    run(
        "ssh-agent",
        "sh",
        "-c",
        script,
        "-",
        *itlives,
        cwd=repo_with_key.path,
        stdin=subprocess.DEVNULL,
    )
    assert last_entry(repo_with_key)["signed"] == "key"


def test_a_passphrase_is_asked_for_by_ssh_keygen(game_repo, home):
    key = Key(home / ".ssh/id_ed25519", passphrase="galvani")
    askpass, arguments = (
        home / "ask",
        ("move", "register-key", f"key={key.line}", "player=alice", "--commit"),
    )
    env = {"SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force"}
    for phrase, status in (("volta", 2), ("galvani", 0)):
        askpass.write_text(f"#!/bin/sh\necho {phrase}\n")
        askpass.chmod(0o755)
        result = game_repo.itlives(*arguments, env=env, expect=status)
        assert ("passphrase" in result.stderr) == bool(status)


def test_move_signs_with_a_new_key_that_still_waits_in_the_queue(repo_with_key, keys):
    repo_with_key.commit(keys.alice.signed("moves/4.yml", LOOT))
    repo_with_key.commit(keys.alice.signed("moves/5.yml", registering("alice", keys.new)))
    repo_with_key.itlives("move", "loot", "player=alice", "--commit", "--sign-with", keys.new.path)
    assert [entry["status"] for entry in repo_with_key.json("roll")] == ["played"] * 3


def test_sign_is_for_a_file_written_by_hand(repo_with_key, keys):
    repo_with_key.write(
        {
            "moves/é.yml": LOOT.replace("\n", "\r\n"),
            "loot.yml": LOOT,
            "moves/b.yml": move("bob", "join"),
        }
    )
    env = {"ITLIVES_KEY": str(keys.alice.path)}
    for name, message in (
        ("loot.yml", "under moves/"),
        ("moves/b.yml", "no key"),
        ("moves/2.yml", "landed"),
    ):
        assert message in repo_with_key.itlives("sign", name, env=env, expect=2).stderr
    in_ascii = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    repo_with_key.itlives("sign", "moves/é.yml", env=env | in_ascii)
    repo_with_key.commit()
    assert last_entry(repo_with_key)["signed"] == "key"


def test_the_shelleys_commands_sign_or_change_nothing(game_repo, keys):
    arguments = [
        f"{role}={key.path}" for role, key in (("key", keys.mary), ("recovery", keys.recovery))
    ]
    game_repo.itlives("move", "register-key", *arguments, "player=mary", "--commit")
    game_repo.branch("alice", {"moves/loot.yml": LOOT})
    tip = game_repo.git("rev-parse", "HEAD")
    assert keys.mary.fingerprint in game_repo.itlives("land", "alice", expect=2).stderr
    assert game_repo.git("rev-parse", "HEAD") == tip
    game_repo.itlives("land", "alice", env={"ITLIVES_KEY": str(keys.recovery.path)})
    game_repo.itlives("day", env={"ITLIVES_KEY": str(keys.mary.path)})
    assert [item["signed"] for item in game_repo.json("log")[-4:]] == [
        None,
        "recovery",
        "key",
        "key",
    ]


def test_a_signature_counts_only_in_its_files_landing(repo_with_key, keys):
    early, late = (keys.alice.signed(f"moves/{name}.yml", LOOT) for name in ("early", "late"))
    for files in (dict(reversed(early.items())), late):
        for path, content in files.items():
            repo_with_key.commit({path: content})
    assert [entry["code"] for entry in repo_with_key.json("log")[-2:]] == ["unsigned"] * 2
    assert repo_with_key.notices() == [("stray", "early.yml.sig"), ("stray", "late.yml.sig")]


def test_signed_and_unsigned_files_share_a_landing(repo_with_key, keys):
    name = move("alice", "name-creature\nname: Adam")
    files = keys.alice.signed("moves/a.yml", LOOT) | keys.alice.signed("moves/c.yml", name)
    repo_with_key.commit(files | {"moves/b.yml": move("bob", "join")})
    assert [entry["signed"] for entry in repo_with_key.json("roll")] == ["key", None, "key"]


def test_the_check_requires_a_good_signature_from_a_player_with_a_key(repo_with_key, keys):
    good = keys.alice.signed("moves/a.yml", LOOT)
    file, signature = ({path: content} for path, content in good.items())
    cases = [
        ([good], 0, []),
        ([file, signature], 0, ["redrafted"]),
        ([file], 1, ["unsigned"]),
        ([signature], 1, ["not-a-move-file"]),
        ([file | {"moves/a.yml.sig": b"x" * 100_000}], 1, ["bad-signature"]),
        ([keys.new.signed("moves/a.yml", LOOT)], 1, ["wrong-key"]),
    ]
    for commits, status, codes in cases:
        repo_with_key.branch("pull", *commits)
        assert finding_codes(repo_with_key, status) == codes
        repo_with_key.git("branch", "-qD", "pull")


def test_the_manuals_commands_work(game_repo, home):
    register, shelleys, by_hand = blocks(MANUAL / "keys.md", "sh")
    Key(home / ".ssh/id_ed25519")
    game_repo.write({"moves/loot.yml": LOOT})
    by_hand = by_hand.replace("YOUR_ID", "test")
    shelleys = shelleys.replace("-f ~/castle-recovery", "-N '' -f ~/castle-recovery")
    steps = [register, "git add moves/*/ && git commit -qm Key", shelleys, by_hand]
    result = run("bash", "-ec", "\n".join(steps), cwd=game_repo.path, env=warm.on_path())
    assert 'Good "itlives:test:moves/loot.yml" signature' in result.stdout
    game_repo.commit()
    assert [item["signed"] for item in game_repo.json("log")[-3:]] == ["key"] * 3
    assert all(game_repo.json("state")["keys"]["mary"].values())


def test_the_recovery_key_is_used_when_the_configured_key_is_lost(game_repo, home, keys):
    lost, spare = Key(home / ".ssh/id_ed25519"), Key(home / ".ssh/spare")
    game_repo.commit(lost.signed("moves/3.yml", registering("alice", lost, recovery=spare)))
    game_repo.git("config", "itlives.key", lost.path)
    lost.path.unlink()
    game_repo.itlives("move", "register-key", f"key={keys.new.path}", "player=alice", "--commit")
    assert last_entry(game_repo)["signed"] == "recovery"


def test_a_key_for_the_shelley_lands_only_with_the_actor_option(game_repo, keys):
    text = registering("mary", keys.mary, recovery=keys.recovery)
    game_repo.branch("pull", keys.mary.signed("moves/3.yml", text))
    assert "--actor mary" in game_repo.itlives("land", "pull", expect=1).stdout
    assert game_repo.json("land", "pull", "--actor", "mary")[0]["status"] == "played"
