"""What formulas evaluate to, and how bad ones are refused."""

import pytest

from support.game import RAINY


def holds(game, formula, player="alice"):
    """Return whether a Move with this formula as its `only-if` plays."""
    entry = game.send(f"player: {player}\nmove: propose\ntitle: t\ntext: t\nonly-if: {formula}")
    assert entry["code"] in (None, "only-if"), entry["reason"]
    return entry["status"] == "played"


@pytest.mark.parametrize(
    "formula",
    [
        "1 + 2 * 3 == 7 and (1 + 2) * 3 == 9 and 10 - 3 - 2 == 5 and 12 / 2 / 3 == 2",
        "7 / 2 == 3 and -7 / 2 == -4",
        "7 / 2 * 2 == 7 and 1/3 + 1/3 + 1/3 == 1",
        "7 / 2 == 10 / 3 and not 7 / 2 > 3",
        "min(7 / 2, 4) * 2 == 7 and max(1, gold, 3) == 100",
        "1000000000 * 1000000000 / 3 * 3 - 1000000000 * 1000000000 == 0",
        "1 < 2 or 1 > 2 and 1 > 2",
        "0 < turns <= 6 and not 0 < turns < 6",
        "010 == 10",
        "mod(7, 3) == 1 and mod(-1, 3) == 2 and mod(7 / 2, 1) * 2 == 1",
        "GOLD = 100 AND Not Torches != 0",
        "gold \u2265 100 and 2 \u00d7 3 \u2212 1 \u2260 6",
        "gold-turns == 94",
        "gold == 100 and turns == 6 and torches == 0 and heirlooms == 1 and points == 9",
        "muscle == 11 and dreadfulness == 7 and speed == 9 and intelligence == 5",
        "rivals == 1 and sacked == 0 and ndays == 0",
        "weather == sunny and rainy != weather and weather != 'Stormy'",
        'wearing("Puny Arm") == 2 and wearing(\u201cnapoleon\u2019s head\u201d) == 0',
    ],
)
def test_true_formulas(game, formula):
    assert holds(game, formula)
    assert not holds(game, f"not ({formula})")


def test_formulas_at_the_limits(game):
    assert holds(game, "(" * 20 + "1 < 2" + ")" * 20)
    assert holds(game, "+".join("1" * 247) + " == 247")


@pytest.mark.parametrize(
    "formula", ["1 / 0 == 0", "not 1 / torches == 0", "1 < 2 or mod(1, 0) > 0"]
)
def test_dividing_by_zero_makes_the_whole_condition_false(game, formula):
    assert not holds(game, formula)


@pytest.mark.parametrize("formula", ["gold >= 0", "not muscle > 99", "1 < 2 or sacked == 0"])
def test_only_if_is_false_where_it_names_what_its_player_lacks(game, formula):
    assert holds(game, formula)
    assert not holds(game, formula, player="carol")


def test_a_non_player_can_still_use_the_games_values_and_their_own_points(game):
    game.new_day(RAINY)
    assert holds(game, "rivals == 2 and ndays == 1 and weather == rainy and points == 10", "carol")


def test_ndays_counts_from_the_start_of_the_round_and_is_0_between_rounds(lobby):
    lobby.new_day()
    assert holds(lobby, "ndays == 0")
    lobby.start()
    lobby.new_day()
    assert holds(lobby, "ndays == 1")
    lobby.play("player: mary\nmove: end-round")
    assert holds(lobby, "ndays == 0")


def test_only_if_is_tested_before_the_cost(game):
    game.play("player: alice\nmove: loot\nonly-if: turns == 6")
    assert game.refuse("player: alice\nmove: loot\nonly-if: turns == 6", "only-if")["line"] == 3


@pytest.mark.parametrize(
    ("formula", "hint"),
    [
        ("golld > 5", 'Did you mean "gold"?'),
        ("weather == suny", 'Did you mean "sunny"?'),
        ('wearing("whel") > 0', 'Did you mean "wheel"?'),
        ('weather != ""', "not a Weather"),
        ('wearing("") > 0', "not a template"),
        ("gold", "needs a condition"),
        ("gold and turns", "needs a condition"),
        ("weather > 1", "needs a number"),
        ("weather == 1", "needs a Weather"),
        ("gold == sunny", "needs a number"),
        ("(gold > 1) + 1 > 0", "needs a number"),
        ("gold >", "ends where"),
        ("(gold > 1", "closing bracket"),
        ("gold => 1", 'has ">"'),
        ("gold ** 2 > 1", 'has "*"'),
        ("gold % 2 == 0", "mod(a, b)"),
        ("mod(gold) == 0", "two numbers"),
        ("5 x gold > 1", "Multiply with *"),
        ("gold * 0.1 > 1", "such as 1 / 10"),
        ("d6 > 1", "casts no dice"),
        ("2d6 > 1", "casts no dice"),
        ("weather == full moon", "several words in quotes"),
        ("weather == full-moon", "several words in quotes"),
        ("has(wooden leg) > 0", 'has("wooden leg")'),
        ('has("wheel")', '">= 1"'),
        ('1 == 1 and "gold"', "takes no quotes"),
        ("gold > 1.5", "whole number"),
        ("gold > 1e9", "whole number"),
        ("gold > \u0663", "where it needs"),
        ("abs(gold - 1) > 1", "can't be called"),
        ("abs(gold) > 1", "not a function. Use min, max, mod, wearing"),
        ("__import__('os') == 1", 'has "_"'),
        ("gold.real > 1", "can't see"),
    ],
)
def test_a_bad_formula_is_refused_with_a_hint(lobby, formula, hint):
    entry = lobby.refuse(
        f"player: mary\nmove: start-round\nwin:\n- gold > 1\n- {formula}", "bad-formula"
    )
    assert (entry["line"], hint in entry["reason"]) == (5, True), entry["reason"]
    lobby.refuse(f"player: alice\nmove: join\nonly-if: {formula}", "bad-formula")


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("(" * 21 + "1 < 2" + ")" * 21, "too-deep"),
        ("not " * 100 + "1 < 2", "too-deep"),
        ("1 < " + "-" * 400 + "2", "too-deep"),
        ("1 < 1000000001", "number-too-large"),
        ("1 <" + " " * 497 + "2", "too-long"),
    ],
)
def test_a_formula_has_limits(lobby, formula, code):
    lobby.refuse(f"player: alice\nmove: join\nonly-if: {formula}", code)
