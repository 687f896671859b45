"""The manual's examples for Diplomacy play, and its tables are complete."""

import re

from itlives.games.diplomacy.rulebook import articles, facts
from support.diplomacy import standard_rulebook
from support.diplomacy_ledger import MAP_PAGE, MERGE, Table
from support.manual import MANUAL, blocks

PLAYING = MANUAL / "games/diplomacy.md"


def quoted_in(page):
    return set(re.findall(r"`([a-z_.-]+)", (MANUAL / page).read_text()))


def test_the_examples_play():
    table, (entering, *_, taking_over) = Table(), blocks(PLAYING, "yaml")
    table.game.play(entering)
    table.begin({"bob": "germany"}).game.play(taking_over)
    assert (table.seats["france"], table.seats["italy"]) == ("alice", "carol")


def test_the_spellings_in_one_row_are_one_order():
    section = PLAYING.read_text().partition("## Write an order")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| .*`.*", section, re.MULTILINE)
    assert rows
    for row in rows:
        orders = list(map(standard_rulebook().map.reader.order, re.findall("`(.*?)`", row)))
        assert len({order._replace(kind="", helped_kind="") for order in orders}) == 1
        assert f"`{orders[0]}`" in row


def test_the_page_on_the_map_has_every_key_and_name():
    names = {
        *articles.ProvinceArticle.known_keys(),
        *articles.PowerArticle.known_keys(),
        *articles.COLOURS,
    }
    names |= {*facts.POWER_COUNTS, *facts.PROVINCE_TESTS, *facts.GAME_FACTS}
    assert names - quoted_in(MAP_PAGE) == set()


def test_the_manual_has_every_key_of_the_state_and_the_events():
    table = Table().begin()
    table.use_recipe(MERGE)
    table.play("alice", "leave-game")
    table.play("carol", "take-over", power="france")
    table.arrange({"france": "A mun"}, {"par": "france", "mun": "germany", "rom": "italy"})
    table.finish_year()
    record = table.record
    keys = {*record, *record["powers"]["france"], *record["results"][0]}
    keys |= {*record["results"][0]["orders"]["france"][0], *table.subgame.rulebook.endings}
    assert keys - quoted_in(PLAYING) - quoted_in("json.md") == set()
    events = [event for entry in table.game.log for event in entry["events"]]
    names = {name for event in events for name in (event["kind"], *event)}
    assert names - quoted_in("events.md") <= {"dice"}
