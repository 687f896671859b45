"""A rulebook's sealed phases, and the manual's auction."""

import json
from random import Random

import pytest

from itlives.bots.group import BotGroup
from itlives.bots.rounds import round_moves
from itlives.bots.seat import random_dice
from itlives.games.alerts import list_reminders
from itlives.games.base.scribe import has_automatic_scribe
from itlives.games.engine import tables
from support.game import FOUND_2, OPEN_2, Game, proposal
from support.sealed import SealedDriver, open_auction

THROWING = """
- add attribute: score
  title: Score
  of: account
- add move: throw-down
  title: Throw Down
  effects: [{begin: throwing}]
  requires: phase != throwing
- add move: rock
  title: Rock
  effects: [{gain: {score: 1}}]
- add move: gamble
  title: Gamble
  keys: {boast: text, rival: player}
  told: said {boast} to {rival}
  effects: [{cast: 6, as: luck}, {gain: {score: luck}}]
- add phase: throwing
  title: Throwing
  sealed: yes
  moves: [rock, gamble]
  ndays: 2
"""


@pytest.fixture
def auction():
    return open_auction()


def gold(game):
    return [game.player(login)["gold"] for login in game.it_lives["players"]]


def events(entry, kind):
    return [event for event in entry["events"] if event["kind"] == kind]


def status(driver):
    return tables.status(driver.subgame.state)[0]


def reminded(game):
    return {alert.login for alert in list_reminders(game.ledger) if "sealed phase" in alert.key}


def bid(driver, **amounts):
    for login, amount in amounts.items():
        driver.send(login, "place-bid", amount=str(amount))


def change(driver, edits):
    text = proposal(edits).replace("move: propose", f"move: propose\ngame: {driver.name}")
    (event,) = driver.game.play(text)["events"]
    return driver.game.play(f"player: mary\nmove: apply\nchange: {event['change']}")


def throwing(name="it-lives", edits=THROWING):
    game = Game(OPEN_2)
    game.start()
    game.join("bob", "alice")
    if name == "duel":
        added = "".join(f"    {line}\n" for line in edits.strip().splitlines())
        change(
            SealedDriver(game, "ledger"), f"- add game: duel\n  title: Duel\n  articles:\n{added}"
        )
    else:
        change(SealedDriver(game, name), edits)
    driver = SealedDriver(game, name)
    driver.play("alice", "throw-down")
    driver.scribe()
    return driver


# The recipe.


def test_the_highest_last_bid_buys_the_lot(auction):
    game = auction.game
    bid(auction, bob=45)
    assert auction.scribe() is None and reminded(game) == {"carol"}
    assert status(auction) == "Bidding awaits sealed orders from carol, until Nday 3 begins."
    game.resume()
    bid(auction, bob=20, carol=30)
    assert "place-bid" not in json.dumps([game.state["it_lives"]["phase"], game.log[-3:]])
    auction.scribe()
    assert gold(game) == [30, 50, 20] and game.spares("carol") == [("p19", "wheel")]
    assert game.it_lives["phase"] is None and not reminded(game)


def test_a_die_settles_a_tie_and_the_reveal_waits_for_it():
    auction = open_auction(FOUND_2)
    bid(auction, bob=30, carol=30)
    assert [die["sides"] for die in auction.scribe()["dice"]] == [2]
    assert sorted(gold(auction.game)) == [20, 30, 50]


def test_with_no_bids_the_seller_keeps_the_lot_at_the_deadline(auction):
    bid(auction, bob=0)
    for _ in range(3):
        assert auction.scribe() is None
        auction.game.new_day()
    assert auction.scribe()["move"] == "reveal" and auction.game.spares("alice")


@pytest.mark.parametrize(
    "moves",
    [
        ["alice\nmove: sell\npart: p19\nprice: 0", "carol\nmove: buy\npart: p19\nprice: 0"],
        ["alice\nmove: tinker\nremove: p6\nattach: p19"],
        ["alice\nmove: leave"],
    ],
)
def test_nobody_pays_for_a_lot_that_is_gone(auction, moves):
    bid(auction, bob=30, carol=20)
    for move in moves:
        auction.game.play(f"player: {move}")
    voided = events(auction.scribe(), "order-voided")
    assert [event["reason"] for event in voided] == ["The Auctioneer no longer has the Lot."] * 2
    assert gold(auction.game)[-2:] == [50, 50]


