"""Random rulebooks of edition 2 keep the promises that `fuzz.checked_ledger` checks."""

import random
from collections import Counter

import pytest

from fuzz import rulebooks, secret_games
from fuzz.changes import slots
from fuzz.checked_ledger import CheckedLedger
from fuzz.random_articles import KINDS, RandomArticles
from fuzz.random_legislation import random_moves


def test_a_generated_game():
    game, rng = CheckedLedger(edition=2), random.Random(1)
    for _ in range(60):
        for move in random_moves(rng, game.ledger, "toy"):
            game.send(move)
        if any(entry.game == "toy" and entry.status == "played" for entry in game.ledger.entries):
            return
    pytest.fail("No Move of the generated game was played.")


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(2 * len(rulebooks.FOCUSES)))
def test_long_games_of_every_kind(seed):
    assert rulebooks.run(rulebooks.from_seed(seed)) == rulebooks.DEEPEST


@pytest.mark.sweep
def test_the_generator_uses_every_verb():
    game, keys = CheckedLedger(edition=2).ledger.games["it-lives"], Counter()
    verbs = game.state.rulebook.language.keys() - {"note", "show"}  # Those need secrets.
    for seed in range(60):  # Some verbs come up only once in ten seeds.
        edits = RandomArticles(random.Random(seed), game).write(KINDS * 3)
        keys.update(key for _, key in slots(edits))
        if all(keys[verb] for verb in verbs):
            break
    assert [verb for verb in verbs if not keys[verb]] == []


@pytest.mark.sweep
def test_an_honest_scribe_passes_the_check_under_random_rules():
    assert {"most-tricks", "void"} <= set(map(secret_games.run, range(8)))
