"""Movement, retreats and builds. Most positions are cases of Lucas B. Kruijswijk's DATC 3.0."""

from dataclasses import replace

import pytest

from support.diplomacy import adjudicated, position_of, standard_rulebook

POWERS = {name[0].upper(): name for name in standard_rulebook().powers}

# Powers are separated by "|", and named by a letter. "+" must succeed, and "!" must fail.
MOVEMENT = {
    "6.A.3": "G !F kie - mun",
    "6.A.5": "E !F nth C yor - yor, !A yor - yor, !A lvp S yor - yor | G +F lon - yor, "
    "+A wal S lon - yor",
    "6.A.9": "I !F rom - ven",
    "6.A.12": "A !A vie - tyr | G !A mun - tyr | I !A ven - tyr",
    "6.B.1": "F !F por - spa",
    "6.B.2": "F +F gas - spa",
    "6.B.3": "F !F gas - spa(sc)",
    "6.B.6": "E +F iri S nao - mao, +F nao - mao | F !F spa(nc) S mao, !F mao H | "
    "I !F lyo - spa(sc)",
    "6.B.7": "F +F por S mao - spa, !F mao - spa(nc) | I +F lyo S wes - spa(sc), !F wes - spa(sc)",
    "6.B.8": "F +F por S gas - spa, !F gas - spa(nc) | I +F lyo S wes - spa(sc), !F wes - spa(sc)",
    "6.B.9": "F !F por S mao - spa(nc), !F mao - spa(sc) | I +F lyo S wes - spa(sc), "
    "+F wes - spa(sc)",
    "6.B.12": "F +A gas - spa(nc)",
    "6.B.13": "T !F bul(sc) - con, !F con - bul(ec)",
    "6.C.1": "T +F ank - con, +A con - smy, +A smy - ank",
    "6.C.3": "T !F ank - con, !A con - smy, !A smy - ank, !A bul - con",
    "6.C.6": "E +F nth C lon - bel, +A lon - bel | F +F eng C bel - lon, +A bel - lon",
    "6.C.9": "T !F con - bla, +A smy S bul - con | R !F bla - bul(ec) | "
    "A !A ser - bul, !A bul - con",
    "6.D.3": "A !F adr S tri - ven, !A tri - ven | I +A ven H, !F ion - adr",
    "6.D.6": "G +A ber - swe, +F bal C ber - swe, +F pru S bal | R !F lvn - bal, "
    "+F bot S lvn - bal",
    "6.D.9": "I +A ven - tri, +A tyr S ven - tri | A !A alb S tri - ser, !A tri H",
    "6.D.12": "A +F tri H, +A vie S ven - tri | I !A ven - tri",
    "6.D.15": "R +F con S bla - ank, +F bla - ank | T !F ank - con",
    "6.D.16": "E !A lon H, +F nth C bel - lon | F +F eng S bel - lon, +A bel - lon",
    "6.D.17": "R !F con S bla - ank, !F bla - ank | T +F ank - con, +A smy S ank - con, "
    "!A arm - ank",
    "6.D.19": "R +F con S bla - ank, +F bla - ank, +A smy S ank - con | T !F ank - con",
    "6.D.20": "E +F lon S nth - eng, +F nth - eng, !A yor - lon | F !F eng H",
    "6.D.22": "G !F kie - mun, !A bur S kie - mun | R +A mun - kie, +A ber S mun - kie",
    "6.D.25": "G !A ber S pru, +F kie S ber | R +F bal S pru - ber, !A pru - ber",
    "6.D.28": "A +A bud S rum | R !F rum - hol | T !F bla - rum, +A bul S bla - rum",
    "6.D.31": "A !A rum - arm | T !F bla S rum - arm",
    "6.D.32": "E +F edi S lvp - yor, !A lvp - yor | F +F lon S yor | G !A yor - hol",
    "6.D.34": "G +A ber - pru, +A sil S ber - pru, +F bal S ber - pru | I !A pru S lvn - pru | "
    "R +A war S lvn - pru, !A lvn - pru",
    "6.E.3": "G !A ber - kie, +A mun S kie - ber | E !F kie - ber",
    "6.E.6": "G !F hol - nth, +F hel S hol - nth | F !F nth - hol, +F bel S nth - hol, "
    "+F eng S hol - nth | A +A kie S ruh - hol, !A ruh - hol",
    "6.E.9": "E +F nth - nwg, +F yor S nwy - nth | G +F hol S hel - nth, !F hel - nth | "
    "R +F ska S nwy - nth, +F nwy - nth",
    "6.E.12": "A !A bud - rum, +A ser S vie - bud | I !A vie - bud | R !A gal - bud, "
    "+A rum S gal - bud",
    "6.E.15": "E +F hol S ruh - kie, !A ruh - kie | F !A kie - ber, +A mun S kie - ber, "
    "+A sil S kie - ber | G !A ber - kie, +F den S ber - kie, +F hel S ber - kie | "
    "R +F bal S pru - ber, !A pru - ber",
    "6.F.3": "E +F eng C lon - bre, +A lon - bre, +F mao S lon - bre | F !A par - bre",
    "6.F.6": "E !F nth C lon - hol, !A lon - hol | G +A hol S bel, !A bel S hol, "
    "+F hel S ska - nth, +F ska - nth | F !A pic - bel, +A bur S pic - bel",
    "6.F.9": "E !F eng C lon - bel, +F nth C lon - bel, +A lon - bel | F +F bre S mao - eng, "
    "+F mao - eng",
    "6.F.12": "E +F eng C lon - bel, +A lon - bel, !F iri C lon - bel | F +F nao S mao - iri, "
    "+F mao - iri",
    "6.F.14": "E +F lon S wal - eng, +F wal - eng | F !A bre - lon, !F eng C bre - lon",
    "6.F.15": "E +F lon S wal - eng, +F wal - eng | F !A bre - lon, !F eng C bre - lon | "
    "I +F iri C naf - wal, +F mao C naf - wal, +A naf - wal",
    "6.F.18": "E !F nth C lon - bel, !A lon - bel, +F eng S lon - bel | F +F bel S nth | "
    "G +F hel S ska - nth, !F ska - nth",
    "6.F.21": "R +A edi S nwy - cly, +F nwg C nwy - cly, +A nwy - cly | F +F iri S mao - nao, "
    "+F mao - nao | E !A lvp - cly via convoy, !F nao C lvp - cly, !F cly S nao",
    "6.F.24": "E +F edi - nth, +F lon S edi - nth, !F iri - eng, +F mao S iri - eng | "
    "F !A bre - lon, !F eng C bre - lon, +F bel S eng | R !A nwy - bel, !F nth C nwy - bel",
    "6.G.2": "E !A nwy - swe | R !F swe - nwy | G !F ska C nwy - swe",
    "6.G.3": "F +F bre - eng, +A pic - bel, +A bur S pic - bel, +F mao S bre - eng | "
    "E !F eng C pic - bel",
    "6.G.4": "F +F bre - eng, +A pic - bel, +A bur S pic - bel, +F mao S bre - eng | "
    "E !F eng C pic - bel, !A bel - pic",
    "6.G.7": "E !F ska C swe - nwy, !F nwy - swe | R !A swe - nwy, !F bot C swe - nwy",
    "6.G.10": "E +A nwy - swe via convoy, +F den S nwy - swe, +F fin S nwy - swe | "
    "G +F ska C nwy - swe | R !A swe - nwy, +F bar S swe - nwy | F !F nwg - nwy, "
    "+F nth S nwg - nwy",
    "6.G.11": "E +F nwy S nth - ska, +F nth - ska | R !A swe - nwy, !F ska C swe - nwy, "
    "+F bar S swe - nwy",
    "6.G.12": "E +A lvp - edi via convoy, +F nao C lvp - edi, +F nwg C lvp - edi | "
    "G +A edi - lvp via convoy, +F nth C edi - lvp, +F eng C edi - lvp, +F iri C edi - lvp",
    "6.G.15": "E +F nth C lon - bel, +A hol S lon - bel, !A yor - lon, +A lon - bel via convoy | "
    "F +F eng C bel - lon, !A bel - lon via convoy",
    "6.G.18": "E +F nth C lon - bel, +A hol S lon - bel, !A yor - lon, +A lon - bel, "
    "+A ruh S lon - bel | F +F eng C bel - lon, +A bel - lon, +A wal S bel - lon",
    "6.G.19": "F !A mar - spa, !F wes C mar - spa | I !F lyo C mar - spa, !A spa - mar",
    "two orders for one unit": "F !A par - bur, !A par - pic | G +A mun - bur",
    "the same order twice": "F +A par - bur, +A par - bur",
    "one legal order of two": "F +A par - bur, !A par - mun",
}


