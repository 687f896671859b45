"""A contest with secrets does not stall if its Scribe is late, vanishes or is replaced."""

import json

import pytest

from itlives.games.engine.secrets import hidden_play
from itlives.ledger.crypto import seal_orders
from itlives.rules import limits
from support.game import OPEN_2, Game
from support.secrets import (
    NAMES,
    Village,
    assert_void,
    assert_won,
    contest_secret,
    gangster,
    open_village,
)


def name_scribe(village, **keys):
    return village.text("mary", "restart-phase", reason="A new Scribe.", **keys)


def test_nothing_is_paid_until_the_secret_is_out(village):
    village.accuse_together(gangster(village))
    village.scribe(until="reveal")
    assert {village.game.state["accounts"][it]["shillings"] for it in NAMES[:5]} == {990}
    assert village.state["games"][0]["running"]
    village.game.refuse(village.text("mary", "abandon-game", reason="Too late."), "wrong-phase")
    wrong = {**village.next_keys(), "secret": "11" * 32}
    village.game.refuse(json.dumps(wrong), "wrong-private-key")
    village.game.resume()
    village.scribe()
    assert_won(village)


def test_the_scribe_can_neither_commit_nor_deal_twice():
    village = Village(Game(OPEN_2))
    village.play("mary", "open-game", players=5)
    deal = village.text("mary", "deal", contest=1)
    commit = village.next_keys()
    village.game.refuse(deal, "wrong-phase")
    village.game.refuse(json.dumps({**commit, "player": "bob"}), "not-the-scribe")
    village.scribe()
    village.game.refuse(deal, "wrong-phase")  # Someone could still enter, and know their seat.
    village.enter(*NAMES[:5])
    other_key = village.secret.public_key("mafia", 1)
    village.game.refuse(json.dumps({**commit, "key": other_key}), "wrong-phase")
    assert len(village.game.play(deal)["dice"]) == 6
    village.game.refuse(deal, "wrong-phase")
    announcement = json.dumps(village.next_keys())
    village.game.play(announcement)
    village.game.refuse(announcement, "wrong-phase")
    village.play("mary", "abandon-game", reason="Enough.")
    village.scribe()
    village.play("mary", "open-game")
    village.game.refuse(json.dumps(commit), "stale-phase")
    village.game.refuse(json.dumps({**commit, "contest": "2"}), "stale-key")


@pytest.mark.sweep
def test_the_deal_depends_on_the_secret_and_on_the_public_dice():
    def dealt(material, seed):
        game = Game(OPEN_2.replace("seed: ", f"seed: {seed}"))
        return gangster(open_village(5, material=bytes([material]), game=game))

    assert {dealt(number, "") for number in range(25)} == set(NAMES[:5])
    assert {dealt(0, number) for number in range(25)} == set(NAMES[:5])


@pytest.mark.parametrize("task", ["commit", "deal", "announce", "return", "reveal"])
def test_a_scribe_who_vanishes_makes_the_game_void_after_five_ndays(task):
    village = Village(Game(OPEN_2))
    village.play("mary", "open-game", players=5, fee=10)
    if task != "commit":
        village.scribe()
        village.enter(*NAMES[:5])
        village.scribe(until=task)
    if task == "return":
        village.game.play(village.with_key("bob", "new-key"))
    if task == "reveal":
        village.read_roles()
        village.accuse_together(gangster(village))
        village.scribe(until=task)
    village.dawn(limits.SCRIBE_NDAYS - 1)
    assert (village.state["secrets"]["awaits"], village.state["secrets"]["due"]) == (task, 5)
    assert_void(village, village.dawn(), "waited 5 Ndays for its Scribe")


def test_a_late_scribe_takes_no_time_from_the_players():
    village = Village(Game(OPEN_2))
    village.play("mary", "open-game")
    village.dawn(4)
    village.scribe()
    assert village.state["phase"] == {"name": "gathering", "due": 7, "active": None}


@pytest.mark.parametrize(("scribe", "delay", "due"), [(None, 0, 3), (None, 1, 5), ("zoe", 0, 4)])
def test_a_night_has_a_whole_nday_whenever_the_scribe_announces_it(scribe, delay, due):
    village = Village(Game(OPEN_2))
    if scribe:
        village.game.play(name_scribe(village, scribe=scribe))
    village.open(5).dawn(2 + delay)
    village.scribe()
    assert (village.state["phase"]["name"], village.state["phase"]["due"]) == ("night", due)


def test_a_secret_that_comes_out_early_makes_the_game_void(night):
    entry = night.play("zoe", "reveal-secret", secret=contest_secret(night))
    assert_void(night, entry, "revealed before the end")


def test_a_new_scribe_goes_on_only_with_the_same_secret(night):
    night.game.refuse(name_scribe(night, scribe="alice"), "scribe-conflict")
    night.game.play(name_scribe(night, scribe="zoe"))
    assert night.scribe()["player"] == "zoe"
    night.night()
    night.game.play(name_scribe(night, scribe="yann"))
    night.secret = seal_orders.secret_for(night.game.ledger, b"another")
    assert_void(night, night.scribe(), "new Scribe does not have its secret")


def test_whoever_can_read_the_secret_cannot_enter():
    village = Village(Game(OPEN_2))
    village.play("mary", "open-game")
    village.game.refuse(village.text("alice", "enter-game"), "wrong-phase")
    village.scribe()
    village.game.refuse(village.text("alice", "enter-game"), "not-sealed")
    village.game.play(name_scribe(village, scribe="zoe"))
    for reader in ("zoe", "mary"):  # The secret began as hers.
        village.game.refuse(village.text(reader, "enter-game"), "scribe-conflict")
    village.play("mary", "abandon-game", reason="I want to play.")
    village.play("mary", "open-game")
    village.scribe()
    village.enter("mary")
    village.game.refuse(village.text("mary", "enter-game"), "already-joined")
    village.game.refuse(name_scribe(village, automatic="yes"), "scribe-conflict")
    village.play("mary", "seat", strategy="random")
    village.game.refuse(village.text("random_bot", "enter-game"), "scribe-conflict")


def test_a_player_who_becomes_the_shelley_makes_the_game_void(village):
    village.game.play("player: mary\nmove: appoint\ntarget: alice")
    entry = village.game.play("player: alice\nmove: accept-post")
    assert_void(village, entry, "alice is a player, and could now read the secrets")


def test_a_contest_that_never_ends_becomes_void(village, monkeypatch):
    monkeypatch.setattr(limits, "SECRET_PHASES", 2)
    village.lynch(village.living("villager")[0])
    assert_void(village, village.dawn(2), "has had 2 phases")


def test_a_shelley_who_plays_cannot_abandon_the_game():
    village = Village(Game(OPEN_2))
    village.game.play(name_scribe(village, scribe="zoe"))
    village.play("mary", "open-game", players=5)
    village.scribe()
    village.enter("mary", *NAMES[:4])
    village.game.refuse(village.text("mary", "abandon-game", reason="R"), "not-permitted")


def test_the_scribes_engine_changes_nothing(night):
    night.send_orders(**{gangster(night): ("kill", night.living("villager")[0])})
    before, secrets = night.subgame.save(), night.subgame.world.sealing.secrets
    phases = (*secrets.announced, secrets.closed)
    assert len(list(hidden_play.play_phases(night.subgame, contest_secret(night), phases))) == 3
    assert night.subgame.save() == before
