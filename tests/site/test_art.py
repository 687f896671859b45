"""The Creature art: the drawings, and where a portrait puts them."""

import re
from itertools import combinations_with_replacement
from pathlib import Path
from xml.etree import ElementTree

import pytest

from itlives.browser.rendering import create_environment
from itlives.games.it_lives.pages import portraits
from itlives.games.it_lives.pages.portraits import creature_portrait, part_picture
from itlives.rules.words import slug
from itlives.site.sprites import sprite
from support.site import ParsedPage

TEMPLATES = Path(__file__).parents[2] / "site_templates"
ART = TEMPLATES / "it-lives" / "art"
STATUSES = ("alive", "incapacitated", "dead")
BODY = ["not-so-bright head", "puny arm", "puny arm", "pitiful torso", "wooden leg", "wooden leg"]


@pytest.fixture
def amended(lobby):
    lobby.change("""
      - alter rule: bodyparts
        more types: [wings, tail, horn, spleen]
      - {add template: "wolf's head", type: head}
      - {add template: iron arm, type: arm}
      - {add template: "vicar's arm", type: arm}
      - {add template: bat wing, type: wings}
      - {add template: rudder, type: tail}
      - {add template: spike, type: horn}
      - {add template: ill humour, type: spleen}
      - {alter template: wheel, type: head}
    """)
    return lobby.rulebook


def part(rulebook, template, broken=False):
    return part_picture(rulebook, template, broken).layers[-1]


def test_every_standard_template_has_its_own_drawing(lobby):
    for name in lobby.rulebook.templates:
        assert part(lobby.rulebook, name).symbol == slug(name)


def test_the_sprite_is_small_and_holds_exactly_the_drawings_that_portraits_use():
    whole = sprite(ART)
    assert {symbol.get("id") for symbol in ElementTree.fromstring(whole)} == {
        *portraits.STANDARD_PARTS,
        *portraits.STAND_INS,
        *portraits.BACKGROUNDS.values(),
        *portraits.ABOVE_THE_HEAD.values(),
        portraits.ARMATURE,
        portraits.PLATE,
    }
    assert len(whole) < 100_000


def test_drawings_use_only_svg_features_that_work_in_a_sprite():
    for path in ART.glob("*.svg"):
        root = ElementTree.parse(path).getroot()
        assert root.attrib == {"viewBox": "0 0 240 320"}, path.name
        for element in root.iterfind(".//*"):
            assert element.tag.split("}")[1] in {"g", "path", "circle", "rect"}, path.name
            assert not {"id", "class"} & set(element.attrib), path.name
        assert "url(" not in path.read_text(encoding="utf-8"), path.name


def test_the_stylesheet_sets_the_properties_that_the_drawings_read():
    css = (TEMPLATES / "assets" / "it-lives" / "art.css").read_text(encoding="utf-8")
    read = set(re.findall(r"var\((--[\w-]+)", sprite(ART)))
    assert read == {"--il-tint", *re.findall(r"(--[\w-]+):", css)}


def test_a_template_added_by_a_change_gets_a_suitable_stand_in(amended):
    expected = {
        "wolf's head": "any-beast",
        "iron arm": "any-arm",
        "bat wing": "any-wing",
        "rudder": "any-tail",
        "ill humour": "any-jar",
        "wheel": "any-head",
    }
    assert {name: part(amended, name).symbol for name in expected} == expected
    assert part(amended, "iron arm", broken=True).classes == "il-snapped il-riveted"
    assert part(amended, "iron arm").tint != part(amended, "vicar's arm").tint


@pytest.mark.parametrize("status", STATUSES)
def test_every_part_of_an_odd_body_has_a_place_of_its_own(amended, status):
    names = [*dict.fromkeys(BODY), "bat wing", "rudder", "spike", "ill humour"]
    symbols = {name: part(amended, name).symbol for name in names}
    bodies = [*combinations_with_replacement(names, 3), names]
    for body in bodies + [[name] * count for name in names for count in (1, 8)]:
        layers = creature_portrait(amended, [(name, False) for name in body], status).layers
        placed = [each for each in layers if each.symbol in symbols.values()]
        assert sorted(each.symbol for each in set(placed)) == sorted(map(symbols.get, body))
        assert ("pitiful torso" in body) != any(each.symbol == "armature" for each in layers)


def test_each_state_has_its_own_small_markup(lobby):
    environment = create_environment(bytecode_cache=None)
    environment.globals["link"] = lambda path: f"../../{path}"
    macros = environment.get_template("it-lives/portrait.html").module
    drawn = {
        macros.portrait_svg(
            creature_portrait(lobby.rulebook, [(name, broken) for name in BODY], status), '"<'
        )
        for status in STATUSES
        for broken in (False, True)
    }
    assert len(drawn) == 6
    for markup in drawn:
        assert ParsedPage(markup).values("aria-label") == ['"<']
        assert len(markup) < 1200
    picture = ParsedPage(macros.picture_svg(part_picture(lobby.rulebook, "wheel")))
    assert picture.values("href")[-1] == "../../assets/it-lives/art.svg#wheel"


def test_each_moves_emblem_is_named_after_a_move(lobby):
    for name, game in lobby.ledger.games.items():
        drawn = (TEMPLATES / name / "scenery").glob("move-*.svg")
        assert {path.stem.removeprefix("move-") for path in drawn} <= game.move_types().keys()