def movement(case):
    """Return the adjudication of a case, and whether each of its orders must succeed."""
    orders = {POWERS[part.strip()[0]]: part.strip()[2:] for part in case.split("|")}
    units = {
        power: ",".join(" ".join(order.split()[:2]) for order in text.split(","))
        for power, text in orders.items()
    }
    expected = [order.strip()[0] == "+" for text in orders.values() for order in text.split(",")]
    return adjudicated(position_of(units), orders), expected


def outcomes(done):
    return [result.succeeded for result in done.results if not result.is_default]


def units(position):
    return sorted(map(str, position.units.values()))


@pytest.mark.parametrize("name", MOVEMENT)
def test_movement(name):
    done, expected = movement(MOVEMENT[name])
    assert outcomes(done) == expected, [(str(it.order), it.why) for it in done.results]


def test_an_order_is_for_the_unit_that_is_there_whatever_kind_or_coast_it_names():
    position = position_of({"france": "F spa(sc), A par", "england": "F lon"})
    done = adjudicated(position, {"france": "F spa(nc) - lyo, F par - bur, F lon - nth"})
    assert outcomes(done) == [True, True, False]
    assert done.results[2].why == "France has no unit in London."
    assert units(done.after) == ["A bur", "F lon", "F lyo"]


@pytest.mark.parametrize(
    ("name", "order", "why"),
    [
        ("6.A.3", "F kie - mun", "A fleet can't enter Munich."),
        ("6.A.9", "F rom - ven", "A fleet in Rome can't reach Venice."),
        ("6.A.12", "A vie - tyr", "The German army in Munich stood it off in Tyrolia, with 1 "),
        ("6.B.1", "F por - spa", "which coast: Spain (north coast) or Spain (south coast)."),
        ("6.B.6", "F spa(nc) S F mao", "cut by the Italian fleet in Gulf of Lyon."),
        ("6.B.6", "F mao H", "dislodged by the English fleet in North Atlantic Ocean, with 2 "),
        ("6.D.9", "A alb S A tri - ser", "because the Austrian army in Trieste did not move."),
        ("6.D.12", "A ven - tri", "Support from the defender's own power does not count."),
        ("6.D.20", "A yor - lon", "London still held a unit of the same power."),
        ("6.D.31", "A rum - arm", "No whole chain of fleets was ordered to convoy the army."),
        ("6.D.32", "A yor - hol", "No chain of fleets could carry the army there."),
        ("6.E.3", "A ber - kie", "The English fleet in Kiel met it head to head, with 2 against 1"),
        ("6.E.9", "F hel - nth", "The Russian fleet in Norway took North Sea, with 3 against 2."),
        ("6.F.6", "A lon - hol", "The convoy was broken in North Sea."),
        ("6.F.14", "A bre - lon", "The convoy failed by a paradox"),
        ("6.G.2", "F ska C A nwy - swe", "The army went over land"),
    ],
)
def test_a_failure_says_why(name, order, why):
    done, _ = movement(MOVEMENT[name])
    assert why in next(it.why for it in done.results if str(it.order) == order)


