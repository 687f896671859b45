"""One game of chess, which is called a board so as not to be confused with the Subgame.

A board never changes: a turn makes a new one.
"""

from typing import NamedTuple

from itlives.games.chess.geometry.fen import write_fen
from itlives.games.chess.geometry.position import Ply, Position
from itlives.games.chess.rulebook.endings import Result
from itlives.games.chess.rulebook.rulebook import Rulebook

ABANDONED = "abandoned"
"""The ending that is neither a win nor a draw."""

ReplyLine = tuple[str, ...]
"""Moves in SAN: the opponent's, then the reply to it, then the opponent's next, and so on."""


class Turn(NamedTuple):
    san: str
    ply: Ply
    card: str | None = None
    """The name of the card that was played before the move."""
    is_reply: bool = False
    """Whether it was a conditional reply, and so was played automatically."""


class InForce(NamedTuple):
    """A played card that binds one side. A card for both players is in force twice."""

    card: str
    side: int
    turns: int | None
    """How many more of that side's turns it lasts. None means until the game ends."""


class CardDraw(NamedTuple):
    """A card that one side draws once the board has had this many turns. The deal is at 0."""

    turns: int
    side: int
    card: str | None = None
    """None until the die has been cast."""


class Cards(NamedTuple):
    hands: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    in_force: tuple[InForce, ...] = ()
    due: tuple[CardDraw, ...] = ()
    drawn: tuple[CardDraw, ...] = ()


class Board(NamedTuple):
    """Every pair in it is White's and then Black's."""

    # What each turn changes. `turns.after_ply` relies on these six being first, in this order.
    position: Position
    turns: tuple[Turn, ...]
    seen: tuple[str, ...]
    """The positions that could still occur again, with this one last. See `position_key`."""
    is_stuck: bool
    checks: tuple[int, int]
    """How many checks each side has given."""
    offerer: str
    """The login of the player who has offered a draw since the last move, if any."""
    # The rest.
    rulebook: Rulebook
    """The rules with which it began."""
    start: Position
    number: int = 0
    players: tuple[str, str] = ("White", "Black")
    began: int = 0
    waiting_since: int = 0
    """The Nday of the last move, or else of the start."""
    stake: int = 0
    """The shillings that each player has put up."""
    is_against_a_bot: bool = False
    """Whether a person plays a seated bot."""
    cards: Cards | None = None
    replies: tuple[tuple[ReplyLine, ...], tuple[ReplyLine, ...]] = ((), ())
    result: Result | None = None
    rating_change: int | None = None
    """The rating that White gained by it and Black lost, or None if it has not been rated."""

    @property
    def mover(self) -> str:
        """The login of the player whose turn it is."""
        return self.players[self.position.side]

    @property
    def is_check(self) -> bool:
        return self.position.is_check

    @property
    def fen(self) -> str:
        return write_fen(self.position)

    @property
    def repetitions(self) -> int:
        return self.seen[::-2].count(self.seen[-1])

    @property
    def is_custom(self) -> bool:
        """Whether it began from another position than the opening one."""
        return self.start[1:] != self.rulebook.opening[1:]

    @property
    def score(self) -> str:
        """The result as PGN writes it."""
        if self.result is None or self.result.ending == ABANDONED:
            return "*"
        return {self.players[0]: "1-0", self.players[1]: "0-1"}.get(
            self.result.winner or "", "1/2-1/2"
        )

    def side_of(self, login: str) -> int:
        return self.players.index(login)

    def opponent(self, login: str) -> str:
        return self.players[1 - self.side_of(login)]

    def player_of_turn(self, index: int) -> str:
        return self.players[(self.start.side + index) % 2]

    def numbered(self, index: int) -> str:
        """Return one of its turns with its number, such as "12. Nf3" or "12... e5"."""
        moves, side = divmod(index + self.start.side, 2)
        return f"{self.start.number + moves}{'...' if side else '.'} {self.turns[index].san}"


def position_key(position: Position) -> str:
    """Return what two positions with the same side to move and castling rights must share."""
    target = position.en_passant_target() if position.en_passant_ply else None
    return position.cells if target is None else f"{position.cells} {target}"


def new_board(rulebook: Rulebook, start: Position) -> Board:
    """Return a board before its first turn. It has a result if no game could be played on it."""
    seen = (position_key(start),)
    board = Board(start, (), seen, start.is_stuck(), (0, 0), "", rulebook, start)
    return board._replace(result=rulebook.ending_finder.find(board, 0))
