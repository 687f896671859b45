"""Looting, Tinkering, Intimidating, Fomenting and Wiring under the standard rules."""

import pytest

FOMENT = "player: alice\nmove: foment\ntarget: bob"


def attributes(game, login):
    return tuple(game.player(login)[name] for name in ("gold", "turns", "torches"))


def test_loot_the_graveyard(game):
    game.play("player: alice\nmove: Loot the Graveyard", [(10, 10), (19, 19)])
    assert game.spares("alice") == [("p13", "slimy tentacles")]
    assert attributes(game, "alice") == (100, 5, 1)


def test_tinker(game):
    game.decree("alice", "grant: strong arm")
    entry = game.play("player: alice\nmove: Tinker\nremove: puny arm\nattach: Strong_Arm")
    assert (game.figures("alice")[0], game.spares("alice"), entry["dice"]) == (15, [], [])
    assert attributes(game, "alice") == (100, 5, 1)


@pytest.mark.parametrize(
    ("remove", "attach", "code", "hint"),
    [
        ("puny arm", "wheel", "wrong-type", "wheel (p13) is of Type leg"),
        ("p11", "wheel", "no-such-part", "wooden leg (p5)"),
        ("p5", "p6", "no-such-part", "among your spares"),
        ("p5", "left leg", "part-on-sale", "cancel"),
        ("p5", "whell", "unknown-template", 'Did you mean "wheel"?'),
    ],
)
def test_tinker_needs_a_worn_part_and_a_free_spare_of_its_type(game, remove, attach, code, hint):
    game.decree("alice", "grant: [wheel, left leg]")
    game.play("player: alice\nmove: sell\npart: left leg\nprice: 5")
    entry = game.refuse(f"player: alice\nmove: tinker\nremove: {remove}\nattach: {attach}", code)
    assert hint in entry["reason"]


@pytest.mark.parametrize(("torches", "left"), [(9, 2), (3, 0)])
def test_intimidate_villagers(game, torches, left):
    game.decree("alice", f"set: {{torches: {torches}}}")
    game.play("player: alice\nmove: Intimidate Villagers")
    assert attributes(game, "alice") == (100, 5, left)


@pytest.mark.parametrize(("d20", "torches"), [(5, (0, 1)), (6, (2, 0))])
def test_ruling_9_a_roll_passes_at_x_and_fails_above_it(game, d20, torches):
    game.play(FOMENT, [(20, d20)])
    assert (game.player("alice")["torches"], game.player("bob")["torches"]) == torches
    assert game.player("alice")["turns"] == 5


@pytest.mark.parametrize(("before", "after"), [(0, 5), (4, 9), (8, 9), (9, 9)])
def test_ruling_9_a_sure_foment_still_casts_its_die_and_stops_at_nine_torches(game, before, after):
    game.fit("alice", ("p1", "napoleon's head"))
    game.decree("bob", f"set: {{torches: {before}}}")
    game.play(FOMENT.replace("foment", "Foment Rebellion"), [(20, 20)])
    assert game.player("bob")["torches"] == after


def test_a_failed_rebellion_can_destroy_the_senders_own_lab(game):
    game.decree("alice", "set: {torches: 9}")
    game.play(FOMENT, [(20, 20)])
    assert list(game.it_lives["players"]) == ["bob"]


@pytest.mark.parametrize("move", ["intimidate", "attack\ntarget: bob", "foment\ntarget: bob"])
@pytest.mark.parametrize("broken", ["p1", "[p1, p2, p3, p4, p5, p6]"])
def test_ruling_18_an_incapacitated_creature_cannot_intimidate_attack_or_foment(game, move, broken):
    game.decree("alice", f"break: {broken}")
    game.refuse(f"player: alice\nmove: {move}", "incapacitated")
    game.play("player: alice\nmove: loot")


def test_wire_money_abroad(game):
    game.decree("alice", "set: {gold: 200}")
    game.play("player: alice\nmove: Wire Money Abroad")
    assert (attributes(game, "alice"), game.points("alice")) == ((0, 6, 0), 11)
