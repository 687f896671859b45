"""How the replay treats drand's beacons: timing, forgeries, backdating and `recast`."""

import json
from datetime import datetime

import pytest
from py_arkworks_bls12381 import G1Point, Scalar

from itlives.ledger.crypto.drand import QUICKNET, Beacon, DrandChain
from support.beacons import CHAIN, DRAND, GENESIS, randomness, roll, round_for, signature
from support.game import FOUND, Game, die
from support.pulls import START, move
from support.repo import PROJECT, Repo

pytestmark = pytest.mark.usefixtures("home")

NOON = 1_800_000_000
LOOT = move("alice", "loot")
REAL = PROJECT.parent / "shared/data/drand-quicknet.json"


@pytest.fixture
def game():
    game = Game(DRAND, time=NOON)
    game.start()
    game.join("alice", "bob")
    return game


def beacons(*times):
    return {round_for(time): signature(round_for(time)) for time in times}


def recast(game, covers=None, player="mary"):
    keys = f"covers: {covers or game.ledger.queue.covers()}\nentropy: {'e' * 64}\nreason: Gone."
    return move(player, f"recast\n{keys}")


@pytest.mark.parametrize("landed", [NOON, NOON + 1, NOON + 2, NOON + 3])
def test_a_move_takes_the_first_beacon_due_a_minute_after_its_landing(game, landed):
    game.time = landed
    entry = game.send(LOOT)
    assert f"beacon {round_for(landed)}, which is due at 2027-01-15 08:01:0" in entry["reason"]
    game.play(roll(game.ledger.queue.covers(), beacons(landed), player="carol"))
    entry = game.log[-2]
    assert (entry["beacon"], entry["entropy"]) == (round_for(landed), randomness(round_for(landed)))
    assert [cast["value"] for cast in entry["dice"]] == [
        die(entry["entropy"], entry["path"], 0, k, cast["sides"])
        for k, cast in enumerate(entry["dice"])
    ]


def test_each_landing_has_its_own_beacon_and_waits_for_it(game):
    for game.time in (NOON, NOON + 30, NOON + 60):
        game.send(LOOT)
    covers = game.ledger.queue.covers()
    game.play(roll(covers, beacons(NOON, NOON + 60)))
    assert [entry["status"] for entry in game.log[-4:-1]] == ["played", "waiting", "waiting"]
    game.play(roll(covers, beacons(NOON + 30)))
    assert [entry["beacon"] for entry in game.log[-5:-2]] == [*beacons(NOON, NOON + 30, NOON + 60)]


ROUND = round_for(NOON)


@pytest.mark.parametrize(
    ("carried", "code"),
    [
        ({ROUND - 1: signature(ROUND - 1)}, "wrong-beacon"),
        ({ROUND: signature(ROUND), ROUND + 1: signature(ROUND + 1)}, "wrong-beacon"),
        ({ROUND: signature(ROUND + 1)}, "bad-beacon"),
        ({ROUND: signature(ROUND, Scalar(7))}, "bad-beacon"),
        ({ROUND: "c0" + "00" * 47}, "bad-beacon"),
        ({ROUND: "ff" * 48}, "bad-beacon"),
        ({ROUND: signature(ROUND)[:-2]}, "bad-value"),
        ({"x": signature(ROUND)}, "bad-value"),
    ],
)
def test_a_wrong_beacon_is_refused_and_the_right_one_still_works(game, carried, code):
    game.send(LOOT)
    covers = game.ledger.queue.covers()
    game.refuse(roll(covers, carried), code)
    game.play(roll(covers, beacons(NOON)))
    assert not game.ledger.queue


def test_a_roll_has_entropy_or_beacons_as_the_games_dice_do(game, shelley_dice_game):
    for either_game in (game, shelley_dice_game):
        either_game.send(LOOT)
    game.refuse(move("mary", f"roll\ncovers: {game.ledger.queue.covers()}"), "missing-key")
    own = f"roll\ncovers: {game.ledger.queue.covers()}\nentropy: {'e' * 64}"
    assert "itlives recast" in game.refuse(move("mary", own), "unknown-key")["reason"]
    shelley_dice_game.refuse(
        roll(shelley_dice_game.ledger.queue.covers(), beacons(NOON)), "unknown-key"
    )
    shelley_dice_game.refuse(
        roll(shelley_dice_game.ledger.queue.covers(), beacons(NOON), "bob"), "not-the-shelley"
    )


def test_a_beacon_gives_no_dice_to_moves_in_its_own_landing(game):
    same_game = Game(DRAND, time=NOON)
    for files in [*game.landed[1:], {"moves/a.yml": LOOT}]:
        same_game.land(files)
    both = {
        "moves/a.yml": LOOT,
        "moves/b.yml": roll(same_game.ledger.queue.covers(), beacons(NOON)),
    }
    assert [entry["code"] for entry in game.land(both)] == ["needs-dice", "covers-nothing"]


