"""The published test cases, if the shared folder is there. `test_adjudicator.py` needs no file."""

import json
from dataclasses import replace

import pytest

from itlives.games.diplomacy.adjudicator.position import Position, by_province, opening_position
from itlives.games.diplomacy.adjudicator.stages import adjudicate
from support.diplomacy import standard_rulebook
from support.manual import PROJECT

FILE = PROJECT.parent / "shared/data/datc.json"
CASES = json.loads(FILE.read_text())["cases"] if FILE.exists() else []

# Where the file departs from the preference of DATC 3.0, these values replace its own.
DATC_PREFERS = {
    # A support for an impossible move is impossible too.
    "t6a05_move_to_own_sector_with_convoy": {
        "orders": {"ENG: A lvp supports A yor -> yor": "Fails"}
    },
    # A convoyed army does not fall back on the way over land, so this is a paradox.
    "t6g11_a_convoy_to_an_adjacent_place_with_a_paradox": {
        "orders": {"ENG: F nth -> ska": "Succeeds", "RUS: A swe -> nwy": "Fails"}
    },
    # The fleet is two steps from St Petersburg, and the army is three from Sevastopol.
    "t6j09_civil_disorder_must_be_counted_from_both_coasts_second_scenario": {
        "civil_disorder": ["RUS: A alb"]
    },
}


def units_in(lines):
    reader = standard_rulebook().map.reader
    return [reader.unit(reader.power(it[:3]), " ".join(it.split()[1:3])) for it in lines]


def check(position, stage, outcomes):
    reader, orders, expected = position.map.reader, {}, {}
    for line, outcome in outcomes.items():
        orders.setdefault(power := reader.power(line[:3]), []).append(reader.order(line[5:]))
        expected.setdefault(power, []).append((line, outcome))
    done = adjudicate(position, stage, orders)
    lines = [pair for pairs in expected.values() for pair in pairs]
    results = [result for result in done.results if not result.is_default]
    for (line, outcome), result in zip(lines, results, strict=True):
        assert outcome in (None, "Succeeds" if result.succeeded else "Fails"), (line, result.why)
    return done


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_published_case(case):
    map_, preferred = standard_rulebook().map, DATC_PREFERS.get(case["name"], {})
    case = case | preferred | {"orders": case["orders"] | preferred.get("orders", {})}
    if case["phase"] == "Build":
        position = opening_position(map_, units_in(case.get("starting_state", ())))
        taken = {name: map_.reader.power(it) for name, it in case.get("occupiers", {}).items()}
        position = replace(position, owners=position.owners | taken).with_centres_captured()
        done = check(position, "builds", case["orders"])
        if "civil_disorder" in case:
            lost = set(position.units.values()) - set(done.after.units.values())
            assert lost == set(units_in(case["civil_disorder"]))
        return
    orders = case.get("preceding_main_phase", case)["orders"]
    position = Position(map_, by_province(units_in(case.get("starting_state", orders))))
    done = check(position, "movement", orders)
    if case["phase"] == "Retreat":
        check(done.after, "retreats", case["orders"])
