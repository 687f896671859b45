"""What the Play page is told is what the engine does."""

import random
from collections import Counter

import pytest

from itlives.games.it_lives.glances import glance
from itlives.language.refusal import Refusal
from itlives.prospects import options, trials
from itlives.prospects.menu import menu
from itlives.prospects.odds import odds_of
from support.chance import random_move
from support.game import Game

ATTACK = {"player": "alice", "move": "attack", "target": "bob"}


def glanced(game, keys):
    found = glance(game.ledger.games["it-lives"], keys)
    return found and {text: chance for text, chance in found.chances if chance}


def played_out(game, keys):
    """From every fall of the dice, with the parts of one Creature counted together."""
    odds, chances = odds_of(game.ledger, options.ticket_for(game.ledger, keys)), Counter()
    for text, chance in [*odds.chances, *((text, 1) for text in odds.certain)]:
        owner = text.partition("'s ")[0]
        chances[f"a part of {owner}'s is Broken" if text.endswith(" Broken") else text] += chance
    del chances["nothing more"]
    return chances


@pytest.mark.parametrize("seed", range(12))
def test_a_glance_at_an_attack_has_its_exact_odds(game, seed):
    rng = random.Random(seed)
    swaps = [("p1", "abnormal head"), ("p4", "metal torso"), ("p5", "wheel"), ("p6", "wheel")]
    game.fit("alice", *rng.sample(swaps, seed % 4))
    if broken := rng.sample(game.body("bob"), seed % 6):
        game.decree("bob", f"break: [{', '.join(broken)}]")
    game.new_day([(3, rng.choice([1, 3]))])
    assert glanced(game, ATTACK) == played_out(game, ATTACK)


def test_a_glance_follows_a_change_to_the_numbers(game):
    game.change("""
        - {alter rule: rolls, die: 12}
        - {alter rule: blows, strike: muscle - opponent.speed}
        - {add rule: weary, title: Weary, while: turns < 6 and attacking, bonus: {muscle: -1}}
        - {add template: fin, type: arm, rarity: 3}
        - {retire template: wheel}
    """)
    assert glanced(game, ATTACK) == played_out(game, ATTACK)
    for keys in (ATTACK | {"move": "foment"}, {"player": "alice", "move": "loot"}):
        assert glanced(game, keys).items() <= played_out(game, keys).items()
    assert sum(glanced(game, {"player": "alice", "move": "loot"}).values()) == 1


def test_there_is_no_glance_where_a_rule_steps_into_the_fight(game):
    game.change("- {add rule: gore, title: Gore, on: blow, effects: [{gain: {torches: 1}}]}")
    assert glanced(game, ATTACK) is None


def test_every_case_is_judged_as_the_replay_would_judge_it():
    game, rng, seen = Game(), random.Random(2), Counter()
    for turn in range(150):
        game.send(random_move(rng, game.ledger, ["amy", "bob", "cy"]))
        if turn % 50 != 49:
            continue
        before = game.state
        for login in ("amy", "mary"):
            for offer in menu(game.ledger, login):
                for case in offer.cases:
                    if offer.model.keys_needed()[2:] != tuple(filter(case.keys.get, case.keys)):
                        continue
                    keys = {"player": login, "move": offer.form.name}
                    keys |= {key: value for key, value in case.keys.items() if value}
                    assert refusal_of(game, keys) == case.closed
                    seen[offer.form.name, case.closed is None] += 1
        assert game.state == before
    assert {("tinker", True), ("tinker", False), ("attack", True), ("mark", True)} <= set(seen)


def refusal_of(game, keys):
    try:
        trials.plan(game.ledger, options.ticket_for(game.ledger, keys))
    except Refusal as refusal:
        return refusal.reason
    return None


def test_closed_moves_say_why_and_lists_leave_out_what_will_not_do(game):
    game.decree("alice", "grant: [wheel, strong arm]")
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 9")
    offers = {offer.form.name: offer for offer in menu(game.ledger, "alice")}
    assert offers["buy"].closed == "It needs a part on the Market, and none will do."
    assert "start-round" not in offers and not offers["propose"].closed
    lists = {key: [each.value for each in found] for key, found in offers["tinker"].choices.items()}
    assert lists == {"remove": ["p2", "p3"], "attach": ["p14"]}


def test_a_crowd_still_gets_the_odds_of_each_target(game):
    game.join(*(f"doctor-{n}" for n in range(60)))
    offers = {offer.form.name: offer for offer in menu(game.ledger, "alice")}
    for name in ("loot", "attack", "foment"):
        assert all(case.glance or case.odds.chances for case in offers[name].cases)
    assert len(offers["attack"].cases) == 61
