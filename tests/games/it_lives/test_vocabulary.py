"""The keys, verbs and names that no recipe in the manual and no standard Move uses."""

import pytest

from support.added_move import X, add_move_x, gold

TARGETS_PART_KEYS = "{target: player, it: {is: part, from: target.%s}}"


def test_a_choice_compares_with_the_weather_and_placeholders_keep_the_rulebooks_spelling(game):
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


def test_another_players_part_can_be_taken_broken_copied_and_destroyed(game):
    game.decree("bob", "grant: [wheel, wheel]")
    game.play("player: bob\nmove: sell\npart: p13\nprice: 9")
    add_move_x(game, "{give: it, to: player}", TARGETS_PART_KEYS % "spares")
    assert (
        "among bob's spares" in game.refuse(X + "\ntarget: bob\nit: p7", "no-such-part")["reason"]
    )
    entry = game.play(X + "\ntarget: bob\nit: wheel")
    assert entry["sentence"].endswith('Move "X" on bob and received the wheel (p13) from bob.')
    assert (game.spares("alice"), game.it_lives["market"]) == ([("p13", "wheel")], [])

    game.change("- {alter move: x, effects: [destroy: it, {give: it, to: player}, copy: it]}")
    game.play(X + "\ntarget: bob\nit: wheel")
    assert (game.spares("alice")[1:], game.spares("bob")) == ([("p15", "wheel")], [])

    game.change(
        f"- {{alter move: x, keys: {TARGETS_PART_KEYS % 'creature'}, effects: {{break: it}}}}"
    )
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


def test_the_verbs_blow_rename_and_weather(game):
    effects = "[blow: target, {rename: target, to: name}, weather: stormy]"
    entry = add_move_x(game, effects, "{target: player, name: name}").play(
        X + "\ntarget: bob\nname: Oaf"
    )
    assert [event["player"] for event in entry["events"] if event["kind"] == "blow-struck"] == [
        "alice"
    ]
    assert entry["sentence"].endswith('alice named bob\'s Creature "Oaf"; the Weather was stormy.')
    assert (game.player("bob")["creature"]["name"], game.it_lives["weather"]) == ("Oaf", "stormy")


def test_a_lab_is_sacked_once_and_nobody_attacks_themselves(game):
    game.kill("bob")
    add_move_x(game, "[attack: player, attack: target, attack: target]", "{target: player}")
    game.play(X + "\ntarget: bob")
    assert (gold(game), game.player("alice")["sacked"]) == (200, 1)


def test_each_takes_the_first_hundred_parts_and_a_named_number_has_a_ceiling(game):
    game.decree("alice", "grant: wheel")
    squares = ", ".join(f"n{n + 1}: n{n} * n{n}" for n in range(60))
    doubling = "{each: it, in: spares, do: {copy: it}}"
    add_move_x(game, f"[{doubling}, let: {{n0: 9, {squares}}}, set: {{turns: n60}}]")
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
def test_a_formula_sees_the_value_of_each_name(game, formula, value):
    game.decree("alice", "grant: [wheel, wheel, left leg]\nbreak: p2")
    keys = "{target: player, it: {is: part, from: spares}}"
    add_move_x(game, f"{{set: {{shillings: '{formula}'}}}}", keys).play(
        X + "\ntarget: bob\nit: wheel"
    )
    shillings = game.state["accounts"]["alice"]["shillings"]
    assert shillings == value


def test_a_rule_can_mend_a_part(game_2):
    game_2.decree("alice", "break: p2")
    add_move_x(game_2, "{mend: it}", keys="{it: {is: part, from: creature}}")
    game_2.play("player: alice\nmove: x\nit: p2")
    assert game_2.broken("alice") == []
