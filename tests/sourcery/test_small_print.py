"""Clauses and figures of Sourcery that ordinary play hides."""

from support.sourcery import FILLER, Tourney, creature, duel, generator, powerup

MIRROR, CONVERTER = "small mirror", "small energy/mana converter"
PURSE = "purse of assimilation"


def test_the_second_player_starts_with_4_energy_and_3_mana():
    assert duel().resources("bob") == {"energy": 4, "mana": 3}


def test_every_standard_spell_takes_mana():
    spells = [it for it in Tourney().hall.catalogue.templates.values() if it.kind == "spell"]
    assert spells and all(any(name.endswith("mana") for name in it.cost) for it in spells)


def test_the_converter_takes_a_categorys_energy_as_vanilla():
    table = duel(CONVERTER, well=generator("fire energy"))
    table.lay(["well on a1", f"{CONVERTER} on b1"])
    assert table.resources("alice") == {"mana": 1}


def test_a_powerup_is_one_of_the_turns_three_cards():
    table = duel(imp=creature(), ring=powerup(attack=1))
    cards = ["imp on a1", "ring on a1", "imp on b1", "imp on c1"]
    table.refuse("too-many-cards", "alice", "begin-turn", place=cards)


def test_a_mirror_goes_by_its_defense_of_the_moment_and_the_attacker_heals_with_the_turn():
    table = duel(MIRROR, imp=creature(6, 9), ring=powerup(defense=2))
    table.lay(bob=[f"{MIRROR} on d7", "ring on d7"])
    table.fight("a1 at d7", place="imp on a1")
    assert (table.field["a1"]["damage"], table.field["d7"]["damage"]) == (6, 0)
    table.end()
    assert table.field["a1"]["damage"] == 0


def test_the_purse_gives_nothing_to_a_wearer_that_is_no_creature():
    pieces = {"gun": creature(5, kind="artifact"), "ox": creature(4, 4)}
    table = duel(PURSE, well=generator("energy", "mana", amount=9), **pieces)
    table.lay(["well on a1", "gun on b1"], ["ox on d7"])
    table.fight("b1 at d7", place=f"{PURSE} on b1")
    assert ("d7" in table.field, table.field["b1"]["attack"]) == (False, 5)


def test_a_defender_has_three_ndays_of_their_own_to_block():
    table = duel(imp=creature(1)).lay(["imp on d2"], ["imp on d7"])
    table.game.new_day()
    table.begin(attack="d2 at player")
    for _ in range(3):
        table.refuse("too-soon", "alice", "claim")
        table.game.new_day()
    table.play("alice", "claim")
    assert table.hall.entrants["alice"].rating == 1


def test_a_draw_brings_neither_a_sublevel_nor_a_card():
    boom = "go: {on: button, effects: {hit: {player: 20, opponent: 20}}}"
    table = duel(bomb=creature(triggers=boom))
    assert table.turn("bomb on a1", press="go on a1")["dice"] == []
    players = table.hall.view()["players"].values()
    assert [(it["rating"], it["spares"], it["draws"]) for it in players] == [(0, {}, 1)] * 2


def test_a_first_deck_has_no_level_2_card_and_at_most_four_of_a_free_artifact():
    table = Tourney()
    for cards, code in (
        (f"39 {FILLER}, large vanilla energy generator", "over-level"),
        (f"35 {FILLER}, 5 {CONVERTER}", "bad-deck"),
    ):
        table.refuse(code, "alice", "enter-tournament", deck="own", cards=cards)
