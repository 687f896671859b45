"""Diplomacy's drawing: the shapes that it makes from a map's data, and the marks on them."""

import random
from math import dist

import pytest

from itlives.browser.rendering import create_environment, render_macro
from itlives.games.diplomacy.adjudicator.map import IMPASSABLE, LAND, Map, Power, Province
from itlives.games.diplomacy.pages import marks
from itlives.games.diplomacy.pages.drawing import UNIT_RADIUS, Drawing, drawing_of, initials
from itlives.games.diplomacy.pages.shapes import Shapes, length
from itlives.games.diplomacy.rulebook.articles import COLOURS
from itlives.package_files import TEMPLATES
from support.diplomacy import adjudicated, position_of, standard_rulebook
from support.diplomacy_ledger import DIVIDE, ISLAND, MERGE, Table
from support.site import ParsedPage


@pytest.fixture(scope="module")
def europe():
    return standard_rulebook().map


def land(*points, armies=(), fleets=()):
    return Province("Land", (), LAND, False, None, armies, fleets, points, ())


def holds(shapes, name, x, y):
    return sum(edge < x for edge in shapes.crossings(name, y)) % 2 == 1


def test_the_standard_provinces_touch_exactly_where_they_have_borders(europe):
    drawing = drawing_of(europe)
    passable = {name for name, it in europe.provinces.items() if it.terrain != IMPASSABLE}
    contacts = {pair: it for pair, it in drawing.shapes.contacts.items() if {*pair} <= passable}
    assert contacts.keys() == {(name, it) for name in passable for it in europe.neighbours[name]}
    assert min(sum(map(length, lines)) for lines in contacts.values()) > 15
    assert not drawing.links and not drawing.barriers
    assert all(len(drawing.shapes.outlines[name]) == 1 for name in passable)


def test_each_standard_name_and_centre_is_in_its_province_and_clear_of_every_unit(europe):
    drawing = drawing_of(europe)
    spots = [drawing.spot(site) for sites in europe.moves.values() for site in sites]
    for name, at in (*drawing.labels.items(), *drawing.centres.items()):
        assert holds(drawing.shapes, name, *at), name
        assert min(dist(at, spot) for spot in spots) > UNIT_RADIUS, name


def test_a_fleet_stands_by_its_coast(europe):
    drawing = drawing_of(europe)
    shores = {
        "spa/nc": "mao",
        "spa/sc": "wes",
        "stp/nc": "bar",
        "stp/sc": "bot",
        "bul/ec": "bla",
        "bul/sc": "aeg",
    }
    for site, sea in shores.items():
        x, y = drawing.spot(site)
        around = [(x + across, y + down) for across in (-5, 0, 5) for down in (-5, 0, 5)]
        for name in (site[:3], sea):
            assert any(holds(drawing.shapes, name, *at) for at in around), (site, name)
    assert drawing.spot("spa/nc")[1] < drawing.spot("spa")[1] < drawing.spot("spa/sc")[1]