def test_a_bidder_who_has_spent_their_gold_is_passed_over(auction):
    bid(auction, bob=40, carol=20)
    auction.game.decree("bob", "set: {gold: 39}")
    assert [event["player"] for event in events(auction.scribe(), "order-voided")] == ["bob"]
    assert gold(auction.game) == [20, 39, 30]


# Sending.


def test_who_may_send_what(auction):
    game = auction.game
    refused = game.refuse(auction.text("bob", "place-bid", amount=5), "not-sealed")
    assert "itlives move" in refused["reason"]
    game.refuse(auction.sealed("alice", "place-bid"), "not-permitted")
    game.refuse(auction.sealed("dave", "place-bid"), "not-in-game")
    game.join("mary")
    game.refuse(auction.sealed("mary", "place-bid"), "scribe-conflict")
    assert game.it_lives["phase"]["sealed"]["awaited"] == ["bob", "carol"]


def test_a_shelley_who_hands_over_in_mid_phase_still_may_not_bid(auction):
    game = auction.game
    game.join("mary")
    game.play("player: mary\nmove: appoint\ntarget: carol")
    game.play("player: carol\nmove: accept-post")
    for login in ("mary", "carol"):
        game.refuse(auction.sealed(login, "place-bid"), "scribe-conflict")
    bid(auction, bob=1)
    assert auction.scribe()["player"] == "carol"


@pytest.mark.parametrize(
    "text",
    [
        b"",
        b"\xff",
        b"[" * 1024,
        b'{"move": "place-bid", "amount": 5}',
        b'{"move": "place-bid", "amount": "\\ud800"}',
        b'{"move": "place-bid", "amount": "five"}',
        b'{"move": "place-bid", "amount": "5", "player": "carol"}',
        b'{"move": "place-bid", "amount": "5", "Player": "carol"}',
        b'{"move": "place-bid", "amount": "5", "Only_If": "gold > 99"}',
        b'{"move": "place-bid"}',
        b'{"move": "leave"}',
    ],
    ids=lambda text: repr(text[:60]),
)
def test_a_bad_order_counts_as_none(auction, text):
    auction.game.play(auction.sealed_text("bob", text))
    bid(auction, carol=1)
    assert [event["player"] for event in events(auction.scribe(), "order-voided")] == ["bob"]
    assert gold(auction.game) == [1, 50, 49]


def test_a_copy_of_a_rivals_seal_does_not_open(auction):
    text = auction.sealed("bob", "place-bid", amount="5")
    auction.game.play(text)
    auction.game.play(text.replace('"bob"', '"carol"'))
    (voided,) = events(auction.scribe(), "order-voided")
    assert voided["player"] == "carol" and "does not open" in voided["reason"]


@pytest.mark.parametrize("name", ["it-lives", "ledger", "duel"])
def test_orders_of_any_kind_play_in_order_of_joining(name):
    driver = throwing(name)
    driver.send("alice", "gamble", boast="“Ha” <b>", rival="bob")
    driver.send("bob", "rock")
    driver.game.resume()
    driver.game.new_day(), driver.game.new_day()
    entry = driver.scribe()
    assert [event["player"] for event in events(entry, "moved")] == ["bob", "alice"]
    assert len(entry["dice"]) == 1 and not driver.subgame.state.world.phase


def test_the_reveal_opens_a_sealed_phase_that_follows():
    driver = throwing(edits=THROWING + "  then: throwing\n")
    late = driver.sealed("bob", "rock")
    driver.send("alice", "rock"), driver.send("bob", "rock")
    assert events(driver.scribe(), "sealing-opened")[0]["phase"] == 2
    driver.game.refuse(late, "stale-phase")


