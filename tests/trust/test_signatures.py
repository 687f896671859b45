"""What the replay makes of keys, and of signatures by `ssh-keygen`."""

import base64

import pytest

from itlives.core.signatures import read_signature
from support.game import FOUND
from support.keys import Key, registering
from support.pulls import move

LOOT = move("alice", "loot")
KINDS = ["ed25519", "rsa -b 2048", "ecdsa -b 256", "ecdsa -b 384", "ecdsa -b 521"]


def send(game, key, text, **options):
    """Returns the code of its last Move."""
    return game.land(key.signed(f"moves/s{len(game.landed)}.yml", text, **options))[-1]["code"]


@pytest.fixture
def keyed(game, keys):
    assert send(game, keys.alice, registering("alice", keys.alice)) is None
    return game


@pytest.fixture
def shelleys(unseen, keys):
    text = registering("mary", keys.mary, recovery=keys.recovery, clerk=keys.clerk)
    assert send(unseen, keys.mary, text) is None
    return unseen


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_key_signs(game, tmp_path, kind):
    key = Key(tmp_path / "key", "-t", *kind.split())
    assert send(game, key, registering("alice", key)) is None
    assert key.fingerprint in game.log[-1]["sentence"]
    assert game.state["keys"] == {"alice": {"key": key.public, "recovery": None, "clerk": None}}
    for hashing in ("sha256", "sha512"):
        (entry,) = game.land(key.signed(f"moves/{hashing}.yml", LOOT, "-O", f"hashalg={hashing}"))
        assert (entry["status"], entry["signed"]) == ("played", "key")


@pytest.mark.parametrize("kind", KINDS)
def test_no_altered_byte_of_a_signature_leaves_its_claim_standing(tmp_path, kind):
    armour = Key(tmp_path / "key", "-t", *kind.split()).signed("a", LOOT)["a.sig"]
    first, *middle, last = armour.splitlines()
    blob, genuine = base64.b64decode(b"".join(middle)), read_signature(armour, LOOT.encode())
    assert genuine.fault is None
    assert read_signature(armour.replace(b"\n", b"\r\n"), LOOT.encode()) == genuine
    for place in range(len(blob)):
        for altered in (blob[:place], blob[:place] + bytes([blob[place] ^ 1]) + blob[place + 1 :]):
            forged = b"\n".join([first, base64.b64encode(altered), last])
            assert read_signature(forged, LOOT.encode()).fault, place


def test_a_forgery_is_refused_and_says_nothing_in_the_players_name(keyed, keys):
    before, good = keyed.state, keys.alice.signed("moves/a.yml", f"{LOOT}say: I yield.\n")
    forgeries = {
        "unsigned": {"moves/b.yml": good["moves/a.yml"]},
        "another path": {
            "moves/c.yml": good["moves/a.yml"],
            "moves/c.yml.sig": good["moves/a.yml.sig"],
        },
        "another ledger": keys.alice.signed("moves/d.yml", LOOT, ledger="other"),
        "has been altered": good | {"moves/a.yml": good["moves/a.yml"] + " "},
        "not alice's now": keys.new.signed("moves/e.yml", LOOT),
        "not an SSH signature": {"moves/f.yml": LOOT, "moves/f.yml.sig": b"alice"},
    }
    for told, files in forgeries.items():
        (entry,) = keyed.land(files)
        assert (entry["status"], entry["say"], keyed.state) == ("refused", None, before)
        assert told in f"{entry['code']} {entry['reason']}"


def test_other_players_need_no_key(keyed):
    assert keyed.play(move("bob", "loot"))["signed"] is None


def test_a_first_key_signs_for_itself(game, keys):
    game.refuse(registering("alice", keys.alice), "unsigned")
    assert send(game, keys.new, registering("alice", keys.alice)) == "wrong-key"
    game.refuse(move("alice", "register-key\nkey: none"), "bad-value")


def test_only_the_old_key_replaces_itself_and_then_it_is_dead(keyed, keys):
    assert send(keyed, keys.new, registering("alice", keys.new)) == "wrong-key"
    assert send(keyed, keys.alice, f"{registering('alice', keys.new)}---\n{LOOT}") == "wrong-key"
    assert send(keyed, keys.alice, LOOT) == "wrong-key"
    assert send(keyed, keys.new, LOOT) is None
    assert send(keyed, keys.new, move("alice", "register-key\nkey: None")) is None
    assert keyed.state["keys"] == {}
    keyed.play(LOOT)


