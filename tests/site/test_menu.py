"""What the Play page is told is what the engine does."""

import json
import random
from collections import Counter
from copy import deepcopy

import pytest

from itlives.games.it_lives.glances import glance
from itlives.prospects import options
from itlives.prospects.odds import odds_of
from support.chance import random_move
from support.game import Game, proposal
from support.rumble import Bout
from support.site import Watched, menu_of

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


@pytest.mark.parametrize("occasion", ["blow", "move"])
def test_there_is_no_glance_where_a_rule_steps_into_the_fight(game, occasion):
    game.change(f"- {{add rule: gore, title: Gore, on: {occasion}, effects: [gain: {{gold: 1}}]}}")
    assert glanced(game, ATTACK) is None


@pytest.mark.sweep
def test_every_whole_case_is_judged_as_the_replay_judges_it():
    game, rng, seen = Game(), random.Random(2), set()
    for _ in range(100):
        game.send(random_move(rng, game.ledger, ["amy", "bob", "cy"]))
    Bout(game).open("amy").create("amy", "Hide")
    game.play("player: mary\ngame: lottery\nmove: open-draw\nprice: 300")
    before, twin = game.state, deepcopy(game)
    for login in ("amy", "bob", "mary"):
        for offer in menu_of(game, login).offers:
            for case in offer.cases if not offer.after else ():
                keys = {"player": login, "move": offer.form.name}
                given = {"game": offer.game, **case.keys}
                keys |= {key: value for key, value in given.items() if value}
                if keys.keys() >= set(offer.model.keys_needed()):
                    reason = twin.send(json.dumps(keys))["reason"]
                    twin = twin if reason else deepcopy(game)  # A refusal changes nothing.
                    assert reason.endswith(case.closed) if case.closed else reason is None
                    seen.add((offer.form.name, not reason))
    assert game.state == before
    assert {("tinker", True), ("tinker", False), ("attack", True), ("mark", True)} <= seen
    assert {("adopt-power", True), ("buy-tickets", True), ("buy-tickets", False)} <= seen


def test_closed_moves_say_why_and_lists_leave_out_what_will_not_do(game):
    game.decree("alice", "grant: [wheel, strong arm]")
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 9")
    offers = {offer.form.name: offer for offer in menu_of(game, "alice").offers}
    assert offers["buy"].closed == "It needs a part on the Market, and there is none that will do."
    assert "start-round" not in offers and not offers["propose"].closed
    lists = {key: [each.value for each in found] for key, found in offers["tinker"].choices.items()}
    assert lists == {"remove": ["p2", "p3"], "attach": ["p14"]}


def test_a_crowd_still_gets_the_odds_of_each_listed_target(game):
    game.join(*(f"doctor-{n}" for n in range(60)))
    offers = {offer.form.name: offer for offer in menu_of(game, "alice").offers}
    for name in ("loot", "attack", "foment"):
        listed = [case for case in offers[name].cases if case.keys or name == "loot"]
        assert listed and all(case.glance or case.odds.chances for case in listed)


def test_a_crowd_is_warned_at_every_choice():
    game = Watched()
    game.start()
    game.join("alice", *(f"doctor-{n}" for n in range(39)))
    game.decree("alice", f"set: {{torches: 9}}\ngrant: [{', '.join(25 * ['strong arm'])}]")
    shown = game.page("play/alice/")
    assert shown.count("lights your tenth torch") == 1 + 50 + 39  # Loot, Tinker and Foment.
    game.decree("alice", "set: {torches: 0}")
    assert game.page("play/alice/").count("Afterwards") == 50


def test_an_appointed_shelley_has_her_moves_before_she_has_an_account():
    game = Watched()
    game.play("player: mary\nmove: appoint\ntarget: zed")
    first = "As the Shelley Further down: Rumble · Lottery · Sourcery Start a Round"
    assert first in game.page("play/zed/")
    assert "As the Shelley" not in game.page("play/mary/")


def test_a_pending_change_to_the_shelleys_own_creature_is_not_drawn_by_todays_rules():
    game = Watched()
    game.join("mary")
    game.change("- {add attribute: charm, title: Charm, of: creature}")
    rule = "{add rule: r, title: R, on: change of rules, effects: [%s]}"
    shatter = rule % "{each: x, in: creature, do: [{break: x}]}"
    game.play(proposal(f"- retire attribute: charm\n- {shatter}"))
    assert "mary's puny arm (p2) is Broken" in game.page("play/mary/")


@pytest.mark.parametrize(
    ("key", "follows"), [("name", False), ("number", False), ("{is: name, optional: yes}", True)]
)
def test_a_newcomers_page_follows_a_change_to_joining(key, follows):
    game = Watched()
    game.change(f"- {{alter move: join, keys: {{motto: {key}}}}}")
    assert ("After you Join" in game.page("play/")) == follows


def test_an_optional_part_is_offered_from_an_optional_player(game):
    keys = "{who: {is: player, optional: yes}, bit: {is: part, from: who.creature, optional: yes}}"
    game.change(f"- {{add move: peek, keys: {keys}}}")
    (peek,) = (each for each in menu_of(game, "alice").offers if each.form.name == "peek")
    assert [each.value for each in peek.choices["bit"]] == game.body("bob")


@pytest.mark.parametrize("automatic", ["yes", "no"])
def test_a_key_that_is_needed_only_at_times_is_asked_for_then(automatic):
    game = Bout().open("alice", automatic=automatic).game
    (create,) = (each for each in menu_of(game, "alice").offers if each.form.name == "create-power")
    refused = [case.keys for case in create.cases if case.closed]
    assert not create.closed and refused == ([{"form": ""}] if automatic == "yes" else [])


def test_tickets_are_counted_as_far_as_the_purse_goes(game):
    game.play("player: mary\ngame: lottery\nmove: open-draw\nprice: 400")
    (buy,) = (each for each in menu_of(game, "alice").offers if each.form.name == "buy-tickets")
    costs = {case.keys.get("tickets"): case.closed or case.odds.cost for case in buy.cases}
    assert costs.pop("3").startswith("That costs 1,200 shillings")
    each = {"": "400 shillings", "1": "400 shillings", "2": "800 shillings"}
    assert costs == {count: [cost] for count, cost in each.items()} | {None: ["400 shillings each"]}


def test_a_cut_list_does_not_close_a_move_that_another_choice_could_pay_for(game):
    game.change("- {add move: bribe, keys: {target: player}, cost: {gold: target.gold + 1}}")
    game.join(*(f"extra{n}" for n in range(45)))
    game.decree("extra44", "set: {gold: 0}")
    (bribe,) = (each for each in menu_of(game, "alice").offers if each.form.name == "bribe")
    assert "target" in bribe.cut and bribe.closed is None
