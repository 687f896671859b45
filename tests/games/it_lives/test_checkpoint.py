"""A game that is saved and restored plays on exactly as the original does."""

import json
import random

import pytest

from support.changes import next_move
from support.game import OPEN, OPEN_2, Game, upgrade
from support.restoring import restore_in_place


def as_json(game):
    return json.loads(json.dumps(game.ledger.games["it-lives"].save()))


def save_and_restore(game):
    """Replace It Lives! in the game's ledger by one restored from JSON. Return what was saved."""
    saved = restore_in_place(game.ledger, "it-lives")
    assert as_json(game) == saved
    return saved


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(4))
def test_a_restored_game_plays_on_through_changes_and_an_upgrade(seed):
    rng = random.Random(seed)
    found = OPEN if seed % 2 else OPEN_2
    original, restored = Game(found), Game(found)
    for number in range(200):
        move = upgrade() if number == 100 else next_move(rng, original)
        if rng.random() < 0.1 or number in (100, 101):
            save_and_restore(restored)
        assert restored.send_all(move) == original.send_all(move)
    assert original.ledger.edition.number == 2 and original.ledger.slab.history
    assert restored.state == original.state
    assert save_and_restore(restored) == as_json(original)


def test_only_the_articles_that_differ_from_the_edition_are_saved(game):
    assert "Loot the Graveyard" not in json.dumps(save_and_restore(game))
    game.change("- {add move: pray, told: knelt in the crypt}")
    saved = json.dumps(save_and_restore(game))
    assert "knelt in the crypt" in saved and "Loot the Graveyard" not in saved


def test_a_restored_listing_is_still_the_sellers_spare(game):
    game.decree("alice", "grant: wheel")
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 5")
    save_and_restore(game)
    game.play("player: bob\nmove: buy\npart: wheel\nprice: 5")
    assert (game.spares("alice"), game.spares("bob")) == ([], [("p13", "wheel")])


def test_a_restored_game_knows_who_played_the_last_round(game):
    game.play("player: mary\nmove: end-round")
    save_and_restore(game)
    assert "starts afresh" in game.refuse("player: bob\nmove: loot", "not-in-game")["reason"]


def test_a_restored_game_knows_how_long_a_creature_has_been_dead():
    game = Game(OPEN_2)
    game.start()
    game.join("alice", "bob")
    game.kill("bob")
    game.new_day()
    save_and_restore(game)
    game.refuse("player: bob\nmove: leave", "spoils-at-stake")
    game.new_day()
    save_and_restore(game)
    game.play("player: bob\nmove: leave")
    save_and_restore(game)
    game.join("bob")
    assert game.status("bob") == "dead"
