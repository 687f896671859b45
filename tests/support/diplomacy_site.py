"""Games of Diplomacy whose pages the site's tests read."""

import json

from support.added_games import recipe
from support.diplomacy_ledger import DIVIDE, ISLAND, MAP_PAGE, Table
from support.game import OPEN_2
from support.site import HOSTILE, LONG, GameWithPages


def table_with_pages():
    return Table(GameWithPages(OPEN_2))


def campaign():
    """Return a game in Fall 1902, on a second map. A third map waits, and a fourth is proposed."""
    table = table_with_pages().begin()
    table.turn(
        france="A par - bur, A mar - spa, F bre - pic",
        germany="A mun - ruh, A ber - mun, F kie - hol",
        russia="F sev - bla",
        turkey="F ank - bla",
        england="F lon - nth, A lvp - yor",
    )
    table.use_recipe(DIVIDE)
    table.turn(
        germany="A ruh - bur, A mun S A ruh - bur",
        england="A yor - nwy, F nth C A yor - nwy",
        italy="A rom - mos",
    )
    table.turn(france="A bur - bel")
    table.turn(france="build A par", germany="build F kie")
    table.turn(france="A spa - lis")
    table.play("bob", "offer-draw")
    table.send("alice", "orders")
    table.use_recipe(ISLAND)
    bridge = (
        "- {alter province: lon, more-armies: [pic]}\n- {alter province: pic, more-armies: [lon]}"
    )
    table.game.play(table.proposal(bridge))
    return table


def hostile_campaign():
    """Return a game in which a power, a province and an ending have hostile titles."""
    table, text = table_with_pages(), json.dumps(HOSTILE)
    table.change(
        f"- {{alter power: france, title: {text}, adjective: {json.dumps('<img src=x>')}}}\n"
        f"- {{alter power: germany, title: {LONG}}}\n"
        f"- {{alter province: spa, title: {json.dumps('</svg><script>pwn()</script>')}}}\n"
        f"- {{alter province: bur, title: {json.dumps(HOSTILE + '2')}}}\n"
        f"- {{alter phase: fall, title: {text}}}\n"
        f"- {{alter ending: abandoned, title: {text}}}"
    )
    table.begin().turn(france="A par - bur, A mar - spa", germany="A mun - bur")
    table.finish_year()
    table.play("mary", "abandon-game", reason=HOSTILE)
    table.begin().turn(france="A par - bur", germany="A mun - bur")
    table.game.play(recipe(MAP_PAGE, ISLAND))
    return table
