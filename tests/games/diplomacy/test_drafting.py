"""Orders before they are sealed: taps, drafts, warnings and the sandbox."""

import pytest

from itlives.games.diplomacy.adjudicator.choices import legal_orders
from itlives.games.diplomacy.adjudicator.map import province_of
from itlives.games.diplomacy.drafting import sandbox, taps
from itlives.games.diplomacy.drafting.draft import DraftOrders
from itlives.games.diplomacy.drafting.warnings import find_warnings
from support.diplomacy import DiplomacyDriver, adjudicated, position_of

WEST = {"france": "A bre, A gas, A pic, F mao, F eng", "england": "F nth, A lon, F iri"}
OWNERS = dict.fromkeys(("stp", "mos", "sev", "swe"), "russia")


def retreating():
    position = position_of({"france": "A bur, A bel", "germany": "A mun, A ruh, A hol, F nth"})
    attacks = "A mun - bur, A ruh S A mun - bur, A hol - bel, F nth S A hol - bel"
    return adjudicated(position, {"germany": attacks}).after


def all_tapped(draft, keys=()):
    progress = taps.follow(draft, keys)
    if progress.order:
        return [progress.order]
    return [order for tap in progress.choices for order in all_tapped(draft, (*keys, tap.id))]


def warnings(position, stage, power, text):
    draft = DraftOrders(position, stage, power, text)
    assert not any(line.problem for line in draft.lines)
    return dict(find_warnings(position, stage, power, draft.legal(power)))


def test_taps_lead_to_every_legal_order_and_to_no_other():
    for position, stage in ((position_of(WEST), "movement"), (retreating(), "retreats")):
        legal = {
            order._replace(to=province_of(order.to)) if order.verb == "support" else order
            for orders in legal_orders(position, stage, "france").values()
            for order in orders
        }
        assert sorted(all_tapped(DraftOrders(position, stage, "france", ""))) == sorted(legal)


@pytest.mark.parametrize(
    ("keys", "order"),
    [
        ("mao :move spa :sc", "F mao - spa(sc)"),
        ("bre :move pic :convoy", "A bre - pic via convoy"),
        ("bre :move pic :land", "A bre - pic"),
        ("bre :move wal", "A bre - wal"),
        ("gas :support bre bre", "A gas S A bre"),
        ("gas :support mao spa", "A gas S F mao - spa"),
        ("eng :convoy lon bel", "F eng C A lon - bel"),
    ],
)
def test_a_coast_or_a_way_is_asked_for_only_if_there_are_two(keys, order):
    draft = DraftOrders(position_of(WEST), "movement", "france", "")
    assert str(taps.follow(draft, keys.split()).order) == order


def test_a_tap_that_is_no_choice_keeps_the_order_or_begins_another():
    draft = DraftOrders(position_of(WEST), "movement", "france", "")
    moving = taps.follow(draft, ["gas", ":move"])
    assert taps.after_tap(draft, moving, "mos") == (moving, "Moscow is not a choice.")
    assert taps.after_tap(draft, moving, "eng")[0] == taps.follow(draft, ["eng"])
    assert str(taps.after_tap(draft, taps.follow(draft, ["gas"]), "bur")[0].order) == "A gas - bur"


def test_no_more_builds_are_offered_than_a_power_has():
    position = position_of({"russia": "A mos, A ukr"}, OWNERS)

    def offered(text):
        return sorted(map(str, all_tapped(DraftOrders(position, "builds", "russia", text))))

    in_stp = ["build A stp", "build F stp(nc)", "build F stp(sc)"]
    assert offered("waive") == sorted([*in_stp, "build A sev", "build F sev", "waive"])
    assert offered("waive, build A stp") == in_stp
    assert offered("waive, waive") == []


def test_a_new_order_replaces_the_units_old_one_and_keeps_what_cant_be_read():
    draft = DraftOrders(
        position_of(WEST), "movement", "france", "gascony holds; nonsense\nA pic - mos"
    )
    draft = draft.with_order(draft.position.map.reader.order("A gas - spa"))
    assert [(line.text, bool(line.problem)) for line in draft.lines] == [
        ("nonsense", True),
        ("A pic - mos", True),
        ("A gas - spa", False),
    ]


@pytest.mark.parametrize(
    ("orders", "code", "words"),
    [
        ("A gas S A pic - bur", "unmatched-support", "army in Picardy is not ordered to move"),
        ("A gas S A bre, A bre - par", "unmatched-support", "is ordered to Paris"),
        ("A gas S F mao - spa(nc), F mao - spa(sc)", "unmatched-support", "(south coast)"),
        ("F eng C A bre - wal", "unmatched-convoy", "matches no order of yours"),
        ("A pic S F nth - bel", "depends-on-power", "depends on England"),
        ("F eng C A lon - bel", "depends-on-power", "must be ordered to Belgium"),
        ("A bre - wal", "no-convoy", "which you have not ordered"),
        ("A bre - pic via convoy, A pic - bel", "no-convoy", "which you have not ordered"),
        ("A bre - nwy, F eng C A bre - nwy", "no-convoy", "the fleets of England"),
        ("A gas - bur, A pic - bur", "same-province", "Burgundy"),
        ("A gas - bre", "blocked", "your own army in Brest"),
    ],
)
def test_a_likely_mistake_is_pointed_out(orders, code, words):
    found = warnings(position_of(WEST), "movement", "france", orders)
    assert found.keys() == {code, "no-order"}
    assert words in found[code]


def test_orders_that_fit_together_get_no_warning():
    orders = "A bre - wal, F eng C A bre - wal, F mao - spa(nc), A gas S F mao - spa, A pic - bre"
    assert warnings(position_of(WEST), "movement", "france", orders) == {}


def test_retreats_and_builds_have_their_own_warnings():
    position = retreating()
    assert "Belgium" in warnings(position, "retreats", "france", "A bur - par")["no-retreat"]
    both = warnings(position, "retreats", "france", "A bur - pic, A bel - pic")
    assert "disbanded" in both["same-province"]
    rich = position_of({"russia": "A mos, A ukr"}, OWNERS)
    assert "1 build" in warnings(rich, "builds", "russia", "build A sev")["unused-builds"]
    assert warnings(rich, "builds", "russia", "build A sev, waive") == {}
    poor = position_of({"russia": "A mos, A ukr"}, {"mos": "russia"})
    assert "1 more unit" in warnings(poor, "builds", "russia", "")["too-few-disbands"]


def test_the_sandbox_goes_on_from_the_opening_through_a_retreat():
    game = DiplomacyDriver().subgame
    earlier = ["A par - bur, A ber - sil", "A bur - ruh, A mar - bur", "ruh - mun, bur S ruh - mun"]
    draft = sandbox.draft_after(game, earlier, "A mun - boh, waive")
    assert (draft.stage, draft.lines[0].power) == ("retreats", "germany")
    assert draft.lines[1].problem
    units = sandbox.try_out(draft).after.units
    assert (units["boh"].power, units["mun"].power) == ("germany", "france")
