"""Short ways to reach a position of Chess, and to ask what can be played in it."""

from itlives.games.chess.turns import options
from support.chess import ChessGame

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def begun(fen=None, keys="", edits=None):
    """Return a ledger in which alice, as White, has begun a game with bob, after any Change."""
    game = ChessGame()
    if edits:
        game.change(edits)
    game.begin(f"fen: {fen}\n{keys}" if fen else keys)
    return game


def legal(game, card=None, starting=""):
    """Return the moves that can be played in the latest game, in SAN without signs for check."""
    moves = (after.turns[-1].san.rstrip("+#") for after in options(game.board, card))
    return {move for move in moves if move.startswith(starting)}


def play_card(game, card, san):
    """Give the player to move this card, and play it."""
    game.hold(card)
    return game.play(game.turn(san, f"card: {card}"))


def result(game):
    return game.record["ending"], game.record["winners"]


def dawns(game, count):
    for _ in range(count):
        game.play("player: mary\nmove: new-day")


def shillings(game):
    accounts = game.state["accounts"]
    return accounts["alice"]["shillings"], accounts["bob"]["shillings"]
