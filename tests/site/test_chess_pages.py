"""Chess's pages, as text and as data. `test_chess_browser.py` has them in a browser."""

import html
import json
import random
import re

import pytest

from itlives.games.chess.pages import diagrams, pictures, view
from itlives.site import feed
from itlives.site.link_previews import LinkPreviews
from itlives.site.pages import is_played
from support.chess import FOOLS_MATE, SCHOLARS_MATE, ChessGame, chess_move
from support.chess_site import ChessWithPages, club, play_hostile_games
from support.site import HOSTILE, ParsedPage


@pytest.fixture(scope="module")
def game():
    return club(random.Random(1))


@pytest.fixture(scope="module")
def pages(game):
    return {address: ParsedPage(body) for address, body in game.html("chess/").items()}


def marks(rulebook, letter):
    """Return each diagram of a piece as its square and the names of its marked squares."""
    name = rulebook.grid.name
    return [
        (name(it.cells.index(letter)), {k: " ".join(map(name, v)) for k, v in it.marks.items()})
        for it in diagrams.piece_diagrams(rulebook, letter)
    ]


@pytest.mark.sweep
def test_an_unplayed_chess_invites_and_gets_its_tab_with_the_first_challenge():
    game = ChessWithPages()
    contents = game.contents()
    assert "Challenge someone" in game.page("chess/")
    assert not [it for it in contents.pages if it.address.startswith("chess/") and it.searched]
    assert not is_played(game.ledger, game.chess) and not contents.sections["chess"].notices
    game.play(chess_move("alice", "challenge", "target: bob"))
    assert is_played(game.ledger, game.chess)


def test_the_front_page_has_the_boards_the_challenges_the_ladder_and_the_results(pages):
    front = pages["chess/"]
    for words in (
        "3 games are being played",
        "3. Bb5 · carol is to move",
        "alice offers newcomer a game of Chess with cards",
        "1bob 1 won, 0 drawn, 0 lost1,216",
        "Checkmate: bob wins. 2 moves.",
    ):
        assert words in front.text
    assert "Under the players' laws" not in front.text
    assert "../play/#chess-3" in front.values("href")
    assert any("move=accept&target=alice" in link for link in front.values("href"))


def test_a_games_page_tells_the_result_the_replies_and_older_rules(pages):
    mate, running = pages["chess/games/1/"], pages["chess/games/3/"].text
    assert "0\u20131 Checkmate: bob wins." in mate.text and "1,200 → 1,216 (+16)" in mate.text
    assert "e1, white king, in check" in mate.values("aria-label")
    assert "Nf3 left as a reply" in running and "If a6, then Ba4. They are public" in running
    assert "older rules" in running and "Pawn, Archbishop" in running
    assert "older rules" not in pages["chess/games/5/"].text


def test_a_games_page_has_its_own_endings_and_pieces_and_not_todays(pages):
    old, new = pages["chess/games/3/"], pages["chess/games/5/"]
    assert new.values("data-ending") == ["king-of-the-hill"] and not old.values("data-ending")
    assert new.values("data-piece-rules") == ["pawn", "archbishop"]
    assert "King in Centre, now: carol 0" in new.text and "marked on the board" in new.text


def test_the_challenges_come_before_the_boards(pages):
    ids = pages["chess/"].values("id")
    assert ids.index("challenges") < ids.index("running")


def test_no_two_standard_cards_have_the_same_picture():
    rulebook = ChessGame().chess.rulebook
    signs = (diagrams.card_letter, diagrams.card_emblems, diagrams.card_promotions)
    drawn = {
        str(diagrams.card_diagram(rulebook, name) or [sign(rulebook, name) for sign in signs])
        for name in rulebook.cards
    }
    assert len(drawn) == len(rulebook.cards)
    for name, reach in (("vapours", 2), ("pea-souper", 3)):
        diagram = diagrams.card_diagram(rulebook, name)
        assert (diagram.letter, len(diagram.marks["both"])) == ("Q", 8 * reach)


def test_a_turn_is_stored_as_the_squares_that_it_changes(pages):
    (steps,) = map(json.loads, pages["chess/games/2/"].values("data-steps"))
    assert len(steps) == 21
    assert (steps[1], steps[9]) == (["e2.e4P", "e2e4", ""], ["e1.f1Rg1Kh1.", "e1g1", ""])


def test_the_rulebook_shows_what_three_changes_did(game, pages):
    rulebook, page = game.chess.rulebook, pages["chess/rulebook/"]
    assert marks(rulebook, "P") == [("d2", {"move": "d1 d3 d4", "capture": "c3 e3"})]
    ((_, archbishop),) = marks(rulebook, "A")
    assert len(archbishop["both"].split()) == 13 + 8
    assert pictures.figures(rulebook)["a"][2:] == (("bishop", "knight"), "A")
    labels = page.values("aria-label")
    assert "The pawn on d2; move only: d1, d3 and d4; capture only: c3 and e3." in labels
    assert "For White, d4, e4, d5 and e5." in labels
    assert page.text.index("Archbishop") < page.text.index("King of the Hill")
    assert {f"card-{name}" for name in rulebook.deck.names} <= {*pages["chess/cards/"].values("id")}


