"""Templates, figures, specials and the naming of parts (rulings 10 to 15)."""

import pytest

from support.game import RAINY, STORMY

# Type, Rarity, Muscle, Dreadfulness, Speed and Intelligence, in the original's order.
TEMPLATES = {
    "not-so-bright head": ("head", 0, 0, 0, 0, 5),
    "abnormal head": ("head", 5, 2, 7, 0, 1),
    "napoleon's head": ("head", 7, 0, 0, 0, 20),
    "puny arm": ("arm", 0, 5, 0, 0, 0),
    "right arm": ("arm", 2, 6, 0, 0, 0),
    "left arm": ("arm", 2, 6, 0, 0, 0),
    "strong arm": ("arm", 5, 9, 0, 0, 0),
    "assassin's arm": ("arm", 5, 5, 0, 0, 5),
    "hairy gorilla arm": ("arm", 8, 11, 9, 0, 0),
    "pitiful torso": ("torso", 0, 1, 5, 1, 0),
    "lean torso": ("torso", 2, 2, 2, 4, 0),
    "rotting torso": ("torso", 4, 0, 10, 0, 0),
    "metal torso": ("torso", 5, 2, 4, 0, 0),
    "Hannibal Lecter's torso": ("torso", 7, 0, 7, 0, 7),
    "wooden leg": ("leg", 0, 0, 1, 4, 0),
    "right leg": ("leg", 2, 0, 0, 6, 0),
    "left leg": ("leg", 2, 0, 0, 6, 0),
    "wheel": ("leg", 4, 0, 0, 10, 0),
    "slimy tentacles": ("leg", 9, 7, 7, 7, 0),
}
PART_OF_TYPE = {"head": "p1", "arm": "p2", "torso": "p4", "leg": "p5"}
HANNIBAL = "Hannibal Lecter's torso"


@pytest.mark.parametrize("template", TEMPLATES)
def test_each_template_has_the_originals_type_and_figures(game, template):
    kind, _, *figures = TEMPLATES[template]
    game.kill("alice")
    game.fit("alice", (PART_OF_TYPE[kind], template))
    assert game.figures("alice") == tuple(figures)


def test_ruling_15_a_random_part_takes_a_rarity_number_and_a_template_below_it(game):
    for number in range(1, 11):
        below = [name for name, (_, rarity, *_) in TEMPLATES.items() if rarity < number]
        for place, name in enumerate(below, 1):
            game.decree("alice", "set: {turns: 6, torches: 0}")
            entry = game.play("player: alice\nmove: loot", [(10, number), (len(below), place)])
            assert (game.spares("alice")[-1][1], len(entry["dice"])) == (name, 2)


def test_ruling_10_the_weather_acts_on_every_creature(game):
    game.new_day(STORMY)
    assert game.figures("alice") == game.figures("bob") == (13, 9, 11, 7)
    game.new_day(RAINY)
    assert game.figures("alice") == (11, 7, 7, 5)


def test_ruling_10_figures_are_clamped_to_their_range_once_at_the_end(game):
    game.fit("alice", ("p5", "wheel"), ("p6", "wheel"))
    game.new_day(RAINY)
    assert game.figures("alice")[2] == 20  # 1 + 10 + 10 + 4 - 2, and not 20 - 2
    game.decree("alice", "break: p1")
    game.new_day(STORMY)
    assert game.figures("alice")[3] == 0  # 0 - 4 + 2, and not 0 + 2


def test_ruling_10_a_storm_raises_the_dead(game):
    game.kill("alice")
    assert game.status("alice") == "dead"
    game.new_day(STORMY)
    assert (game.status("alice"), game.figures("alice")) == ("alive", (2, 2, 2, 2))


def test_ruling_10_rain_can_halt_a_slow_creature(game):
    game.decree("alice", "break: [wooden leg, wooden leg]")
    assert game.status("alice") == "alive"
    game.new_day(RAINY)
    assert game.status("alice") == "incapacitated"


