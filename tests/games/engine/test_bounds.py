"""No accepted rulebook takes far more time or memory than the checker worked out."""

import json

import pytest

from support.added_games import Nomic, attribute_chain, deepest_game, new_game, proposing


def toy(*articles, head=""):
    return new_game("\n".join(f"- {json.dumps(article)}" for article in articles), head)


def move(*effects, **keys):
    return {"add move": "x", "effects": list(effects), **keys}


def repeated(effect):
    return {"each": "one", "in": "accounts", "do": effect}


def calculated(name, formula, of="game"):
    return {"add attribute": name, "of": of, "equals": formula}


TOLD = move({"tell": "sang"})
SALES = {"add template": "sale", "most": "unlimited"}
SAND = {"add template": "grain", "copies": 990}
SLOW = "count(a in accounts where a.points > 0)"
TOO_COSTLY = {
    "unlimited things inside themselves": [
        SALES,
        move({"each": "one", "in": "sales", "do": {"let": {"n": "count(sales)"}}}),
    ],
    "many unlimited things at once": [SALES, move(*[{"make": "sale"}] * 20)],
    "one thing among many": [
        SAND,
        {"add template": "crown", "copies": 1},
        move(repeated([{"set": {"crown.owner": "one"}}] * 10)),
    ],
    "calculations for every thing": [SAND, calculated("worth", SLOW, "grain"), TOLD],
    "totals in a bonus": [
        calculated("worth", "1", "player"),
        {"add rule": "r", "bonus": {"worth": " + ".join(["total(points)"] * 20)}},
        TOLD,
    ],
    "turns with a slow deadline": [
        {"add phase": "p", "turns": "yes", "moves": "x", "ndays": SLOW},
        move({"begin": "p"}, repeated({"turn": "one"})),
    ],
    "copies of a long text": [move(repeated({"tell": "{words}"}), keys={"words": "text"})],
}


@pytest.mark.parametrize("name", TOO_COSTLY)
def test_hidden_work_is_counted(name):
    Nomic().refuse(toy(*TOO_COSTLY[name]), "too-costly")


def test_calculated_attributes_can_not_overflow_the_stack():
    game = Nomic()
    game.refuse(toy(*attribute_chain(9), TOLD), "too-deep")
    game.enact(deepest_game())
    game.move("bob", "x", "toy")
    assert game.state["toy"]["players"]["bob"]["b8"] == 1


@pytest.mark.parametrize("values", ["-9999 to 9999", "5 to 1"])
def test_a_range_of_variants_is_short_and_goes_upwards(values):
    card = {"add template": "card", "copies": 0, "variants": {"rank": values}}
    rank = {"add attribute": "rank", "of": "card", "min": -9999}
    Nomic().refuse(toy(card, rank, TOLD), "out-of-range")


def test_a_things_name_is_short():
    game, motto = Nomic(), {"add attribute": "motto", "of": "flag", "is": "word"}
    x = move({"make": "flag", "with": {"motto": "words"}}, keys={"words": "text"})
    game.refuse(toy({"add template": "flag", "called": "{motto}" * 200}, motto, x), "too-long")
    game.enact(toy({"add template": "flag", "called": "{motto}" * 8}, motto, x))
    game.move("bob", "x", "toy", words="a" * 2000)
    assert game.state["toy"]["things"][0]["name"] == "a" * 60


def test_lowering_a_limit_leaves_no_more_than_it_allows():
    game, hut = Nomic(), {"add template": "hut", "most": 5}
    game.enact(toy(hut, {"add move": "join", "effects": {"make": "hut"}}, head="players: 5"))
    for login in ("bob", "alice", "carol"):
        game.move(login, "join", "toy")
    edits = "- {alter rule: game, players: 2}\n- {alter template: hut, most: 1}"
    game.enact(proposing(edits, "toy"))
    assert list(game.state["toy"]["players"]) == ["bob", "alice"]
    assert [thing["id"] for thing in game.state["toy"]["things"]] == ["t1"]
