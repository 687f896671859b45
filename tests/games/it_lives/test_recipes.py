"""Each recipe in "Changing the rules", taken from the page itself, does what the page says."""

import pytest

from support.game import RAINY, STORMY
from support.manual import RECIPES

CHECKS = {}
"""By recipe, a function that checks its effect on a game."""
PASS, FAIL = [(20, range(1, 6))], [(20, range(6, 21))]


def recipe(title):
    """Register the decorated function in CHECKS."""
    return lambda check: CHECKS.setdefault(title, check)


@pytest.mark.parametrize("title", RECIPES)
def test_recipe(game, title):
    game.play("player: alice\nmove: loot")
    game.decree("alice", "set: {turns: 6, torches: 0}\ndestroy: p13")
    earlier = game.log
    game.change(RECIPES[title])
    CHECKS[title](game)
    assert game.log[: len(earlier)] == earlier


def strikes(entry):
    """Return what each striker needed on their Roll to strike."""
    blows = (event for event in entry["events"] if event["kind"] == "blow-struck")
    return {blow["player"]: blow["strike"]["needed"] for blow in blows}


@recipe("Propose a Change")
def costs_ranges_and_rewards(game):
    game.play("player: alice\nmove: loot")
    assert game.player("alice")["turns"] == 4
    game.decree("alice", "gain: {turns: 99}")
    assert game.player("alice")["turns"] == 30
    game.play("player: mary\nmove: end-round\nwinners: alice")
    assert game.points("alice") == 29


@recipe("A template with a conditional special")
def five_muscle_against_a_wooden_leg(game):
    game.fit("alice", ("puny arm", "woodcutter's arm"))
    assert game.figures("alice") == (13, 7, 9, 5)
    first_blow_misses = [(2, 1), (20, range(21)), (6, range(7)), (20, 20)]
    attack = "player: alice\nmove: attack\ntarget: bob"
    assert strikes(game.play(attack, first_blow_misses))["alice"] == (18 + 7 + 9) // 2
    assert game.figures("alice")[0] <= 13

    game.decree("alice", f"mend: [{', '.join(game.broken('alice'))}]")
    game.fit("bob", ("wooden leg", "left leg"), ("wooden leg", "left leg"))
    entry = game.play("player: bob\nmove: attack\ntarget: alice", first_blow_misses[1:])
    assert strikes(entry)["alice"] == (13 + 7 + 9) // 2


@recipe("A part that permits a Move")
def only_its_wearer_howls(game):
    howl = "player: alice\nmove: howl"
    game.decree("alice", "grant: wolf's head")
    assert "wolf's head" in game.refuse(howl, "not-permitted")["reason"]
    game.play("player: alice\nmove: tinker\nremove: p1\nattach: wolf's head")
    assert game.play(howl)["sentence"] == "alice howled at the moon; bob lost 1 Turn."
    game.refuse("player: bob\nmove: howl", "not-permitted")
    game.mark("wolf's head")
    game.refuse(howl, "not-permitted")
    game.mark("wolf's head", "unmark")
    game.decree("alice", "break: wolf's head")
    game.refuse(howl, "not-permitted")


@recipe("A template altered, and one retired")
def ruling_25_parts_follow_and_live_on(game):
    assert game.figures("bob") == (11, 7, 7, 5)
    game.fit("alice", ("p1", "napoleon's head"))
    assert game.figures("alice")[3] == 20
    game.play("player: alice\nmove: loot", [(10, 10), (18, 3)])
    assert game.spares("alice")[-1][1] == "puny arm"
    game.change("- {alter template: napoleon's head, retired: no}")
    game.play("player: alice\nmove: loot", [(10, 10), (19, 3)])
    assert game.spares("alice")[-1][1] == "napoleon's head"


@recipe("A new Weather")
def fog(game):
    game.decree("alice", "set: {torches: 3}")
    game.new_day([(4, 4)])
    assert (game.it_lives["weather"], game.figures("bob")) == ("foggy", (11, 7, 9, 4))
    assert game.player("alice")["torches"] == 2
    game.play("player: bob\nmove: loot\nonly-if: weather == foggy")
    game.new_day([(4, 1)])
    assert (game.player("alice")["torches"], game.figures("bob")[3]) == (2, 5)


