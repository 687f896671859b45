"""A Rumble that is saved and restored plays on exactly like the original."""

import json

import pytest

from itlives.games.base.narrator import narrator_of
from support import rumble_scenarios
from support.game import Game
from support.random_matches import RandomPlayer
from support.restoring import restore_in_place
from support.rumble import RumbleDriver


def assert_replays_alike(game, restore_every=1):
    """Land the game's files again, restoring Rumble as they land, and compare the results."""
    copy = Game(found=None)
    for number, files in enumerate(game.landed):
        copy.land(files)
        if number % restore_every == 0:
            rumble = copy.ledger.games["rumble"]
            tables = list(narrator_of(rumble).tables())
            restore_in_place(copy.ledger, "rumble")
            assert list(narrator_of(rumble).tables()) == tables
    assert copy.log == game.log
    assert copy.state == game.state


@pytest.mark.parametrize("scenario", ["won", "stalemate", "restarted", "hostile_crowd"])
def test_a_match_can_be_restored_after_every_move(scenario):
    assert_replays_alike(getattr(rumble_scenarios, scenario)(RumbleDriver()).game)


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(4))
def test_random_matches_with_invented_powers_can_be_restored(seed):
    player = RandomPlayer(seed, extended=seed >= 2)
    for _ in range(120):
        player.step()
    assert_replays_alike(player.game, restore_every=3)


def test_a_use_that_lasts_is_still_in_force_after_a_restore():
    driver = RumbleDriver().open("alice", "bob").equip_alice("Slow Poison")
    assert driver.energies_after(alice={"use s1 at bob": 1}) == (100, 95)
    restore_in_place(driver.game.ledger, "rumble")
    assert driver.energies_after() == (100, 90)


def test_the_keys_of_a_finished_match_are_still_stale_after_a_restore():
    driver = RumbleDriver().open("alice", "bob").start_gameplay()
    driver.close(alice={"attack bob": 100})
    restore_in_place(driver.game.ledger, "rumble")
    driver.open("alice", "bob")
    old_key = driver.secret.public_key("rumble", 1)
    driver.refuse("stale-key", "mary", "open-phase", phase=2, key=old_key)


def test_a_finished_match_is_saved_without_the_records_that_only_pages_show():
    driver = RumbleDriver().open("alice", "bob").start_gameplay()
    driver.close(alice={"attack bob": 1})
    assert "attack bob" in json.dumps(restore_in_place(driver.game.ledger, "rumble"))
    driver.close(alice={"attack bob": 100})
    assert "attack bob" not in json.dumps(restore_in_place(driver.game.ledger, "rumble"))
