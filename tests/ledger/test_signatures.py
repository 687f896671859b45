"""How the replay treats registered keys, and signatures made by `ssh-keygen`."""

import base64

import pytest

from itlives.ledger.crypto.signatures import read_signature
from support.game import FOUND
from support.keys import Key, registering
from support.pulls import move

pytestmark = pytest.mark.usefixtures("home")

LOOT = move("alice", "loot")
KINDS = ["ed25519", "rsa -b 2048", "ecdsa -b 256", "ecdsa -b 384", "ecdsa -b 521"]


def send(game, key, text, **options):
    """Land a signed file, and return the refusal code of its last Move, or None if it played."""
    return game.land(key.signed(f"moves/s{len(game.landed)}.yml", text, **options))[-1]["code"]


@pytest.fixture
def keyed(game, keys):
    """A game in which alice has registered a key."""
    assert send(game, keys.alice, registering("alice", keys.alice)) is None
    return game


@pytest.fixture
def keyed_shelley(shelley_dice_game, keys):
    """A game in which the Shelley has a key, a recovery key and a clerk key."""
    text = registering("mary", keys.mary, recovery=keys.recovery, clerk=keys.clerk)
    assert send(shelley_dice_game, keys.mary, text) is None
    return shelley_dice_game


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
def test_changing_any_byte_of_a_signature_makes_it_invalid(tmp_path, kind):
    armour = Key(tmp_path / "key", "-t", *kind.split()).signed("a", LOOT)["a.sig"]
    first, *middle, last = armour.splitlines()
    blob, genuine = base64.b64decode(b"".join(middle)), read_signature(armour, LOOT.encode())
    assert genuine.error is None
    assert read_signature(armour.replace(b"\n", b"\r\n"), LOOT.encode()) == genuine
    for place in range(len(blob)):
        for altered in (blob[:place], blob[:place] + bytes([blob[place] ^ 1]) + blob[place + 1 :]):
            forged = b"\n".join([first, base64.b64encode(altered), last])
            assert read_signature(forged, LOOT.encode()).error, place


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
    for expected, files in forgeries.items():
        (entry,) = keyed.land(files)
        assert (entry["status"], entry["say"], keyed.state) == ("refused", None, before)
        assert expected in f"{entry['code']} {entry['reason']}"


def test_other_players_need_no_key(keyed):
    assert keyed.play(move("bob", "loot"))["signed"] is None


def test_a_first_key_signs_for_itself(game, keys):
    game.refuse(registering("alice", keys.alice), "unsigned")
    assert send(game, keys.new, registering("alice", keys.alice)) == "wrong-key"
    game.refuse(move("alice", "register-key\nkey: none"), "bad-value")


def test_only_the_old_key_can_register_a_new_one_and_then_it_stops_working(keyed, keys):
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


def test_a_key_is_required_once_its_registration_has_left_the_queue(shelley_dice_game, keys):
    shelley_dice_game.send(LOOT)
    shelley_dice_game.send(LOOT)
    assert send(shelley_dice_game, keys.alice, registering("alice", keys.alice)) == "queued"
    shelley_dice_game.send(LOOT)
    shelley_dice_game.roll()
    assert [entry["code"] for entry in shelley_dice_game.log[-5:-1]] == [
        None,
        None,
        None,
        "unsigned",
    ]


def send_roll(game, key):
    covers = game.ledger.queue.covers()
    return send(game, key, move("mary", f"Roll\ncovers: {covers}\nentropy: {covers}"))


def test_the_clerk_only_rolls_and_begins_ndays(keyed_shelley, keys):
    assert send(keyed_shelley, keys.clerk, move("mary", "New Day")) == "needs-dice"
    covers = keyed_shelley.ledger.queue.covers()
    recast = f"recast\ncovers: {covers}\nentropy: {covers}\nreason: x"
    assert send(keyed_shelley, keys.clerk, move("mary", recast)) == "wrong-key"
    assert send_roll(keyed_shelley, keys.clerk) is None
    assert (keyed_shelley.state["nday"], keyed_shelley.log[-1]["signed"]) == (1, "clerk")
    before = keyed_shelley.state
    for text in (
        *(move("mary", name) for name in ("pause", "join", "appoint\ntarget: bob", "bind")),
        registering("mary", keys.new),
        f"{FOUND}replaces: test",
    ):
        assert send(keyed_shelley, keys.clerk, text) == "wrong-key"
    assert keyed_shelley.state == before


def test_the_recovery_key_frees_a_waiting_queue_and_names_a_new_key(keyed_shelley, keys):
    keyed_shelley.send(LOOT)
    assert (
        send(keyed_shelley, keys.recovery, registering("mary", keys.new, clerk="none")) == "queued"
    )
    assert send_roll(keyed_shelley, keys.recovery) is None
    kept = {"key": keys.new.public, "recovery": keys.recovery.public, "clerk": None}
    assert keyed_shelley.state["keys"]["mary"] == kept
    codes = [
        send(keyed_shelley, key, move("mary", "pause"))
        for key in (keys.recovery, keys.mary, keys.new)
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


def test_a_new_game_in_a_signers_name_is_signed_and_starts_with_no_keys(keyed_shelley, keys):
    keyed_shelley.refuse(f"{FOUND}replaces: test", "unsigned")
    assert send(keyed_shelley, keys.mary, f"{FOUND}replaces: test") is None
    assert keyed_shelley.state["keys"] == {}


def test_an_unusable_key_is_refused_and_a_private_key_is_not_quoted(game, keys, tmp_path):
    secret = keys.alice.path.read_text()
    wrong = {
        "private key": " ".join(secret.split()),
        "2,048 to 8,192": Key(tmp_path / "short", "-t", "rsa", "-b", "1024").line,
        "cut short": keys.alice.public[:-4],
        "damaged": keys.alice.public.replace("ssh-ed25519", "ssh-rsa"),
        "security key": "sk-ssh-ed25519@openssh.com AAAA",
        "not an Ed25519": "é",
    }
    for expected, line in wrong.items():
        reason = game.refuse(move("alice", f"register-key\nkey: {line}"), "bad-value")["reason"]
        assert expected in reason and secret.split()[4] not in reason