def test_a_piece_gets_a_second_diagram_if_one_square_can_not_show_all_its_moves():
    game = ChessGame()
    game.change("""
      - alter rule: opening
        position: rnbqk/ppppp/5/5/PPPPP/RNBQK
      - add piece: imp
        letter: I
        moves:
          - {step: forwards, from: second-rank, only: swap}
          - {step: backwards, from: last-rank}
    """)
    rulebook = game.chess.rulebook
    assert marks(rulebook, "I") == [("c2", {"swap": "c3"}), ("c6", {"both": "c5"})]
    assert pictures.figures(rulebook)["I"].drawings == ("stranger",)


def test_the_gazette_has_the_endings_and_one_card_a_day_and_the_feed_no_plain_move(game):
    contents = game.contents()
    headlines = [story.headline for story in contents.sections["chess"].stories]
    assert "Chess: bob mates alice in 2 moves" in headlines
    assert "Chess: carol and alice draw by agreement" in headlines
    assert len(headlines) == 5 + 2 + 1 and sum("springs" in it for it in headlines) == 1
    told = [item.text for item in feed.list_feeds(contents)[0].items]
    assert any("Qh4#" in text for text in told) and not any("1. f3" in text for text in told)
    assert "Chess: 3 games are being played." in game.page("")


def test_beating_a_much_higher_rating_is_an_upset():
    game = ChessWithPages()
    for loser in ("bob", "carol", "dora", "eve", "fay", "gus", "hal", "ivy"):
        for white, black in ((loser, f"{loser}s-friend"), ("alice", loser)):
            game.begin(white=white, black=black)
            game.moves(SCHOLARS_MATE)
    game.begin(black="jo")
    game.moves(FOOLS_MATE)
    contents = game.contents()
    assert re.fullmatch(r"Chess: jo topples alice, .* 1\d\d higher", contents.news.stories[-1][2])
    previews = LinkPreviews(contents)
    tags = [previews.front_matter(it) for it in contents.pages if it.title.startswith("Chess, ")]
    assert tags[-1]["description"] == "After 2... Qh4#. Checkmate: jo wins."
    assert tags[0]["preview_picture"] == tags[1]["preview_picture"] != tags[-1]["preview_picture"]


def test_many_games_are_listed_on_several_pages(game, monkeypatch):
    monkeypatch.setattr(view, "GAMES_PER_LIST", 2)
    lists = view.ChessView(game.chess, game.ledger).lists
    assert {address: [it.number for it in boards] for address, boards in lists.items()} == {
        "chess/games/": [5],
        "chess/games/from-3/": [3, 4],
        "chess/games/from-1/": [1, 2],
    }


@pytest.mark.sweep
def test_what_a_change_adds_is_on_the_front_page():
    game = ChessWithPages()
    game.change("""
      - {add attribute: boasts, of: account}
      - {add move: boast, title: Boast Loudly, effects: [{gain: {boasts: 1}}]}
    """)
    game.play(chess_move("alice", "boast"))
    text = game.page("chess/")
    assert "Boast Loudly" in text and "Boasts" in text.partition("Under the players' laws")[2]


@pytest.mark.sweep
def test_the_largest_board_with_no_king_has_its_pages():
    game = ChessWithPages()
    game.change("""
      - {alter piece: king, royal: no, castles-with: none}
      - alter rule: opening
        position: rnbq2qbnr/pppppppppp/10/10/10/10/10/PPPPPPPPPP/RNBQ2QBNR
    """)
    game.begin()
    game.moves("j4 a6")
    page = ParsedPage(game.html("chess/")["chess/games/1/"])
    assert len(page.values("data-square")) == 90 and "j4, white pawn" in page.values("aria-label")
    assert all(
        draw().startswith(b"\x89PNG") for draw in LinkPreviews(game.contents()).pictures.values()
    )


@pytest.mark.sweep
def test_hostile_titles_stay_text():
    game = ChessWithPages()
    play_hostile_games(game)
    bodies = game.html()
    for address in ("", "cards/", "rulebook/", "games/", "games/1/", "games/2/"):
        assert HOSTILE in html.unescape(bodies[f"chess/{address}"])
    for address, body in bodies.items():
        assert not ParsedPage(body).values("onerror"), address


@pytest.mark.sweep
def test_a_games_page_survives_a_rating_that_is_no_number():
    game = ChessWithPages()
    game.change("""
      - retire rule: ladder
      - retire attribute: rating
      - {add attribute: rating, of: account, is: player}
      - {add rule: nemesis, on: win, effects: [{set: {rating: board.opponent}}]}
    """)
    game.begin()
    game.moves(FOOLS_MATE)
    assert "Checkmate" in game.page("chess/games/1/")
