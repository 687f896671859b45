"""Moves as people type them, and the three ways in which one can be wrong."""

import json

import pytest

from support.chess import SCHOLARS_MATE, chess_move
from support.chess_positions import START, begun, result

CASTLING = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PROMOTION = "3r4/4P3/8/8/8/k7/8/4K3 w - - 0 1"
PASSING = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
PAWN_OR_BISHOP = "4k3/8/8/8/2n5/1P6/8/4KB2 w - - 0 1"
ONLY_THE_PAWN = "4k3/8/8/8/2n5/1P6/8/4K3 w - - 0 1"
ONLY_THE_BISHOP = "4k3/8/8/8/2n5/8/8/4KB2 w - - 0 1"
TWO_KNIGHTS = "4k3/8/8/8/8/8/P7/1N2KN2 w - - 0 1"
THREE_QUEENS = "8/7k/8/8/Q7/8/8/Q2QK3 w - - 0 1"

SPELLINGS = {
    (START, "Nf3"): [
        *("Nf3", "nf3", "NF3", "Ngf3", "Ng1f3", "Ng1-f3", "g1f3", "G1f3", "N f3", "Nf3!?", "Nf3."),
        *(
            "1. Nf3",
            "1.Nf3",
            "1 Nf3",
            "\u2658f3",
            "\u265ef3",
            "\u265e\ufe0ff3",
            "\uff2e\uff46\uff13",
        ),
    ],
    (START, "e4"): [
        "e4",
        "E4",
        "Pe4",
        "e2e4",
        "E2E4",
        "e2-e4",
        "e2 e4",
        "e2\u2013e4",
        "e2 \u2014 e4",
    ],
    (START, "b4"): ["b4", "B4", "b2b4", "B2b4", "B2-b4"],
    (START, "Nc3"): ["b1c3", "B1c3"],
    (START.replace(" w ", " b "), "e5"): ["1... e5", "1...e5", "...e5", "1\u2026 e5", "e7e5"],
    (CASTLING, "O-O"): [
        "O-O",
        "0-0",
        "o-o",
        "OO",
        "00",
        "O\u2013O",
        "0 - 0",
        "1. 0-0",
        "e1g1",
        "e1h1",
    ],
    (CASTLING, "O-O-O"): ["O-O-O", "0-0-0", "O-o-o", "ooo", "e1c1", "e1a1"],
    (PROMOTION, "e8=Q"): ["e8=Q", "e8Q", "e8q", "E8=q", "e8(Q)", "e8/Q", "e7e8q", "e8=\u2655"],
    (PROMOTION, "exd8=N"): ["exd8=N", "exd8N", "ed8n", "e7d8n"],
    (PROMOTION, "e8=B"): ["e8b", "e7e8b"],
    (PASSING, "exd6"): [
        "exd6",
        "exd6 e.p.",
        "exd6ep",
        "exd6 (e.p.)",
        "Exd6",
        "ed6",
        "e:d6",
        "e\xd7d6",
    ],
    (PAWN_OR_BISHOP, "bxc4"): ["bxc4", "b3c4", "b3xc4", "Pxc4"],
    (PAWN_OR_BISHOP, "Bxc4"): ["Bxc4", "Bc4", "f1c4", "\u2657xc4"],
    (ONLY_THE_PAWN, "bxc4"): ["bxc4", "bc4", "xc4"],
    (ONLY_THE_BISHOP, "Bxc4"): ["bxc4", "bc4", "BXC4"],
    (TWO_KNIGHTS, "Nbd2"): ["Nbd2", "nbd2", "Nb1d2", "b1d2"],
    (THREE_QUEENS, "Qa1d4"): ["Qa1d4", "a1d4"],
    (THREE_QUEENS, "Q4d4"): ["Q4d4", "Qa4d4"],
    (THREE_QUEENS, "Qdd4"): ["Qdd4", "Qd1-d4"],
}


@pytest.mark.parametrize(("fen", "san"), SPELLINGS)
def test_each_spelling_plays_the_same_move(fen, san):
    for text in SPELLINGS[fen, san]:
        game = begun(fen)
        game.play(game.turn(text))
        assert game.record["moves"] == [san], text


