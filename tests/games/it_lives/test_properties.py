"""Properties that hold after every Move of It Lives!, checked over seeded random games."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from itlives.games import editions
from support.game import FOUND, Game
from support.random_moves import random_move

LOGINS = ["alice", "bob", "carol", "dave"]
FIGURES = ("muscle", "dreadfulness", "speed", "intelligence")


@pytest.fixture(scope="module")
def steps():
    """Return `(state before, entry, state after)` for every Move of some random games."""
    results = []
    for seed in range(6):
        rng, game = random.Random(seed), Game()
        before = game.state
        for _ in range(600):
            entry = game.send(random_move(rng, game.ledger, LOGINS))
            results.append((before, entry, before := game.state))
    return results


def players(state):
    return state["it_lives"]["players"]


@pytest.mark.sweep
def test_the_random_games_reach_every_kind_of_event(steps):
    kinds = Counter(event["kind"] for _, entry, _ in steps for event in entry["events"])
    wanted = ["blow-struck", "sacked", "handed", "unlisted", "part-replaced", "round-ended", "left"]
    assert all(kinds[kind] for kind in wanted), kinds


def test_attributes_stay_in_range(steps):
    for _, _, state in steps:
        assert all(account["points"] >= 0 for account in state["accounts"].values())
        for player in players(state).values():
            assert 0 <= player["turns"] <= 20 and 0 <= player["torches"] <= 9
            assert player["gold"] >= 0 and player["heirlooms"] >= 0
            assert all(0 <= player["creature"][name] <= 20 for name in FIGURES)


def test_a_part_has_one_owner_and_a_listing_is_a_spare_of_its_sellers(steps):
    for _, _, state in steps:
        bodies = [player["creature"]["parts"] for player in players(state).values()]
        spares = [
            (part["id"], who) for who, player in players(state).items() for part in player["spares"]
        ]
        ids = [part["id"] for body in bodies for part in body] + [part for part, _ in spares]
        assert len(ids) == len(set(ids))
        assert all(len(body) == 6 for body in bodies)
        assert all((part["id"], part["seller"]) in spares for part in state["it_lives"]["market"])


def test_a_sale_conserves_gold(steps):
    sales = [
        [sum(player["gold"] for player in players(state).values()) for state in (before, after)]
        for before, entry, after in steps
        if (entry["move"], entry["status"]) == ("buy", "played") and players(after)
    ]
    assert len(sales) > 20
    assert all(before == after for before, after in sales)


def test_a_refusal_changes_nothing(steps):
    refusals = [(before, after) for before, entry, after in steps if entry["status"] == "refused"]
    assert len(refusals) > 100
    assert all(before == after for before, after in refusals)


def test_every_die_belongs_to_one_event(steps):
    for _, entry, _ in steps:
        in_events = [k for event in entry["events"] for k in event.get("dice", [])]
        assert in_events == list(range(len(entry["dice"])))


@pytest.mark.parametrize("seed", range(3))
def test_a_move_waits_exactly_when_it_casts_dice(seed):
    rng, game = random.Random(seed), Game(FOUND)
    for _ in range(500):
        entry = game.send(random_move(rng, game.ledger, LOGINS))
        if entry["status"] == "waiting":
            game.roll()
            assert game.ledger.entries[-2].dice
        else:
            assert not entry["dice"]


def check_played_or_refused(content):
    game = Game()
    game.start()
    game.join("alice", "bob")
    entries = game.send_all(content)
    assert entries
    for entry in entries:
        assert entry["status"] == "played" or (entry["code"] and entry["reason"])


YAML_FRAGMENTS = [
    *"-:?#&*!|>'\"%@`[]{},\\\n\t \u201c\u201d\u2018\u2019\u2013\u00a0\ufeff",
    *("say: !%C0%80 ", "%TAG ! %ED%A0%80\n", "%YAML 1.1\n"),
    *("player: alice\n", "move: ", "loot", "say: ", "---\n", "...\n", "- ", ": ", "  ", "\\ud800"),
]
FORMULA_FRAGMENTS = [
    "gold",
    "weather",
    "sunny",
    "0",
    "7",
    "min(",
    "not ",
    " and ",
    '"wheel"',
    "wearing(",
]
FORMULA_FRAGMENTS += [*"+-*/(),<=", "==", "dead", "player", "opponent.gold", " "]


@given(st.binary(max_size=200))
def test_any_bytes_give_a_move_or_a_refusal(content):
    check_played_or_refused(content)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(YAML_FRAGMENTS), max_size=25).map("".join))
def test_any_jumble_of_yaml_gives_a_move_or_a_refusal(text):
    check_played_or_refused(text.encode())


@settings(max_examples=300)
@given(st.lists(st.sampled_from(FORMULA_FRAGMENTS), max_size=9).map("".join))
def test_any_formula_gives_a_move_or_a_refusal(formula):
    check_played_or_refused(f"player: alice\nmove: loot\nonly-if: '{formula}'".encode())


VALUES = ["", "alice", "bob", "p1", "wheel", "0", "c1", "[]", "{}", "[[a]]", "{gold: 1}", "{'': x}"]


@settings(max_examples=300)
@given(st.data())
def test_any_values_under_a_moves_keys_give_a_move_or_a_refusal(data):
    it_lives = Game().ledger.games["it-lives"]
    move_types = editions.newest().moves | it_lives.move_types()
    name = data.draw(st.sampled_from(sorted(move_types)))
    model = it_lives.decree_model if name == "decree" else move_types[name].model
    values = st.sampled_from(VALUES)
    needed = dict.fromkeys(model.required_keys(), values)
    needed |= {"player": st.sampled_from(["mary", "alice"]), "move": st.just(name)}
    others = {key: values for key in list(model.known_keys())[5:] if key not in needed}
    keys = data.draw(st.fixed_dictionaries(needed, optional=others))
    check_played_or_refused("".join(f"{key}: {value}\n" for key, value in keys.items()).encode())
