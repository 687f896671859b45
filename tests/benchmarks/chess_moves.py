"""Time the replay of chess moves, beside python-chess's `push_san` on the same games.

`python -m benchmarks.chess_moves JOB FILE` runs one job in a fresh process, and prints its CPU
seconds for each move. As in the other replay benchmarks, the Move files have been read already.
"""

import gc
import json
import random
import sys
import time
from functools import partial
from pathlib import Path

from benchmarks.report import against_bar, row, table
from benchmarks.timing import inner, run, side_by_side

GAMES = {"no": 400, "yes": 50}
"""The number of games, by whether they have cards."""
MOST_PLIES = 120


def random_turn(board, chooser):
    """Return the keys of a random move. It has a card in a fifth of the turns that can have one."""
    from itlives.games.chess import turns
    from itlives.games.chess.geometry.notation import write_san

    hand = board.cards.hands[board.position.side] if board.cards else ()
    card = chooser.choice(hand) if hand and chooser.random() < 0.2 else None
    if options := card and turns.options(board, card):
        return f"card: {card}\nsan: {chooser.choice(options).turns[-1].san}"
    ply = chooser.choice(board.position.legal_plies())
    return f"san: {write_san(board.position, ply)}"


def record(path):
    """Write seeded random games: as Move files with and without cards, and as lists of moves."""
    from support.chess import ChessGame, chess_move

    recorded, chooser = {}, random.Random(28)
    for cards, count in GAMES.items():
        game = ChessGame()
        for number in range(1, count + 1):
            game.begin(f"cards: {cards}")
            while (board := game.chess.running.get(number)) and len(board.turns) < MOST_PLIES:
                keys = f"board: {number}\n{random_turn(board, chooser)}"
                game.play(chess_move(board.mover, "play", keys))
            if board:
                game.play(chess_move("alice", "resign"))
        moves = [[turn.san for turn in board.turns] for board in game.chess.boards]
        recorded[cards] = {"landings": game.landed, "moves": moves}
    Path(path).write_text(json.dumps(recorded))


def replay(cards, path):
    """The time includes each game's challenge and ending, and compiling the rules."""
    from itlives.games import editions
    from itlives.ledger.landing import Landing
    from itlives.ledger.replay import Replay

    recorded, read = json.loads(Path(path).read_text())[cards], editions.newest().read
    found, challenge, accept, *rest = (
        Landing(f"{number:040x}", [read(name, text.encode(), None) for name, text in files.items()])
        for number, files in enumerate(recorded["landings"], 1)
    )
    game = Replay(editions.known())
    game.land_all([found, challenge, accept])  # Like `import chess`, loading the game is not timed.
    gc.disable()
    began = time.process_time()
    for landing in rest:
        game.land(landing)
    print((time.process_time() - began) / sum(map(len, recorded["moves"])))
    assert {entry.status for entry in game.ledger.entries} == {"played"}


def push_san(path):
    import chess

    games = json.loads(Path(path).read_text())["no"]["moves"]
    gc.disable()
    began = time.process_time()
    for moves in games:
        board = chess.Board()
        for san in moves:
            board.push_san(san)
    print((time.process_time() - began) / sum(map(len, games)))


def compare(folder, runs):
    def job(name):
        return run([sys.executable, "-m", "benchmarks.chess_moves", name, folder / "chess.json"])

    job("record")
    jobs = (lambda name=name: inner(job(name)) for name in ("plain", "cards", "push_san"))
    plain, cards, theirs = (each.seconds * 1e6 for each in side_by_side(runs, *jobs))
    table("a chess move", "figure", "bar")
    for name, figure, unit, most in (
        ("its replay", plain, " µs", 1000),
        ("its replay, with cards", cards, " µs", 1000),
        ("python-chess's `push_san`", theirs, " µs", None),
        ("its replay, against `push_san`", plain / theirs, "x", 5),
    ):
        row(name, *against_bar(f"a chess move: {name}", figure, unit, most))


JOBS = {
    "record": record,
    "plain": partial(replay, "no"),
    "cards": partial(replay, "yes"),
    "push_san": push_san,
}

if __name__ == "__main__":
    JOBS[sys.argv[1]](sys.argv[2])
