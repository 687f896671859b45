"""Time the replay of chess moves, beside python-chess's `push_san` on the same games.

`python -m benchmarks.chess_moves JOB FILE` runs one job in a fresh process. As in a real replay,
files are read in batches. As in the other replay benchmarks, reading them is not timed.
"""

import gc
import json
import random
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.report import against_bar, row, table
from benchmarks.timing import run

GAMES = {"no": 400, "yes": 50}
"""The number of games, by whether they have cards."""
MOST_PLIES = 120
NO_COMMIT = "0" * 40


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
    """Write seeded random games, with and without cards, each as its landings and its moves."""
    from support.chess import ChessGame, chess_move

    recorded, chooser = {}, random.Random(28)
    for cards, count in GAMES.items():
        game, recorded[cards] = ChessGame(), []
        for number in range(1, count + 1):
            game.begin(f"cards: {cards}")
            while (board := game.chess.running.get(number)) and len(board.turns) < MOST_PLIES:
                keys = f"board: {number}\n{random_turn(board, chooser)}"
                game.play(chess_move(board.mover, "play", keys))
            if board:
                game.play(chess_move("alice", "resign"))
            moves = [turn.san for turn in game.chess.past[-1].turns]
            known = sum(len(landings) for landings, _ in recorded[cards])
            recorded[cards].append((game.landed[known:], moves))
    Path(path).write_text(json.dumps(recorded))


def replay(cards, path):
    """Print the CPU seconds for each move: ours, and python-chess's if the games have no cards.

    The two take turns at each game, because the machine's speed varies. Our time includes the
    game's challenge and its ending.
    """
    import chess

    from itlives.games import editions
    from itlives.ledger.landing import Landing
    from itlives.ledger.replay import Replay

    recorded, read = json.loads(Path(path).read_text())[cards], editions.newest().read
    game, ours, theirs = Replay(editions.known()), [], []
    gc.disable()
    for batch, moves in recorded:
        landings = [
            Landing(NO_COMMIT, [read(name, text.encode(), None) for name, text in files.items()])
            for files in batch
        ]
        began = time.process_time()
        game.land_all(landings)
        between = time.process_time()
        board = chess.Board()
        for san in moves if cards == "no" else ():
            board.push_san(san)
        ours.append(between - began)
        theirs.append(time.process_time() - between)
    assert {entry.status for entry in game.ledger.entries} == {"played"}
    # The first game is left out. It loads Chess and its rulebook, as `import chess` did for theirs.
    count = sum(len(moves) for _, moves in recorded[1:])
    print(sum(ours[1:]) / count, sum(theirs[1:]) / count)


def compare(folder, runs):
    def job(name):
        return run([sys.executable, "-m", "benchmarks.chess_moves", name, folder / "chess.json"])

    def microseconds(name):
        return [float(word) * 1e6 for word in job(name).output.split()]

    job("record")
    plain = [microseconds("plain") for _ in range(runs)]
    table("a chess move", "figure", "bar")
    for name, figures, unit, most in (
        ("its replay", (ours for ours, _ in plain), " µs", 1000),
        ("its replay, with cards", (microseconds("cards")[0] for _ in range(runs)), " µs", 1000),
        ("python-chess's `push_san`", (theirs for _, theirs in plain), " µs", None),
        ("its replay, against `push_san`", (ours / theirs for ours, theirs in plain), "x", 5),
    ):
        row(name, *against_bar(f"a chess move: {name}", median(figures), unit, most))


JOBS = {"record": record, "plain": partial(replay, "no"), "cards": partial(replay, "yes")}

if __name__ == "__main__":
    JOBS[sys.argv[1]](sys.argv[2])
