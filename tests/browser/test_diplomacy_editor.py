"""Changes to Diplomacy's map, written with the fields of the Play page's editor."""

import pytest

from support.diplomacy import DiplomacyDriver
from support.editor import ONLY_YAML, Editor, text_of


@pytest.fixture
def driver():
    return DiplomacyDriver()


@pytest.fixture
def editor(driver):
    return Editor(driver.game, game="diplomacy")


def add_province(editor, name, **borders):
    editor.do("new", value="province")
    place = len(editor.node) - 1
    editor.type(place, "add-province", name)
    for key, others in borders.items():
        for other in others.split():
            editor.do("add", place, key, value=other)


def map_after(driver, editor):
    driver.change(editor.text)
    return driver.subgame.rulebook.provinces


def test_an_island_needs_only_a_name_and_its_own_borders(driver, editor):
    add_province(editor, "Azores", fleets="mao por spa")
    editor.type(0, "centre", "yes")
    assert editor.node[1:] == [
        {"alter province": "mao", "more fleets": "azores"},
        {"alter province": "por", "more fleets": "azores"},
        {"alter province": "spa", "coasts": {"more nc": "azores"}},
    ]
    provinces = map_after(driver, editor)
    assert provinces["azores"].centre and provinces["spa"].coasts["nc"][-1] == "azores"


@pytest.mark.sweep
def test_a_province_is_divided_during_a_game(driver):
    editor = Editor(driver.begin().game, game="diplomacy")
    add_province(editor, "Lorraine", armies="bur bel ruh mun")
    editor.type(1, "armies", ["gas", "mar", "par", "pic", "lorraine"])
    assert editor.fault is None
    provinces = map_after(driver, editor)
    assert "lorraine" in provinces["mun"].armies and "bur" not in provinces["mun"].armies


@pytest.mark.sweep
def test_two_provinces_are_merged_during_a_game(driver):
    editor = Editor(driver.begin().game, game="diplomacy")
    editor.do("alter", value="province:tus")
    editor.do("retire", 0)
    assert "nowhere to stand" in editor.fault[1]
    rome = editor.node.index(next(it for it in editor.node if it.get("alter province") == "rom"))
    for key, other in (("formerly", "tus"), ("armies", "pie"), ("fleets", "pie")):
        editor.do("add", rome, key, value=other)
    provinces = map_after(driver, editor)
    assert "tus" not in provinces and "rom" in provinces["pie"].fleets


@pytest.mark.sweep
def test_the_neighbours_follow_a_new_name_and_a_change_of_mind(editor):
    add_province(editor, "", armies="par bur")
    for name in ("pa", "par", "parc"):  # One of these is taken.
        editor.type(0, "add-province", name)
    assert [it.get("more armies") for it in editor.node] == [None, "parc", "parc"]
    editor.type(0, "at", "333 622")
    editor.type(0, "armies", ["par"])
    assert editor.node == [
        {"add province": "parc", "armies": "par", "at": "333 622"},
        {"alter province": "par", "more armies": "parc"},
    ]
    editor.do("remove", 0)
    editor.do("alter", value="province:mao")
    editor.do("retire", 0)
    editor.do("remove", 0)
    assert editor.text == ""


@pytest.mark.sweep
def test_every_article_and_verb_has_fields_in_plain_words(driver, editor):
    add_province(editor, "<b>Isle", fleets="nao")
    rulebook = driver.subgame.rulebook.written
    for article in ("province:stp", "power:russia", *(f"phase:{it}" for it in rulebook["phase"])):
        editor.do("alter", value=article)
    for move in rulebook["move"]:
        editor.do("alter", value=f"move:{move}")
    fields = editor.shown["fields"]
    assert ONLY_YAML not in fields and "<b>Isle" not in fields
    for words in (
        "From the north coast \u00d7 Barents Sea \u00d7 Norway \u00d7",
        "St Petersburg: a fleet on the south coast \u00d7",
        "<b>Isle: a fleet",
        "Kind of orders",
    ):
        assert words in text_of(fields)
    assert editor.offered(2, "coasts") == ["ec", "wc"]
