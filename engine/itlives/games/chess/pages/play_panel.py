"""What a player's Play page says about their games and challenges, above the forms.

The panels show the state before the Moves in the outbox. Their script draws those on top.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple, cast

from itlives.games.base.pages import Panel
from itlives.games.chess.board import Board, Cards
from itlives.games.chess.game import Chess
from itlives.games.chess.geometry.fen import read_fen
from itlives.games.chess.moves import first_claim
from itlives.games.chess.pages import taps
from itlives.games.chess.pages.house_rules import HouseRules
from itlives.games.engine.world import Offer
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal
from itlives.rules.words import pluralize

_TEMPLATE = "chess/panel.html"
_SCRIPT = "assets/chess/panel/panel.js"
_STYLES = Panel("chess-styles", "chess/board.html", "styles")
"""A panel of its own is never drawn again, so no board is ever without its styles."""
_RECENT_NDAYS = 3
_MAX_ENDED = 3


def panels(game: Chess, now: Ledger, login: str) -> Iterator[Panel]:
    """Yield the games in which it is the player's turn, their challenges, and then the rest."""
    if found := list(_list_panels(game, cast(Chess, now.games[game.name]), login)):
        yield _STYLES
        yield from found


def _list_panels(was: Chess, game: Chess, login: str) -> Iterator[Panel]:
    seats = [PanelBoard(game, board, login, was) for board in game.boards_of(login)]
    yield from (_game_panel(seat) for seat in seats if seat.is_awaited)
    for id_, offer in game.world.offers.items():
        if offer.move == "challenge" and login in (offer.player, offer.target):
            args = (game, id_, offer, login, _start_of(game, offer))
            yield Panel(f"chess-{id_}", _TEMPLATE, "challenge", args, _SCRIPT, starts_early=True)
    yield from (_game_panel(seat) for seat in seats if not seat.is_awaited)
    own = [board for board in game.past if login in board.players]
    for board in reversed(own[-_MAX_ENDED:]):
        if board.result and board.result.nday > game.nday - _RECENT_NDAYS:
            ending = (game, board, login, board.number not in was.running, board is own[-1])
            yield Panel(f"chess-{board.number}", _TEMPLATE, "ended", ending)


def practice_panels(game: Chess, login: str) -> Iterator[Panel]:
    """Yield the buttons that begin a game against a bot, unless the visitor is playing one."""
    yield _STYLES._replace(id="chess-practice-styles")
    if not game.boards_of(login) and "challenge" in game.move_types():
        yield Panel("chess-new", _TEMPLATE, "new_game", (game,), _SCRIPT)


def position(game: Chess, login: str) -> Panel:
    """Return what practice shows beside the board."""
    return Panel("chess-position", _TEMPLATE, "position", (game, login))


class PanelBoard(NamedTuple):
    """One running game, as one of its players sees it."""

    game: Chess
    board: Board
    login: str
    published: Chess
    """The state before the Moves that wait for dice."""

    @property
    def side(self) -> int:
        return self.board.side_of(self.login)

    @property
    def has_begun(self) -> bool:
        """Until it has, dice may still change its colours and its hands."""
        return self.board.number in self.published.running

    @property
    def is_awaited(self) -> bool:
        return self.has_begun and self.board.mover == self.login

    @property
    def place(self) -> str:
        """The id of this turn. A newer Move for it replaces the one in the outbox."""
        return f"chess {self.board.number} turn {len(self.board.turns)}"

    def turn(self) -> dict[str, Any]:
        """Return what the script needs to write the player's turn, even without the engine."""
        board = self.board
        return {
            "place": self.place,
            "keys": {"board": str(board.number), "turn": str(board.position.number)},
            "opponent": board.opponent(self.login),
            "choices": taps.choices(board, self.game.nday),
        }

    def house_rules(self) -> HouseRules:
        return HouseRules(self.game, self.board)

    def player_of(self, card: str) -> str:
        """Return the login of the player who last played a card."""
        board = self.board
        index = max(index for index, turn in enumerate(board.turns) if turn.card == card)
        return board.player_of_turn(index)

    def claim(self) -> str | None:
        """Return the words for what the player can claim now, if anything."""
        result = self.board.rulebook.ending_finder.find_claim(self.board, self.side, self.game.nday)
        return result and f"Claim {'the win' if result.winner else 'a draw'} ({result.title})"

    def deadline(self) -> int | None:
        """Return the Nday from which the player who waits may claim the game."""
        return first_claim(self.board, 1 - self.board.position.side, self.board.waiting_since)

    def hand(self, side: int) -> list[str]:
        """Return a hand, without any card whose die has not been cast yet."""
        known = self.published.running[self.board.number].cards or Cards()
        cards = self.board.cards or Cards()
        guessed = {draw.card for draw in cards.drawn[len(known.drawn) :]}
        return [name for name in cards.hands[side] if name not in guessed]

    def next_draw(self, side: int) -> str:
        board, cards = self.board, self.board.cards or Cards()
        if len(self.hand(side)) < len(cards.hands[side]):
            return "A new card waits for the dice."
        due = [draw.turns - len(board.turns) for draw in cards.due if draw.side == side]
        if not due:
            return ""
        return f"The next card comes after {pluralize(max(1, (min(due) + 1) // 2), 'more turn')}."


def _game_panel(seat: PanelBoard) -> Panel:
    name = f"chess-{seat.board.number}"
    if not seat.has_begun:
        return Panel(name, _TEMPLATE, "waiting_for_dice", (seat,))
    return Panel(name, _TEMPLATE, "running", (seat,), _SCRIPT, starts_early=True)


def _start_of(game: Chess, offer: Offer) -> str | None:
    """Return the squares of the position that a challenge names, if it names one."""
    if fen := offer.keys.get("fen"):
        with suppress(Refusal):  # A Change may have altered the board since.
            opening = game.rulebook.opening
            return read_fen(str(fen), opening.armies, opening).cells
    return None
