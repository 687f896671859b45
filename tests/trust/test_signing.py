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

LOOT = move("alice", "loot")


@pytest.fixture
def table(tmp_path):
    return game_of_one(tmp_path / "game", "alice")


@pytest.fixture
def keyed(table, keys):
    table.commit(keys.alice.signed("moves/3.yml", registering("alice", keys.alice)))
    return table


def last(repo):
    return repo.json("log")[-1]


def findings(repo, expect):
    words = ("--base", "main", "--head", "pull", "--actor", "alice")
    return [each["code"] for each in repo.json("check", *words, expect=expect)["findings"]]


@pytest.mark.parametrize("kind", ["ed25519", "rsa", "ecdsa"])
def test_move_signs_with_the_key_in_ssh_and_ssh_keygen_agrees(table, home, kind):
    key = Key(home / f".ssh/id_{kind}", "-t", kind)
    table.itlives("move", "register-key", f"key=~/.ssh/id_{kind}.pub", "player=alice")
    assert "with its signature" in table.itlives("move", "loot", "player=alice").stdout
    table.commit()
    entry = last(table)
    assert (entry["code"], entry["signed"], table.notices()) == ("needs-dice", "key", [])
    (home / "signers").write_text(f"alice {key.public}\n")
    file = table.path / entry["path"]
    words = ["-f", home / "signers", "-I", "alice", "-n", f"itlives:test:{entry['path']}"]
    done = run("ssh-keygen", "-Y", "verify", *words, "-s", f"{file}.sig", input=file.read_text())
    assert done.stdout.startswith("Good")


def test_the_private_file_of_a_pair_is_never_written_into_a_move(table, keys, tmp_path):
    shutil.copy(keys.alice.path, tmp_path / "alone")
    table.itlives("move", "register-key", f"key={tmp_path / 'alone'}", "player=alice", "--commit")
    assert table.json("state")["keys"]["alice"]["key"] == keys.alice.public
    assert "PRIVATE" not in table.git("log", "-p")


def test_without_the_key_nothing_is_written_and_the_fix_works(keyed, keys):
    loot = ("move", "loot", "player=alice")
    keyed.itlives(*loot, "--dry-run")
    done = keyed.itlives(*loot, "--sign-with", keys.new.path, expect=2)
    assert keys.alice.fingerprint in done.stderr and "itlives.key" in done.stderr
    assert keyed.git("status", "--porcelain") == ""
    keyed.git("config", "itlives.key", keys.alice.path)
    keyed.itlives(*loot, "--commit")
    assert last(keyed)["signed"] == "key"


def test_a_key_that_only_the_agent_has_will_do(keyed, keys):
    script = f'ssh-add -q {keys.alice.path} && exec "$@"'
    itlives = (sys.executable, "-m", "itlives", "move", "loot", "player=alice", "--commit")
    run("ssh-agent", "sh", "-c", script, "-", *itlives, cwd=keyed.path, stdin=subprocess.DEVNULL)
    assert last(keyed)["signed"] == "key"


def test_a_passphrase_is_asked_for_by_ssh_keygen(table, home):
    key = Key(home / ".ssh/id_ed25519", passphrase="galvani")
    asker, words = (
        home / "ask",
        ("move", "register-key", f"key={key.line}", "player=alice", "--commit"),
    )
    env = {"SSH_ASKPASS": str(asker), "SSH_ASKPASS_REQUIRE": "force"}
    for phrase, status in (("volta", 2), ("galvani", 0)):
        asker.write_text(f"#!/bin/sh\necho {phrase}\n")
        asker.chmod(0o755)
        done = table.itlives(*words, env=env, expect=status)
        assert ("passphrase" in done.stderr) == bool(status)


def test_move_signs_with_a_new_key_that_still_waits_in_the_queue(keyed, keys):
    keyed.commit(keys.alice.signed("moves/4.yml", LOOT))
    keyed.commit(keys.alice.signed("moves/5.yml", registering("alice", keys.new)))
    keyed.itlives("move", "loot", "player=alice", "--commit", "--sign-with", keys.new.path)
    assert [entry["status"] for entry in keyed.json("roll")] == ["played"] * 3


