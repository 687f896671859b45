"""The parts of the vocabulary that no recipe and no standard Move shows."""

import pytest

from itlives.games.it_lives.book import wording
from itlives.games.it_lives.book.articles import FIXED
from itlives.games.it_lives.book.checking import check
from itlives.site import listing
from support.game import FOUND, STORMY, Game, proposal
from support.manual import RECIPES

X = "player: alice\nmove: x"
ATTACK = "player: alice\nmove: attack\ntarget: bob"
THEIRS = "{target: player, it: {is: part, from: target.%s}}"


def having(game, effects, keys="{}"):
    game.change(f"- add move: x\n  keys: {keys}\n  effects: {effects}")
    return game


def gold(game, login="alice"):
    return game.player(login)["gold"]


def test_the_standard_rulebook_passes_the_checks_of_a_change(lobby):
    assert check(lobby.rulebook) is None


def test_each_articles_yaml_is_an_edit_that_leaves_it_as_it_is(game):
    for edits in RECIPES.values():
        game.change(edits)
    for label in set(game.rulebook.labels()) - set(FIXED):
        before = wording.article(game.rulebook, label)
        game.change(listing.of_article(before))
        assert wording.article(game.rulebook, label).terms == before.terms


def test_an_edit_merges_keys_replaces_lists_and_takes_away_none(game):
    game.change("""
        - Alter_Move: Loot the Graveyard
          Cost: {Gold: 5}
          effects: [gain: {heirlooms: 1}]
        - {alter move: intimidate, cost: {turns: none}, requires: none}
        - {alter template: wheel, special: none}
    """)
    game.play("player: alice\nmove: loot")
    game.kill("alice")
    game.play("player: alice\nmove: intimidate")
    alice = game.player("alice")
    assert (alice["gold"], alice["turns"], alice["heirlooms"], alice["spares"]) == (95, 5, 2, [])
    game.fit("bob", ("p11", "wheel"), ("p12", "wheel"))
    assert game.figures("bob")[3] == 5


def test_any_list_can_grow_and_a_short_key_merges(game):
    game.change("""
        - {alter rule: bodyparts, more types: "tail, wing"}
        - {add template: bat's wing, type: wing}
        - {alter rule: creatures, more body: bat's wing}
        - {alter move: foment, keys: {target: {optional: yes}}}
        - {alter move: wire, cost: {gold:7}}
    """)
    game.join("carol")
    assert len(game.body("carol")) == 7
    assert "against nothing" in game.play("player: alice\nmove: foment")["sentence"]
    game.play("player: alice\nmove: wire")
    assert gold(game) == 93


def test_an_article_that_is_written_afresh_keeps_its_place(game):
    order = list(game.rulebook.rules)
    game.change("- retire rule: turns\n- {add rule: turns, bonus: {speed: 1}}")
    assert (list(game.rulebook.rules), game.figures("alice")[2]) == (order, 10)


def test_an_attribute_with_no_default_starts_as_near_0_as_it_can(game):
    game.change("- {add attribute: rank, min: 1}\n- {add attribute: debt, min: -9, max: -2}")
    assert (game.player("alice")["rank"], game.player("alice")["debt"]) == (1, -2)
    game.decree("alice", "set: {debt: -5}")
    assert game.player("alice")["debt"] == -5


def test_a_creatures_floor_holds_the_sum_and_not_each_part(game):
    game.change("- {alter attribute: speed, min: 2}")
    game.kill("bob")
    assert (game.figures("alice")[2], game.figures("bob")[2]) == (9, 2)


def test_adding_to_a_list_keeps_its_default_and_doubles_nothing(game):
    game.change("""
        - {add weather: hail, effects: {lose: {gold: 7}}}
        - {alter weather: hail, more on: join}
        - {alter rule: attacks, more spoils: gold}
    """)
    game.new_day([(4, 4)])
    game.kill("bob")
    game.play(ATTACK)
    assert gold(game) == 2 * 93


