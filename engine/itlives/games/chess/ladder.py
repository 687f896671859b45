"""Elo ratings, with a limit on what one opponent can give, and the ladder that they make."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from itlives.games.chess.board import Board
from itlives.games.chess.rulebook.rulebook import Rulebook

if TYPE_CHECKING:
    from itlives.games.chess.game import Chess

RATING = "rating"
_MAX_DIFFERENCE = 1_000


class Standing(NamedTuple):
    login: str
    rating: int
    wins: int
    draws: int
    losses: int
    rated: int
    """How many of those games were rated."""
    opponents: int
    """How many different players those were against."""


def rate(context: Any, board: Board, factor: int, limit: int) -> None:
    """Move rating from one player of a finished game to the other. A game is rated only once."""
    game, (white, black) = context.state, board.players
    if board.score == "*" or board.rating_change is not None:
        return
    ratings = [rating_of(game, login) for login in board.players]
    difference = max(-_MAX_DIFFERENCE, min(ratings[1] - ratings[0], _MAX_DIFFERENCE))
    # Unlike floats, decimals give the same result on every machine.
    expected = 1 / (1 + 10 ** (Decimal(difference) / 400))
    score = {"1-0": Decimal(1), "0-1": Decimal(0)}.get(board.score, Decimal("0.5"))
    earned = round(max(0, factor) * (score - expected))
    gainer, giver = (white, black) if earned > 0 else (black, white)
    room = max(0, limit - _already_won(game.net_ratings, gainer, giver))
    gain = max(-room, min(earned, room))
    nets = dict(game.net_ratings)
    for login, other, points in ((white, black, gain), (black, white, -gain)):
        old = nets.get(login, {})
        nets[login] = {**old, other: old.get(other, 0) + points}
    game.net_ratings = nets
    index = next(it for it in reversed(range(len(game.past))) if game.past[it] is board)
    game.past = (*game.past[:index], board._replace(rating_change=gain), *game.past[index + 1 :])
    context.set_value(white, RATING, ratings[0] + gain)
    context.set_value(black, RATING, ratings[1] - gain)
    if gain != earned:
        told = f"reached the limit of what can be won from {giver}"
        facts = {"player": gainer, "contest": board.number}
        game.record(context.outcome, "rating-limited", gainer, told, **facts)


def _already_won(nets: Mapping[str, Mapping[str, int]], login: str, opponent: str) -> int:
    """Return what counts against the limit on what a player can win from an opponent.

    All who have played nobody else share one limit, so making new accounts gains nothing.
    """
    won = nets.get(login, {})
    if nets.get(opponent, {}).keys() - {login}:
        return won.get(opponent, 0)
    shared = sum(max(0, points) for other, points in won.items() if len(nets[other]) == 1)
    return shared + min(0, won.get(opponent, 0))


def has_ratings(rulebook: Rulebook) -> bool:
    """Return False if a Change has taken the Attribute away, or made it something else."""
    rating = rulebook.attributes.get(RATING)
    return bool(rating and (rating.of, rating.is_, rating.equals) == ("account", "number", None))


def rating_of(game: Chess, login: str) -> int:
    if not has_ratings(game.rulebook):
        return 0
    return int(game.scope_of(login).stored_value(login, RATING) or 0)


def standings(game: Chess) -> list[Standing]:
    """Return everyone who has finished a game, best first. Those with no rated game come last."""
    counts, opponents = defaultdict[str, Counter[str]](Counter), defaultdict[str, set[str]](set)
    for board in game.past:
        for login in board.players if board.score != "*" else ():
            winner = board.result and board.result.winner
            counts[login]["draws" if not winner else "wins" if winner == login else "losses"] += 1
            if board.rating_change is not None:
                counts[login]["rated"] += 1
                opponents[login].add(board.opponent(login))
    rows = [
        Standing(
            login,
            rating_of(game, login),
            count["wins"],
            count["draws"],
            count["losses"],
            count["rated"],
            len(opponents[login]),
        )
        for login, count in counts.items()
    ]
    return sorted(rows, key=lambda row: (not row.rated, -row.rating, -row.opponents, row.login))