@pytest.mark.parametrize("text", ["4. Qxf7#", "12. Qxf7#", "Qxf7++", "Qf7 mate", "Qxf7 #", "h5f7"])
def test_the_engine_writes_the_sign_for_mate_itself(text):
    game = begun()
    game.moves(SCHOLARS_MATE.removesuffix(" Qxf7"))
    game.play(game.turn(text))
    assert game.record["moves"][-1] == "Qxf7#" and result(game) == ("checkmate", ["alice"])


@pytest.mark.parametrize(
    ("fen", "text", "code", "words"),
    [
        (START, "knight out", "unreadable-move", "is not a chess move. Write one move, such as"),
        (START, "e4 e5 Nf3", "unreadable-move", "Write one move"),
        (START, "1-0", "unreadable-move", "is not a chess move"),
        (START, "e9", "unreadable-move", "a square that the board does not have"),
        (START, "Sf3", "unreadable-move", "N is a knight"),
        (START, "e5", "illegal-move", "no pawn of White's can go to e5"),
        (START, "Bf3", "illegal-move", "Nf3"),
        (START, "Nxf3", "illegal-move", "nothing to capture on f3"),
        (START, "e7e5", "illegal-move", "White has no piece on the square where it starts"),
        (START, "e4=Q", "illegal-move", 'can\'t become a "Q" there'),
        (START, "0-0", "illegal-move", "a piece is in the way"),
        ("4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "illegal-move", "king would be in check"),
        ("5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "illegal-move", "pass an attacked square"),
        ("8/8/8/K2pP2r/8/8/8/4k3 w - d6 0 2", "exd6", "illegal-move", "king would be in check"),
        (PASSING.replace("d6", "-"), "exd6", "illegal-move", "is not legal"),
        (PROMOTION, "e8=K", "illegal-move", 'can\'t become a "K" there'),
        (ONLY_THE_PAWN, "Bxc4", "illegal-move", "You could play bxc4"),
        (PROMOTION, "e8", "ambiguous-move", "e8=Q, e8=R, e8=B or e8=N"),
        (TWO_KNIGHTS, "Nd2", "ambiguous-move", "Nbd2"),
        (THREE_QUEENS, "Qad4", "ambiguous-move", "Qa1d4"),
        (PAWN_OR_BISHOP, "bc4", "ambiguous-move", "bxc4 or Bxc4"),
    ],
)
def test_a_wrong_move_is_refused_with_its_cause_and_its_line(fen, text, code, words):
    game = begun(fen)
    entry = game.refuse(game.turn(text), code)
    assert words in entry["reason"] and entry["line"] == 5


def test_a_pinned_rival_needs_no_telling_apart():
    game = begun("4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1")
    game.moves("Nc3")
    assert game.record["moves"] == ["Nc3"]


@pytest.mark.parametrize(
    "text",
    [
        "Player: Alice\nGame: Chess\nMove: Play\nSan: E4\n",
        "player: alice\r\ngame: chess\r\nmove: play\r\nsan: e4\r\n",
        "```yaml\nplayer: alice\ngame: chess\nmove: play\nsan: e4.\n```\n",
        chess_move("alice", "play", "san: \u201ce4\u201d"),
        chess_move("alice", "play", "san: e4 # best by test"),
        json.dumps({"player": "alice", "game": "chess", "move": "play", "san": "e4", "board": 1}),
    ],
)
def test_a_file_plays_however_it_was_typed(text):
    game = begun()
    game.play(text)
    assert game.record["moves"] == ["e4"]


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("4k3/8/8/8/8/8/8/R3K2R w Q", "has moved"),
        ("4k3/8/8/8/8/8/8/4KB1R w K", "in the way"),
        ("4k3/4r3/8/8/8/8/8/4K2R w K", "is in check"),
        ("4k3/5r2/8/8/8/8/8/4K2R w K", "attacked square"),
    ],
)
def test_a_refused_castling_says_what_prevents_it(fen, cause):
    game = begun(fen)
    assert cause in game.refuse(game.turn("O-O"), "illegal-move")["reason"]


def test_a_capital_that_is_no_piece_is_not_explained_as_a_pawn():
    game = begun()
    assert 'letter "A"' in game.refuse(game.turn("Ac3"), "unreadable-move")["reason"]
    game.refuse(game.turn("Exd5"), "illegal-move")
