"""Each kind of broken Change to Chess is refused when it is proposed, with its cause and line."""

import pytest

from support.chess import ChessGame


def piece(keys, letter="I", name="imp"):
    return f"- {{add piece: {name}, title: Imp, letter: {letter}, {keys}}}"


def moving(movement):
    return piece(f"moves: [{movement}]")


def card(edit, keys=""):
    return f"- {{add card: jinx, title: Jinx, {keys}edits: [{edit}]}}"


def opening(position):
    return f"- {{alter rule: opening, position: {position}}}"


def ending(keys):
    return f"- {{add ending: odd, title: Odd, {keys}}}"


def effect(text, keys="{board: board}"):
    return f"- {{add move: odd, keys: {keys}, effects: [{text}]}}"


BROKEN = [
    # Pieces.
    (piece("moves: rook", "N"), "name-taken", 'has the letter "N"'),
    (piece("moves: rook", "X"), "bad-value", "can't be its letter"),
    (piece("moves: rook", "AB"), "bad-value", "can't be its letter"),
    (piece("moves: rook", name="all"), "name-taken", "means every piece"),
    (piece("text: Lazy."), "missing-key", "moves"),
    (piece("moves: rook, slide: straight"), "unknown-key", 'in a list under "moves"'),
    (piece("moves: rook, royal: yes"), "bad-value", "only one piece can be"),
    (piece("moves: rook, castles-with: rook"), "no-effect", "Only a royal piece castles"),
    (piece("moves: rook, promotes-to: queen"), "missing-key", "promotes-in"),
    (piece("moves: rook, promotes-to: king, promotes-in: last-rank"), "bad-value", "can become"),
    (moving("bishp"), "bad-value", '"bishop"'),
    (moving("imp"), "too-deep", "in a circle"),
    (moving("{step: up}"), "bad-value", "forwards"),
    (moving("{leap: 9 by 1}"), "bad-value", "is not a leap"),
    (moving("{leap: anywhere}"), "bad-value", "can't capture"),
    (moving("{step: forwards, slide: backwards}"), "missing-key", "its own dash"),
    (moving("{step: forwards, up-to: 2}"), "no-effect", 'Use "slide"'),
    (moving("{step: forwards, from: moon}"), "bad-value", "a zone"),
    ("- {retire piece: queen}", "bad-value", "queen"),
    # Zones.
    ("- {add zone: moon, title: Moon}", "no-effect", "no square of the board"),
    ("- {add zone: moon, title: Moon, squares: j9}", "no-effect", "no square of the board"),
    ("- {add zone: moon, title: Moon, squares: z4}", "bad-value", "is not a square"),
    ("- {add zone: moon, title: Moon, ranks: 5 to 2}", "bad-value", "is not clear"),
    ("- {add zone: pieces, title: Moon, ranks: 5}", "name-taken", "two meanings"),
    ("- {retire zone: last-rank}", "bad-value", "last-rank"),
    # The opening position.
    (opening("usual"), "bad-position", "is not a position in FEN"),
    (opening("k3/4/4/K2R"), "bad-position", "Use 5 to 10 files"),
    (opening("k4/5/5/5/KZ3"), "bad-position", 'No piece has the letter "Z"'),
    (opening("5/5/5/5/KR3"), "bad-position", "Give each side one"),
    (opening("k4/5/5/5/RK3"), "bad-position", "is in check"),
    (opening("k4/5/5/5/K4"), "no-effect", "over before its first move"),
    # Cards.
    (card("{alter piece: dragon, moves: rook}"), "unknown-rule", "dragon"),
    (card("{alter ending: checkmate, winners: moving}"), "bad-value", "only how pieces move"),
    (card("{add piece: imp, letter: I, moves: rook}"), "bad-value", "only how pieces move"),
    (card("{alter piece: king, royal: no}"), "unknown-key", 'A card can\'t change "royal"'),
    (card("{alter piece: rook, letter: T}"), "unknown-key", 'A card can\'t change "letter"'),
    (card("{alter rule: moving, more-frozen: dragon}"), "bad-value", "dragon"),
    (card("{alter piece: queen, more-moves: rook}"), "no-effect", "would change nothing"),
    (card("{alter piece: rook, moves: queen}", "turns: 0, "), "bad-value", "1"),
    (card("{alter piece: rook, moves: queen}", "for: me, "), "bad-value", "opponent"),
    ("- {alter rule: cards, hand: 7}", "bad-value", "6"),
    # Endings.
    (ending("winners: pieces(dragon) == 0"), "bad-formula", "dragon"),
    (ending("winners: rating > 1300"), "bad-formula", "rating"),
    (ending("winners: pieces(queen) == 1"), "no-effect", "over before its first move"),
    (ending("claim: checks"), "bad-formula", "needs a condition"),
    ("- {retire ending: resigned}", "bad-value", "resigned"),
    # Moves and rules.
    (effect("{end: gone}"), "bad-value", "an ending"),
    (effect("{end: agreed, board: player}"), "bad-value", "a board"),
    (effect("{end: abandoned, winner: player}"), "no-effect", "no winner"),
    (effect("{set: {board.clock: 0}}"), "unknown-key", "clock"),
    ("- {retire attribute: rating}", "unknown-key", "rating"),
    ("- {add move: join, effects: [gain: {rating: 1}]}", "name-taken", "without joining"),
    ("- {retire move: play}", "fixed-rule", "play"),
]


@pytest.mark.parametrize(("edits", "code", "words"), BROKEN, ids=[edits for edits, *_ in BROKEN])
def test_a_broken_change_is_refused(edits, code, words):
    game = ChessGame()
    entry = game.refuse(game.proposal(edits), code)
    assert words in entry["reason"] and entry["line"] in (6, 7)
