"""Taking one turn on a board: perhaps a card, and then a move."""

from collections import defaultdict
from collections.abc import Iterator

from itlives.games.chess import cards
from itlives.games.chess.board import Board, Turn, new_board, position_key
from itlives.games.chess.geometry.notation import read_ply, write_san
from itlives.games.chess.geometry.position import Ply, from_fields
from itlives.rules import work
from itlives.rules.refusal import Refusal
from itlives.rules.words import quoted


def take_turn(board: Board, text: str, card: str | None = None, is_reply: bool = False) -> Board:
    """Return the board after the move that a player typed, or raise a `Refusal`.

    `card` is the name of a card in the mover's hand. A card that falls due is not drawn.
    """
    if card:
        board = cards.with_card(board, card)
    white, black = board.position.armies
    work.spend(work.MEMBER * (white.line_count + black.line_count))
    ply, san = read_ply(board.position, text)
    after = after_ply(board, ply, san, card, is_reply)
    if card and is_win_or_stalemate(after):
        title, turn = board.rulebook.cards[card].title, after.turns[-1].san
        reason = f"{turn} would end the game, and no card may be played in the turn that does."
        raise Refusal(
            "illegal-card", f"{reason} Leave out {quoted(title)}, or make another move.", "card"
        )
    return after


def options(board: Board, card: str | None = None) -> list[Board]:
    """Return the board after each legal move, with or without a card. Its last turn says which."""
    try:
        board = cards.with_card(board, card) if card else board
    except Refusal:
        return []
    position, rivals = board.position, defaultdict[tuple[str, int], list[Ply]](list)
    plies = [] if board.result else position.legal_plies()
    for ply in plies:
        rivals[position.cells[ply.origin], ply.target].append(ply)
    sans = (write_san(position, it, rivals[position.cells[it.origin], it.target]) for it in plies)
    boards = (after_ply(board, ply, san, card) for ply, san in zip(plies, sans, strict=True))
    return [after for after in boards if not (card and is_win_or_stalemate(after))]


def is_win_or_stalemate(after: Board) -> bool:
    """Return whether the last turn has won the game for someone, or left the opponent no move."""
    return after.is_stuck or bool(after.result and after.result.winner)


def after_ply(
    board: Board, ply: Ply, san: str, card: str | None = None, is_reply: bool = False
) -> Board:
    """Return the board after a legal ply. Any `card` has been put in force already."""
    old, rulebook = board.position, board.rulebook
    position = old.after(ply)
    if board.cards and board.cards.in_force:
        position, left = cards.after_turn(position, rulebook, board.cards)
        has_lapsed = len(left.in_force) < len(board.cards.in_force)
        board = board._replace(cards=left, seen=() if has_lapsed else board.seen)
    is_stuck, checks = position.is_stuck(), board.checks
    if position.is_check:
        san += "#" if is_stuck else "+"
        checks = checks[0] + position.side, checks[1] + old.side
    can_recur = ply.captured is None and position.castling == old.castling
    seen = (*board.seen, position_key(position)) if can_recur else (position_key(position),)
    turns = (*board.turns, from_fields(Turn, (san, ply, card, is_reply)))
    # These are the board's first fields. `_replace` would be clearer, but is much slower.
    board = from_fields(Board, (position, turns, seen, is_stuck, checks, "", *board[6:]))
    result = rulebook.ending_finder.find(board, board.waiting_since)
    return board._replace(result=result) if result else board


def history(final: Board) -> Iterator[Board]:
    """Yield the board as it was at the start, and then after each of its turns."""
    board = new_board(final.rulebook, final.start)._replace(
        number=final.number,
        players=final.players,
        cards=final.cards and cards.the_deal(final.rulebook),
    )
    drawn = list(final.cards.drawn) if final.cards else []
    for turn in (*final.turns, None):
        while board.cards and drawn and drawn[0].turns == len(board.turns):
            _, side, card = drawn.pop(0)
            due = next(due for due in board.cards.due if due.side == side)
            board = cards.with_drawn(board, due, card or "")
        yield board if turn else final
        if turn:
            board = cards.with_card(board, turn.card) if turn.card else board
            board = after_ply(board, turn.ply, turn.san.rstrip("+#"), turn.card, turn.is_reply)
