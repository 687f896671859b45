"""The number of legal lines from well-known positions, which a wrong move generator would miss."""

import chess
import pytest

from support.chess import KIWIPETE
from support.chess_positions import START, begun

TRICKY = {
    "pins-en-passant": "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "promotions": "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "promotions-mirrored": "r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1",
    "knight-beside-king": "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
    "middlegame": "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
    "en-passant-gives-check": "8/8/1k6/2b5/2pP4/8/5K2/8 b - d3 0 1",
    "castling-through-attacks": "r3k2r/8/3Q4/8/8/5q2/8/R3K2R b KQkq - 0 1",
    "rooks-captured-at-home": "r3k2r/1b4bq/8/8/8/8/7B/R3K2R w KQkq - 0 1",
}


def perft(position, depth):
    plies = position.legal_plies()
    return len(plies) if depth == 1 else sum(perft(position.after(it), depth - 1) for it in plies)


def oracles_perft(oracle, depth):
    if depth == 1:
        return oracle.legal_moves.count()
    total = 0
    for move in oracle.legal_moves:
        oracle.push(move)
        total += oracles_perft(oracle, depth - 1)
        oracle.pop()
    return total


@pytest.mark.parametrize(
    ("fen", "depth", "lines"),
    [
        (START, 1, 20),
        (START, 2, 400),
        (START, 3, 8_902),
        pytest.param(START, 4, 197_281, marks=pytest.mark.sweep),
        (KIWIPETE, 1, 48),
        (KIWIPETE, 2, 2_039),
        pytest.param(KIWIPETE, 3, 97_862, marks=pytest.mark.sweep),
    ],
)
def test_the_published_counts(fen, depth, lines):
    assert perft(begun(fen).board.position, depth) == lines


@pytest.mark.parametrize("depth", [2, pytest.param(3, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("name", TRICKY)
def test_python_chess_counts_the_same(name, depth):
    fen = TRICKY[name]
    assert perft(begun(fen).board.position, depth) == oracles_perft(chess.Board(fen), depth)
