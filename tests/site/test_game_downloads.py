"""A page downloads Chess and Diplomacy only when it needs them."""

import json
import re

import pytest
from playwright.sync_api import expect

from itlives.browser.downloads import LARGE_GAMES, DownloadError
from itlives.browser.practice import saving
from itlives.games.editions import GAMES
from itlives.site.runtime import sources
from support.browser import overflows
from support.browser_engine import PageEngine
from support.diplomacy import DiplomacyDriver
from support.engine_site import RUN_CALLS, require_runtime, write_engine_site
from support.game import OPEN_2, Game
from support.play import add, offer, settled
from support.repo import Repo
from support.site import commit_and_build

FAILED = "Diplomacy could not be downloaded. Check your connection, and try again."


def without_either():
    game = Game(OPEN_2)
    game.start()
    game.join("alice", "bob")
    return game


def downloads_of(page):
    """Return a list that gains the name of each game that the page asks for."""
    games, pattern = [], re.compile(rf"/assets/engine/({'|'.join(LARGE_GAMES)})-")
    page.context.on("request", lambda request: games.extend(pattern.findall(request.url)))
    return games


def queued(login, move):
    draft = {"path": f"moves/{login}/a.yml", "moves": [f"player: {login}\n{move}"]}
    return "play.queue", {"login": login, "handed": [], "draft": draft}


@pytest.mark.parametrize(
    ("path", "game"),
    [
        ("itlives/games/diplomacy/new/module.py", "diplomacy"),
        ("itlives/games/diplomacy/data/edition-2.yml", "diplomacy"),
        ("itlives/games/diplomacy/pages/game.py", "diplomacy"),
        ("itlives/browser/calls/chess.py", "chess"),
        ("chess/board.html", "chess"),
        ("itlives/games/diplomacy/game.py", None),
        ("itlives/games/rumble/moves.py", None),
    ],
)
def test_a_files_path_says_which_download_has_it(path, game):
    assert [it for it in (None, *LARGE_GAMES) if sources.part_of({path: b""}, it)] == [game]


@pytest.mark.parametrize("login", ["mary", "alice", "newcomer"])
def test_the_menu_lists_every_move_of_an_unplayed_game_and_shows_only_open_ones(login):
    def entries():
        menu = engine.call("play.menu", login=login)["menu"]
        tags = re.findall('data-offer="([^"]*)"[^>]*data-game="(chess|diplomacy)"([^>]*)>', menu)
        return {(game, move): "hidden" not in rest for move, game, rest in tags}

    engine = PageEngine(without_either().ledger)
    listed = entries()
    engine.session.unplayed_moves = {}
    judged = entries()
    shown = {key for key in listed if listed[key]}
    assert shown == {(game.name, move) for game in GAMES for move in game.opening_moves}
    assert listed.keys() == judged.keys()
    assert all(judged[key] for key in shown) or login == "mary"  # She is the Scribe.


def test_a_move_or_a_change_makes_a_game_played():
    game, changed = without_either(), DiplomacyDriver()
    game.play("player: alice\ngame: chess\nmove: challenge\ntarget: bob")
    changed.change("- alter province: par\n  title: Lutetia")
    assert [game.ledger.games[name].is_unplayed for name in LARGE_GAMES] == [False, True]
    assert not changed.subgame.is_unplayed


def test_a_failed_download_does_not_replace_a_saved_practice_game(monkeypatch):
    def fail(_text):
        raise DownloadError(FAILED)

    monkeypatch.setattr(saving, "restore", fail)
    with pytest.raises(DownloadError):
        PageEngine(without_either().ledger).call("practice.open_page", saved=["a game"])


def test_the_rest_of_the_pages_works_without_the_games_files(visit, tmp_path):
    ledger, runtime = without_either().ledger, require_runtime()
    config = write_engine_site(tmp_path / "site", ledger, runtime) | {"root": "../../"}
    box = {"key": "edits", "text": "", "values": {}}
    box["file"] = "player: alice\nmove: any\nedits:\n- alter move: buy"
    calls = [
        queued("alice", "move: loot"),
        ("play.menu", {"login": "alice"}),
        ("play.form", {"game": None, "move": "propose", "given": {}}),
        ("editor.show", {"box": box, "with_fields": True}),
        queued("mary", "move: new-day"),
        ("play.menu", {"login": "mary"}),
        ("shelley.duties", {"today": "2030-01-01", "queued_covers": []}),
        ("practice.open_page", {"saved": [], "seed": 1, "game": "rumble"}),
        ("practice.next_nday", {}),
        ("play.menu", {"login": "alice"}),
    ]
    page = visit(Repo(tmp_path), engine="real")
    downloads = downloads_of(page)
    ready, *answers = json.loads(page.evaluate(RUN_CALLS, [config, calls]))
    assert ready is None and downloads == []
    native = PageEngine(ledger)
    assert answers[:7] == [native.call(name, **arguments) for name, arguments in calls[:7]]
    assert all(isinstance(answer, dict) for answer in answers[7:])


def test_a_ledger_that_plays_diplomacy_starts_with_that_game_alone(visit, tmp_path):
    ledger = DiplomacyDriver().begin().game.ledger
    config = write_engine_site(tmp_path / "site", ledger, require_runtime()) | {"root": "../../"}
    page = visit(Repo(tmp_path), engine="real")
    downloads = downloads_of(page)
    answers = json.loads(page.evaluate(RUN_CALLS, [config, [("play.menu", {"login": "alice"})]]))
    assert answers == [None, PageEngine(ledger).call("play.menu", login="alice")]
    assert downloads == ["diplomacy"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    require_runtime()
    return commit_and_build(without_either(), tmp_path_factory.mktemp("downloads") / "game")


def test_a_download_that_fails_says_so_and_can_be_tried_again(visit, site):
    page = visit(site, "play/alice/", engine="real")
    downloads = downloads_of(settled(page))
    page.context.route("**/engine/diplomacy-*", lambda route: route.fulfill(body=b"\x1f\x8b\x08"))
    form = offer(page, "enter-game")
    expect(page.get_by_role("alert")).to_have_text(FAILED)
    expect(form).to_contain_text(FAILED)
    assert not overflows(page)

    page.context.unroute("**/engine/diplomacy-*")
    page.get_by_role("button", name="Try again").click()
    form.get_by_text(FAILED).wait_for(state="detached")
    expect(page.get_by_role("alert")).to_have_count(0)
    add(page, "enter-game")
    expect(page.locator("[data-offer=leave-game][data-game=diplomacy]")).to_be_visible()
    assert set(downloads) == {"diplomacy"}
