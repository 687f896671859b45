"""Sourcery's drawings."""

import re
from pathlib import Path
from xml.etree import ElementTree

import yaml

from itlives.games import sourcery
from itlives.games.sourcery.pieces.vocabulary import KINDS
from itlives.games.sourcery.resources import BASIC, CATEGORIES, VANILLA
from itlives.site.sprites import sprite

ART = Path(__file__).parents[2] / "site_templates" / "sourcery" / "art"
EDITION = Path(sourcery.__file__).parent / "data" / "edition-1.yml"


def test_each_piece_kind_and_category_has_a_drawing_and_none_is_unused():
    pieces = yaml.safe_load(EDITION.read_text(encoding="utf-8"))["piece"]
    assert {symbol.get("id") for symbol in ElementTree.fromstring(sprite(ART))} == {
        *BASIC,
        *(f"kind-{kind}" for kind in KINDS),
        *(f"category-{category}" for category in (VANILLA, *CATEGORIES)),
        *(re.sub("[ /]", "-", name) for name in pieces if pieces[name]["kind"] != "generator"),
    }


def test_drawings_are_small_plain_and_of_one_colour():
    for path in ART.glob("*.svg"):
        root = ElementTree.parse(path).getroot()
        assert root.attrib == {"viewBox": "0 0 64 64"}, path.name
        assert path.stat().st_size < 1300, path.name
        for element in root.iterfind(".//*"):
            assert element.tag.split("}")[1] in {"g", "path"}, path.name
            assert not {"id", "class", "style"} & set(element.attrib), path.name
            paints = {element.get(paint, "none") for paint in ("fill", "stroke")}
            assert paints <= {"none", "currentColor"}, path.name
