"""The Moves that Python judges: `accept`, `play` and `claim`. The others are in the rulebook."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pydantic import Field

from itlives.games.chess import challenges, progress
from itlives.games.chess.board import Board
from itlives.games.chess.cards import find_card
from itlives.games.chess.replies import follow_replies, with_replies
from itlives.games.chess.reply_text import ReplyLines
from itlives.games.chess.turns import take_turn
from itlives.games.engine import offers
from itlives.ledger.move import Move, MoveType, Plan
from itlives.rules.fields import Count, Login, Name, Word
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, list_choices

if TYPE_CHECKING:
    from itlives.games.chess.game import Chess

_BOARD = "the game's number, if you are playing several"
_CLAIM_HORIZON = 100
"""How many Ndays ahead `first_claim` looks."""


class Accept(Move):
    target: Login = Field(title="the challenger", description="the challenger's login")
    offer: Word | None = Field(None, description="the challenge's id, so that you accept no other")

    tool_keys = ("offer",)


class Play(Move):
    board: Count | None = Field(None, title="the game", description=_BOARD)
    card: Name | None = Field(None, title="a card", description="a card to play before the move")
    san: Name = Field(title="your move", description="your move, such as Nf3 or e2e4")
    replies: ReplyLines = Field(
        (), title="public replies", description='public lines, such as "if Nxe5, then Qe7"'
    )
    turn: Count | None = Field(None, description="the move's number, so that it can't play later")

    tool_keys = ("turn",)


class Claim(Move):
    board: Count | None = Field(None, title="the game", description=_BOARD)
    san: Name | None = Field(
        None, title="your move", description="the move that brings about the draw, if it takes one"
    )


def find_board(game: Chess, login: str, number: int | None, key: str = "board") -> Board:
    """Return the running game with this number, or else the sender's only one.

    This never guesses, because a move that fits one game may have been written for another.
    """
    if number and (board := game.running.get(number)) and login in board.players:
        return board
    boards = game.boards_of(login)
    if number is None and len(boards) == 1:
        return boards[0]
    choices = join_words((f"{it.number} against {it.opponent(login)}" for it in boards), "or")
    if number is None and boards:
        reason = f'{login} is playing several games. Add a line "{key}:" with {choices}.'
        raise Refusal("missing-key", reason, key)
    which = f"a running game numbered {number:,}" if number else "a game of Chess"
    fix = f"Use {choices}." if boards else 'Send "challenge", or "accept" one.'
    raise Refusal("no-board", f"{login} is not playing {which}. {fix}", key if number else "player")


def accept(game: Chess, move: Accept) -> Plan:
    ids = game.challenges_to(move.player)
    if move.target not in ids:
        reason = f"{move.target} has no open challenge to {move.player}."
        fix = list_choices(ids) if ids else 'Send a "challenge" of your own.'
        raise Refusal("no-such-offer", f"{reason} {fix}", "target")
    offer = game.world.offers[id_ := ids[move.target]]
    if move.offer != id_ and (move.offer or challenges.needs_id(game, id_)):
        reason = f"{move.target} has changed the challenge, and now offers {offer.summary}."
        fix = f'If you agree, send this again with "offer: {id_}".'
        raise Refusal("no-such-offer", f"{reason} {fix}", "offer" if move.offer else "target")
    judges = {"challenge": game.move_runner(game.rulebook, "challenge").judge_values}
    try:
        return offers.plan_acceptance(game, move.player, id_, judges)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.reason, "target") from None


def play(game: Chess, move: Play) -> Plan:
    board = find_board(game, move.player, move.board)
    if move.turn not in (None, board.position.number):
        reason = f"This is for move {move.turn}, and game {board.number} is at move"
        raise Refusal("out-of-turn", f"{reason} {board.position.number}. Write it again.", "turn")
    after = _move(game, board, move.player, move.san, move.card)
    if move.replies and not after.result:
        after = with_replies(after, move.replies)
    return progress.plan_turns(game, board, follow_replies(after))


def claim(game: Chess, move: Claim) -> Plan:
    board = after = find_board(game, move.player, move.board)
    if move.san:
        after = _move(game, board, move.player, move.san)
    side, finder = board.side_of(move.player), board.rulebook.ending_finder
    if result := after.result or finder.find_claim(after, side, game.nday):
        return progress.plan_turns(game, board, after._replace(result=result))
    nday = first_claim(board, side, game.nday)
    fix = f"Claim it from Nday {nday:,} on, if {board.mover} has not moved." if nday else "Play on."
    reason = (
        f"Game {board.number} gives {move.player} nothing to claim. Its position has occurred "
        f"{'once' if after.repetitions == 1 else f'{after.repetitions} times'}, and each side has "
        f"made {after.position.clock // 2} moves since a capture or a pawn's move. {fix}"
    )
    raise Refusal("too-soon", reason, "move")


def first_claim(board: Board, side: int, nday: int) -> int | None:
    """Return the first Nday from this one on which a side can claim a win, if nobody moves."""
    for later in range(nday, nday + _CLAIM_HORIZON) if board.position.side != side else ():
        result = board.rulebook.ending_finder.find_claim(board, side, later)
        if result and result.winner:
            return later
    return None


def _move(game: Chess, board: Board, login: str, text: str, card: str | None = None) -> Board:
    if board.mover != login:
        reason = f"It is {board.mover}'s turn in game {board.number}. Wait for yours."
        raise Refusal("out-of-turn", reason, "player")
    if board.waiting_since != game.nday:
        board = board._replace(waiting_since=game.nday)
    try:
        return take_turn(board, text, card and find_card(board, card))
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.reason, *(refusal.at or ("san",))) from None


MOVE_TYPES = (
    MoveType("accept", "accept", Accept, accept),
    MoveType("play", "play", Play, play),
    MoveType("claim", "claim", Claim, claim),
)
