"""Chess's published pages in Chromium."""

import random
from pathlib import Path

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from playwright.sync_api import expect

from itlives.games.chess.turns import history
from itlives.site import compact
from support.browser import AXE, DESKTOP, open_drawn, overflows, serious_findings
from support.chess_site import club, play_hostile_games
from support.reading import FAULTLESS, HEIGHT, INSPECT, RECORD_ERRORS, WIDTH
from support.repo import Repo
from support.site import ParsedPage, broken_links

pytestmark = pytest.mark.sweep

_SHOWN = """() => ({
    pieces: Object.fromEntries([...document.querySelectorAll("[data-square][data-piece]")]
        .map(it => [it.dataset.square, it.dataset.piece])),
    drawn: document.querySelectorAll("[data-square] svg").length,
    cards: [...document.querySelectorAll("[data-hand], [data-in-force]")]
        .map(row => [...row.querySelectorAll("a")].map(it => it.textContent)),
    played: document.querySelector("[data-played] [data-card]")?.dataset.card ?? null,
})"""


@pytest.fixture(scope="module")
def game():
    game = club(random.Random(1))
    play_hostile_games(game)
    return game


@pytest.fixture(scope="module")
def site(game, tmp_path_factory):
    """It is built as if the ledger were long, so the first two games have compact pages."""
    repo = Repo.empty(tmp_path_factory.mktemp("chess"))
    repo.commit({path: text for files in game.landed for path, text in files.items()})
    founded = Repo.founded(tmp_path_factory.mktemp("new") / "game").path
    config = (founded / "mkdocs.yml").read_text() + "\nsite_url: https://example.org/\n"
    repo.write({"mkdocs.yml": config})
    (repo.path / "ledger").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compact, "MAX_MOVES_IN_FULL", 10)
        patch.setattr(compact, "RECENT_MOVES", 10)
        build(load_config(str(repo.path / "mkdocs.yml"), strict=True))
    return repo


def test_every_link_leads_somewhere_and_each_game_has_its_pgn_and_a_preview(site, game):
    assert list(broken_links(site)) == []
    for board in game.chess.boards:
        folder = site.path / f"site/chess/games/{board.number}"
        assert f'[White "{board.players[0]}"]' in (folder / "game.pgn").read_text()
        tags = {
            it.get("property"): it.get("content")
            for _, it in ParsedPage(folder / "index.html").tags
        }
        assert tags["og:title"].startswith(f"Chess, game {board.number}: ")
        picture = site.path / "site/assets/previews" / Path(tags["og:image"]).name
        assert picture.name != "castle.png" and picture.stat().st_size < 100_000


def test_each_step_shows_the_engines_board_and_cards(visit, site, game):
    page = visit(site, "chess/games/4/")
    page.get_by_role("button", name="The start").click()
    for board in history(game.chess.board(4)):
        grid, cells, cards = board.position.grid, board.position.cells, board.cards
        pieces = {grid.name(it): cells[it] for it in grid.squares if cells[it] != "."}
        rows = (*cards.hands, [it.card for it in cards.in_force])
        assert page.evaluate(_SHOWN) == {
            "pieces": pieces,
            "drawn": len(pieces),
            "cards": [[board.rulebook.cards[name].title for name in row] for row in rows],
            "played": board.turns[-1].card if board.turns else None,
        }
        if board.turns:
            expect(page.get_by_role("status")).to_contain_text(board.numbered(len(board.turns) - 1))
        page.keyboard.press("ArrowRight")


def test_a_link_a_tap_and_the_buttons_work_on_an_old_games_page(visit, site):
    assert "data-full" in (site.path / "site/chess/games/2/index.html").read_text()
    page = visit(site, "chess/games/2/#t9")
    caption = page.locator(".il-replay__caption")
    expect(caption).to_have_text("5. O-O")
    expect(page.get_by_label("g1, white king")).to_be_in_viewport()
    page.get_by_role("link", name="Nc6").click()
    expect(caption).to_have_text("2... Nc6")
    page.get_by_role("button", name="Back").click()
    assert page.url.endswith("#t3")
    page.get_by_role("button", name="Turn the board").click()
    expect(page.locator("[data-square]").first).to_have_attribute("aria-label", "h1, white rook")
    expect(page.locator(".il-board__files")).to_have_text("hgfedcba")
    expect(page.locator(".il-chess-seat").first).to_contain_text("carol")


def test_without_javascript_it_shows_the_last_position_and_every_move(visit, site):
    page = visit(site, "chess/games/3/", java_script_enabled=False)
    expect(page.get_by_label("b5, white bishop")).to_be_visible()
    expect(page.locator(".il-score-sheet a")).to_have_count(5)
    expect(page.locator(".il-replay__controls")).to_be_hidden()


def test_the_pages_fit_a_phone_and_pass_axe_with_hostile_titles(visit, site):
    page = visit(site, viewport={"width": WIDTH, "height": HEIGHT}, color_scheme="dark")
    page.add_init_script(RECORD_ERRORS.removeprefix("<script>").removesuffix("</script>"))
    for address in ("", "cards/", "rulebook/", "games/", "games/5/", "games/6/#t1"):
        page.goto(f"chess/{address}")
        page.evaluate(AXE)
        assert page.evaluate(INSPECT) == FAULTLESS, address


def test_the_pages_are_drawn_and_pass_axe_on_a_wide_screen(visit, site):
    page = visit(site, viewport=DESKTOP)
    for address in ("chess/", "chess/games/4/"):
        open_drawn(page, address)
        assert (serious_findings(page), overflows(page)) == ([], []), address
