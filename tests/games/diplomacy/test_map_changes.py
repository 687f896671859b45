"""The manual's recipes redraw a running game's map, and a broken map is refused."""

import re

import pytest

from itlives.rules.rulebook.summary import summarize
from support.added_games import recipe
from support.diplomacy_ledger import DIVIDE, ISLAND, MAP_PAGE, MERGE, NO_ITALY, Table

REPEAL = "player: bob\nmove: propose\ntitle: Undo\ntext: As it was.\nrepeals: c1"


@pytest.fixture
def table():
    return Table().begin()


def words(table):
    return " ".join(summarize(table.game.ledger.slab["c1"].revisions))


def test_dividing_a_province(table):
    table.turn(france="A mar - spa")
    table.use_recipe(DIVIDE)
    assert "Lisbon" in words(table)
    table.turn(france="A spa - por")
    assert table.phase == "builds" and "por" in table.centres("france")
    table.turn(france="build A mar")
    (event,) = table.events("map-redrawn")
    assert "the French army in Portugal went to Lisbon" in event["told"]
    assert table.centres("france") == ["bre", "lis", "mar", "par"]
    table.turn(france="A Lisbon - opo")
    assert "A opo" in table.units("france")
    table.turn(france="A opo - por")
    assert '"por" is no province' in table.events("orders-unreadable")[0]["reason"]


@pytest.mark.sweep
def test_merging_two_provinces(table):
    table.use_recipe(MERGE)
    table.turn(england="A lvp - cly")
    table.finish_year()
    assert table.units("england") == ["F edi", "F lon", "A yor"]
    table.turn(england="F Scotland - nao, A yor - sco")
    assert table.units("england") == ["A edi", "F lon", "F nao"]


@pytest.mark.sweep
def test_adding_an_island(table):
    def shillings():
        return [table.game.state["accounts"][it]["shillings"] for it in ("alice", "bob")]

    table.use_recipe(ISLAND)
    assert "owns" in words(table)
    table.turn(france="F bre - mao, A par - bre")
    table.turn(france="F mao - atl")
    assert "F mao" in table.units("france") and table.record["goal"] == 18
    table.turn(france="A bre - Atlantis, F mao C A bre - atl")
    table.dawns()
    alices, bobs = shillings()
    assert alices == bobs
    table.finish_year()
    table.dawns()
    assert "atl" in table.centres("france") and shillings() == [alices + 5, bobs]


@pytest.mark.sweep
def test_a_game_that_has_not_been_dealt_gets_the_map_at_once():
    table = Table()
    table.play("alice", "enter-game")
    table.use_recipe(MERGE)
    table.begin().turn(england="F edi - nao")
    assert "F nao" in table.units("england")


@pytest.mark.sweep
def test_of_two_merged_centres_the_first_named_keeps_its_unit_and_its_owner(table):
    table.arrange({"france": "A bel", "germany": "A hol"}, {"par": "france", "ber": "germany"})
    provinces = table.subgame.rulebook.provinces
    edits = [
        "- retire province: bel\n- retire province: hol",
        "- {add province: low, title: Flanders, centre: yes, formerly: [hol, bel], at: [371 523],"
        " armies: [bur, kie, pic, ruh], fleets: [eng, hel, kie, nth, pic]}",
    ]
    for name in ("bur", "eng", "hel", "kie", "nth", "pic", "ruh"):
        borders = f"armies: {provinces[name].armies}, fleets: {provinces[name].fleets}"
        borders = re.sub("bel|hol", "low", borders).replace("(", "[").replace(")", "]")
        edits.append(f"- {{alter province: {name}, {borders}}}")
    table.change("\n".join(edits))
    table.finish_year()
    assert (table.units("germany"), table.centres("germany")) == (["A low"], ["ber", "low"])
    assert (table.units("france"), table.centres("france")) == (["A bur"], ["par"])
    assert table.record["goal"] == 17


@pytest.mark.sweep
def test_a_fleet_keeps_its_coast_in_a_province_with_a_new_name(table):
    table.arrange({"france": "F spa(sc)", "germany": "A ber"})
    table.change("""
        - retire province: spa
        - add province: ibe
          title: Iberia
          armies: [gas]
          coasts: {nc: [gas, mao], sc: [lyo, mao, wes]}
          at: [171 763]
          formerly: [spa]
        - {alter province: gas, armies: [bre, bur, ibe, mar, par], fleets: [bre, ibe, mao]}
        - {alter province: mar, armies: [bur, gas, pie], fleets: [lyo, pie]}
        - {alter province: por, armies: none, fleets: [mao]}
        - {alter province: lyo, fleets: [ibe, mar, pie, tus, tys, wes]}
        - {alter province: wes, fleets: [ibe, lyo, mao, naf, tun, tys]}
        - {alter province: mao, fleets: [bre, eng, gas, ibe, iri, naf, nao, por, wes]}
    """)
    table.finish_year()
    assert table.units("france") == ["F ibe(sc)"] and "ibe" not in table.centres("france")


@pytest.mark.sweep
@pytest.mark.parametrize("heading", [DIVIDE, MERGE, ISLAND])
def test_a_repeal_before_the_builds_leaves_the_map_as_it_was(table, heading):
    table.use_recipe(heading)
    table.enact(REPEAL)
    table.finish_year()
    assert table.events("map-redrawn") == []