@pytest.mark.parametrize(
    ("swaps", "figures"),
    [
        ([("p2", "left arm"), ("p3", "right arm")], (15, 7, 9, 5)),
        ([("p2", "left arm"), ("p3", "left arm")], (13, 7, 9, 5)),
        ([("p5", "left leg"), ("p6", "right leg")], (11, 5, 15, 5)),
        ([("p5", "right leg"), ("p6", "right leg")], (11, 5, 13, 5)),
        ([("p5", "wheel"), ("p6", "wheel")], (11, 5, 20, 1)),
        ([("p5", "wheel")], (11, 6, 15, 5)),
    ],
)
def test_ruling_11_a_pair_bonus_counts_once(game, swaps, figures):
    game.fit("alice", *swaps)
    assert game.figures("alice") == figures


def test_ruling_11_a_broken_part_completes_no_pair(game):
    game.fit("alice", ("p2", "left arm"), ("p3", "right arm"))
    game.decree("alice", "break: left arm")
    assert game.figures("alice")[0] == 7


def test_ruling_11_the_metal_torso_gets_a_bonus_in_a_storm_unless_broken(game):
    game.fit("alice", ("p4", "metal torso"))
    assert game.figures("alice") == (12, 6, 8, 5)
    game.new_day(STORMY)
    assert game.figures("alice") == (17, 11, 13, 10)
    game.decree("alice", "break: metal torso")
    assert game.figures("alice") == (12, 4, 10, 7)


@pytest.mark.parametrize("broken", [False, True])
def test_ruling_12_discarding_hannibals_torso_gives_a_part_before_the_torch(game, broken):
    game.fit("alice", ("p4", HANNIBAL))
    game.decree("alice", "grant: lean torso" + "\nbreak: p13" * broken)
    entry = game.play(
        "player: alice\nmove: tinker\nremove: hannibal lecter\u2019s torso\nattach: lean torso",
        [(10, 1), (4, 4)],
    )
    assert (game.spares("alice"), game.player("alice")["torches"]) == ([("p15", "wooden leg")], 1)
    kinds = [event["kind"] for event in entry["events"]]
    assert kinds[-3:] == ["part-replaced", "part-found", "changed"]


def test_ruling_12_selling_hannibals_torso_is_not_discarding_it(game):
    game.decree("alice", f"grant: {HANNIBAL}")
    game.play("player: alice\nmove: sell\npart: p13\nprice: 0")
    game.play("player: bob\nmove: buy\npart: p13\nprice: 0")
    assert (game.spares("alice"), game.spares("bob")) == ([], [("p13", HANNIBAL)])


def test_ruling_13_parts_are_numbered_through_the_whole_ledger(game):
    assert game.body("bob") == ["p7", "p8", "p9", "p10", "p11", "p12"]
    game.fit("alice", ("p2", "strong arm"))
    assert game.body("alice") == ["p1", "p13", "p3", "p4", "p5", "p6"]
    game.play("player: mary\nmove: end-round")
    game.join("alice")
    assert game.body("alice")[0] == "p14"


def test_ruling_14_remove_takes_the_first_broken_part_or_else_the_first(game):
    game.decree("alice", "break: p3")
    game.fit("alice", ("puny arm", "strong arm"), ("wooden leg", "wheel"))
    assert game.body("alice") == ["p1", "p2", "p13", "p4", "p14", "p6"]


def test_ruling_14_spares_go_by_the_lowest_id_that_qualifies(game):
    game.decree("bob", "grant: wheel")
    game.decree("alice", "grant: [wheel, wheel, wheel]")
    game.play("player: bob\nmove: sell\npart: wheel\nprice: 1")
    game.play("player: alice\nmove: buy\npart: wheel\nprice: 1")
    assert [part for part, _ in game.spares("alice")] == ["p13", "p14", "p15", "p16"]
    game.play("player: alice\nmove: sell\npart: P15\nprice: 1")
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 1")
    game.play("player: alice\nmove: tinker\nremove: p5\nattach: wheel")
    assert game.body("alice")[4] == "p14"
    game.play("player: alice\nmove: cancel\npart: wheel")
    assert [listing["id"] for listing in game.it_lives["market"]] == ["p15"]
