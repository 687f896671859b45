"""A player's page tells every Move that concerns them, and their feed tells the latest."""

import html
import random
import re
from collections import Counter
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from itlives.site import feed
from itlives.site.players import history
from support import frozen
from support.added_games import recipe
from support.browser import serious_findings
from support.game import FOUND, OPEN_2, upgrade
from support.histories import check_histories_add_up
from support.nomic import enact, nomic_game, play, propose, repeal
from support.random_moves import random_move
from support.repo import PROJECT
from support.site import HOSTILE, GameWithPages, ParsedPage
from support.work import calls

ATOM = {"": "http://www.w3.org/2005/Atom"}
TAX = "[{add rule: tax, on: new-day, effects: [lose: {gold: 40}]}]"


def started(*logins, found=OPEN_2):
    game = GameWithPages(found)
    game.start()
    game.join(*logins)
    return game


def dawn(game):
    return game.play("player: mary\nmove: new-day")


def shown_changes(game, login):
    """Return the title, the new value and the difference of each change, oldest first."""
    pages = game.html(f"players/{login}/")
    oldest_first = [*list(pages)[1:], f"players/{login}/"]
    pattern = r"<span class=il-amount>(.*?) (-?[\d,]+) \(([-+][\d,]+)\)"
    return [
        (html.unescape(title), int(now.replace(",", "")), int(by.replace(",", "")))
        for address in oldest_first
        for title, now, by in reversed(re.findall(pattern, pages[address]))
    ]


def test_what_the_dawn_gave_and_took_is_told():
    game = started("alice", "bob", "carol", "dave", "erin")
    game.decree("alice", "set: {gold: 140}")
    enact(game, TAX)
    for _ in range(3):
        dawn(game)
    assert game.player("alice")["gold"] == 20
    shown = game.page("players/alice/")
    assert shown.count("At dawn, alice gained 1 Turn and lost 40 Gold.") == 3
    gold = [change[1:] for change in shown_changes(game, "alice") if change[0] == "Gold"]
    assert gold == [(100, 100), (140, 40), (100, -40), (60, -40), (20, -40)]


def test_the_fate_of_a_players_changes_is_told_to_them():
    game = started("alice", "bob", "carol")
    repeal(game, enact(game, TAX, title="Tax"))
    play(game, "mary", "delete", change=propose(game, title="Unwanted"))
    binding = "[{alter rule: voting, binding: yes, dawns: 1}]"
    enact(game, binding, to="ledger", login="bob")
    liked, *_ = [propose(game, title=title) for title in ("Liked", "Ignored", "Forgotten")]
    for login in ("alice", "bob"):
        play(game, login, "vote", change=liked, vote="for")
    dawn(game)
    shown = game.page("players/alice/")
    for told in (
        'mary applied Change c1, "Tax"',
        'mary applied Change c2, "Repeal c1"',
        'mary deleted Change c3, "Unwanted"',
        'bob voted for Change c5, "Liked"',
        'Change c5 ("Liked") passed with 2 for and 0 against',
        'Change c6 ("Ignored") was deleted',
        'Change c7 ("Forgotten") was deleted',
        "New law: Liked",
    ):
        assert told in shown
    assert 'href="../../slab/c6/"' in game.html()["players/alice/"]
    assert "Change c" not in game.page("players/carol/")


def test_a_round_that_ends_at_dawn_is_told_to_its_winners_and_its_losers():
    game = GameWithPages(OPEN_2)
    game.start("gold >= 160")
    game.join("alice", "bob", "carol", "dave")
    enact(game, TAX.replace("lose", "gain"))
    for login in ("alice", "bob", "carol"):
        game.decree(login, "set: {gold: 130}")
    dawn(game)
    for login in ("alice", "dave"):
        headlines, _, rows = game.page(f"players/{login}/").partition("Newest first")
        assert "alice, bob and carol share Round 1" in headlines
        assert re.search(f"At dawn, {login} gained [^.]*alice, bob and carol won Round 1", rows)


def test_a_draw_at_dawn_is_told_to_those_who_lost_it_and_to_nobody_else():
    game = started("alice", "bob", "carol")
    play(game, "mary", "open-draw", game="lottery", price=1, ndays=1)
    for login in ("alice", "bob"):
        play(game, login, "buy-tickets", game="lottery", price=1)
    dawn(game)
    told = ["won the Lottery" in game.page(f"players/{it}/") for it in ("alice", "bob", "carol")]
    assert told == [True, True, False]


