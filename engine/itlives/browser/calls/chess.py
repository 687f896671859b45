"""The call of Chess's panel."""

from collections.abc import Sequence
from typing import Any, cast

from itlives.browser.session import Session
from itlives.games.chess.game import Chess
from itlives.games.chess.moves import find_board
from itlives.games.chess.pages import taps
from itlives.rules.refusal import Refusal


def choices(
    session: Session, board: int, card: str | None = None, line: Sequence[str] = ()
) -> dict[str, Any]:
    """Return one of the player's games after a card and some moves, or else a `refusal`."""
    game = cast(Chess, session.landed.ledger.games[Chess.name])
    try:
        return taps.choices(find_board(game, session.login, board), game.nday, card, line)
    except Refusal as refusal:
        return {"refusal": refusal.reason}
