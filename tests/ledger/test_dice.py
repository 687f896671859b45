"""Open dice, the Shelley's dice, and the queue of Moves that wait for a `roll`."""

from hashlib import sha256

import pytest

from support.game import FOUND, SEED, die

LOOT = "player: alice\nmove: loot\n"
ENTROPY = "0123456789abcdef" * 4


@pytest.fixture
def game(shelley_dice_game):
    return shelley_dice_game


def roll(covers, entropy=ENTROPY, player="mary"):
    return f"player: {player}\nmove: roll\ncovers: {covers}\nentropy: {entropy}\n"


def covers(game):
    """Calculate the `covers` digest from the files, as the manual describes it."""
    digest = ""
    for files in game.landed:
        for path, text in files.items():
            link = f"{digest}:{sha256(text.encode()).hexdigest()}:{path}"
            digest = sha256(link.encode()).hexdigest()
    return digest


def statuses(game):
    """Return the status of each Move after the four that set the game up."""
    return [entry["status"] for entry in game.log[4:]]


def follows_the_formula(entry, entropy):
    assert entry["entropy"] == entropy
    return entry["dice"] and all(
        cast["purpose"]
        and cast["value"] == die(entropy, entry["path"], entry["index"], k, cast["sides"])
        for k, cast in enumerate(entry["dice"])
    )


def test_open_dice_follow_from_the_seed_and_need_no_roll(lobby):
    lobby.start()
    lobby.join("alice")
    entries = lobby.land({"moves/\u00e9t\u00e9/loot.yml": f"{LOOT}---\n{LOOT}"})
    assert all(follows_the_formula(entry, SEED) for entry in entries)
    lobby.refuse(roll(covers(lobby)), "covers-nothing")


def test_a_move_waits_for_its_dice_and_so_does_every_move_behind_it(game):
    before = game.state
    game.send(LOOT)
    behind = game.send("player: carol\nmove: Name Your Creature\nname: x")
    game.send("player: carol\nmove: join")
    assert (statuses(game), game.state) == (["waiting"] * 3, before)
    assert behind["move"] == "name-creature"
    game.play(roll(covers(game)))
    assert statuses(game) == ["played", "refused", "played", "played"]
    assert follows_the_formula(game.log[4], ENTROPY)


def test_moves_that_need_no_dice_play_at_once(game):
    game.fit("alice", ("p4", "Hannibal Lecter's torso"))
    game.refuse("player: carol\nmove: loot", "not-in-game")
    game.refuse(LOOT + "only-if: gold > 100", "only-if")
    game.kill("bob")
    game.play("player: alice\nmove: attack\ntarget: bob")


@pytest.mark.parametrize(
    "move",
    [
        "player: mary\nmove: new-day",
        "player: alice\nmove: attack\ntarget: bob",
        "player: alice\nmove: foment\ntarget: bob",
        "player: alice\nmove: tinker\nremove: p13\nattach: lean torso",
    ],
)
def test_moves_that_need_dice_wait(game, move):
    game.fit("alice", ("p4", "Hannibal Lecter's torso"))
    game.decree("alice", "grant: lean torso")
    assert game.send(move)["code"] == "needs-dice"
    game.play(roll(covers(game)))
    assert follows_the_formula(game.log[-2], ENTROPY)


def test_an_unreadable_file_is_refused_without_waiting(game):
    game.send(LOOT)
    game.refuse("{", "bad-yaml")
    game.play(roll(game.ledger.queue.covers()))
    assert statuses(game) == ["played", "refused", "played"]


def test_a_roll_gives_no_dice_to_moves_after_those_that_it_covers(game):
    game.send(LOOT)
    early = roll(covers(game))
    game.send("player: carol\nmove: join")
    game.send(LOOT)
    game.play(early)
    assert statuses(game) == ["played", "played", "waiting", "played"]
    game.refuse(early, "covers-nothing")
    game.play(roll(game.ledger.queue.covers(), "f" * 64))
    assert follows_the_formula(game.log[6], "f" * 64)


def test_a_roll_gives_no_dice_to_moves_in_its_own_landing(game):
    game.landed.append({"moves/a.yml": LOOT})
    predicted = covers(game)
    game.landed.pop()
    game.land({"moves/a.yml": LOOT, "moves/b.yml": roll(predicted)})
    assert statuses(game) == ["waiting", "refused"]
    game.play(roll(predicted))


@pytest.mark.parametrize("files", [{"moves/b.yml": LOOT}, {"moves/a.yml": LOOT + " "}])
def test_a_roll_is_bound_to_the_paths_and_bytes_it_covers(game, files):
    game.landed.append({"moves/a.yml": LOOT})
    other = covers(game)
    game.landed.pop()
    game.land(files)
    game.refuse(roll(other), "covers-nothing")


def test_a_roll_is_judged_against_the_last_settled_state(game):
    game.send(LOOT)
    game.send("player: mary\nmove: appoint\ntarget: victor")
    digest = covers(game)
    game.refuse(roll(digest, player="victor"), "not-the-shelley")
    game.play(roll(digest))
    assert game.state["shelley"] == "victor"


@pytest.mark.parametrize("entropy", ["A" * 64, "a" * 63, "g" * 64])
def test_entropy_is_64_lower_case_hex_digits(game, entropy):
    game.send(LOOT)
    game.refuse(roll(covers(game), entropy), "bad-value")


def test_a_found_does_not_wait_in_the_queue(game):
    game.send(LOOT)
    game.play(FOUND + "replaces: test")
    game.play("player: alice\nmove: join")
