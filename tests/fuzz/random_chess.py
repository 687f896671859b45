"""Random Changes to Chess, most of which are accepted."""

from itlives.games.chess.rulebook.articles import DIRECTIONS

PIECES = ["pawn", "knight", "bishop", "rook", "queen", "king"]
ZONES = ["second-rank", "last-rank", "own-half", "far-ranks"]
LETTERS = "ACDEFGHIJOS"
"""Most are also files, and "O" is also castling, so that notation is hard to read."""
OCCASIONS = ["start", "turn", "win", "loss", "draw", "result", "new-day", "change-of-rating"]
CONDITIONS = [
    *("checks >= 2", "opponent.pieces(queen) == 0", "far-ranks(pawn) > 0", "stuck", "checked"),
    *("board.moves >= 4", "board.waited >= 1", "board.repetitions >= 2", "board.clock > 3"),
]
EFFECTS = [
    {"end": "agreed"},
    {"end": "resigned", "winner": "board.opponent"},
    {"end": "abandoned", "winner": "player"},
    {"set-up": "board.opponent", "stake": "board.stake + 300", "cards": "board.moves > 0"},
    {"rate": "board", "factor": "rating", "limit": "board.clock - 1"},
    {"set": {"board.offerer": "board.black"}},
    {"gain": {"rating": "board.moves + board.repetitions"}},
    {"roll": 10, "passed": [{"gain": {"board.white.rating": 1}}]},
    {"if": "board.insufficient or board.custom", "then": [{"lose": {"rating": 2000}}]},
]


def _some(rng, keys, chance):
    return {key: value for key, value in keys.items() if rng.random() < chance}


def _movement(rng):
    direction, leap = rng.choice(list(DIRECTIONS)), f"{rng.randint(0, 3)} by {rng.randint(1, 4)}"
    long = _some(rng, {"up-to": rng.randint(1, 4), "over": rng.randint(1, 2)}, 0.3)
    way = rng.choice(
        [
            {"step": direction},
            {"slide": direction, **long},
            {"leap": leap, **long},
            {"as": rng.choice(PIECES)},
            {"leap": "anywhere", "only": rng.choice(["move", "swap"])},
        ]
    )
    keys = {"only": rng.choice(["move", "capture", "swap"]), "wraps": "yes"}
    return _some(rng, keys | {"from": rng.choice(ZONES), "to": rng.choice(ZONES)}, 0.2) | way


def _traits(rng):
    traits = _some(rng, dict.fromkeys(["en-passant", "shoots", "resets-clock"], "yes"), 0.2)
    if rng.random() < 0.2:
        traits |= {"promotes-in": rng.choice(ZONES), "promotes-to": rng.sample(PIECES[:5], 2)}
    return traits


def _alter_piece(rng):
    key = rng.choice(["moves", "more-moves", "more-moves", "first-moves"])
    return {"alter piece": rng.choice(PIECES), key: [_movement(rng)], **_traits(rng)}


def _restrict(rng):
    lists = {key: rng.choice([*PIECES, "all"]) for key in ("more-frozen", "more-spared")}
    key, value = rng.choice([*lists.items(), ("no-retreat", "yes"), ("must-capture", "yes")])
    return {"alter rule": "moving", key: value}


def _opening(rng, letters=""):
    files, ranks = rng.randint(5, 10), rng.randint(5, 9)
    back = rng.sample(["K", *letters, *rng.choices("RRNBQ", k=files - 1 - len(letters))], files)
    white = ["P" * files, "".join(back)]
    rows = [*map(str.lower, white[::-1]), *[str(files)] * (ranks - 4), *white]
    return {"alter rule": "opening", "position": "/".join(rows)}


def random_edits(rng):
    """Return the edits of one Change."""
    name, letter = f"odd{rng.randrange(100)}", rng.choice(LETTERS)
    titled, moves = {"title": name}, [_movement(rng) for _ in range(rng.randint(1, 3))]
    conditions = {key: rng.choice(CONDITIONS) for key in ("when", "winners", "claim")}
    card = {"for": rng.choice(["player", "opponent", "both"]), "turns": rng.choice([1, 2, "all"])}
    card["edits"] = [rng.choice([_alter_piece, _alter_piece, _restrict])(rng)]
    effects = rng.sample(EFFECTS, rng.randint(1, 2))
    new_piece = [
        {"add piece": name, **titled, "letter": letter, "moves": moves, **_traits(rng)},
        {"alter piece": "pawn", "promotes-to": [name, "rook"]},
        _opening(rng, letter * 2),
    ]
    return rng.choice(
        [
            new_piece,
            new_piece,
            [_alter_piece(rng), _alter_piece(rng)],
            [_restrict(rng)],
            [_opening(rng)],
            [{"add card": name, **titled, **card}, {"alter rule": "cards", "draw-after": 0}],
            [{"alter card": "seance", **card}, {"alter rule": "cards", "hand": 6}],
            [{"add ending": name, **titled, **_some(rng, conditions, 0.5)}],
            [{"retire ending": rng.choice(["checkmate", "stalemate", "claimed"])}],
            [{"alter piece": "king", "royal": "no", "castles-with": "none"}],
            [{"alter zone": rng.choice(ZONES), "ranks": rng.randint(1, 5)}],
            [{"add rule": name, "on": rng.choice(OCCASIONS), "effects": effects}],
            [{"add move": "odd", "keys": {"board": "board"}, "effects": effects}],
        ]
    )