def test_a_decree_replaces_a_lost_key_or_takes_it_away(keyed, keys):
    assert (
        f"gave alice the key {keys.new.fingerprint}"
        in keyed.decree("alice", f"key: {keys.new.line}")["sentence"]
    )
    assert [send(keyed, key, LOOT) for key in (keys.alice, keys.new)] == ["wrong-key", None]
    keyed.decree("alice", "key: none")
    keyed.play(LOOT)
    keyed.refuse(move("mary", f"decree\nreason: x\ntarget: bob\nkey: {keys.new.line}"), "bad-value")


def test_a_key_binds_from_its_turn_in_the_queue(unseen, keys):
    unseen.send(LOOT)
    unseen.send(LOOT)
    assert send(unseen, keys.alice, registering("alice", keys.alice)) == "queued"
    unseen.send(LOOT)
    unseen.roll()
    assert [each["code"] for each in unseen.log[-5:-1]] == [None, None, None, "unsigned"]


def rolled(game, key):
    covers = game.ledger.queue.covers()
    return send(game, key, move("mary", f"Roll\ncovers: {covers}\nentropy: {covers}"))


def test_the_clerk_only_rolls_and_begins_ndays(shelleys, keys):
    assert send(shelleys, keys.clerk, move("mary", "New Day")) == "needs-dice"
    covers = shelleys.ledger.queue.covers()
    recast = f"recast\ncovers: {covers}\nentropy: {covers}\nreason: x"
    assert send(shelleys, keys.clerk, move("mary", recast)) == "wrong-key"
    assert rolled(shelleys, keys.clerk) is None
    assert (shelleys.state["nday"], shelleys.log[-1]["signed"]) == (1, "clerk")
    before = shelleys.state
    for text in (
        *(move("mary", each) for each in ("pause", "join", "appoint\ntarget: bob", "bind")),
        registering("mary", keys.new),
        f"{FOUND}replaces: test",
    ):
        assert send(shelleys, keys.clerk, text) == "wrong-key"
    assert shelleys.state == before


def test_the_recovery_key_frees_a_waiting_queue_and_names_a_new_key(shelleys, keys):
    shelleys.send(LOOT)
    assert send(shelleys, keys.recovery, registering("mary", keys.new, clerk="none")) == "queued"
    assert rolled(shelleys, keys.recovery) is None
    kept = {"key": keys.new.public, "recovery": keys.recovery.public, "clerk": None}
    assert shelleys.state["keys"]["mary"] == kept
    codes = [
        send(shelleys, key, move("mary", "pause")) for key in (keys.recovery, keys.mary, keys.new)
    ]
    assert codes == ["wrong-key", "wrong-key", None]


def test_a_shelley_with_a_key_always_has_a_way_to_replace_it(keyed, keys):
    keyed.refuse(move("mary", "appoint\ntarget: alice"), "no-recovery-key")
    assert send(keyed, keys.mary, registering("mary", keys.mary)) == "no-recovery-key"
    assert send(keyed, keys.mary, registering("mary", keys.mary, recovery=keys.mary)) == "bad-value"
    assert send(keyed, keys.mary, registering("mary", keys.mary, recovery=keys.recovery)) is None
    assert (
        send(keyed, keys.mary, registering("mary", keys.mary, recovery="none")) == "no-recovery-key"
    )
    own = move("mary", f"decree\nreason: x\ntarget: mary\nkey: {keys.new.line}")
    assert send(keyed, keys.mary, own) == "bad-value"


def test_a_new_game_in_a_signers_name_is_signed_and_starts_with_no_keys(shelleys, keys):
    shelleys.refuse(f"{FOUND}replaces: test", "unsigned")
    assert send(shelleys, keys.mary, f"{FOUND}replaces: test") is None
    assert shelleys.state["keys"] == {}


def test_what_is_no_usable_key_is_refused_and_a_secret_is_not_repeated(game, keys, tmp_path):
    secret = keys.alice.path.read_text()
    wrong = {
        "private key": " ".join(secret.split()),
        "2,048 to 8,192": Key(tmp_path / "short", "-t", "rsa", "-b", "1024").line,
        "cut short": keys.alice.public[:-4],
        "damaged": keys.alice.public.replace("ssh-ed25519", "ssh-rsa"),
        "security key": "sk-ssh-ed25519@openssh.com AAAA",
        "not an Ed25519": "é",
    }
    for told, line in wrong.items():
        reason = game.refuse(move("alice", f"register-key\nkey: {line}"), "bad-value")["reason"]
        assert told in reason and secret.split()[4] not in reason