def test_a_choice_compares_with_the_weather_and_blanks_keep_the_rulebooks_spelling(game):
    game.change("""
        - {alter weather: sunny, title: Fair}
        - add move: x
          told: foretold {weather} by a {it.template}
          keys: {guess: {is: choice, among: [sunny, rainy]}, it: {is: part, from: creature}}
          requires: guess == weather
    """)
    game.refuse(X + "\nguess: rainy\nit: p2", "unmet")
    entry = game.play(X + "\nguess: sunny\nit: p2")
    assert entry["sentence"] == "alice foretold Fair by a puny arm."


def test_many_attributes_of_the_games_are_not_told_as_players(game):
    game.change("".join(f"- {{add attribute: {name}, of: game}}\n" for name in "abcde"))
    entry = having(game, "{gain: {a: 1, b: 1, c: 1, d: 1, e: 1}}").play(X)
    assert entry["sentence"].endswith("A, B, C, D and E rose to 1.")


def test_an_attribute_of_the_games_is_decreed_held_won_by_and_reset(game):
    game.change("- {add attribute: doom, of: game, default: 2, max: 9}")
    entry = game.play("player: mary\nmove: decree\nreason: x\ngain: {doom: 50}")
    assert entry["sentence"].endswith("Doom rose to 9.")
    game.change("- {alter attribute: doom, max: 5}")
    assert game.table["attributes"] == {"doom": 5} and "doom" not in game.player("alice")
    game.play("player: mary\nmove: end-round")
    assert game.table["attributes"] == {"doom": 2}
    game.join("alice")
    game.start("doom == 2")
    assert game.table["rounds"][-1]["winners"] == ["alice"]


def test_what_happens_once_comes_first_and_is_told_as_fates(game):
    game.change("""
        - {add rule: interest, on: new-day, effects: {gain: {gold: gold / 10}}}
        - add rule: windfall
          on: new-day
          once: yes
          effects: {pick: heir, in: players, do: {gain: {heir.gold: 100}}}
    """)
    entry = game.play("player: mary\nmove: new-day", [(2, 2)])
    assert "Fate drew bob by lot; bob gained 100 Gold" in entry["sentence"]
    assert (gold(game), gold(game, "bob"), entry["dice"][0]["purpose"]) == (110, 220, "the heir")


def test_a_weather_that_passes_still_acts_on_every_player_and_keeps_its_spelling(game):
    game.change("- {add weather: Witch's Moon, effects: [gain: {gold: 1}, weather: sunny]}")
    assert "the Weather was Witch's Moon" in game.new_day([(4, 4)])["sentence"]
    assert (gold(game), gold(game, "bob"), game.table["weather"]) == (101, 101, "sunny")


def test_a_rule_sees_a_moves_target_and_a_word_in_quotes_may_be_any_name(game):
    game.change("""
        - add weather: dead
        - {add rule: gloom, while: weather == "dead", bonus: {speed: 1}}
        - {add rule: pity, on: move, effects: {gain: {target.gold: 5}}}
    """)
    game.new_day([(4, 4)])
    assert game.figures("alice")[2] == 10
    game.play("player: alice\nmove: intimidate")
    game.play(ATTACK)
    assert (gold(game), gold(game, "bob")) == (100, 105)


def test_a_narrower_range_stops_players_at_its_edge_and_a_cost_heeds_the_floor(game):
    entry = game.change("""
        - {alter attribute: turns, max: 4, default: 4}
        - {alter attribute: gold, min: -150}
    """)
    assert entry["sentence"].endswith("alice and bob lost 2 Turns.")
    game.play("player: alice\nmove: wire")
    assert gold(game) == -100
    assert "below -150" in game.refuse("player: alice\nmove: wire", "cannot-pay")["reason"]