@recipe("A Move with a Roll")
def mending(game):
    mend = "player: alice\nmove: mend\npart: puny arm"
    assert "puny arm (p2) is whole" in game.refuse(mend, "unmet")["reason"]
    game.decree("alice", "break: p3")
    game.play(mend, FAIL)
    assert (game.broken("alice"), game.player("alice")["torches"]) == (["p3"], 1)
    assert game.play(mend, PASS)["sentence"].endswith("and had the puny arm (p3) mended.")
    alice = game.player("alice")
    assert (game.broken("alice"), alice["gold"], alice["turns"], alice["torches"]) == ([], 40, 4, 1)
    game.kill("alice")
    assert game.refuse(mend, "unmet")["reason"].endswith("Your Creature is Dead. Tinker first.")
    game.decree("alice", "mend: p1\nset: {gold: 29}")
    game.refuse(mend, "cannot-pay")


@recipe("A Move with a target")
def stealing(game):
    game.decree("bob", "set: {gold: 109}")
    entry = game.play("player: alice\nmove: Steal\ntarget: '@Bob'")
    assert entry["sentence"] == "alice picked bob's pocket; bob lost 10 Gold; alice gained 10 Gold."
    assert (game.player("alice")["gold"], game.player("bob")["gold"]) == (110, 99)
    game.refuse("player: alice\nmove: steal\ntarget: alice", "self-target")
    game.refuse("player: alice\nmove: steal", "missing-key")


@recipe("A new Attribute")
def infamy(game):
    assert game.player("bob")["infamy"] == 1
    game.decree("bob", "gain: {infamy: 99}")
    assert game.player("bob")["infamy"] == 12
    game.play("player: mary\nmove: end-round")
    game.start("infamy >= 3")
    game.join("alice", "bob")
    game.play("player: alice\nmove: attack\ntarget: bob\nonly-if: infamy == 1")
    assert game.it_lives["rounds"][1]["winners"] == ["alice"]


@recipe("Something that happens each Nday")
def rents(game):
    game.decree("bob", "set: {heirlooms: 3}")
    game.new_day()
    assert (game.player("alice")["gold"], game.player("bob")["gold"]) == (105, 115)


@recipe("Another formula for a Blow")
def another_blow(game):
    entry = game.play("player: alice\nmove: attack\ntarget: bob", [(2, 1)])
    assert strikes(entry)["alice"] == 13


@recipe("A cost that grows")
def a_growing_cost(game):
    for _ in range(3):
        game.play("player: alice\nmove: loot")
    assert (game.player("alice")["gold"], game.player("alice")["turns"]) == (94, 3)
    game.new_day(STORMY)
    game.refuse("player: alice\nmove: loot", "unmet")


@recipe("Help for whoever is last")
def alms(game):
    assert len(game.new_day()["dice"]) == 1
    game.decree("alice", "lose: {gold: 1}")
    game.play("player: mary\nmove: new-day", [(6, 4)])
    assert (game.player("alice")["gold"], game.player("bob")["gold"]) == (103, 100)


@recipe("A pot, a choice and every third Nday")
def pot(game):
    bet = "player: {}\nmove: bet\nside: {}"
    assert '"tails"?' in game.refuse(bet.format("bob", "tail"), "bad-value")["reason"]
    game.play(bet.format("alice", "Heads"), [(2, 2)])
    assert game.it_lives["attributes"] == {"pot": 10}
    game.play(bet.format("bob", "tails"), [(2, 2)])
    assert (game.player("bob")["gold"], game.it_lives["attributes"]) == (110, {"pot": 0})
    game.new_day()
    game.refuse(bet.format("bob", "tails"), "unmet")


@recipe("A part picked at random")
def lightning(game):
    game.decree("bob", "break: [p8, p11]")
    game.new_day(RAINY)
    assert game.broken("bob") == ["p8", "p11"]
    assert (
        "bob drew the wooden leg (p11) by lot, was struck"
        in (game.new_day([*STORMY, (2, 2)])["sentence"])
    )
    assert game.broken("bob") == ["p8"]


@recipe("A rule that reacts to an event")
def bounty_and_gossip(game):
    game.change("- {alter rule: blows, strike: 20}")
    game.play("player: alice\nmove: attack\ntarget: bob")
    assert (game.player("alice")["gold"], game.player("alice")["torches"]) == (110, 0)
    game.decree("alice", "gain: {gold: 50}")
    game.decree("alice", "lose: {gold: 60}")
    assert game.player("alice")["torches"] == 1
