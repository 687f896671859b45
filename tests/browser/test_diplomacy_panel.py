"""Diplomacy's panel and forms, through the calls that a page makes."""

import json

import pytest

from support.browser_engine import PageEngine
from support.diplomacy import DiplomacyDriver


def tap_and_send(driver, login, *keys):
    """Tap out some orders on a fresh page, seal them and land them. Return the last reply."""
    page, power = PageEngine(driver.game.ledger, login), driver.subgame.power_of(login)
    reply = {"text": "", "taps": []}
    for key in keys:
        so_far = {"text": reply["text"], "taps": reply["taps"], "shown_map": "today"}
        reply = page.call("diplomacy.orders", power=power, tap=key, **so_far)
    typed = {"orders": reply["orders"]}
    move = page.call("sealed.seal", game="diplomacy", move="orders", typed=typed)["move"]
    driver.game.play(json.dumps({"player": login, "game": "diplomacy", **move["keys"]}))
    return reply


def test_a_retreat_a_disband_a_build_and_a_waive_are_tapped_out_and_played():
    driver = DiplomacyDriver().begin({"alice": "russia", "bob": "germany"})
    driver.turn()
    units = {"russia": "A war, A swe", "germany": "A sil, A pru, A ruh"}
    owners = dict.fromkeys(("stp", "mos", "sev", "rum"), "russia") | {"ber": "germany"}
    driver.arrange(units, owners)
    driver.turn(germany="A sil - war, A pru S A sil - war")

    idle = PageEngine(driver.game.ledger, "bob").call("diplomacy.orders", power="germany", text="")
    assert idle["choices"] == []
    assert "no unit that can retreat" in idle["fault"]
    assert (
        'data-order="war"'
        in tap_and_send(driver, "alice", "war", ":move", "ukr")["map"]["layers"]["arrows"]
    )
    driver.scribe()
    reply = tap_and_send(driver, "alice", "stp", ":Fnc", ":waive")
    assert "1 build left" in reply["list"]
    tap_and_send(driver, "bob", "pru", ":disband")
    driver.scribe()
    assert sorted(driver.units("russia")) == ["A swe", "A ukr", "F stp(nc)"]
    assert sorted(driver.units("germany")) == ["A ruh", "A war"]


@pytest.mark.sweep
def test_the_form_comes_back_if_a_change_gives_orders_a_key_that_the_panel_lacks():
    driver = DiplomacyDriver().begin()

    def drawn():
        return PageEngine(driver.game.ledger).call("play.menu", login="alice")

    assert 'data-offer="orders" data-title="Give Orders"' not in drawn()["menu"]
    driver.change("- {alter move: orders, keys: {orders: text, motto: text}}")
    driver.scribe()
    assert 'data-offer="orders" data-title="Give Orders"' in drawn()["menu"]
    assert "Seal these orders" not in drawn()["panels"]
