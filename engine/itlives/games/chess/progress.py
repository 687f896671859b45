"""Putting a board into the state as it begins, moves on and ends, and telling the log."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from itlives.games.chess import cards
from itlives.games.chess.board import ABANDONED, Board
from itlives.games.chess.geometry.fen import write_fen
from itlives.games.chess.rulebook.endings import Result
from itlives.games.engine import endings, triggers
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Outcome
from itlives.rules.words import join_words, pluralize

if TYPE_CHECKING:
    from itlives.games.chess.game import Chess

ENDING_OCCASIONS = ("win", "loss", "draw", "result")


class BoardNumber(int):
    """The value of `board` in a formula."""


def begin(game: Chess, board: Board, outcome: Outcome) -> None:
    """Start a game: take the stakes, and deal any cards."""
    white, black = board.players
    terms = [f"with {white} as White", "with cards" if board.cards else ""]
    terms += describe_stake_and_start(board)
    told = f"began game {board.number} of Chess, {', '.join(filter(None, terms))}"
    facts = {"white": white, "black": black, "named": [white, black]}
    game.record(
        outcome, "contest-began", f"{white} and {black}", told, contest=board.number, **facts
    )
    for login in board.players:
        game.accounts.credit(login, -board.stake, outcome)
    game.running[board.number] = _draw_cards(game, board, outcome)
    for login in board.players:
        _trigger("start", game, board, login, outcome)
    _trigger("turn", game, board, board.mover, outcome)


def describe_stake_and_start(board: Board) -> Iterator[str]:
    if board.stake:
        yield f"for {pluralize(board.stake, 'shilling')} each"
    if board.is_custom:
        yield f"from the position {write_fen(board.start)}"


def plan_turns(game: Chess, before: Board, after: Board) -> Plan:
    """Return the plan that stores a board after some more turns, and ends it if it has a result."""

    def play(outcome: Outcome) -> None:
        for index in range(len(before.turns), len(after.turns)):
            _record_turn(after, index, outcome)
        if after.result:
            finish(game, after, after.result, outcome)
            return
        game.running[after.number] = _draw_cards(game, after, outcome) if after.cards else after
        if "turn" in game.rulebook.used_occasions:
            _trigger("turn", game, after, after.mover, outcome)

    casts = game.casts_on(*(ENDING_OCCASIONS if after.result else ("turn",)))
    return Plan(play, casts or bool(after.cards and cards.due_draws(after)))


def finish(game: Chess, board: Board, result: Result, outcome: Outcome) -> None:
    """End a game: pay out the stakes, reward the winner, and let the rules react."""
    result, winner = result._replace(nday=game.nday), result.winner
    board = board._replace(result=result, replies=((), ()), offerer="", seen=board.seen[-1:])
    del game.running[board.number]
    game.past += (board,)
    winners, name = [winner] if winner else [], f"game {board.number} of Chess"
    if winner:
        subject, told = winner, f"won {name} against {board.opponent(winner)} ({result.title})"
    elif result.ending == ABANDONED:
        subject, told = name, "was abandoned"
    else:
        subject, told = join_words(board.players), f"drew {name} ({result.title})"
    facts = {"ending": result.ending, "winners": winners, "named": list(board.players)}
    game.record(outcome, "contest-ended", subject, told, contest=board.number, **facts)
    for login in winners or board.players:
        game.accounts.credit(login, board.stake * (2 if winner else 1), outcome)
    if result.ending == ABANDONED:
        return
    endings.reward(game, result.ending, winners, outcome)
    for login in board.players:
        occasion = "draw" if winner is None else "win" if login == winner else "loss"
        _trigger(occasion, game, board, login, outcome)
    _trigger("result", game, board, board.players[0], outcome)


def _draw_cards(game: Chess, board: Board, outcome: Outcome) -> Board:
    """Cast a die for each card that is due. If the deck is empty, the draw stays due."""
    for due in cards.due_draws(board):
        if deck := cards.drawable(board):
            login = board.players[due.side]
            card = outcome.choose(deck, f"the card that {login} draws")
            board = cards.with_drawn(board, due, card)
            told = f"drew {board.rulebook.cards[card].title}"
            game.record(
                outcome, "card-drawn", login, told, contest=board.number, player=login, card=card
            )
    return board


def _record_turn(board: Board, index: int, outcome: Outcome) -> None:
    san, _, card, is_reply = board.turns[index]
    login = board.player_of_turn(index)
    told = board.numbered(index)
    if card:
        told = f"the card {board.rulebook.cards[card].title} and {told}"
    told = f"had left the reply {told}" if is_reply else f"played {told} in game {board.number}"
    outcome.add(
        {
            "kind": "piece-moved",
            "game": "chess",
            "player": login,
            "subject": login,
            "told": told,
            "contest": board.number,
            "san": san,
            "card": card,
            "reply": is_reply,
        }
    )


def _trigger(occasion: str, game: Chess, board: Board, login: str, outcome: Outcome) -> None:
    triggers.trigger(occasion, game, login, outcome, board=BoardNumber(board.number))
