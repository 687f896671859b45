"""Orders as people type them."""

import pytest

from itlives.rules.refusal import Refusal
from support.diplomacy import standard_rulebook

SPELLINGS = {
    "A par - bur": [
        "a PAR-bur",
        "Army Paris -> Burgundy",
        "A par \u2013 bur.",
        "A par\u00a0\u2192\u00a0bur",
        "army in Paris moves to Burgundy",
        "1. A par - bur",
        "\uff21 par - bur",
    ],
    "par - bur": ["par-bur"],
    "F mao - spa(nc)": [
        "F Mid-Atlantic Ocean - Spain (north coast)",
        "F MAO->spa/nc",
        "f mid-spa nc",
    ],
    "F stp(sc) - bot": ["F St. Petersburg (sc) - Gulf of Bothnia", "F StP/SC-GoB"],
    "A ven H": ["A ven holds", "A Venice Hold"],
    "A mar S A par - bur": ["A mar supports French A par -> bur"],
    "A mar S A bur": ["A mar S A bur H", "A mar supports A bur to hold"],
    "F nth C lon - bel": ["F North Sea convoys London to Belgium", "F nth C lon-nth-bel"],
    "F eng C A lon - bel": ["F English Channel Convoys English A London - Belgium"],
    "A bel - hol via convoy": [
        "A bel -> hol via Convoy",
        "A bel - hol (by convoy)",
        "A bel-nth-hol",
    ],
    "build F stp(nc)": ["F stp/nc build", "Build fleet St Petersburg (north coast)"],
    "disband A pic": ["Remove A Picardy", "A pic D"],
    "waive": ["WAIVE"],
}


@pytest.fixture
def reader():
    return standard_rulebook().map.reader


@pytest.mark.parametrize("order", SPELLINGS)
def test_every_spelling_reads_as_the_plain_one(reader, order):
    assert [str(reader.order(text)) for text in SPELLINGS[order]] == [order] * len(SPELLINGS[order])


def test_commas_semicolons_and_lines_separate_orders(reader):
    orders = reader.orders("- A par - bur,\r\n- A mar H; F bre - mao,")
    assert list(map(str, orders)) == ["A par - bur", "A mar H", "F bre - mao"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("A par - burgandy", 'Did you mean "burgundy"?'),
        ("A liv - yor", '"lvn" for Livonia or "lvp" for Liverpool'),
        ("A par - bur A mar - spa", "with commas between them"),
        ("par - bur mar - spa", "with commas between them"),
        ("A par", "is not one whole order"),
        ("A par - qqqq", "The map shows each province's name."),
        ("A par - " + "x" * 300, "at most 300 characters"),
    ],
)
def test_what_is_no_order_is_refused_with_advice(reader, text, advice):
    with pytest.raises(Refusal) as raised:
        reader.order(text)
    assert advice in raised.value.reason


@pytest.mark.parametrize("text", ["France, england", "FRA ENG", "French > English", "fra and eng"])
def test_a_ranking(reader, text):
    assert reader.powers(text) == ["france", "england"]
