"""Fuzzes Chess's rules. Each input line is the edits of a Change, under which games are played.

To run plain seeds without atheris, use `python -m fuzz.chess_rules FIRST LAST`.
"""

import copy
import json
import random
import sys
import traceback
import zlib
from collections import Counter

from fuzz import material
from fuzz.changes import to_input
from fuzz.checked_ledger import CheckedLedger
from fuzz.powers import mutate_forms
from fuzz.random_chess import CONDITIONS, LETTERS, OCCASIONS, PIECES, ZONES, random_edits
from itlives.games.chess.geometry.notation import read_ply
from itlives.games.chess.turns import history, options

BLIND, DEEPEST = 0.02, "played-under"
CHANGES, MOVES, MOVES_FROM_A_SEED = 4, 6, 60
LOGINS = ["alice", "bob"]


def from_seed(seed):
    rng = random.Random(seed)
    return to_input([random_edits(rng) for _ in range(CHANGES)])


def seeds():
    return [to_input([random_edits(random.Random(seed))]) for seed in range(8)]


def words():
    return [*material.NUMBERS, *PIECES, *ZONES, *LETTERS, *OCCASIONS, *CONDITIONS, "all", "none"]


def mutate(data, rng):
    other = copy.deepcopy(random_edits(rng))
    return to_input(mutate_forms(read_changes(data) or [[{}]], other, CHANGES, words(), rng))


def read_changes(data):
    try:
        return [json.loads(line) for line in data.split(b"\n")[:CHANGES]]
    except (ValueError, RecursionError):
        return []


def run(data, moves=MOVES):
    game, rng = CheckedLedger(edition=2), random.Random(data)
    for edits in read_changes(data):
        if _send(game, "carol", "propose", title="T", text="Hm.", edits=edits).status == "played":
            game.send({"player": "mary", "move": "apply", "change": list(game.ledger.slab)[-1]})
    if not game.tally["apply", None]:
        return "unchanged"
    for _ in range(moves):
        _random_move(game, rng)
    for board in game.ledger.games["chess"].boards:
        assert len(list(history(board))) == len(board.turns) + 1
    game.check_pages(with_site=zlib.crc32(data) % 10 == 0)
    return DEEPEST


def _send(game, player, move, **keys):
    keys = {key: value for key, value in keys.items() if value is not None}
    return game.send({"player": player, "game": "chess", "move": move, **keys})


def _random_move(game, rng):
    running = list(game.ledger.games["chess"].running.values())
    if not running:
        cards, stake = rng.choice(["yes", "yes", "no"]), rng.choice([0, 400])
        _send(game, "alice", "challenge", target="bob", cards=cards, stake=stake)
        _send(game, "bob", "accept", target="alice")
    elif rng.random() < 0.85:
        _play(game, rng.choice(running), rng)
    elif rng.random() < 0.3:
        game.send({"player": "mary", "move": "new-day"})
    else:
        move = rng.choice(["claim", "claim", "offer-draw", "odd", "odd", "resign"])
        _send(game, rng.choice(LOGINS), move, board=rng.choice(running).number)


def _play(game, board, rng):
    """Play a legal turn, and perhaps leave a reply. Every option must read back as itself."""
    hand = board.cards.hands[board.position.side] if board.cards else ()
    plain = options(board)
    for after in plain:
        assert read_ply(board.position, after.turns[-1].san)[0] == after.turns[-1].ply
    line = [rng.choice((hand and options(board, rng.choice([*hand, None]))) or plain)]
    while len(line) < 3 and not line[-1].result:
        line.append(rng.choice(options(line[-1])))
    turn, *foreseen = (after.turns[-1] for after in line)
    replies = " ".join(it.san for it in foreseen) if len(foreseen) == 2 else None
    keys = {"board": board.number, "san": turn.san, "card": turn.card, "replies": replies}
    entry = _send(game, board.mover, "play", **keys)
    assert entry.status == "played", entry.cause
    now = game.ledger.games["chess"].board(board.number)
    assert now.turns[len(board.turns)].ply == turn.ply
    if replies and not now.result and len(now.turns) == len(line[0].turns) and rng.random() < 0.4:
        entry = _send(game, now.mover, "play", board=board.number, san=foreseen[0].san)
        assert entry.status == "played", entry.cause


def run_seeds(run_seed, first, last):
    tally = Counter()
    for seed in range(first, last + 1):
        try:
            tally[run_seed(seed)] += 1
        except Exception:
            print(f"Seed {seed} fails:\n{traceback.format_exc(-3)}", flush=True)
            tally["failures"] += 1
    print(", ".join(f"{count:,} {what}" for what, count in tally.items()))
    return bool(tally["failures"])


if __name__ == "__main__":
    sys.exit(
        run_seeds(lambda seed: run(from_seed(seed), MOVES_FROM_A_SEED), *map(int, sys.argv[1:]))
    )
