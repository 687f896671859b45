"""Plays seeded random games of Chess, and compares every position with python-chess.

Run `make fuzz OPTIONS="--chess-games 3000"`. Each seed has a style of play, because plain random
moves rarely castle, repeat a position or capture en passant.
"""

import random
import sys
from collections import Counter

import chess

from itlives.games.chess.board import new_board
from itlives.games.chess.geometry.fen import read_fen
from itlives.games.chess.geometry.notation import read_ply, write_san
from itlives.games.chess.turns import take_turn
from itlives.rules.refusal import Refusal
from support.chess import ChessGame, chess_move

MAX_PLIES = 400
SPELLED = 2
"""How many legal moves are written and read at each ply. Every `FULLY`th ply has all of them."""
FULLY = 16
ENDINGS = {
    chess.Termination.CHECKMATE: "checkmate",
    chess.Termination.STALEMATE: "stalemate",
    chess.Termination.INSUFFICIENT_MATERIAL: "insufficient-material",
    chess.Termination.SEVENTYFIVE_MOVES: "fifty-moves",
    chess.Termination.FIVEFOLD_REPETITION: "repetition",
}


# Where a game starts.


def opening(_rng):
    return chess.Board()


def scattered(rng, fixed, loose, castling="-", clock=0):
    """Return a legal position with the `fixed` pieces, and the `loose` ones anywhere."""
    while True:
        oracle = chess.Board(f"{fixed} {rng.choice('wb')} {castling} - {clock} {clock + 1}")
        empty = list(~chess.SquareSet(oracle.occupied))
        for square, letter in zip(rng.sample(empty, len(loose)), loose, strict=True):
            oracle.set_piece_at(square, chess.Piece.from_symbol(letter))
        if oracle.is_valid() and not oracle.is_game_over():
            return oracle


def few_pieces(rng):
    return scattered(rng, "8/8/8/8/8/8/8/8", ["K", "k", *rng.choices("BbBbNnPpRq", k=3)])


def late_in_the_count(rng):
    return scattered(rng, "8/8/8/8/8/8/8/8", "KkRrQn", clock=rng.choice([0, 90, 140]))


def about_to_promote(rng):
    return scattered(rng, "8/P1P2P1P/8/8/8/8/1p1pp1p1/8", "KkNnRr")


def pawns_between_sliders(rng):
    pawns = rng.choice(["8/2p1p3/8/3P4/4p3/8/3P1P2/8", "8/1p3p2/8/2P1P3/1p3p2/8/2P3P1/8"])
    return scattered(rng, pawns, "KkRrBbQq")


def just_passed(rng):
    """Return a position just after a double step, where a pin or a check forbids the capture."""
    while True:
        oracle = pawns_between_sliders(rng)
        for move in [it for it in oracle.legal_moves if passing(oracle, it)]:
            oracle.push(move)
            is_forbidden = oracle.has_pseudo_legal_en_passant() > oracle.has_legal_en_passant()
            if is_forbidden and not oracle.is_game_over():
                return chess.Board(oracle.fen(en_passant="fen"))
            oracle.pop()


def lone_king(rng):
    return scattered(rng, "8/8/8/8/8/8/8/8", "KkQR")


def open_back_ranks(rng):
    return scattered(rng, "r3k2r/8/8/8/8/8/8/R3K2R", "BbNnPp", castling="KQkq")


# What its players prefer.


def anything(_oracle, _move):
    return True


def undoing(oracle, move):
    before = oracle.move_stack[-2:-1]
    return any(
        (it.to_square, it.from_square) == (move.from_square, move.to_square) for it in before
    )


def quiet(oracle, move):
    return not oracle.is_zeroing(move)


def capturing(oracle, move):
    return oracle.is_capture(move)


def checking(oracle, move):
    return oracle.gives_check(move)


def cornering(oracle, move):
    oracle.push(move)
    is_cornered = oracle.legal_moves.count() < 2 and not oracle.is_check()
    oracle.pop()
    return is_cornered


def promoting(_oracle, move):
    return bool(move.promotion)


def passing(oracle, move):
    is_pawn = oracle.piece_type_at(move.from_square) == chess.PAWN
    is_double = is_pawn and abs(move.to_square - move.from_square) == 16
    return is_double or oracle.is_en_passant(move)


def keeping_the_right_to_castle(oracle, move):
    is_other = oracle.piece_type_at(move.from_square) not in (chess.KING, chess.ROOK)
    return is_other or oracle.is_castling(move)


