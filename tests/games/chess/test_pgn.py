"""python-chess reads every PGN that we write."""

import io
import random

import chess.pgn
import pytest

from itlives.games.chess.pgn import write_pgn
from support.chess import FOOLS_MATE, KIWIPETE, ChessGame, chess_move
from support.chess_site import ARCHBISHOP, HILL, RETREAT, play_at_random

ROSTER = ["Event", "Site", "Date", "Round", "White", "Black", "Result"]


def read(game, **options):
    """Return the latest game as python-chess reads it, after checking the format."""
    text = write_pgn(game.board, game.chess.standard_rulebook, **options)
    tags, movetext, rest = text.split("\n\n")
    assert [line[1:].split()[0] for line in tags.splitlines()][:7] == ROSTER
    assert rest == "" and movetext.split()[-1] == game.board.score
    assert all(len(line) < 80 and line[0] not in "%[;" for line in movetext.splitlines())
    stream = io.StringIO(text * 2)
    first, second = chess.pgn.read_game(stream), chess.pgn.read_game(stream)
    assert first.errors == [] and str(first) == str(second)
    # What python-chess would write for each move is what we wrote.
    assert all(f"{node.san()} " in movetext.replace("\n", " ") for node in first.mainline())
    return first


def moves(pgn):
    return [node.san() for node in pgn.mainline()]


def comments(pgn):
    texts = (text for node in (pgn, *pgn.mainline()) for text in node.comments)
    return " ".join(" ".join(texts).split())


def test_a_finished_game_has_its_players_result_and_moves():
    game = ChessGame()
    game.begin()
    game.moves(FOOLS_MATE)
    pgn = read(game, site='The "Old" \\ Castle\n', date="2027-01-02")
    assert dict(pgn.headers) == {
        "Event": "Chess, game 1",
        "Site": 'The "Old" \\ Castle',
        "Date": "2027.01.02",
        "Round": "-",
        "White": "alice",
        "Black": "bob",
        "Result": "0-1",
        "Termination": "normal",
    }
    assert moves(pgn) == ["f3", "e5", "g4", "Qh4#"]


def test_the_termination_says_whether_it_runs_or_ran_out_of_time():
    game = ChessGame()
    game.begin()
    assert (read(game).headers["Termination"], moves(read(game))) == ("unterminated", [])
    for _ in range(3):
        game.new_day()
    game.play(chess_move("bob", "claim"))
    assert (read(game).headers["Termination"], game.board.score) == ("time forfeit", "0-1")


def test_another_start_has_its_fen_and_may_begin_with_black():
    game = ChessGame()
    game.begin(f"fen: {KIWIPETE.replace(' w ', ' b ')} 3 12")
    game.moves("O-O-O a4 bxa3 O-O")
    pgn = read(game)
    assert (pgn.headers["SetUp"], pgn.board().fullmove_number) == ("1", 12)
    assert pgn.end().board().fen() == game.board.fen


def test_the_moves_after_the_first_that_is_not_standard_are_a_comment():
    game = ChessGame()
    game.change(RETREAT)
    game.begin()
    game.moves("e4 d5 e3 Nf6")
    pgn = read(game)
    assert moves(pgn) == ["e4", "d5"]
    assert comments(pgn).endswith("not standard chess: 2. e3 Nf6")


def test_a_move_is_written_in_standard_san_although_the_rules_make_it_ambiguous():
    game = ChessGame()
    game.change("- {alter piece: knight, more-moves: [{leap: 4 by 2}]}")
    game.begin()
    game.moves("Ngf3 e5")
    assert (game.record["moves"][0], moves(read(game))) == ("Ngf3", ["Nf3", "e5"])


def test_a_legal_move_that_gives_another_position_is_not_standard():
    game = ChessGame()
    game.change("- {alter piece: pawn, shoots: yes}")
    game.begin()
    game.moves("e4 d5 exd5")
    assert moves(read(game)) == ["e4", "d5"]


def test_a_start_that_is_not_standard_chess_has_a_tag_of_its_own():
    game = ChessGame()
    game.change(ARCHBISHOP)
    game.begin()
    game.moves("Ae3 e5")
    pgn = read(game)
    assert "FEN" not in pgn.headers and "RNBQKANR" in pgn.headers["StartPosition"]
    assert (moves(pgn), comments(pgn)[-9:]) == ([], "1. Ae3 e5")


def test_a_cards_title_can_not_leave_its_comment():
    game = ChessGame()
    game.change("""
      - add card: hex
        title: '} 1-0 [Event "x"] ; % { Qxf7'
        edits: [{alter piece: rook, more-moves: [{step: diagonally}]}]
    """)
    game.begin("cards: yes")
    game.hold("hex")
    game.play(game.turn("e4", "card: hex"))
    game.moves("e5")
    pgn = read(game)
    assert (moves(pgn), pgn.headers["Result"]) == (["e4", "e5"], "*")
    assert comments(pgn).startswith('Card: ) 1-0 (Event "x")')


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.sweep) for n in range(1, 4))]
)
def test_random_games_are_read_up_to_the_same_position(seed):
    game, rng = ChessGame(), random.Random(seed)
    game.begin()
    play_at_random(game, rng, 300 if seed else 40)
    pgn = read(game)
    assert (moves(pgn), pgn.end().board().fen()) == (game.record["moves"], game.board.fen)

    game.change(HILL)
    game.begin("cards: yes", white="carol", black="dora")
    play_at_random(game, rng, 100 if seed else 12)
    played = [turn.card for turn in game.board.turns if turn.card]
    assert played and comments(read(game)).count("Card: ") == len(played)