def test_a_lower_threshold_takes_a_lab_at_once(game):
    game.decree("bob", "set: {torches: 8}")
    game.change(
        "- {alter rule: lit torches, effects: {if: torches >= 8, then: {destroy-lab: player}}}"
    )
    assert list(game.table["players"]) == ["alice"]


def test_a_creatures_new_attribute_is_the_sum_of_its_parts_and_stops_nobody_unless_vital(game):
    game.change("- {add attribute: charm, of: creature, max: 20}")
    assert (game.player("alice")["creature"]["charm"], game.status("alice")) == (0, "alive")
    game.change("- {alter attribute: charm, vital: yes}")
    assert game.status("alice") == "incapacitated"
    game.change("""
        - {alter attribute: charm, default: 1}
        - {alter template: wooden leg, figures: {charm: 3}}
    """)
    assert game.player("alice")["creature"]["charm"] == 10


def test_history_keeps_the_words_of_its_day(game):
    game.change("- {add attribute: luck, title: Charms, one: Charm}")
    game.decree("alice", "gain: {luck: 1, gold: 2}")
    game.play("player: mary\nmove: end-round\nwinners: alice")
    earlier = game.log
    game.change("""
        - retire attribute: luck
        - {alter attribute: gold, title: Florins}
        - {alter rule: winning, winners-title: Baron}
    """)
    assert game.log[: len(earlier)] == earlier
    assert earlier[-2]["sentence"].endswith("alice gained 1 Charm and 2 Gold.")
    game.start()
    game.join("bob")
    assert "luck" not in game.player("bob")
    game.play("player: mary\nmove: end-round\nwinners: bob")
    titles = {login: account["titles"] for login, account in game.state["accounts"].items()}
    assert (titles["alice"], titles["bob"]) == ([], ["Baron"])


def test_a_retired_weather_lasts_its_day_and_is_not_drawn_again(game):
    game.change("- retire weather: sunny")
    assert game.table["weather"] == "sunny"
    game.new_day([(2, 2)])
    game.play("player: mary\nmove: end-round")
    assert game.table["weather"] == "rainy"


def test_the_built_in_rules_follow_their_keys(game):
    game.change("""
        - {alter rule: bodyparts, types: [head, arm, torso, leg, tail]}
        - {add template: forked tail, type: tail, figures: {speed: 1}}
        - {alter rule: creatures, body: [abnormal head, Forked Tail]}
        - {alter rule: rolls, die: 6}
        - {alter rule: gaining-bodyparts, rarest: 12}
        - {alter rule: attacks, spoils: turns}
        - {alter rule: initiative, scores: 0 - speed}
    """)
    game.join("carol")
    assert game.figures("carol") == (2, 7, 1, 1)
    assert game.play("player: alice\nmove: loot")["dice"][0]["sides"] == 12
    entry = game.play("player: alice\nmove: attack\ntarget: carol", [(6, range(7))])
    assert "carol's Creature won initiative" in entry["sentence"]
    game.kill("bob")
    game.decree("alice", f"mend: [{', '.join(game.broken('alice'))}]")
    game.play(ATTACK)
    assert (game.player("alice")["turns"], gold(game)) == (9, 100)


def test_joining_and_naming_are_moves_like_any_other(game):
    game.change("""
        - {alter move: join, cost: {gold: 20}, requires: rivals < 3, more effects: {grant: wheel}}
        - {alter move: name-creature, cost: {points: 1}}
    """)
    game.join("carol")
    assert (gold(game, "carol"), game.spares("carol")) == (80, [("p19", "wheel")])
    game.refuse("player: dave\nmove: join", "unmet")
    game.play("player: carol\nmove: name-creature\nname: Agnes")
    assert game.points("carol") == 8


