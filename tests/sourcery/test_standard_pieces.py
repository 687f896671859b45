"""The standard set: the original's pieces as given, and each trigger as its card has it."""

import re

import pytest

from itlives.games.sourcery.pieces import wording
from itlives.games.sourcery.pieces.template import FIGURES
from itlives.games.sourcery.resources import CATEGORIES, RESOURCES
from support.game import Game
from support.sourcery import creature, deeds, duel, generator

CATALOGUE = Game().ledger.games["sourcery"].catalogue
CARDS = CATALOGUE.templates
ORIGINALS = {
    "small vanilla energy generator": ("generator", 10, 0, {}),
    "small vanilla mana generator": ("generator", 10, 0, {}),
    "small energy/mana converter": ("artifact", 10, 0, {}),
    "small mirror": ("artifact", 5, 1, {"energy": 2}),
}
PURSE = "purse of assimilation"


def says(name, trigger=0):
    """The numbers in what the card says that a trigger does, since they are open to tuning."""

    def told(lines):
        return " ".join(told(line.under) or line.text for line in lines)

    effects = wording.trigger_line(CARDS[name].triggers[trigger]).under
    return [int(number) for number in re.findall("[0-9]+", told(effects))]


def fielding(name, bob=(), **pieces):
    """alice can pay for anything. She has a dummy on d2, and bob has marched two to d3 and e3."""
    pieces = {"dummy": creature(4, 50), "well": generator(*RESOURCES, amount=50)} | pieces
    table = duel(name, **pieces)
    table.turn("well on a1", "dummy on d2")
    near, far = bob or ("dummy", "dummy")
    table.turn(f"{near} on d7", f"{far} on e7", march=["d7 to d3", "e7 to e3"], guard="none")
    return table


def placed(name, square="c2", **keys):
    """It is bob's turn."""
    table = fielding(name, **keys)
    table.turn(f"{name} on {square}", guard="none")
    return table


def damage(table):
    return {square: piece["damage"] for square, piece in table.field.items() if piece["damage"]}


@pytest.mark.parametrize("name", ORIGINALS)
def test_the_originals_templates_are_as_given(name):
    card = CARDS[name]
    assert (card.kind, card.defense, card.defense_range, card.cost) == ORIGINALS[name]
    assert (card.level, card.category, card.attack, card.speed) == (1, "vanilla", 0, 0)


def test_the_set_has_every_kind_category_and_level_and_three_starter_decks():
    own = [card for card in CARDS.values() if card.name not in (*ORIGINALS, PURSE)]
    assert len([card for card in own if card.kind != "generator"]) >= 30
    assert {card.kind for card in own} == {"generator", "creature", "artifact", "spell", "powerup"}
    assert {card.category for card in own if card.kind == "generator"} >= set(CATEGORIES)
    assert {card.level for card in own} == {1, 2, 3} and any(card.anti_box for card in own)
    assert [sum(deck.cards.values()) for deck in CATALOGUE.starters.values()] == [40] * 3


@pytest.mark.parametrize("name", CARDS)
def test_a_card_is_placed_at_its_cost_with_its_figures_and_a_generator_gives_its_name(name):
    table, card = fielding(name), CARDS[name]
    square = "d2" if card.kind == "powerup" else "c2"
    before = table.field.get(square, dict.fromkeys(FIGURES, 0))
    entry = table.begin(place=f"{name} on {square}", attack=["c2 at d3"] * (card.kind == "spell"))
    assert sum(table.resources("alice").values()) == 50 * len(RESOURCES) - sum(card.cost.values())
    if card.kind == "spell":
        assert f"with power {card.attack}." in deeds(entry, "attack")[0] and damage(table)["d3"]
        return
    for figure in FIGURES:
        assert table.field[square][figure] == before[figure] + getattr(card, figure)
    if card.kind == "generator":
        table.end()
        held, resource = table.resources("alice"), re.sub("(.*vanilla )| generator", "", name)
        table.turn()
        assert table.resources("alice")[resource] == held[resource] + 50 + says(name)[0]


def test_the_purse_gives_half_the_attack_and_defense_of_a_slain_creature_and_of_nothing_else():
    pieces = {"ox": creature(7, 3), "gun": creature(7, 3, kind="artifact")}
    table = fielding(PURSE, bob=("ox", "gun"), **pieces)
    table.fight("d2 at e3", place=f"{PURSE} on d2")
    assert (table.field["d2"]["attack"], table.field["d2"]["defense"]) == (4, 50)
    table.end()
    table.turn()
    table.fight("d2 at d3")
    assert (table.field["d2"]["attack"], table.field["d2"]["defense"]) == (4 + 3, 50 + 1)
    assert CARDS[PURSE].level > 1, "No rookie may play it."


def test_the_salamander_burns_its_slayer():
    table = placed("salamander", dummy=creature(40, 50))
    table.fight("d3 at c2")
    assert damage(table) == {"d3": says("salamander")[0]}


def test_forked_lightning_strikes_a_second_piece():
    table = fielding("forked lightning")
    table.fight("e2 at d3", place="forked lightning on e2", program={"piece": "e2", "target": "e3"})
    assert damage(table) == {
        "d3": CARDS["forked lightning"].attack,
        "e3": says("forked lightning")[0],
    }


def test_the_moss_troll_rages_or_huddles():
    table, attack = placed("moss troll", dummy=creature(3, 50)), CARDS["moss troll"].attack
    for press, taken, dealt in (
        ("huddle", 3, attack + says("moss troll")[0]),
        ("rage", max(0, 3 - says("moss troll", 1)[0]), attack),
    ):
        table.fight("d3 at c2")
        assert table.field["c2"]["damage"] == taken
        table.end()
        table.fight("c2 at d3")
        assert table.field["d3"]["damage"] == dealt
        table.end(press=f"{press} on c2")


