"""Diplomacy's pages, as text. `test_diplomacy_browser.py` has them in a browser."""

import pytest

from itlives.games.diplomacy.pages import drawing
from itlives.site.link_previews import LinkPreviews
from itlives.site.pages import is_played
from support.diplomacy_site import campaign, hostile_campaign, table_with_pages
from support.site import HOSTILE, ParsedPage


@pytest.fixture(scope="module")
def table():
    return campaign()


@pytest.fixture(scope="module")
def bodies(table):
    return table.game.html()


@pytest.mark.sweep
def test_an_unplayed_diplomacy_invites_and_draws_no_map_until_the_first_player(monkeypatch):
    table = table_with_pages()
    with monkeypatch.context() as patch:
        patch.setattr(drawing, "_drawing_of", lambda *_: pytest.fail("It drew a map."))
        bodies = table.game.html()
    assert "Enter the Game" in bodies["diplomacy/"]
    assert not [body for body in bodies.values() if "<il-map" in body or "province-par" in body]
    assert not is_played(table.game.ledger, table.subgame)
    table.play("alice", "enter-game", powers="Italy, Turkey")
    front = table.game.page("diplomacy/")
    assert "alice would like Italy, or else Turkey." in front and "The opening position" in front
    assert is_played(table.game.ledger, table.subgame)


@pytest.mark.sweep
def test_the_front_page_says_how_the_game_stands(bodies):
    front = ParsedPage(bodies["diplomacy/"])
    for words in (
        "Fall 1902",
        "Fall awaits sealed orders from bob, austria_bot",
        "until Nday 3 begins",
        "France alice Orders in",
        "Germany bob Awaited Offers a draw",
        "Italy italy_bot Bot Awaited Take over",
        "A new map is waiting",
        "Units: A bel, A lis, A par, F pic. Centres: bel, bre, mar, par, spa.",
    ):
        assert words in front.text
    assert any("move=take-over&power=italy" in link for link in front.values("href"))
    assert "atl" in front.values("data-province")


@pytest.mark.sweep
def test_a_games_page_has_every_step_and_draws_each_map_once(table, bodies):
    body = bodies["diplomacy/games/1/"]
    page = ParsedPage(body)
    titles = (
        "Spring 1901Fall 1901Fall Retreats 1901Centres 1901Builds 1901The new map of 1902"
        "Spring 1902Now"
    )
    for words in (
        titles,
        "A bur H Failed. It was dislodged by the German army in Ruhr",
        "England took Norway.",
        "The start: 3; 1901: 5.",
    ):
        assert words in page.text
    assert body.count(drawing.drawing_of(table.subgame.map).paths["syr"]) == 2
    assert page.values("data-ground") == ["1"] * 5 + ["0"] * 3
    assert "../../diplomacy/games/1/#s2" in ParsedPage(bodies["ndays/0/"]).values("href")


@pytest.mark.sweep
def test_the_rulebook_has_the_map_and_a_change_has_the_map_that_it_proposes(bodies):
    rulebook, change = ParsedPage(bodies["diplomacy/rulebook/"]), ParsedPage(bodies["slab/c3/"])
    assert "province-atl" in rulebook.values("id") and "atl" in rulebook.values("data-province")
    assert "il-map__links" in change.values("class") and "lon\u2013pic" in change.text
    assert "lon\u2013pic" not in rulebook.text
    assert "<il-map" not in bodies["slab/"] and "slab/c3/#map" in bodies["slab/"]


@pytest.mark.sweep
def test_the_headlines_the_feed_and_the_link_preview(table):
    contents = table.game.contents()
    section = contents.sections["diplomacy"]
    assert [it.headline.removeprefix("Diplomacy: ") for it in section.stories] == [
        "the powers of game 1 go to war",
        "the armies march in Spring 1901",
        "the armies march in Fall 1901",
        "France takes Belgium and Spain",
        "the map is redrawn for 1902",
        "the armies march in Spring 1902",
    ]
    own = [it for it in contents.ledger.entries if it.game == "diplomacy"]
    told = {it.move for it in own if it.number not in section.routine}
    assert told - {"propose"} == {"enter-game", "start-game", "reveal", "offer-draw"}
    previews = LinkPreviews(contents)
    meta = previews.front_matter(next(it for it in contents.pages if it.address == "diplomacy/"))
    assert meta["description"] == "It is Fall 1902. Most centres: France, with 5."
    assert previews.pictures[meta["preview_picture"]]().startswith(b"\x89PNG")


@pytest.mark.sweep
def test_past_games_are_listed_with_how_they_ended():
    table = table_with_pages()
    table.play("alice", "enter-game")
    table.dawns(3)
    table.begin()
    for login in ("alice", "bob"):
        table.play(login, "offer-draw")
    pages = table.game.pages()
    assert "diplomacy/games/1/" not in pages and "The end" not in pages["diplomacy/"]
    for address in ("diplomacy/", "diplomacy/games/"):
        assert "Game 1 · Too Few Players." in pages[address]
        assert "Game 2 · Draw by Agreement: alice (France) and bob (Germany)." in pages[address]
    assert "Diplomacy: peace is signed by alice and bob" in pages["ndays/3/"]


@pytest.mark.sweep
def test_hostile_titles_stay_text():
    pages = {at: ParsedPage(body) for at, body in hostile_campaign().game.html().items()}
    for address in ("diplomacy/", "diplomacy/games/1/", "diplomacy/rulebook/", "slab/c2/"):
        assert HOSTILE in pages[address].text
        assert "</svg><script>pwn()</script>" in pages[address].text
    for page in pages.values():
        assert "x" not in page.values("src") and not page.values("onerror")
    scripts = [it for tag, it in pages["diplomacy/games/1/"].tags if tag == "script"]
    assert [it["src"].rpartition("/")[2] for it in scripts] == ["steps.js"]