def test_a_missed_turn_is_told_with_its_game():
    game = started("alice", "bob")
    game.play(recipe("subgames.md", "A card game"))
    play(game, "mary", "apply", change="c1")
    for login in ("alice", "bob"):
        play(game, login, "join", game="switch")
    play(game, "alice", "deal", game="switch")
    (turn,) = game.contents().histories["alice"].reminders
    assert (turn.due, turn.form_link) == (2, "?game=switch&move=lay")
    for _ in range(2):
        dawn(game)
    assert "gained 1 Turn. In Switch, alice missed their turn." in game.page("players/alice/")
    assert "In Switch, bob got the turn." in game.page("players/bob/")


def test_a_player_who_is_drawn_by_lot_at_dawn_is_told():
    game = started("alice", "bob")
    enact(
        game,
        "[{add rule: lot, on: new-day, effects: {pick: chosen, in: rivals, do: {tell: waved}}}]",
    )
    dawn(game)
    assert "drew bob by lot" in game.page("players/bob/")


def test_a_new_title_for_an_attribute_moves_no_amount():
    game = started("alice")
    enact(game, "[{alter attribute: gold, title: Coins}]")
    game.decree("alice", "set: {gold: 90}")
    shown = [it for it in shown_changes(game, "alice") if it[0] in ("Gold", "Coins")]
    assert shown == [("Gold", 100, 100), ("Coins", 90, -10)]


def test_recording_a_vote_takes_no_more_work_with_four_times_the_players():
    def work(players):
        game = started("alice", *(f"doctor-{n}" for n in range(players)))
        change = propose(game)
        _, counts = calls(lambda: play(game, "alice", "vote", change=change, vote="for"))
        return sum(counts.values())

    work(1)  # The first vote fills the caches.
    assert work(100) < 1.2 * work(25)


@pytest.mark.parametrize("seed", range(2))
def test_the_pages_of_a_history_add_up_to_the_players_figures(seed, monkeypatch):
    monkeypatch.setattr(history, "LINES_PER_PERIOD", 10)
    logins, rng = ["alice", "bob", "carol"], random.Random(seed)
    game = started(*logins)
    enact(game, "[{add attribute: luck, title: Luck, default: 7}]")
    for number in range(150):
        game.send(random_move(rng, game.ledger, logins))
        if number % 15 == 0:
            dawn(game)
    assert len(game.html("players/alice/")) > 2
    titles = {name: it.title for name, it in game.rulebook.player_attributes.items()}
    for login in logins:
        sums = Counter()
        for title, _, by in shown_changes(game, login):
            sums[title] += by
        player, account = game.it_lives["players"].get(login, {}), game.state["accounts"][login]
        values = {title: player.get(name, 0) for name, title in titles.items()}
        assert sums == Counter(values, Points=account["points"], Shillings=account["shillings"])


def test_histories_add_up_under_the_players_own_laws():
    game = nomic_game(GameWithPages(OPEN_2))
    contents = game.contents()
    check_histories_add_up(contents)
    assert ("Tickets", 2) in contents.histories["bob"].amounts


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["season", "exhibition", "migration", "random-changes"])
def test_histories_add_up_in_every_game_of_a_stored_ledger(name):
    game = frozen.replayed(PROJECT / f"tests/frozen/edition-1/{name}.history", GameWithPages)
    check_histories_add_up(game.contents())
    game.settle(upgrade().replace("mary", game.ledger.shelley))
    check_histories_add_up(game.contents())


def test_the_earlier_links_lead_through_every_move_once_and_back_to_the_first(monkeypatch):
    monkeypatch.setattr(history, "LINES_PER_PERIOD", 4)
    game = started("alice", "bob")
    for number in range(20):
        dawn(game)
        play(game, "alice", "name-creature", name=f"Number {number}")
        play(game, "bob", "name-creature", name="Not hers")
    pages, address, numbers = game.html("players/alice/"), "players/alice/", []
    while address:
        page = pages.pop(address)
        numbers += map(int, re.findall(r">Move (\d+)<", page))
        earlier = re.search(r'href="([^"#]*)#story" rel="prev"', page)
        address = earlier and urljoin(f"/{address}", earlier[1])[1:]
    hers = [it for it in game.log if any(e.get("player") == "alice" for e in it["events"])]
    assert numbers == [entry["number"] for entry in reversed(hers)]
    assert "alice joined the game" in page and not pages