def test_until_only_stops_the_wait():
    driver = throwing(edits=THROWING + "  until: highest(gold) > 500\n")
    driver.send("alice", "rock"), driver.send("bob", "rock")
    driver.game.join("carol")
    driver.game.decree("bob", "set: {gold: 501}")
    driver.game.new_day()
    assert len(events(driver.scribe(), "moved")) == 2


# Interruptions.


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda game: game.play("player: mary\nmove: end-round"),
        lambda game: game.change("- alter move: place-bid\n  cost: {gold: 5}"),
        lambda game: game.change("- alter phase: bidding\n  sealed: no"),
        lambda game: game.play("player: mary\nmove: restart-phase\nreason: Lost."),
        lambda game: (
            game.play("player: bob\nmove: propose\ntitle: No\ntext: No.\nrepeals: c1")
            and game.play("player: mary\nmove: apply\nchange: c2")
        ),
    ],
)
def test_an_interrupted_phase_is_not_revealed_and_its_key_is_not_reused(auction, interrupt):
    game, key = auction.game, auction.duties.contest().phase.key
    bid(auction, bob=30)
    assert events(interrupt(game), "orders-discarded")[0]["named"] == ["bob"]
    game.resume()
    auction.scribe()
    assert "reveal" not in {entry["move"] for entry in game.log}
    contest = auction.duties.contest()
    assert contest is None or (contest.phase.key != key and not contest.phase.seals)


def test_an_unrelated_change_keeps_the_seals_and_a_new_round_gets_a_new_key(auction):
    game = auction.game
    bid(auction, bob=30)
    game.change("- add attribute: fame\n  title: Fame")
    assert game.it_lives["phase"]["sealed"]["sent"] == ["bob"]
    game.play("player: mary\nmove: end-round")
    game.start(), game.join("alice"), game.decree("alice", "grant: wheel")
    auction.play("alice", "auction", part="wheel")
    assert auction.scribe()["events"][0]["phase"] == 2


def test_a_person_can_be_the_scribe_and_an_absent_one_stalls_nothing(auction):
    game = auction.game
    game.join("mary")
    auction.play("mary", "restart-phase", scribe="carol", reason="I want to bid.")
    assert reminded(game) == {"carol"} and not has_automatic_scribe(game.ledger.games.values())
    game.play(json.dumps(auction.duties.contest().open_keys(auction.secret)))
    game.refuse(auction.sealed("carol", "place-bid"), "scribe-conflict")
    bid(auction, mary=5, bob=6)
    for _ in range(7):
        game.new_day()
    assert "carol, to freeze" in status(auction) and reminded(game) == {"carol", "mary"}
    assert events(game.new_day(), "orders-discarded") and game.it_lives["phase"] is None
    assert game.it_lives["attributes"]["auctioneer"] is None


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("  moves: [rock, gamble]\n", "", "missing-key"),
        ("  ndays: 2\n", "", "missing-key"),
        ("ndays: 2", "ndays: 0", "out-of-range"),
        ("ndays: 2", "ndays: 2\n  turns: yes", "unknown-key"),
        ("title: Gamble", "title: Gamble\n  consent: rival", "bad-value"),
        ("title: Rock", "title: Rock\n  by: shelley", "bad-value"),
        ("title: Rock", "title: Freeze", "name-taken"),
    ],
)
def test_a_sealed_phase_that_could_not_work_is_refused(game_2, old, new, code):
    game_2.refuse(proposal(THROWING.replace(old, new)), code)


# Tools.


def test_bots_take_over_a_real_phase_and_play_more():
    driver, rng = throwing("duel"), Random(1)
    driver.play("mary", "seat", strategy=["random"] * 3)
    ledger, kinds = driver.game.ledger.copy(), []
    for move in round_moves(ledger, BotGroup(ledger, "duel", rng), 10):
        outcome = random_dice(rng)
        move.play(ledger, outcome)
        kinds += [event["kind"] for event in outcome.events]
    assert kinds.count("sealing-revealed") > 1 and "order-sealed" in kinds
    assert "order-voided" not in kinds
