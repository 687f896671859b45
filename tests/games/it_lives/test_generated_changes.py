"""No Change that is applied can crash or hang a later replay, or alter an earlier outcome."""

import json
import random
from collections import Counter
from functools import partial

import pytest

from itlives.cli import tables
from itlives.cli.state_tables import state_tables
from itlives.games.it_lives.verbs import EDITION_1_VERBS
from support.changes import next_move
from support.game import FOUND, Game
from support.site import GameWithPages
from support.work import calls

GAMES, PLAYERS, MOVES = 8, 3, 300
CALLS_PER_STEP = 5


def check_state(game):
    state, rulebook = json.loads(json.dumps(game.it_lives)), game.rulebook
    ids = Counter()
    for player in state["players"].values():
        holders = {"player": player, "creature": player["creature"], "game": state["attributes"]}
        for name, attribute in rulebook.attributes.items():
            assert attribute.min <= holders[attribute.of][name] <= attribute.max
        ids.update(part["id"] for part in player["spares"] + player["creature"]["parts"])
    assert set(ids.values()) <= {1}
    for listing in state["market"]:
        assert listing["id"] in [part for part, _ in game.spares(listing["seller"])]


def play_random_game(seed, tally, moves=MOVES):
    """Play a game with random Changes, and count calls and outcomes in `tally`.

    The Shelley supplies the dice, so casting a die that no Plan asked for fails the test.
    """
    rng, game, settled = random.Random(seed), GameWithPages(FOUND), []
    for _ in range(moves):
        before = game.state
        entry, counts = calls(partial(game.settle, next_move(rng, game)))
        tally.update(counts)
        # A new Nday has two occasions for each player, of at most 10,000 steps each.
        assert sum(counts.values()) <= 2 * PLAYERS * 10_000 * CALLS_PER_STEP
        assert entry["status"] == "played" or (entry["reason"] and game.state == before)
        check_state(game)
        tally[entry["move"], entry["code"]] += 1
        settled.append(entry)
    log = game.log
    assert all(log[entry["number"] - 1] == entry for entry in settled)
    assert all(game.pages().values())
    tables.print_tables(state_tables(game.ledger))


def test_a_generated_game():
    tally = Counter()
    play_random_game(0, tally, moves=100)
    assert tally["apply", None]


@pytest.mark.sweep
def test_generated_changes():
    tally = Counter()
    for seed in range(GAMES):
        play_random_game(seed, tally)

    assert [
        verb for verb, effect in EDITION_1_VERBS.items() if not tally[effect.play.__code__]
    ] == []
    assert tally["apply", None] > 100 and tally["apply", "outdated-change"]
    refusal_codes = [
        "endless",
        "too-costly",
        "empty-range",
        "dice-on-a-win",
        "bad-formula",
        "bad-value",
    ]
    assert [code for code in refusal_codes if not tally["propose", code]] == []


@pytest.mark.parametrize("seed", range(2))
def test_a_game_with_changes_replays_the_same(seed):
    rng, game = random.Random(seed), Game()
    for _ in range(150):
        game.send(next_move(rng, game))
    again = Game(found=None)
    for files in game.landed:
        again.land(files)
    assert (again.log, again.state) == (game.log, game.state)
    assert game.ledger.slab.history