def test_a_backdated_landing_has_no_beacon_however_often_it_is_tried(game):
    for game.time in (NOON - 3600, NOON - 3000):
        assert game.send(LOOT)["code"] == "backdated"
        game.refuse(roll(game.ledger.queue.covers(), beacons(game.time)), "wrong-beacon")
        game.time = NOON
        game.refuse(recast(game, player="alice"), "not-the-shelley")
        game.play(recast(game))
        entry = game.log[-4]
        assert (entry["recast"], entry["entropy"], entry["beacon"]) == (True, "e" * 64, None)


def test_a_clock_that_is_a_little_slow_does_no_harm(game):
    game.time = NOON - 50
    assert game.send(LOOT)["code"] == "needs-dice"


def test_a_beacon_that_is_already_in_the_ledger_cannot_decide_a_later_landing(game):
    game.send(LOOT)
    game.play(roll(game.ledger.queue.covers(), beacons(NOON)))
    assert game.send(LOOT)["code"] == "backdated"


@pytest.mark.parametrize("future", [NOON + 86_400, 10**12])
def test_one_recast_frees_the_game_from_a_landing_in_the_future(game, future):
    game.time = future
    game.send(LOOT)
    game.time = NOON + 10
    game.play(recast(game))
    game.send(LOOT)
    game.play(roll(game.ledger.queue.covers(), beacons(NOON + 10)))
    assert not game.ledger.queue


def test_a_recast_does_not_replace_a_beacon_that_has_arrived(game):
    for game.time in (NOON, NOON + 30):
        game.send(LOOT)
    game.play(roll(game.ledger.queue.covers(), beacons(NOON + 30)))
    game.play(recast(game))
    assert [entry["entropy"] for entry in game.log[-4:-2]] == ["e" * 64, randomness(ROUND + 10)]


def test_two_forgeries_that_cancel_do_not_pass_together():
    one, two = (G1Point.from_compressed_bytes(bytes.fromhex(signature(n))) for n in (1, 2))
    genuine = [Beacon(n, point.to_compressed_bytes()) for n, point in ((1, one), (2, two))]
    shifted = ((1, one + G1Point()), (2, two - G1Point()))
    forged = [Beacon(n, point.to_compressed_bytes()) for n, point in shifted]
    chain = DrandChain(**CHAIN)
    chain.verify_batch(forged)
    chain.verify_batch([*genuine, forged[0]])
    assert [chain.is_genuine(beacon) for beacon in forged + genuine] == [False, False, True, True]


def test_a_false_beacon_among_many_is_the_only_one_refused(tmp_path):
    repo, game = Repo.empty(tmp_path), Game(None, time=NOON)

    def land(text):
        files = {f"moves/{len(game.landed)}.yml": text}
        game.land(files)
        repo.commit(files, env={"GIT_COMMITTER_DATE": f"@{game.time} +0000"})

    for text in (DRAND, START, move("alice", "join")):
        land(text)
    for game.time in (NOON, NOON + 100):
        land(LOOT)
        land(roll(game.ledger.queue.covers(), {round_for(game.time): signature(5)}))
        land(roll(game.ledger.queue.covers(), beacons(game.time)))
    assert [entry["code"] for entry in repo.json("log")[3:]] == [None, "bad-beacon", None] * 2


@pytest.mark.parametrize(
    ("wrong", "named"),
    [({"key": "c0" + "0" * 190}, "key"), ({"key": "f" * 192}, "key"), ({"period": 0}, "period")],
)
def test_a_found_with_an_unusable_chain_is_refused(lobby, wrong, named):
    found = f"{FOUND}replaces: test\ndice: drand\nchain: {json.dumps(CHAIN | wrong)}"
    assert f'In "{named}"' in lobby.refuse(found, "bad-value")["reason"]


def test_a_landing_from_before_the_chain_takes_its_first_round():
    assert DrandChain(**CHAIN).round_for(0) == DrandChain(**CHAIN).round_for(GENESIS - 60) == 1


@pytest.mark.skipif(not REAL.exists(), reason="The published beacons are not available.")
def test_real_beacons_play_and_no_neighbour_of_theirs_does():
    published = json.loads(REAL.read_text())
    facts = [
        published["chain"][key] for key in ("chain_hash", "public_key", "genesis_time", "period")
    ]
    assert DrandChain(*facts) == QUICKNET
    game = Game(f"{FOUND}dice: drand")
    game.start()
    game.join("alice")
    for beacon in published["beacons"]:
        signed, number = beacon["signature"], beacon["round"]
        assert not QUICKNET.is_genuine(Beacon(number + 1, bytes.fromhex(signed)))
        game.time = int(datetime.fromisoformat(beacon["time"]).timestamp()) - 60
        game.send("player: mary\nmove: new-day")
        game.play(roll(game.ledger.queue.covers(), {number: signed}))
        assert game.log[-2]["entropy"] == beacon["randomness"]
    assert game.state["nday"] == len(published["beacons"]) > 0