LAYOUTS = {
    "scattered": lambda rng: [(rng.randint(0, 1000), rng.randint(0, 1000)) for _ in range(120)],
    "a grid": lambda _: [(x, y) for x in range(0, 1001, 125) for y in range(0, 1001, 125)],
    "one line": lambda _: [(at, at) for at in range(0, 1001, 50)],
    "one corner": lambda _: [(x, y) for x in range(0, 40, 8) for y in range(0, 40, 8)],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_place_belongs_to_the_province_with_the_nearest_point(layout):
    rng = random.Random(1)
    points = list(dict.fromkeys(LAYOUTS[layout](rng)))
    rng.shuffle(points)
    provinces = {f"p{at}": land(*points[at::8]) for at in range(8)}
    shapes = Drawing(Map(provinces, {})).shapes
    for _ in range(60):
        at = rng.uniform(0, 1000), rng.uniform(0, 1000)
        nearest = min(points, key=lambda point: dist(point, at))
        owners = [name for name in provinces if holds(shapes, name, *at)]
        assert owners == [f"p{points.index(nearest) % 8}"]


def test_a_border_without_contact_is_a_link_and_a_contact_without_border_a_barrier():
    provinces = {
        "a": land((100, 500), armies=("b", "c")),
        "b": land((500, 500), armies=("a",)),
        "c": land((900, 500), armies=("a",)),
    }
    drawing = Drawing(Map(provinces, {}))
    assert list(drawing.links) == [("a", "c")] and list(drawing.barriers) == [("b", "c")]
    assert drawing.barriers["b", "c"].startswith("M700 ")


def test_an_island_of_one_point_is_small_and_moves_no_border(europe):
    island = land((60, 200), fleets=(("isle", ("nao",)),))
    shapes = Shapes(Map({**europe.provinces, "isle": island}, europe.powers))
    old = drawing_of(europe).shapes.contacts
    assert shapes.contacts.keys() - old.keys() == {("isle", "nao"), ("nao", "isle")}
    assert all(shapes.contacts[pair] == lines for pair, lines in old.items())
    (outline,) = shapes.outlines["isle"]
    assert all(UNIT_RADIUS < dist(corner.at, (60, 200)) < 50 for corner in outline)


@pytest.mark.sweep
@pytest.mark.parametrize("heading", [DIVIDE, MERGE, ISLAND])
def test_each_recipe_draws_a_map_that_needs_no_link_or_barrier(heading):
    table = Table()
    table.use_recipe(heading)
    drawing = drawing_of(table.subgame.map)
    assert not drawing.links and not drawing.barriers


def test_equal_maps_share_a_drawing(europe):
    assert drawing_of(europe.with_only(europe.powers)) is drawing_of(europe)


def test_powers_that_share_an_initial_get_different_letters():
    titles = ["Italy", "Iberia", "Ibiza", "France", "I", "i!", "?"]
    powers = {f"p{at}": Power(title, "", "red") for at, title in enumerate(titles)}
    assert list(initials(Map({}, powers)).values()) == ["It", "Ib", "Ii", "Fr", "I1", "I2", "P"]


def test_every_colour_has_its_styles():
    css = "".join(it.read_text() for it in (TEMPLATES / "assets/diplomacy").glob("*.css"))
    for colour in COLOURS:
        assert f'[data-colour="{colour}"]' in css and f"--il-line-{colour}:" in css


def test_each_order_has_its_arrow_and_each_failure_a_cross_and_a_reason():
    position = position_of(
        {"england": "A lon, F nth, F edi", "france": "A bur, A par", "germany": "A mun, A ruh"}
    )
    orders = {
        "england": "A lon - nwy, F nth C A lon - nwy, F edi - spa(wc)",
        "germany": "A mun - bur, A ruh S A mun - bur",
    }
    results, after = adjudicated(position, orders)
    assert {it.province: (it.kind, bool(it.cross)) for it in marks.arrows(position, results)} == {
        "lon": ("move", False),
        "nth": ("convoy", False),
        "edi": ("move", True),
        "mun": ("move", False),
        "ruh": ("support", False),
        "bur": ("hold", True),
    }
    html = render_macro(
        create_environment(), "diplomacy/map.html", "result_list", position.map, results
    )
    failures = [f"{it.order} Failed. {it.why}" for it in results if not it.succeeded]
    assert len(failures) == 2 and all(it in ParsedPage(str(html)).text for it in failures)

    winner, loser = (it for it in marks.units(after) if it.province == "bur")
    assert (winner.initial, loser.initial, loser.is_dislodged) == ("G", "Fr", True)
    assert dist(winner.at, loser.at) > UNIT_RADIUS
    for text, kind in (("A bur - gas", "retreat"), ("disband A bur", "disband")):
        retreats = adjudicated(after, {"france": text}, "retreats").results
        assert [it.kind for it in marks.arrows(after, retreats)] == [kind]


def test_a_build_shows_its_new_unit():
    position = position_of({"russia": "A mos"}, {"mos": "russia", "stp": "russia"})
    results = adjudicated(position, {"russia": "build F stp(nc)"}, "builds").results
    *_, built = marks.units(position, results)
    assert (built.shape, built.at) == ("F", drawing_of(position.map).spot("stp/nc"))
    assert [it.kind for it in marks.arrows(position, results)] == ["build"]
