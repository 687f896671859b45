"""What a player's Play page tells them about things that happened to them."""

from support.game import STORMY
from support.keys import Key, registering
from support.rumble import RumbleDriver
from support.site import GameWithPages


def test_the_end_of_a_round_is_explained_to_those_who_played_it():
    game = GameWithPages()
    game.start()
    game.join("alice", "bob")
    game.play("player: bob\nmove: leave")
    game.new_day(STORMY)
    assert "It turned" not in game.page("")
    game.play("player: mary\nmove: end-round")
    assert "It turned as the Round ended." in game.page("")
    game.start()
    for login, is_told in (("alice", True), ("bob", False)):
        reason = game.refuse(f"player: {login}\nmove: loot", "not-in-game")["reason"]
        assert ("starts afresh" in reason) == is_told
        assert ("Join again for a new Creature" in game.page(f"play/{login}/")) == is_told


def test_a_hero_is_told_that_a_restart_threw_their_orders_away():
    driver = RumbleDriver(GameWithPages()).open("alice", "bob").start_gameplay()
    driver.order("alice", {"defense": 10})
    driver.play("mary", "restart-phase", reason="Lost")
    told = "restarted Round 1 of Match 1 with mary as Scribe (alice must order again)"
    assert told in driver.game.page("play/alice/")


def test_a_player_with_a_key_is_not_told_to_send_an_unsigned_file(tmp_path):
    game, key = GameWithPages(), Key(tmp_path / "key")
    game.join("alice", "bob")
    game.land(key.signed("moves/key.yml", registering("alice", key)))
    assert "only with its signature" not in game.page("play/bob/")
    assert "only with its signature" in game.page("play/alice/")