VIENNA = "A +A bud S tri - vie, +A tri - vie | I !A vie H"
KIEL = "G +A ber - pru, +A sil S ber - pru, !F kie H | E +F hel - kie, +F den S hel - kie"


@pytest.mark.parametrize(
    ("case", "province", "retreats"),
    [
        (VIENNA, "vie", ("boh", "gal", "tyr")),
        (f"{VIENNA} | G !A mun - boh, !A sil - boh", "vie", ("gal", "tyr")),
        (f"{KIEL} | R !A pru - ber", "kie", ("bal", "ber", "hol")),
        ("E !F por H | F +F spa(sc) - por, +F mao S spa - por", "por", ()),
        (
            "F +A pic - bel via convoy, +F eng C pic - bel, +A bur S pic - bel | G !A bel H",
            "bel",
            ("hol", "pic", "ruh"),
        ),
        (MOVEMENT["6.F.6"], "nth", ("den", "edi", "eng", "nwg", "nwy", "yor")),
    ],
)
def test_where_a_unit_can_retreat(case, province, retreats):
    done, expected = movement(case)
    assert outcomes(done) == expected
    assert done.after.dislodged[province].retreats == retreats


@pytest.mark.parametrize(
    ("orders", "succeeded", "left"),
    [
        ("A vie - tyr, A boh - gal", [True, True], ["A gal", "A tyr"]),
        ("A vie - tyr, A boh - tyr", [False, False], []),
        ("A vie - tri, A boh disband", [False, True], []),
        ("A vie - tyr, A boh S vie - tyr, A rom - ven", [True, False, False], ["A tyr"]),
    ],
)
def test_retreats(orders, succeeded, left):
    before = movement(f"{VIENNA}, !A boh H, +A rom H | G +A mun S sil - boh, +A sil - boh")[0].after
    done = adjudicated(before, {"italy": orders}, "retreats")
    assert outcomes(done) == succeeded
    assert sorted(map(str, done.after.units_of("italy"))) == sorted([*left, "A rom"])
    assert not done.after.dislodged


