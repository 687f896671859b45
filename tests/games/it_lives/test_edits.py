"""How edits add to an article, alter it and take it away."""

import pytest

from itlives.browser import yaml_text
from itlives.games.it_lives.rulebook.articles import FIXED
from itlives.rules.rulebook import wording
from itlives.rules.rulebook.checking import check_rulebook
from support.added_move import ATTACK, gold
from support.game import proposal
from support.manual import RECIPES


def test_the_standard_rulebook_passes_the_checks_of_a_change(lobby):
    assert check_rulebook(lobby.rulebook) is None


def test_each_articles_yaml_is_an_edit_that_leaves_it_as_it_is(game):
    for edits in RECIPES.values():
        game.change(edits)
    for label in set(game.rulebook.labels()) - set(FIXED):
        before = wording.describe_article(game.rulebook, label)
        game.change(yaml_text.article_yaml(before))
        assert wording.describe_article(game.rulebook, label).sections == before.sections


def test_an_edit_merges_keys_replaces_lists_and_removes_a_key_set_to_none(game):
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


def test_an_article_that_is_retired_and_added_again_keeps_its_place(game):
    order = list(game.rulebook.rules)
    game.change("- retire rule: turns\n- {add rule: turns, bonus: {speed: 1}}")
    assert (list(game.rulebook.rules), game.figures("alice")[2]) == (order, 10)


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


def test_history_keeps_the_words_that_were_in_force(game):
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


def test_a_retired_weather_lasts_until_the_nday_ends_and_is_not_drawn_again(game):
    game.change("- retire weather: sunny")
    assert game.it_lives["weather"] == "sunny"
    game.new_day([(2, 2)])
    game.play("player: mary\nmove: end-round")
    assert game.it_lives["weather"] == "rainy"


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