def test_a_part_of_anothers_can_be_taken_broken_copied_and_destroyed(game):
    game.decree("bob", "grant: [wheel, wheel]")
    game.play("player: bob\nmove: sell\npart: p13\nprice: 9")
    having(game, "{give: it, to: player}", THEIRS % "spares")
    assert (
        "among bob's spares" in game.refuse(X + "\ntarget: bob\nit: p7", "no-such-part")["reason"]
    )
    entry = game.play(X + "\ntarget: bob\nit: wheel")
    assert entry["sentence"].endswith('Move "X" on bob and received the wheel (p13) from bob.')
    assert (game.spares("alice"), game.table["market"]) == ([("p13", "wheel")], [])

    game.change("- {alter move: x, effects: [destroy: it, {give: it, to: player}, copy: it]}")
    game.play(X + "\ntarget: bob\nit: wheel")
    assert (game.spares("alice")[1:], game.spares("bob")) == ([("p15", "wheel")], [])

    game.change(f"- {{alter move: x, keys: {THEIRS % 'creature'}, effects: {{break: it}}}}")
    game.play(X + "\ntarget: bob\nit: puny arm")
    assert game.broken("bob") == ["p8"]


def test_a_key_that_is_left_out_waives_its_requirements_and_its_effects(game):
    game.change("""
        - add move: x
          quiet: yes
          keys: {friend: {is: player, optional: yes}}
          requires: friend.gold < 100
          effects: {gain: {friend.gold: 1}}
    """)
    assert game.play(X)["sentence"] == 'alice sent "x", and nothing came of it.'
    game.refuse(X + "\nfriend: bob", "unmet")


def test_a_lone_blow_a_renaming_and_the_weather(game):
    effects = "[blow: target, {rename: target, to: name}, weather: stormy]"
    entry = having(game, effects, "{target: player, name: name}").play(
        X + "\ntarget: bob\nname: Oaf"
    )
    assert [event["player"] for event in entry["events"] if event["kind"] == "blow"] == ["alice"]
    assert entry["sentence"].endswith('alice named bob\'s Creature "Oaf"; the Weather was stormy.')
    assert (game.player("bob")["creature"]["name"], game.table["weather"]) == ("Oaf", "stormy")


def test_a_lab_is_sacked_once_and_nobody_attacks_themselves(game):
    game.kill("bob")
    having(game, "[attack: player, attack: target, attack: target]", "{target: player}")
    game.play(X + "\ntarget: bob")
    assert (gold(game), game.player("alice")["sacked"]) == (200, 1)


def test_each_takes_the_first_hundred_parts_and_a_named_number_has_a_ceiling(game):
    game.decree("alice", "grant: wheel")
    squares = ", ".join(f"n{n + 1}: n{n} * n{n}" for n in range(60))
    doubling = "{each: it, in: spares, do: {copy: it}}"
    having(game, f"[{doubling}, let: {{n0: 9, {squares}}}, set: {{turns: n60}}]")
    for _ in range(9):
        game.play(X)
    assert (len(game.spares("alice")), game.player("alice")["turns"]) == (328, 20)
    game.change("- {alter move: x, effects: {pick: it, in: spares, do: {destroy: it}}}")
    assert game.play(X)["dice"][0]["sides"] == 100
    game.play(X + "\nonly-if: holding(wheel) == 327")


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ('has("puny arm") * 10 + wearing("puny arm")', 21),
        ("spares * 100 + holding(wheel) * 10 + broken", 321),
        ("highest(speed) * 100 + lowest(muscle)", 906),
        ("total(gold) + target.speed", 209),
        ("it.rarity * 100 + it.speed + it.owner.heirlooms", 411),
        ("it.price + 1", 0),
    ],
)
def test_names(game, formula, value):
    game.decree("alice", "grant: [wheel, wheel, left leg]\nbreak: p2")
    keys = "{target: player, it: {is: part, from: spares}}"
    having(game, f"{{set: {{shillings: '{formula}'}}}}", keys).play(X + "\ntarget: bob\nit: wheel")
    shillings = game.state["accounts"]["alice"]["shillings"]
    assert shillings == value


