"""The standard cards: Peter Minten's keep his numbers, and each trigger does what its card says."""

import re

import pytest

from itlives.games.sourcery.constants import STATS
from itlives.games.sourcery.pieces import wording
from itlives.games.sourcery.resources import CATEGORIES, RESOURCES
from support.game import Game
from support.sourcery import creature, duel, generator, report_lines

RULEBOOK = Game().ledger.games["sourcery"].rulebook
CARDS = RULEBOOK.templates
ORIGINALS = {
    "small vanilla energy generator": ("generator", 10, 0, {}),
    "small vanilla mana generator": ("generator", 10, 0, {}),
    "small energy/mana converter": ("artifact", 10, 0, {}),
    "small mirror": ("artifact", 5, 1, {"energy": 2}),
}
PURSE = "purse of assimilation"


def numbers_on_card(name, trigger=0):
    """Return the numbers in a trigger's text. Tests use these, so that cards can be tuned."""

    def flatten(lines):
        return " ".join(flatten(line.under) or line.text for line in lines)

    effects = wording.trigger_line(CARDS[name].triggers[trigger]).under
    return [int(number) for number in re.findall("[0-9]+", flatten(effects))]


def ready_to_place(name, bob=(), **pieces):
    """Return a duel in which alice can pay for any card. She has d2, and bob has d3 and e3."""
    pieces = {"dummy": creature(4, 50), "well": generator(*RESOURCES, amount=50)} | pieces
    driver = duel(name, **pieces)
    driver.turn("well on a1", "dummy on d2")
    near, far = bob or ("dummy", "dummy")
    driver.turn(f"{near} on d7", f"{far} on e7", march=["d7 to d3", "e7 to e3"], guard="none")
    return driver


def placed(name, square="c2", **keys):
    """Return that duel at bob's turn, after alice has placed the card."""
    driver = ready_to_place(name, **keys)
    driver.turn(f"{name} on {square}", guard="none")
    return driver


def damage(driver):
    return {square: piece["damage"] for square, piece in driver.field.items() if piece["damage"]}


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
    assert [sum(deck.cards.values()) for deck in RULEBOOK.starters.values()] == [40] * 3


@pytest.mark.parametrize("name", CARDS)
def test_a_card_is_placed_at_its_cost_with_its_figures_and_a_generator_gives_its_name(name):
    driver, card = ready_to_place(name), CARDS[name]
    square = "d2" if card.kind == "powerup" else "c2"
    before = driver.field.get(square, dict.fromkeys(STATS, 0))
    entry = driver.begin(place=f"{name} on {square}", attack=["c2 at d3"] * (card.kind == "spell"))
    assert sum(driver.resources("alice").values()) == 50 * len(RESOURCES) - sum(card.cost.values())
    if card.kind == "spell":
        assert (
            f"with power {card.attack}." in report_lines(entry, "attack")[0]
            and damage(driver)["d3"]
        )
        return
    for figure in STATS:
        assert driver.field[square][figure] == before[figure] + getattr(card, figure)
    if card.kind == "generator":
        driver.end()
        held, resource = driver.resources("alice"), re.sub("(.*vanilla )| generator", "", name)
        driver.turn()
        assert driver.resources("alice")[resource] == held[resource] + 50 + numbers_on_card(name)[0]


def test_the_purse_gives_half_the_attack_and_defense_of_a_slain_creature_and_of_nothing_else():
    pieces = {"ox": creature(7, 3), "gun": creature(7, 3, kind="artifact")}
    driver = ready_to_place(PURSE, bob=("ox", "gun"), **pieces)
    driver.fight("d2 at e3", place=f"{PURSE} on d2")
    assert (driver.field["d2"]["attack"], driver.field["d2"]["defense"]) == (4, 50)
    driver.end()
    driver.turn()
    driver.fight("d2 at d3")
    assert (driver.field["d2"]["attack"], driver.field["d2"]["defense"]) == (4 + 3, 50 + 1)
    assert CARDS[PURSE].level > 1, "No rookie may play it."


def test_the_salamander_burns_its_slayer():
    driver = placed("salamander", dummy=creature(40, 50))
    driver.fight("d3 at c2")
    assert damage(driver) == {"d3": numbers_on_card("salamander")[0]}


def test_forked_lightning_strikes_a_second_piece():
    driver = ready_to_place("forked lightning")
    driver.fight(
        "e2 at d3", place="forked lightning on e2", program={"piece": "e2", "target": "e3"}
    )
    assert damage(driver) == {
        "d3": CARDS["forked lightning"].attack,
        "e3": numbers_on_card("forked lightning")[0],
    }


def test_the_moss_troll_rages_or_huddles():
    driver, attack = placed("moss troll", dummy=creature(3, 50)), CARDS["moss troll"].attack
    for press, taken, dealt in (
        ("huddle", 3, attack + numbers_on_card("moss troll")[0]),
        ("rage", max(0, 3 - numbers_on_card("moss troll", 1)[0]), attack),
    ):
        driver.fight("d3 at c2")
        assert driver.field["c2"]["damage"] == taken
        driver.end()
        driver.fight("c2 at d3")
        assert driver.field["d3"]["damage"] == dealt
        driver.end(press=f"{press} on c2")


@pytest.mark.parametrize(("power", "is_healed"), [(1, False), (19, True)])
def test_the_dryad_heals_only_a_badly_hurt_player(power, is_healed):
    driver = placed("dryad", dummy=creature(power, 50))
    driver.fight("d3 at player")
    driver.end()
    assert driver.life[0] == 20 - power + is_healed * numbers_on_card("dryad")[0]


