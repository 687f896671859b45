"""Details of Sourcery's rules that ordinary play rarely reaches."""

from support.sourcery import FILLER, DuelDriver, creature, duel, generator, powerup

MIRROR, CONVERTER = "small mirror", "small energy/mana converter"
PURSE = "purse of assimilation"


def test_the_second_player_starts_with_4_energy_and_3_mana():
    assert duel().resources("bob") == {"energy": 4, "mana": 3}


def test_every_standard_spell_takes_mana():
    spells = [
        card for card in DuelDriver().sourcery.rulebook.templates.values() if card.kind == "spell"
    ]
    assert spells and all(any(name.endswith("mana") for name in card.cost) for card in spells)


def test_the_converter_takes_a_categorys_energy_as_vanilla():
    driver = duel(CONVERTER, well=generator("fire energy"))
    driver.place_all(["well on a1", f"{CONVERTER} on b1"])
    assert driver.resources("alice") == {"mana": 1}


def test_a_powerup_is_one_of_the_turns_three_cards():
    driver = duel(imp=creature(), ring=powerup(attack=1))
    cards = ["imp on a1", "ring on a1", "imp on b1", "imp on c1"]
    driver.refuse("too-many-cards", "alice", "begin-turn", place=cards)


def test_a_mirror_goes_by_its_defense_of_the_moment_and_the_attacker_heals_with_the_turn():
    driver = duel(MIRROR, imp=creature(6, 9), ring=powerup(defense=2))
    driver.place_all(bob=[f"{MIRROR} on d7", "ring on d7"])
    driver.fight("a1 at d7", place="imp on a1")
    assert (driver.field["a1"]["damage"], driver.field["d7"]["damage"]) == (6, 0)
    driver.end()
    assert driver.field["a1"]["damage"] == 0


def test_the_purse_gives_nothing_to_a_wearer_that_is_no_creature():
    pieces = {"gun": creature(5, kind="artifact"), "ox": creature(4, 4)}
    driver = duel(PURSE, well=generator("energy", "mana", amount=9), **pieces)
    driver.place_all(["well on a1", "gun on b1"], ["ox on d7"])
    driver.fight("b1 at d7", place=f"{PURSE} on b1")
    assert ("d7" in driver.field, driver.field["b1"]["attack"]) == (False, 5)


def test_a_defender_has_three_ndays_of_their_own_to_block():
    driver = duel(imp=creature(1)).place_all(["imp on d2"], ["imp on d7"])
    driver.game.new_day()
    driver.begin(attack="d2 at player")
    for _ in range(3):
        driver.refuse("too-soon", "alice", "claim")
        driver.game.new_day()
    driver.play("alice", "claim")
    assert driver.sourcery.entrants["alice"].rating == 1


def test_a_draw_brings_neither_a_sublevel_nor_a_card():
    boom = "go: {on: button, effects: {hit: {player: 20, opponent: 20}}}"
    driver = duel(bomb=creature(triggers=boom))
    assert driver.turn("bomb on a1", press="go on a1")["dice"] == []
    players = driver.sourcery.view()["players"].values()
    assert [(player["rating"], player["spares"], player["draws"]) for player in players] == [
        (0, {}, 1)
    ] * 2


def test_a_first_deck_has_no_level_2_card_and_at_most_four_of_a_free_artifact():
    driver = DuelDriver()
    for cards, code in (
        (f"39 {FILLER}, large vanilla energy generator", "over-level"),
        (f"35 {FILLER}, 5 {CONVERTER}", "bad-deck"),
    ):
        driver.refuse(code, "alice", "enter-tournament", deck="own", cards=cards)
