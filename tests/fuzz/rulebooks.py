"""Fuzzes the rule engine of edition 2: added games, and Changes to them and to other rulebooks.

Each line of an input is a Move in JSON, or else a seed for a run of random Moves. To run plain
seeds without atheris, use `python -m fuzz.rulebooks FIRST LAST`.
"""

import json
import random
import sys
import traceback
import zlib
from collections import Counter
from pathlib import Path

import yaml

from fuzz import material
from fuzz.changes import slots
from fuzz.checked_ledger import CheckedLedger
from fuzz.random_formulas import CLASHES
from fuzz.random_legislation import NEWEST, random_moves
from support.game import upgrade

BLIND, DEEPEST = 0.02, "played-under"
LINES, ROUNDS = 200, 12
"""The most lines of an input, and how many times one seed asks for random Moves."""
FOCUSES = ["toy", "toy", "toy", "it-lives", "it-lives", "ledger", "lottery"]
OPENING = [
    {"player": "mary", "move": "start-round", "win": "gold >= 500"},
    *({"player": login, "move": "join"} for login in ("alice", "bob")),
]
OLD_CHANGE = [
    {"add attribute": "nday"},
    {"add attribute": "things", "of": "game"},
    {"add move": "vote", "keys": {"active": "player"}, "effects": {"gain": {"active.nday": "1"}}},
]
UPGRADING = [
    {"player": "bob", "move": "propose", "title": "T", "text": "Words.", "edits": OLD_CHANGE},
    {"player": "mary", "move": "apply", "change": NEWEST},
    yaml.load(upgrade(), yaml.CBaseLoader),
]
"""Moves for edition 1, which take names that edition 2 uses."""


def to_input(lines):
    return "\n".join(map(json.dumps, lines)).encode()


def from_seed(seed, runs=6):
    """Return an input in which all the runs of random Moves are mostly for one game."""
    opening = [*OPENING, *UPGRADING] if seed % 5 == 4 else OPENING
    return to_input([*opening, *(seed + len(FOCUSES) * 10**6 * run for run in range(runs))])


def seeds():
    return [to_input(OPENING), *(from_seed(seed, runs=1) for seed in range(len(FOCUSES)))]


def words():
    return [*material.SIGNS, *material.NUMBERS, *CLASHES]


def mutate(data, rng):
    lines = _read(data) or [0]
    holder, key = rng.choice(list(slots(lines)))
    if rng.random() < 0.4:
        lines.append(rng.randrange(10**6))
    elif holder is lines or rng.random() < 0.5:
        del holder[key]
    else:
        holder[key] = rng.choice(CLASHES)
    return to_input(lines)


def run(data):
    if (lines := _read(data)) is None:
        return "unreadable"
    game = new_game(lines)
    play(game, lines, with_site=zlib.crc32(data) % 20 == 0)
    return DEEPEST if game.tally["apply", None] else "unchanged"


def _read(data):
    try:
        lines = [json.loads(line) for line in data.split(b"\n")[:LINES]]
    except (ValueError, RecursionError):
        return None
    is_move = [isinstance(it, dict) and all(map(_is_text_or_edits, it.items())) for it in lines]
    return [line for line, keep in zip(lines, is_move, strict=True) if keep or type(line) is int]


def _is_text_or_edits(item):
    key, value = item
    return key not in ("player", "game", "move") or (isinstance(value, str) and value != "found")


def new_game(lines):
    return CheckedLedger(edition=1 if UPGRADING[-1] in lines else 2)


def play(game, lines, with_site=False):
    for line in lines:
        if isinstance(line, dict):
            game.send(line)
        elif game.ledger.legislature:
            rng = random.Random(line)
            for _ in range(ROUNDS):
                for move in random_moves(rng, game.ledger, FOCUSES[line % len(FOCUSES)]):
                    game.send(move)
            if rng.random() < 0.3:
                game.check_pages(with_site=False)
    game.check_pages(with_site)


def _fault_site(error):
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}"


def main(first, last):
    """Run plain seeds. Save the shortest script for each fault, for `--again`."""
    tally, folder = Counter(), Path(".fuzz/rulebooks/failures")
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(first, last + 1):
        lines = _read(from_seed(seed))
        game = new_game(lines)
        try:
            play(game, lines, with_site=seed % 8 == 0)
        except Exception as error:
            path, script = folder / _fault_site(error), to_input(game.script)
            print(f"Seed {seed} fails: {path}", flush=True)
            tally["failures"] += 1
            if not path.exists() or len(script) < path.stat().st_size:
                path.write_bytes(script)
        tally["inputs"] += 1
        tally["Changes proposed"] += sum(move["move"] == "propose" for move in game.script)
        tally["Changes accepted"] += game.tally["propose", None]
        tally["Moves sent"] += len(game.script)
        tally["Moves played"] += sum(n for (_, code), n in game.tally.items() if not code)
    print(", ".join(f"{count:,} {what}" for what, count in tally.items()))
    return bool(tally["failures"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