STYLES = [
    (opening, anything, 1),
    (opening, undoing, 0.9),
    (few_pieces, capturing, 0.9),
    (late_in_the_count, quiet, 1),
    (about_to_promote, promoting, 0.8),
    (pawns_between_sliders, passing, 0.7),
    (open_back_ranks, keeping_the_right_to_castle, 0.9),
    (opening, capturing, 0.8),
    (opening, checking, 0.5),
    (open_back_ranks, undoing, 0.8),
    (just_passed, capturing, 0.5),
    (lone_king, cornering, 0.9),
]
"""A start, the moves that are preferred, and how often one of those is picked."""


# The comparison.


def uci(position, ply):
    return position.grid.name(ply.origin) + position.grid.name(ply.target) + ply.promotion.lower()


def claimable(oracle):
    if oracle.is_fifty_moves():
        return "fifty-moves"
    return "repetition" if oracle.is_repetition(3) else None


def compare(board, oracle, rng, tally):
    """Compare one position. Return its legal moves, or none if the game is over."""
    position, outcome = board.position, oracle.outcome()
    assert board.fen == oracle.fen()
    legal, moves = position.legal_plies(), list(oracle.legal_moves)
    plies = {uci(position, ply): ply for ply in legal}
    assert len(plies) == len(legal) and plies.keys() == {move.uci() for move in moves}
    assert (board.result and board.result.ending) == (outcome and ENDINGS[outcome.termination])
    if outcome:
        assert board.score == outcome.result()
        tally[board.result.ending] += 1
        return []

    claim = board.rulebook.ending_finder.find_claim(board, position.side, board.waiting_since)
    assert (claim and claim.ending) == claimable(oracle)
    tally["claimable draws"] += bool(claim)
    is_full = len(oracle.move_stack) % FULLY == 0
    for move in moves if is_full else rng.choices(moves, k=SPELLED):
        ply, san = plies[move.uci()], oracle.san(move)
        bare = san.rstrip("+#")
        assert write_san(position, ply) == bare
        assert read_ply(position, san) == read_ply(position, move.uci()) == (ply, bare)
    for move in oracle.generate_pseudo_legal_ep():
        if not oracle.is_legal(move):
            tally["illegal captures en passant"] += 1
            assert _refusal_code(board, move.uci()) == "illegal-move"
    return moves


def _refusal_code(board, text):
    try:
        take_turn(board, text)
    except Refusal as refusal:
        return refusal.code
    return None


def play(seed, tally, through_moves=False):
    """Play one game, as Moves in a ledger or else on a bare board. Add what it had to `tally`."""
    rng, game = random.Random(seed), ChessGame()
    start, prefers, share = STYLES[seed % len(STYLES)]
    oracle = start(rng)
    fen = oracle.fen(en_passant="fen")
    if through_moves:
        game.begin("" if start is opening else f"fen: {fen}")
        board = game.board
    else:
        rulebook = game.chess.rulebook
        board = new_board(rulebook, read_fen(fen, rulebook.opening.armies, rulebook.opening))
    while (moves := compare(board, oracle, rng, tally)) and len(board.turns) < MAX_PLIES:
        preferred = [it for it in moves if prefers(oracle, it)] if rng.random() < share else []
        move = rng.choice(preferred or moves)
        san = oracle.san(move)
        text = rng.choice([san, move.uci()])
        if through_moves:
            game.play(game.turn(text))
        board = game.board if through_moves else take_turn(board, text)
        assert board.turns[-1].san == san
        tally["plies"] += 1
        tally["castlings"] += oracle.is_castling(move)
        tally["captures en passant"] += oracle.is_en_passant(move)
        tally["promotions"] += bool(move.promotion)
        oracle.push(move)
        if through_moves and not board.result and rng.random() < 0.1:
            entry = game.send(chess_move(board.mover, "claim"))
            assert game.record["ending"] == claimable(oracle), entry["reason"]
            if entry["status"] == "played":
                tally["claimed draws"] += 1
                break


def main(games):
    """Play this many games, and return whether any of them differed from python-chess."""
    tally, failures = Counter(), 0
    for seed in range(games):
        try:
            play(seed, tally, through_moves=seed % 11 == 0)
        except (AssertionError, Refusal) as error:
            print(f"Seed {seed} differs: {error!r}", flush=True)
            failures += 1
    print(", ".join(f"{what}: {count:,}" for what, count in sorted(tally.items())))
    print(f"{failures:,} of {games:,} games differ from python-chess {chess.__version__}.")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