@pytest.mark.parametrize(
    ("to", "why"),
    [("tri", "is where the attacker came from"), ("boh", "had a standoff"), ("bud", "is occupied")],
)
def test_a_refused_retreat_says_why(to, why):
    before = movement(f"{VIENNA} | G !A mun - boh, !A sil - boh")[0].after
    assert why in adjudicated(before, {"italy": f"A vie - {to}"}, "retreats").results[0].why


def russia(units, centres):
    owners = dict.fromkeys(centres.split(), "russia")
    return replace(position_of({"russia": units}), owners=owners)


@pytest.mark.parametrize(
    ("orders", "succeeded"),
    [
        ("build F stp, build F mos, build F stp(nc)", [False, False, True]),
        ("build A mos, build A mos, build stp(sc)", [True, False, True]),
        ("build A sev, build A war, build A rum, build A ber", [False] * 4),
        ("waive, build mos, build A stp", [True, True, False]),
        ("build stp, disband F sev, F sev - bla", [False] * 3),
    ],
)
def test_builds(orders, succeeded):
    done = adjudicated(russia("F sev, A ukr", "stp mos sev rum"), {"russia": orders}, "builds")
    assert outcomes(done) == succeeded
    built = [it for it in done.results if it.succeeded and it.order.verb == "build"]
    assert len(done.after.units) == 2 + len(built)


@pytest.mark.parametrize(
    ("before", "centres", "orders", "after"),
    [
        ("A lvn, A swe", "stp", "", ["A lvn"]),
        ("A lvn, A ukr", "mos", "", ["A ukr"]),
        ("F bot, F nth", "mun", "", ["F nth"]),
        ("A boh, F ska, F nth", "stp war", "", ["A boh", "F ska"]),
        ("A gre, A sev, F ska", "stp sev", "", ["A sev", "F ska"]),
        ("A war, A tus", "war", "", ["A war"]),
        ("A war, A tus", "war", "remove A war, remove A tus", ["A tus"]),
        ("A war, A tus, A mos", "war", "remove A war, remove A war", ["A mos"]),
        ("A war, F nth", "", "", []),
    ],
)
def test_disbands(before, centres, orders, after):
    done = adjudicated(russia(before, centres), {"russia": orders}, "builds")
    assert units(done.after) == after
