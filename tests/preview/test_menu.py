"""The Play page's menu agrees with what the engine does."""

import json
import random
from copy import deepcopy

import pytest

from support.game import Game, proposal
from support.random_moves import random_move
from support.rumble import RumbleDriver
from support.site import GameWithPages, menu_of


def alices_offers(game):
    return {offer.move_type.name: offer for offer in menu_of(game, "alice").offers}


@pytest.mark.sweep
def test_every_complete_case_is_judged_as_the_replay_judges_it():
    game, rng, seen = Game(), random.Random(2), set()
    for _ in range(100):
        game.send(random_move(rng, game.ledger, ["amy", "bob", "cy"]))
    RumbleDriver(game).open("amy").create("amy", "Hide")
    game.play("player: mary\ngame: lottery\nmove: open-draw\nprice: 300")
    before, copy = game.state, deepcopy(game)
    for login in ("amy", "bob", "mary"):
        for offer in menu_of(game, login).offers:
            for case in offer.cases if not offer.after else ():
                keys = {"player": login, "move": offer.move_type.name}
                given = {"game": offer.game, **case.keys}
                keys |= {key: value for key, value in given.items() if value}
                if keys.keys() >= set(offer.model.required_keys()):
                    reason = copy.send(json.dumps(keys))["reason"]
                    copy = copy if reason else deepcopy(game)  # A refusal changes nothing.
                    assert reason.endswith(case.closed) if case.closed else reason is None
                    seen.add((offer.move_type.name, not reason))
    assert game.state == before
    assert {("tinker", True), ("tinker", False), ("attack", True), ("mark", True)} <= seen
    assert {("adopt-power", True), ("buy-tickets", True), ("buy-tickets", False)} <= seen


def test_closed_moves_say_why_and_lists_leave_out_refused_choices(game):
    game.decree("alice", "grant: [wheel, strong arm]")
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 9")
    offers = alices_offers(game)
    assert offers["buy"].closed == "It needs a part on the Market, and there is none that will do."
    assert "start-round" not in offers and not offers["propose"].closed
    choices = offers["tinker"].choices
    lists = {key: [choice.value for choice in choices[key]] for key in choices}
    assert lists == {"remove": ["p2", "p3"], "attach": ["p14"]}


def test_a_large_game_still_has_odds_for_each_listed_target(game):
    game.join(*(f"doctor-{n}" for n in range(60)))
    offers = alices_offers(game)
    for name in ("loot", "attack", "foment"):
        listed = [case for case in offers[name].cases if case.keys or name == "loot"]
        assert listed and all(case.quick_odds or case.odds.chances for case in listed)


def test_a_large_game_still_has_warnings_for_every_choice():
    game = GameWithPages()
    game.start()
    game.join("alice", *(f"doctor-{n}" for n in range(39)))
    game.decree("alice", f"set: {{torches: 9}}\ngrant: [{', '.join(25 * ['strong arm'])}]")
    shown = game.page("play/alice/")
    assert shown.count("lights your tenth torch") == 1 + 50 + 39  # Loot, Tinker and Foment.
    game.decree("alice", "set: {torches: 0}")
    assert game.page("play/alice/").count("Afterwards") == 50


def test_an_appointed_shelley_has_her_moves_before_she_has_an_account():
    game = GameWithPages()
    game.play("player: mary\nmove: appoint\ntarget: zed")
    first = "As the Shelley Further down: Rumble · Lottery · Sourcery Start a Round"
    assert first in game.page("play/zed/")
    assert "As the Shelley" not in game.page("play/mary/")


def test_a_pending_change_to_the_shelleys_own_creature_is_not_drawn_by_todays_rules():
    game = GameWithPages()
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
    game = GameWithPages()
    game.change(f"- {{alter move: join, keys: {{motto: {key}}}}}")
    assert ("After you Join" in game.page("play/")) == follows


def test_an_optional_part_is_offered_from_an_optional_player(game):
    keys = "{who: {is: player, optional: yes}, bit: {is: part, from: who.creature, optional: yes}}"
    game.change(f"- {{add move: peek, keys: {keys}}}")
    peek = alices_offers(game)["peek"]
    assert [choice.value for choice in peek.choices["bit"]] == game.body("bob")


@pytest.mark.parametrize("automatic", ["yes", "no"])
def test_an_optional_key_is_asked_for_when_it_is_needed(automatic):
    game = RumbleDriver().open("alice", automatic=automatic).game
    create = alices_offers(game)["create-power"]
    refused = [case.keys for case in create.cases if case.closed]
    assert not create.closed and refused == ([{"form": ""}] if automatic == "yes" else [])


def test_each_number_of_tickets_is_priced_until_the_player_cannot_pay(game):
    game.play("player: mary\ngame: lottery\nmove: open-draw\nprice: 400")
    buy = alices_offers(game)["buy-tickets"]
    costs = {case.keys.get("tickets"): case.closed or case.odds.cost for case in buy.cases}
    assert costs.pop("3").startswith("This Move costs 1,200 shillings")
    prices = {"": "400 shillings", "1": "400 shillings", "2": "800 shillings"}
    assert costs == {count: [cost] for count, cost in prices.items()} | {
        None: ["400 shillings each"]
    }


def test_a_move_stays_open_if_an_unlisted_choice_could_be_paid_for(game):
    game.change("- {add move: bribe, keys: {target: player}, cost: {gold: target.gold + 1}}")
    game.join(*(f"extra{n}" for n in range(45)))
    game.decree("extra44", "set: {gold: 0}")
    bribe = alices_offers(game)["bribe"]
    assert "target" in bribe.truncated_keys and bribe.closed is None
