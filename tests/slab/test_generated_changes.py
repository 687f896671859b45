"""No Change that is applied can crash or hang a later replay, or alter an earlier outcome."""

import json
import random
from collections import Counter

import pytest

from itlives.games.it_lives.sight import Sight
from itlives.games.it_lives.verbs import VERBS
from itlives.language import limits
from itlives.views import tables, terminal
from support.changes import next_move
from support.game import FOUND, Game
from support.site import Watched

GAMES, PLAYERS, MOVES = 16, 3, 300


def check_the_table(game):
    table, rulebook = json.loads(json.dumps(game.table)), game.rulebook
    ids = Counter()
    for player in table["players"].values():
        holders = {"player": player, "creature": player["creature"], "game": table["attributes"]}
        for name, attribute in rulebook.attributes.items():
            assert attribute.min <= holders[attribute.of][name] <= attribute.max
        ids.update(part["id"] for part in player["spares"] + player["creature"]["parts"])
    assert set(ids.values()) <= {1}
    for listing in table["market"]:
        assert listing["id"] in [part for part, _ in game.spares(listing["seller"])]


def play_one(seed, tally, moves=MOVES):
    """The Shelley's dice, so a die that no Plan foresaw has no source and fails the test."""
    rng, game, settled = random.Random(seed), Watched(FOUND), []
    for _ in range(moves):
        before, work = game.state, tally["work"]
        entry = game.settle(next_move(rng, game))
        # Work is counted, not timed. A new Nday has two occasions for each player.
        assert tally["work"] - work <= 2 * PLAYERS * limits.STEPS
        assert entry["status"] == "played" or (entry["reason"] and game.state == before)
        check_the_table(game)
        tally[entry["move"], entry["code"]] += 1
        settled.append(entry)
    log = game.log
    assert all(log[entry["number"] - 1] == entry for entry in settled)
    assert all(game.pages().values())
    tables.print_grids(terminal.state_grids(game.ledger))


def counting(tally, key, method):
    def counted(*arguments):
        tally.update([key, "work"])
        return method(*arguments)

    return counted


def test_generated_changes(monkeypatch):
    tally = Counter()
    monkeypatch.setattr(Sight, "look", counting(tally, "look", Sight.look))
    for verb, effect in VERBS.items():
        monkeypatch.setattr(effect, "play", counting(tally, verb, effect.play))
    for seed in range(GAMES):
        play_one(seed, tally)

    assert [verb for verb in VERBS if not tally[verb]] == []
    assert tally["apply", None] > 200 and tally["apply", "outdated-change"]
    faults = ["endless", "too-costly", "empty-range", "dice-on-a-win", "bad-formula", "bad-value"]
    assert [code for code in faults if not tally["propose", code]] == []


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
