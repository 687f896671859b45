"""The odds that It Lives! calculates by arithmetic equal those from playing every dice outcome."""

import random
from collections import Counter

import pytest

from itlives.games.it_lives.preview.quick_odds import quick_odds
from itlives.preview import legal_moves
from itlives.preview.odds import calculate_odds

ATTACK = {"player": "alice", "move": "attack", "target": "bob"}


def by_arithmetic(game, keys):
    odds = quick_odds(game.ledger.games["it-lives"], keys)
    return odds and {text: chance for text, chance in odds.chances if chance}


def by_playing(game, keys):
    """Play every dice outcome, and add up the chances for the parts of each Creature."""
    odds = calculate_odds(game.ledger, legal_moves.make_queued_move(game.ledger, keys))
    chances = Counter()
    for text, chance in [*odds.chances, *((text, 1) for text in odds.certain)]:
        owner = text.partition("'s ")[0]
        chances[f"a part of {owner}'s is Broken" if text.endswith(" Broken") else text] += chance
    del chances["nothing more"]
    return chances


@pytest.mark.parametrize("seed", range(12))
def test_the_quick_odds_of_an_attack_are_exact(game, seed):
    rng = random.Random(seed)
    swaps = [("p1", "abnormal head"), ("p4", "metal torso"), ("p5", "wheel"), ("p6", "wheel")]
    game.fit("alice", *rng.sample(swaps, seed % 4))
    if broken := rng.sample(game.body("bob"), seed % 6):
        game.decree("bob", f"break: [{', '.join(broken)}]")
    game.new_day([(3, rng.choice([1, 3]))])
    assert by_arithmetic(game, ATTACK) == by_playing(game, ATTACK)


def test_quick_odds_follow_a_change_to_the_numbers(game):
    game.change("""
        - {alter rule: rolls, die: 12}
        - {alter rule: blows, strike: muscle - opponent.speed}
        - {add rule: weary, title: Weary, while: turns < 6 and attacking, bonus: {muscle: -1}}
        - {add template: fin, type: arm, rarity: 3}
        - {retire template: wheel}
    """)
    assert by_arithmetic(game, ATTACK) == by_playing(game, ATTACK)
    for keys in (ATTACK | {"move": "foment"}, {"player": "alice", "move": "loot"}):
        assert by_arithmetic(game, keys).items() <= by_playing(game, keys).items()
    assert sum(by_arithmetic(game, {"player": "alice", "move": "loot"}).values()) == 1


@pytest.mark.parametrize("occasion", ["blow", "move"])
def test_there_are_no_quick_odds_if_a_rule_can_trigger_during_the_fight(game, occasion):
    game.change(f"- {{add rule: gore, title: Gore, on: {occasion}, effects: [gain: {{gold: 1}}]}}")
    assert by_arithmetic(game, ATTACK) is None