@pytest.mark.parametrize(("blow", "is_mended"), [(1, False), (19, True)])
def test_the_dryad_mends_only_a_badly_hurt_player(blow, is_mended):
    table = placed("dryad", dummy=creature(blow, 50))
    table.fight("d3 at player")
    table.end()
    assert table.life[0] == 20 - blow + is_mended * says("dryad")[0]


def test_the_ghoul_grows_by_what_it_slays():
    table, card = fielding("ghoul", dummy=creature(1, 1)), CARDS["ghoul"]
    table.fight("c2 at d3", place="ghoul on c2")
    ghoul = table.field["c2"]
    assert [ghoul["attack"] - card.attack, ghoul["defense"] - card.defense] == says("ghoul")


def test_the_plague_rat_infects_the_nearest_enemy_whoever_slew_it():
    table = placed("plague rat", dummy=creature(40, 50))
    table.fight("e3 at c2")
    assert damage(table) == {"d3": says("plague rat")[0]}


def test_the_wraith_heals_its_owner_as_it_attacks():
    table = fielding("wraith")
    table.fight("c2 at d3", place="wraith on c2")
    assert table.life == (20 + says("wraith")[0], 20)


@pytest.mark.parametrize("is_signed", [True, False])
def test_the_blood_pact_buys_power_with_life_unless_it_is_narrowed(is_signed):
    table, (price, power) = fielding("blood pact"), says("blood pact")
    program = [] if is_signed else {"piece": "c2", "when": "player.life > 20"}
    table.fight("c2 at d3", place="blood pact on c2", program=program)
    assert table.life[0] == 20 - price * is_signed
    assert damage(table) == {"d3": CARDS["blood pact"].attack + power * is_signed}


def test_the_undine_softens_each_attack():
    table = placed("undine", dummy=creature(says("undine")[0] + 1, 50))
    table.fight("d3 at c2")
    assert damage(table) == {"c2": 1}


def test_the_frost_lance_slows_for_good():
    table = fielding("frost lance")
    table.fight("c2 at d3", place="frost lance on c2")
    table.end()
    assert table.field["d3"]["speed"] == 7 - says("frost lance")[0]


def test_the_watchtower_snipes_as_its_owners_turn_starts():
    table = placed("watchtower")
    table.turn()
    assert damage(table) == {"d3": says("watchtower")[0]}


@pytest.mark.parametrize(
    ("name", "prey", "other"),
    [
        ("skeleton key", {}, {"kind": "artifact"}),
        ("lantern bearer", {"category": "death"}, {"category": "light"}),
        ("lantern bearer", {"category": "darkness"}, {}),
    ],
)
def test_some_strike_harder_at_their_prey(name, prey, other):
    pieces = {"prey": creature(0, 50, **prey), "other": creature(0, 50, **other)}
    table, attack = fielding(name, bob=pieces, **pieces), CARDS[name].attack
    table.fight("c2 at d3", "e2 at e3", place=[f"{name} on c2", f"{name} on e2"])
    assert damage(table) == {"d3": attack + says(name)[0], "e3": attack}


def test_the_powder_keg_blasts_the_enemies_beside_it():
    table = fielding("powder keg", dummy=creature(0, says("powder keg", 1)[0]))
    table.turn("powder keg on c2", press="light the fuse on c2")
    assert sorted(table.field) == ["a1", "d2", "e3"]


@pytest.mark.parametrize("over", [-1, 0])
def test_the_great_mirror_is_a_mirror(over):
    power = CARDS["great mirror"].defense + over
    table = placed("great mirror", dummy=creature(power, 50))
    table.fight("d3 at c2")
    assert (damage(table), "c2" in table.field) == (({"d3": power}, True) if over else ({}, False))


def test_the_phoenix_leaves_fire_energy():
    table = placed("phoenix", dummy=creature(40, 50))
    held = table.resources("alice")["fire energy"]
    table.fight("d3 at c2")
    assert table.resources("alice")["fire energy"] == held + says("phoenix")[0]


def test_the_earthquake_shakes_every_enemy_creature():
    table = fielding("earthquake", bob=("dummy", "gun"), gun=creature(0, 50, kind="artifact"))
    table.fight("c2 at e3", place="earthquake on c2")
    assert damage(table) == {"d3": says("earthquake")[0], "e3": CARDS["earthquake"].attack}


def test_the_lich_takes_a_tithe_for_each_piece():
    table = fielding("lich", dummy=creature(1, 1))
    table.fight("c2 at d3", place="lich on c2")
    assert table.life == (20, 20 - says("lich")[0])


def test_the_oracle_turns_mana_into_an_allys_attack():
    table, (price, gain) = fielding("oracle"), says("oracle")
    table.begin(place="oracle on b2")
    mana = table.resources("alice")["mana"]
    table.end(press="counsel on b2")
    assert (table.resources("alice")["mana"], table.field["d2"]["attack"]) == (
        mana - price,
        4 + gain,
    )


@pytest.mark.parametrize(("power", "hurt"), [(4, {"d3": 4}), (60, {})])
def test_the_looking_glass_shield_reflects_what_its_wearer_could_survive(power, hurt):
    table = placed("looking-glass shield", "d2", dummy=creature(power, 50))
    table.fight("d3 at d2")
    assert (damage(table), "d2" in table.field) == (hurt, bool(hurt))
