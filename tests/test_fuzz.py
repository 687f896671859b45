"""Each fuzz target runs on its seeds and on mutations of them. This does not need atheris."""

import importlib
import random
from collections import Counter

import pytest

from fuzz import TARGETS

MUTANTS = 60


@pytest.mark.sampled
@pytest.mark.parametrize("name", TARGETS)
def test_a_target_finds_no_bug_near_its_seeds(name):
    target, rng = importlib.import_module(f"fuzz.{name}"), random.Random(0)
    seeds = target.seeds()
    mutants = [target.mutate(rng.choice(seeds), rng) for _ in range(MUTANTS)]
    outcomes = Counter(map(target.run, [*seeds, *mutants]))
    assert outcomes[target.DEEPEST] >= 5 and len(outcomes) > 1, outcomes
    assert target.words()