def test_the_ghoul_grows_by_what_it_slays():
    driver, card = ready_to_place("ghoul", dummy=creature(1, 1)), CARDS["ghoul"]
    driver.fight("c2 at d3", place="ghoul on c2")
    ghoul = driver.field["c2"]
    assert [ghoul["attack"] - card.attack, ghoul["defense"] - card.defense] == numbers_on_card(
        "ghoul"
    )


def test_the_plague_rat_infects_the_nearest_enemy_whoever_slew_it():
    driver = placed("plague rat", dummy=creature(40, 50))
    driver.fight("e3 at c2")
    assert damage(driver) == {"d3": numbers_on_card("plague rat")[0]}


def test_the_wraith_heals_its_owner_as_it_attacks():
    driver = ready_to_place("wraith")
    driver.fight("c2 at d3", place="wraith on c2")
    assert driver.life == (20 + numbers_on_card("wraith")[0], 20)


@pytest.mark.parametrize("is_signed", [True, False])
def test_the_blood_pact_buys_power_with_life_unless_it_is_narrowed(is_signed):
    driver, (price, power) = ready_to_place("blood pact"), numbers_on_card("blood pact")
    program = [] if is_signed else {"piece": "c2", "when": "player.life > 20"}
    driver.fight("c2 at d3", place="blood pact on c2", program=program)
    assert driver.life[0] == 20 - price * is_signed
    assert damage(driver) == {"d3": CARDS["blood pact"].attack + power * is_signed}


def test_the_undine_softens_each_attack():
    driver = placed("undine", dummy=creature(numbers_on_card("undine")[0] + 1, 50))
    driver.fight("d3 at c2")
    assert damage(driver) == {"c2": 1}


def test_the_frost_lance_slows_permanently():
    driver = ready_to_place("frost lance")
    driver.fight("c2 at d3", place="frost lance on c2")
    driver.end()
    assert driver.field["d3"]["speed"] == 7 - numbers_on_card("frost lance")[0]


def test_the_watchtower_snipes_as_its_owners_turn_starts():
    driver = placed("watchtower")
    driver.turn()
    assert damage(driver) == {"d3": numbers_on_card("watchtower")[0]}


@pytest.mark.parametrize(
    ("name", "prey", "other"),
    [
        ("skeleton key", {}, {"kind": "artifact"}),
        ("lantern bearer", {"category": "death"}, {"category": "light"}),
        ("lantern bearer", {"category": "darkness"}, {}),
    ],
)
def test_some_cards_deal_more_damage_to_one_kind_or_category(name, prey, other):
    pieces = {"prey": creature(0, 50, **prey), "other": creature(0, 50, **other)}
    driver, attack = ready_to_place(name, bob=pieces, **pieces), CARDS[name].attack
    driver.fight("c2 at d3", "e2 at e3", place=[f"{name} on c2", f"{name} on e2"])
    assert damage(driver) == {"d3": attack + numbers_on_card(name)[0], "e3": attack}


def test_the_powder_keg_blasts_the_enemies_beside_it():
    driver = ready_to_place("powder keg", dummy=creature(0, numbers_on_card("powder keg", 1)[0]))
    driver.turn("powder keg on c2", press="light the fuse on c2")
    assert sorted(driver.field) == ["a1", "d2", "e3"]


@pytest.mark.parametrize("over", [-1, 0])
def test_the_great_mirror_is_a_mirror(over):
    power = CARDS["great mirror"].defense + over
    driver = placed("great mirror", dummy=creature(power, 50))
    driver.fight("d3 at c2")
    assert (damage(driver), "c2" in driver.field) == (
        ({"d3": power}, True) if over else ({}, False)
    )


def test_the_phoenix_leaves_fire_energy():
    driver = placed("phoenix", dummy=creature(40, 50))
    held = driver.resources("alice")["fire energy"]
    driver.fight("d3 at c2")
    assert driver.resources("alice")["fire energy"] == held + numbers_on_card("phoenix")[0]


def test_the_earthquake_shakes_every_enemy_creature():
    driver = ready_to_place(
        "earthquake", bob=("dummy", "gun"), gun=creature(0, 50, kind="artifact")
    )
    driver.fight("c2 at e3", place="earthquake on c2")
    assert damage(driver) == {
        "d3": numbers_on_card("earthquake")[0],
        "e3": CARDS["earthquake"].attack,
    }


def test_the_lich_takes_life_for_each_piece_that_it_slays():
    driver = ready_to_place("lich", dummy=creature(1, 1))
    driver.fight("c2 at d3", place="lich on c2")
    assert driver.life == (20, 20 - numbers_on_card("lich")[0])


def test_the_oracle_turns_mana_into_an_allys_attack():
    driver, (price, gain) = ready_to_place("oracle"), numbers_on_card("oracle")
    driver.begin(place="oracle on b2")
    mana = driver.resources("alice")["mana"]
    driver.end(press="counsel on b2")
    assert (driver.resources("alice")["mana"], driver.field["d2"]["attack"]) == (
        mana - price,
        4 + gain,
    )


@pytest.mark.parametrize(("power", "hurt"), [(4, {"d3": 4}), (60, {})])
def test_the_looking_glass_shield_reflects_what_its_wearer_could_survive(power, hurt):
    driver = placed("looking-glass shield", "d2", dummy=creature(power, 50))
    driver.fight("d3 at d2")
    assert (damage(driver), "d2" in driver.field) == (hurt, bool(hurt))