def test_a_bonus_can_rest_on_the_player_and_on_who_attacks(game):
    game.change("""
        - {add rule: panic, bonus: {dreadfulness: torches / 2}}
        - {add rule: charge, while: attacking, bonus: {speed: 1}}
    """)
    game.decree("alice", "set: {torches: 5}")
    assert (game.figures("alice")[1:3], game.figures("bob")[1:3]) == ((9, 9), (7, 9))
    entry = game.play("player: bob\nmove: attack\ntarget: alice")
    assert "bob's Creature won initiative" in entry["sentence"] and len(entry["dice"]) <= 6


def test_a_weather_can_permit_a_move(game):
    game.change("- add move: x\n- {alter weather: stormy, permits: x}")
    game.refuse(X, "not-permitted")
    game.new_day(STORMY)
    game.play(X)
    for marked in ("weather stormy", "rule weather"):
        game.mark(marked)
        assert '"unmark"' in game.refuse(X, "not-permitted")["reason"]
        game.mark(marked, "unmark")


def test_a_marked_rule_restricts_no_move(game):
    game.change("- {add rule: curfew, while: gold > 500, permits: loot}")
    assert "part" not in game.refuse("player: alice\nmove: loot", "not-permitted")["reason"]
    game.mark("curfew")
    game.play("player: alice\nmove: loot")


@pytest.mark.parametrize(
    ("edit", "shown"),
    [
        ("alter move: x, keys: {it: {where: it.broken}}, requires: none", "Needs"),
        ("alter move: x, keys: {n: {is: name}}", "Kinds of key"),
    ],
)
def test_the_before_and_after_shows_a_difference_that_is_easy_to_miss(game, edit, shown):
    keys = "{it: {is: part, from: creature}, n: {is: number, text: anything}}"
    game.change(f"- {{add move: x, keys: {keys}, requires: it.broken}}")
    game.play(proposal(f"- {{{edit}}}"))
    (revision,) = game.ledger.slab["c2"].revisions
    assert [difference.heading for difference in revision.differences] == [shown]


OCCASIONS = {
    "join": ["player: dave\nmove: join"],
    "start-round": [
        "player: mary\nmove: end-round",
        "player: alice\nmove: join",
        "player: mary\nmove: start-round\nwin: dead",
    ],
    "weather": ["player: mary\nmove: new-day"],
    "move": ["player: alice\nmove: intimidate"],
    "discard": ["player: alice\nmove: tinker\nremove: p5\nattach: wheel"],
    "sack": [ATTACK],
    "lose": [ATTACK],
    "change of rules": ["player: mary\nmove: mark\nrule: wire"],
    "change of turns": ["player: alice\nmove: intimidate"],
    "change of gold": ["player: mary\nmove: decree\nreason: x\ntarget: alice\ngain: {gold: 1}"],
}


@pytest.mark.parametrize("occasion", OCCASIONS)
def test_a_move_waits_for_the_dice_of_a_rule_that_it_sets_off(occasion):
    game = Game(FOUND)
    game.start()
    game.join("alice", "bob")
    game.decree("alice", "grant: wheel")
    game.kill("bob")
    game.play(proposal(f"- {{add rule: x, on: {occasion}, effects: {{cast: 7, as: n}}}}"))
    *first, last = ["player: mary\nmove: apply\nchange: c1", *OCCASIONS[occasion]]
    for text in first:
        game.settle(text)
    assert game.send(last)["code"] == "needs-dice"
    game.roll()
    assert 7 in [die["sides"] for die in game.log[-2]["dice"]]


def test_a_move_that_waits_behind_an_apply_plays_by_the_new_rules():
    game = Game(FOUND)
    game.start()
    game.join("alice")
    game.send("player: alice\nmove: loot")
    game.send(proposal("- {add move: x, effects: {gain: {gold: 7}}}"))
    game.send("player: mary\nmove: apply\nchange: c1")
    assert game.send(X)["code"] == "queued"
    game.roll()
    assert gold(game) == 107
