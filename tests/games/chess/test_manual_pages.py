"""The manual's examples and recipes for Chess, taken from its text, do what it says."""

import re

import pytest

from itlives.games.chess.rulebook import articles, facts
from itlives.rules.rulebook.articles import Rule
from itlives.rules.rulebook.summary import summarize
from support.added_games import recipe
from support.chess import ChessGame, chess_move
from support.chess_positions import START, begun, legal, play_card, result
from support.manual import MANUAL, blocks

PLAYING, RULES = MANUAL / "games/chess.md", MANUAL / "games/chess-rules.md"


def with_recipe(heading):
    game = ChessGame()
    game.play(recipe("games/chess-rules.md", heading))
    game.play("player: mary\nmove: apply\nchange: c1")
    return game


def words(game):
    return " ".join(summarize(game.ledger.slab["c1"].revisions))


def quoted_in(page):
    return set(re.findall(r"`([a-z_.-]+)", page.read_text()))


def test_the_examples_play():
    game = ChessGame()
    for example in blocks(PLAYING, "yaml"):
        game.play(example)
    game.moves("Nf3 Bb5")
    assert game.record["moves"] == ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"]


@pytest.mark.parametrize(
    ("row", "fen"),
    [
        ("A knight to f3", START),
        ("A pawn to e4", START),
        ("Castling", "4k3/8/8/8/8/8/8/4K2R w K"),
        ("A promotion", "8/4P3/8/8/8/k7/8/4K3"),
        ("A capture en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6"),
    ],
)
def test_the_spellings_in_one_row_are_one_move(row, fen):
    spellings = re.findall("`(.*?)`", re.search(rf"\| {row} \|.*", PLAYING.read_text())[0])
    for text in spellings:
        game = begun(fen)
        game.play(game.turn(text))
        assert game.record["moves"] == spellings[:1]


def test_a_new_piece():
    game = with_recipe("A new piece")
    assert "Archbishop" in words(game)
    game.begin()
    assert legal(game, starting="A") == {"Aa3", "Ac3"}
    game.moves("c3 a5 Axh7 Rxh7")
    game.begin("fen: 7k/P7/5K2/8/8/8/8/8")
    game.moves("a8=A Kg8 Ad5")
    assert game.record["moves"] == ["a8=A", "Kg8", "Ad5+"]


def test_a_new_way_to_win():
    game = with_recipe("A new way to win")
    assert "Centre" in words(game)
    game.begin()
    game.moves("e4 d6 Ke2 Kd7 Ke3 Ke6 a3 Ke5")
    assert result(game) == ("king-of-the-hill", ["bob"])
    game.begin("fen: 4k3/8/8/8/8/8/8/4K3")
    game.moves("Ke2 Ke7 Ke3 Ke6 Kd4")
    assert result(game) == ("king-of-the-hill", ["alice"])


def test_pawns_that_move_backwards():
    game = with_recipe("Pawns that move backwards")
    assert "backwards" in words(game)
    game.begin()
    game.moves("e3 e6 e2 e7 e4")
    assert game.record["fen"].endswith("/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 5 3")
    game.begin("fen: 4k3/8/8/8/8/8/P7/4K3 w - - 99 80")
    game.play(chess_move("alice", "claim", "board: 2\nsan: a1"))
    assert result(game) == ("fifty-moves", [])


def test_a_new_card():
    game = with_recipe("A new card")
    assert "stilts" in game.chess.rulebook.deck.names and "Stilts" in words(game)
    game.begin("cards: yes")
    play_card(game, "stilts", "Rb3")
    game.moves("a6 Rc5 a5")
    assert "Rd3" not in legal(game)


def test_the_page_on_rules_has_every_key_and_name():
    models = [articles.PieceRule, articles.Movement, articles.Zone, articles.Card]
    names = {key for model in models for key in model.known_keys()}
    for model in (articles.Opening, articles.Moving, articles.CardRule):
        names |= model.known_keys().keys() - Rule.known_keys().keys()
    names |= {*articles.DIRECTIONS, *facts.SIDE_FACTS}
    names |= {f"board.{name}" for name in facts.BOARD_FACTS}
    assert names - quoted_in(RULES) == set()


def test_the_manual_has_every_key_of_the_state_and_the_events():
    game = begun(keys="cards: yes")
    play_card(game, "cold-feet", "e4")
    game.play(chess_move("bob", "resign"))
    cards, (standing, _) = game.record["cards"], game.state["chess"]["ladder"]
    keys = {*game.record, *cards, *cards["in_force"][0], *cards["played"][0], *standing}
    keys |= set(game.chess.rulebook.endings)
    assert keys - quoted_in(PLAYING) - quoted_in(MANUAL / "json.md") == set()
    events = [event for entry in game.log for event in entry["events"]]
    names = {name for event in events for name in (event["kind"], *event)}
    assert names - quoted_in(MANUAL / "events.md") <= {"dice"}
