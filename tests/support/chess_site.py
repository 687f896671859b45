"""A ledger whose games of Chess show every part of its pages."""

import json

from itlives.games.chess import turns
from itlives.site.contents import SiteRecorder
from support.chess import FOOLS_MATE, TEN_MOVES, ChessGame, chess_move
from support.game import OPEN_2
from support.site import HOSTILE, LONG, GameWithPages

ARCHBISHOP = """
- {add piece: archbishop, letter: A, moves: [bishop, knight]}
- alter rule: opening
  position: rnbqkanr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKANR
"""
HILL = """
- add zone: centre
  squares: d4, e4, d5, e5
- add ending: King of the Hill
  winners: centre(king) > 0
"""
THREE_CHECKS = "- {add ending: Three Checks, winners: checks >= 3}\n"
RETREAT = """
- alter piece: pawn
  more-moves: {step: backwards, only: move}
"""
_WIDER = [{"alter piece": "rook", "more-moves": [{"step": "diagonally"}]}]
_HOSTILE_EDITS = [
    {"add card": "hex", "title": HOSTILE, "text": f"{HOSTILE} {LONG}", "edits": _WIDER},
    {"add card": "long", "title": LONG, "edits": _WIDER},
    {"add piece": "camel", "title": HOSTILE, "letter": "C", "moves": [{"leap": "3 by 1"}]},
    {"alter ending": "resigned", "title": HOSTILE},
    {"alter rule": "cards", "hand": 1},
]


class ChessWithPages(ChessGame):
    contents, html = GameWithPages.contents, GameWithPages.html
    pages, page = GameWithPages.pages, GameWithPages.page

    def __init__(self, found=OPEN_2):
        self._recorder = SiteRecorder()
        super().__init__(found, observer=self._recorder)


def play_at_random(game, rng, count, card_chance=0.4):
    """Play up to `count` turns of the latest game, with cards that were really dealt."""
    for _ in range(count):
        if (board := game.board).result:
            return
        hand = board.cards.hands[board.position.side] if board.cards else ()
        card = rng.choice(hand) if hand and rng.random() < card_chance else None
        turn = rng.choice(turns.options(board, card) or turns.options(board)).turns[-1]
        game.play(game.turn(turn.san, f"card: {turn.card}" if turn.card else ""))


def club(rng):
    """Return a ledger with five games: a mate, a draw, and three that run under various rules."""
    game = ChessWithPages()
    game.begin()
    game.moves(FOOLS_MATE)
    game.begin(white="carol", black="alice")
    game.moves(TEN_MOVES)
    for login in ("carol", "alice"):
        game.play(chess_move(login, "offer-draw"))
    game.new_day()
    game.begin("stake: 2", white="bob", black="carol")
    game.play(game.turn("e4", "replies: if e5, then Nf3"))
    game.moves("e5 Nc6")
    game.play(game.turn("Bb5", "replies: if a6, then Ba4"))
    game.begin("cards: yes", white="alice", black="bob")
    play_at_random(game, rng, 30)
    for edits in (ARCHBISHOP, HILL, RETREAT):
        game.change(edits)
    game.begin(white="carol", black="w" * 39)
    game.moves("Ae3 d5")
    game.play(chess_move("alice", "challenge", "target: newcomer\ncards: yes"))
    return game


def play_hostile_games(game):
    """Play two games with a deck of only two cards, whose titles are hostile. One is resigned."""
    standard = list(game.chess.rulebook.cards)
    game.change("\n".join(f"- {json.dumps(edit)}" for edit in _HOSTILE_EDITS))
    for start in range(0, len(standard), 10):
        game.change("\n".join(f"- retire card: {name}" for name in standard[start : start + 10]))
    for is_resigned in (True, False):
        game.begin("cards: yes", white="dora", black="index.html")
        for san, hand in zip(("e4", "e5"), game.board.cards.hands, strict=True):
            game.play(game.turn(san, f"card: {hand[0]}"))
        if is_resigned:
            game.play(chess_move("dora", "resign"))
