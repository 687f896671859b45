"""Winning Conditions in words, who is ahead, the headlines and the charts."""

import random

import pytest

from itlives.games.it_lives.pages.goal_wording import GoalWording
from itlives.games.it_lives.pages.headlines import find_stories
from itlives.games.it_lives.pages.snapshots import take_snapshot
from itlives.games.it_lives.preview.meters import last_torch
from itlives.games.it_lives.scope import PlayerScope
from itlives.games.it_lives.win_progress import measure_progress
from itlives.rules.formula import parse
from itlives.site.charts import plot
from support.game import Game
from support.random_moves import random_move

WORDS = {
    "gold >= 180": "at least 180 Gold",
    "1 < heirlooms": "more than 1 Heirloom",
    "points > 9 or sacked = 2": "more than 9 points or exactly 2 Labs sacked",
    "muscle + speed >= 34": "at least 34 in Muscle and Speed together",
    "(gold - 5) * 2 <= turns": "(Gold \u2212 5) \u00d7 2 of at most Turns",
    "min(muscle, speed) != 9": "anything but 9 in the least of (Muscle, Speed)",
    "ndays >= 14 and muscle == highest(muscle)": (
        "at least 14 Ndays of the Round gone by and the most Muscle of anyone"
    ),
    "rivals == 0 and (dead or torches < 3)": (
        "no rivals and (a Dead Creature or less than 3 Lit Torches)"
    ),
    "stormy == weather and not incapacitated": (
        "stormy Weather and a Creature that is not Incapacitated"
    ),
    'wearing("wheel") >= 2': "at least 2 of the wheel whole on your Creature",
    "3 <= torches < 6": "at least 3 Lit Torches and less than 6 Lit Torches",
    "not gold / turns > -1": "anything but (more than -1 in Gold \u00f7 Turns)",
    "highest(gold) == gold": "the most Gold of anyone",
    "heirlooms >= 1 or gold / torches > 200": (
        "at least 1 Heirloom or more than 200 in Gold \u00f7 Lit Torches"
    ),
}


def snapshot_of(game):
    return take_snapshot(game.ledger.games["it-lives"].state)


@pytest.mark.parametrize(("formula", "words"), WORDS.items())
def test_a_condition_in_words(lobby, formula, words):
    lobby.start(f"'{formula}'")
    assert GoalWording(lobby.rulebook).sentence([parse(formula)]) == f"Have {words}."


def test_progress_is_100_percent_exactly_when_the_condition_holds():
    game, rng, seen = Game(), random.Random(1), set()
    for _ in range(400):
        game.send(random_move(rng, game.ledger, ["amy", "bob"]))
        state = game.ledger.games["it-lives"].state
        for scope in (PlayerScope(state, login) for login in state.players):
            for condition in map(parse, WORDS):
                progress = measure_progress(condition, scope)
                assert -1 < progress.share <= 1
                assert (progress.percent == 100) == condition.holds(scope), condition
                seen.add((condition.text, progress.percent == 100))
    assert len(seen) > 1.5 * len(WORDS)


@pytest.mark.parametrize(
    ("win", "decree", "lead"),
    [
        ("gold >= 200", "gain: {turns: 1}", "alice and bob are level."),
        ("gold >= 200", "gain: {gold: 30}", "bob leads alice by 30 Gold."),
        ("turns < 2", "lose: {turns: 1}", "bob leads alice by 1 Turn."),
        ("muscle + speed >= 40", "break: puny arm", "alice leads bob, 20 to 15."),
        ("ndays >= 9 and gold == highest(gold)", "lose: {gold: 7}", "alice leads bob by 7 Gold."),
        (
            "[gold >= 400, heirlooms >= 5]",
            "gain: {heirlooms: 2}",
            "bob leads alice, and is 60% of the way against 25%.",
        ),
        (
            "[]\nwin-text: Amuse me.",
            "break: puny arm",
            "alice's figures add up to 5 more than bob's.",
        ),
    ],
)
def test_who_is_ahead_and_by_how_much(lobby, win, decree, lead):
    lobby.start(win)
    lobby.join("alice", "bob")
    lobby.decree("bob", decree)
    assert snapshot_of(lobby).describe_lead() == lead


def test_later_moves_do_not_change_a_snapshot(game):
    game.decree("bob", "grant: wheel")
    game.play("player: bob\nmove: sell\npart: wheel\nprice: 9")
    before = snapshot_of(game)
    game.play("player: alice\nmove: buy\npart: wheel\nprice: 9")
    game.kill("bob")
    assert [(each.status, each.attributes["gold"]) for each in before.standings] == 2 * [
        ("alive", 100)
    ]
    assert [(part.owner, part.price) for part in before.listings] == [("bob", 9)]


def test_the_turning_points(game):
    game.join("cy")
    game.decree("alice", "set: {torches: 8}")
    game.kill("bob")
    game.play("player: alice\nmove: attack\ntarget: bob")
    turning_points = [
        each.headline
        for each in find_stories(game.ledger.entries, [snapshot_of(game)], [])
        if each.weight >= 40
    ]
    assert turning_points == [
        "Round 1 is afoot",
        "The mob gathers at alice's gate",
        "alice sacks bob's Lab",
        "alice takes the lead",
    ]


def test_the_torch_gauge_follows_the_rules(lobby):
    assert last_torch(lobby.rulebook) == 10
    lobby.change("""
        - alter rule: lit-torches
          effects: [{if: torches > 6, then: [{destroy-lab: player}]}]
    """)
    assert last_torch(lobby.rulebook) == 7


@pytest.mark.parametrize(
    "edit", ["{alter attribute: torches, max: 8}", "{alter rule: lit-torches, on: new-day}"]
)
def test_there_is_no_torch_gauge_if_the_rule_is_not_a_simple_limit(lobby, edit):
    lobby.change(f"- {edit}")
    assert last_torch(lobby.rulebook) is None


def test_the_smaller_debt_is_ahead(lobby):
    lobby.change("- {add attribute: luck, title: Luck, min: -99}")
    lobby.start("luck >= 10")
    lobby.join("alice", "bob")
    lobby.decree("alice", "lose: {luck: 50}")
    lobby.decree("bob", "lose: {luck: 1}")
    assert snapshot_of(lobby).describe_lead() == "bob leads alice by 49 Luck."


@pytest.mark.parametrize("figures", [[0], [7, 7], [-30, 95], [1, 10**15], list(range(500))])
def test_a_chart_holds_all_its_points(figures):
    layout = plot({"amy": list(enumerate(figures))})
    (line,) = layout.lines
    assert layout.levels[-1] <= min(figures) <= max(figures) <= layout.levels[0]
    assert 2 <= len(layout.levels) <= 6 and len(line.points) <= 60
    assert (line.points[0][1], line.points[-1][1]) == (figures[0], figures[-1])