@pytest.mark.sweep
def test_a_later_repeal_restores_a_province_but_takes_none_away(table):
    table.use_recipe(MERGE)
    table.use_recipe(ISLAND)
    table.finish_year()
    reason = table.game.refuse(REPEAL.replace("c1", "c2"), "built-on")["reason"]
    assert "Atlantis" in reason and "nowhere to stand" in reason
    table.play("mary", "abandon-game", reason="For the repeal.")
    table.enact(REPEAL.replace("c1", "c2"))
    table.begin().enact(REPEAL)
    table.finish_year()
    table.turn(england="A lvp - cly")
    assert "A cly" in table.units("england")


@pytest.mark.sweep
def test_a_change_that_was_sound_when_proposed_is_checked_again_when_applied():
    table = Table()
    table.game.play(recipe(MAP_PAGE, DIVIDE).replace("    formerly: [por]\n", ""))
    table.begin()
    table.game.refuse("player: mary\nmove: apply\nchange: c1", "outdated-change")


NEW = "add province: new, title: Newland, at: [3 3]"
LINKED = f"- {{alter province: nao, more-fleets: [new]}}\n- {{{NEW}, fleets: [nao]"
BROKEN = {
    "one way": (
        "- {alter province: par, more-armies: [mun]}",
        "bad-map",
        'from "par" to "mun" goes one way only, so add "par" to the "armies" of "mun"',
    ),
    "one way to a coast": (
        "- {alter province: eng, more-fleets: [spa]}",
        "bad-map",
        'add "eng" to the "coasts" of "spa"',
    ),
    "nowhere to stand": (
        recipe(MAP_PAGE, DIVIDE).partition("edits:\n")[2].replace("    formerly: [por]\n", ""),
        "bad-map",
        'an army in Portugal .* nowhere to stand. Add "por" to "formerly"',
    ),
    "a coast dries up": (
        "- {alter province: syr, fleets: none}\n- {alter province: eas, fleets: [aeg, ion, smy]}\n"
        "- {alter province: smy, fleets: [aeg, con, eas]}",
        "bad-map",
        'a fleet in Syria .* nowhere to stand. Add "syr" to "formerly"',
    ),
    "a lost neighbour": ("- retire province: syr", "bad-map", '"syr", which is not a province'),
    "its own neighbour": (
        "- {alter province: par, more-armies: [par]}",
        "bad-map",
        "does not border itself. Remove",
    ),
    "an army at sea": (
        "- {alter province: bre, more-armies: [mao]}",
        "bad-map",
        "can't enter it. Remove that border",
    ),
    "an impassable neighbour": (
        "- {alter province: mun, more-armies: [swi]}",
        "bad-map",
        "can't enter it. Remove that border",
    ),
    "a centre at sea": (
        "- {alter province: nth, centre: yes}",
        "bad-map",
        'has no "centre". Remove',
    ),
    "a home with no centre": (
        "- {alter province: bur, home: france}",
        "bad-map",
        'Only a centre can be a home. Add "centre: yes"',
    ),
    "fleets and coasts": (
        "- {alter province: spa, fleets: [mao]}",
        "bad-map",
        '"fleets" for one coast, or else "coasts"',
    ),
    "out of reach": (f"- {{{NEW}}}", "bad-map", 'could reach "new". Give it a border'),
    "off the drawing": ("- {alter province: par, at: [5 1001]}", "bad-value", "from 0 to 1000"),
    "a shared point": (
        f"{LINKED}}}\n- {{alter province: par, more-at: [4 4]}}",
        "bad-map",
        "too near .* Move it",
    ),
    "a taken name": (f"{LINKED}, also: [Paris]}}", "name-taken", '"Paris" .* Choose another'),
    "a word of orders": (f"{LINKED}, also: [hold]}}", "name-taken", '"hold" .* Choose another'),
    "a fleet inland": (
        "- {alter power: france, units: [F par]}",
        "bad-value",
        "nowhere to stand: Paris can't hold a fleet. Change",
    ),
    "two units together": (
        "- {alter power: france, units: [A mun]}",
        "bad-map",
        "Two units would start in Munich",
    ),
    "a power with no home": (
        "- {add power: x, title: X, adjective: Xish, color: pink, units: []}\n"
        "- {alter rule: game, players: 8}",
        "bad-map",
        'no home centre. Give a centre "home: x"',
    ),
    "too many seats": ("- {alter rule: game, players: 8}", "bad-map", '"players: 7"'),
    "a shared colour": ("- {alter power: italy, color: red}", "name-taken", "colour .* Choose"),
    "a power in play": (NO_ITALY, "bad-map", "Italy is in the running game. Retire it once"),
    "a rule about no province": (
        "- {add rule: x, on: new-day, while: owns(atl) > 0, effects: {gain: {points: 1}}}",
        "bad-formula",
        '"atl"',
    ),
}


@pytest.mark.sampled
@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_map_is_refused_with_the_cause_and_the_fix(table, name):
    edits, code, pattern = BROKEN[name]
    assert re.search(pattern, table.game.refuse(table.proposal(edits), code)["reason"])