def test_sign_is_for_a_file_written_by_hand(keyed, keys):
    keyed.write(
        {
            "moves/é.yml": LOOT.replace("\n", "\r\n"),
            "loot.yml": LOOT,
            "moves/b.yml": move("bob", "join"),
        }
    )
    env = {"ITLIVES_KEY": str(keys.alice.path)}
    for name, told in (
        ("loot.yml", "under moves/"),
        ("moves/b.yml", "no key"),
        ("moves/2.yml", "landed"),
    ):
        assert told in keyed.itlives("sign", name, env=env, expect=2).stderr
    in_ascii = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    keyed.itlives("sign", "moves/é.yml", env=env | in_ascii)
    keyed.commit()
    assert last(keyed)["signed"] == "key"


def test_the_shelleys_commands_sign_or_change_nothing(table, keys):
    words = [
        f"{role}={key.path}" for role, key in (("key", keys.mary), ("recovery", keys.recovery))
    ]
    table.itlives("move", "register-key", *words, "player=mary", "--commit")
    table.branch("alice", {"moves/loot.yml": LOOT})
    tip = table.git("rev-parse", "HEAD")
    assert keys.mary.fingerprint in table.itlives("land", "alice", expect=2).stderr
    assert table.git("rev-parse", "HEAD") == tip
    table.itlives("land", "alice", env={"ITLIVES_KEY": str(keys.recovery.path)})
    table.itlives("day", env={"ITLIVES_KEY": str(keys.mary.path)})
    assert [each["signed"] for each in table.json("log")[-4:]] == [
        None,
        "recovery",
        "key",
        "key",
    ]


def test_a_signature_counts_only_in_its_files_landing(keyed, keys):
    early, late = (keys.alice.signed(f"moves/{name}.yml", LOOT) for name in ("early", "late"))
    for files in (dict(reversed(early.items())), late):
        for path, content in files.items():
            keyed.commit({path: content})
    assert [entry["code"] for entry in keyed.json("log")[-2:]] == ["unsigned"] * 2
    assert keyed.notices() == [("stray", "early.yml.sig"), ("stray", "late.yml.sig")]


def test_signed_and_unsigned_files_share_a_landing(keyed, keys):
    name = move("alice", "name-creature\nname: Adam")
    files = keys.alice.signed("moves/a.yml", LOOT) | keys.alice.signed("moves/c.yml", name)
    keyed.commit(files | {"moves/b.yml": move("bob", "join")})
    assert [entry["signed"] for entry in keyed.json("roll")] == ["key", None, "key"]


def test_the_check_holds_a_pull_request_to_the_key(keyed, keys):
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
        keyed.branch("pull", *commits)
        assert findings(keyed, status) == codes
        keyed.git("branch", "-qD", "pull")


def test_the_manuals_commands_work(table, home):
    register, shelleys, by_hand = blocks(MANUAL / "keys.md", "sh")
    Key(home / ".ssh/id_ed25519")
    table.write({"moves/loot.yml": LOOT})
    by_hand = by_hand.replace("YOUR_ID", "test")
    shelleys = shelleys.replace("-f ~/castle-recovery", "-N '' -f ~/castle-recovery")
    steps = [register, "git add moves/*/ && git commit -qm Key", shelleys, by_hand]
    done = run("bash", "-ec", "\n".join(steps), cwd=table.path, env=warm.on_path())
    assert 'Good "itlives:test:moves/loot.yml" signature' in done.stdout
    table.commit()
    assert [each["signed"] for each in table.json("log")[-3:]] == ["key"] * 3
    assert all(table.json("state")["keys"]["mary"].values())


def test_the_recovery_key_is_found_past_the_remains_of_a_lost_one(table, home, keys):
    lost, spare = Key(home / ".ssh/id_ed25519"), Key(home / ".ssh/spare")
    table.commit(lost.signed("moves/3.yml", registering("alice", lost, recovery=spare)))
    table.git("config", "itlives.key", lost.path)
    lost.path.unlink()
    table.itlives("move", "register-key", f"key={keys.new.path}", "player=alice", "--commit")
    assert last(table)["signed"] == "recovery"


def test_a_key_for_the_shelley_lands_only_on_her_say(table, keys):
    text = registering("mary", keys.mary, recovery=keys.recovery)
    table.branch("pull", keys.mary.signed("moves/3.yml", text))
    assert "--actor mary" in table.itlives("land", "pull", expect=1).stdout
    assert table.json("land", "pull", "--actor", "mary")[0]["status"] == "played"