def test_an_older_page_keeps_its_address_and_its_moves(monkeypatch):
    monkeypatch.setattr(history, "LINES_PER_PERIOD", 2)
    game, seen = started("alice"), []
    for _ in range(2):
        for _ in range(6):
            dawn(game)
            play(game, "alice", "name-creature", name=f"Number {game.ledger.nday}")
        seen.append(re.findall(r">Move (\d+)<", game.html()["players/alice/2/"]))
    assert seen[0] == seen[1] != []


def test_refused_and_waiting_moves_are_told_with_their_reasons():
    game = started("alice", found=FOUND)
    game.refuse("player: alice\nmove: attack\ntarget: nobody", "no-such-player")
    game.send("player: alice\nmove: loot")
    story = game.page("players/alice/").partition("The story so far")[2]
    assert re.search(r'Waiting for dice alice.s "loot" is waiting.*Nday 0.*"attack" was ref', story)
    assert game.log[-2]["reason"].partition(": ")[2] in story


def test_a_replaced_game_leaves_nothing_in_a_history():
    game = started("alice")
    play(game, "alice", "name-creature", name="Forgotten")
    game.play(OPEN_2.replace("id: test", "id: second\nreplaces: test"))
    game.join("alice")
    assert "Forgotten" not in game.page("players/alice/")
    check_histories_add_up(game.contents())


def test_a_players_feed_leaves_out_a_dawn_that_brought_only_a_turn():
    game = started("alice", "bob")
    dawn(game)
    enact(game, TAX, login="bob")
    dawn(game)
    (own,) = (it for it in feed.list_feeds(game.contents()) if it.page == "players/alice/")
    assert [item.title for item in own.items] == [
        "At dawn, alice gained 1 Turn and lost 40 Gold.",
        "alice joined the game.",
    ]
    assert "Gold 60 (-40)" in own.items[0].text


@pytest.mark.sweep
def test_every_players_feed_is_linked_and_leads_to_their_moves(hostile):
    site, ids = hostile.path / "site", []
    for page in site.glob("players/*/index.html"):
        feeds = [it["href"] for _, it in ParsedPage(page).tags if it.get("rel") == "alternate"]
        assert (page.parent / feeds[0]).resolve() == page.with_name("feed.xml")
        root = ElementTree.parse(page.with_name("feed.xml")).getroot()
        assert f" in </title>{HOSTILE[:30]}" in root.findtext("title", namespaces=ATOM)
        assert root.findall("entry", ATOM)
        ids += [it.text for it in root.iterfind(".//id", ATOM)]
        for link in root.iterfind("entry/link", ATOM):
            folder, anchor = (
                link.get("href").removeprefix("https://mary.github.io/hostile/").split("#")
            )
            assert f"id={anchor}>" in (site / folder / "index.html").read_text()
    assert len(ids) == len(set(ids)) > 20


@pytest.mark.sweep
def test_without_the_sites_address_a_players_feed_has_links_relative_to_itself(castle):
    root = ElementTree.parse(castle.path / "site/players/alice/feed.xml").getroot()
    links = [link.get("href") for link in root.iterfind(".//link", ATOM)]
    assert links[:2] == ["../../players/alice/", "../../players/alice/feed.xml"]
    assert links[2].startswith("../../ndays/")


def test_the_filter_by_game_lives_in_the_address(visit, four_games):
    page = visit(four_games, "players/igor_bot/")
    choice, story = page.get_by_role("combobox", name="Game"), page.locator("[data-game-filter]")
    looting = story.get_by_text("looted the graveyard").first
    expect(looting).to_be_visible()
    choice.select_option("rumble")
    assert page.url.endswith("?game=rumble") and serious_findings(page) == []
    story.get_by_role("link", name="Move").first.click()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(choice).to_have_value("rumble")
        expect(story.get_by_text("igor_bot entered Match 1")).to_be_visible()
        expect(looting).to_be_hidden()
    page.goto("./players/igor_bot/?game=no-such-game")
    expect(looting).to_be_visible()


def test_under_a_filter_earlier_skips_the_pages_without_that_game(monkeypatch):
    monkeypatch.setattr(history, "LINES_PER_PERIOD", 2)
    game = started("alice")
    play(game, "mary", "open-draw", game="lottery", price=1, ndays=99)
    play(game, "alice", "buy-tickets", game="lottery", price=1)
    for number in range(6):
        dawn(game)
        play(game, "alice", "name-creature", name=f"Number {number}")
    links = ParsedPage(game.html()["players/alice/"]).tags
    assert {given["href"] for _, given in links if given.get("rel") == "prev"} == {
        "../../players/alice/5/#story",
        "../../players/alice/5/?game=it-lives#story",
        "../../players/alice/1/?game=lottery#story",
    }
