"""The declaration of Chess, and its state.

Many ledgers never play it, so all that is needed only to play is imported on first use.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Self

from itlives.games.base.part import ImportedOnUse
from itlives.games.chess.rulebook.extension import ChessExtension
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.games.engine.game import PlainGame
from itlives.ledger.accounts import Accounts
from itlives.ledger.move import MoveType
from itlives.ledger.outcome import Outcome
from itlives.ledger.subgame import GameEdition
from itlives.rules.names import Absent

if TYPE_CHECKING:
    from itlives.games.chess.board import Board
    from itlives.games.chess.challenges import Unanswered
    from itlives.rules.edits import Label
    from itlives.rules.rulebook.cost_analysis import CostAnalysis


class Chess(PlainGame):
    """Any number of games at once, each between two players and on a board of its own."""

    name = "chess"
    title = "Chess"
    address = "chess/"
    rulebook_address = "chess/rulebook/"
    opening_moves = ("challenge",)
    moves_to_confirm = ("resign",)
    offers_with_own_accept = ("challenge",)

    extension = ChessExtension()
    rulebook_type = Rulebook
    move_runner = ImportedOnUse("itlives.games.chess.move_runner:ChessMove")
    scope_type = ImportedOnUse("itlives.games.chess.scope:ChessScope")
    context_type = ImportedOnUse("itlives.games.chess.scope:ChessContext")

    narrator = "itlives.games.chess.narration:ChessNarrator"
    bots = "itlives.games.chess.bots.bot_set:BOTS"
    strategies = ("sensible", "random")
    previewer = "itlives.games.chess.preview:ChessPreviewer"
    pages = "itlives.games.chess.pages.game_pages:ChessPages"

    rulebook: Rulebook
    running: dict[int, Board]
    """The games in progress, by number. It is changed in place."""
    past: tuple[Board, ...] = ()
    """The finished games, in the order in which they ended."""
    net_ratings: Mapping[str, Mapping[str, int]] = {}
    """By login, the net points that a player has won from each opponent in a rated game."""
    unanswered: Mapping[str, Unanswered] = {}
    """By the logins of a challenger and their target, with a space between."""

    def __init__(self, edition: GameEdition, accounts: Accounts) -> None:
        super().__init__(edition, accounts)
        self.running = {}

    def copy(self, accounts: Accounts) -> Self:
        game = super().copy(accounts)
        game.running = dict(self.running)
        return game

    # Boards.

    @property
    def boards(self) -> list[Board]:
        """Every game, finished or running, in order of number."""
        return sorted((*self.past, *self.running.values()), key=lambda board: board.number)

    def board(self, number: int) -> Board:
        """Return a game, finished or running."""
        past = (board for board in reversed(self.past) if board.number == number)
        if board := self.running.get(number) or next(past, None):
            return board
        raise Absent

    def boards_of(self, login: str) -> list[Board]:
        """Return the running games that `login` plays in."""
        return [board for board in self.running.values() if login in board.players]

    def challenges_to(self, login: str) -> dict[str, str]:
        """Return the id of each open challenge to a player, by the challenger's login."""
        offers = self.world.offers.items()
        return {
            it.player: id_ for id_, it in offers if (it.move, it.target) == ("challenge", login)
        }

    # The engine.

    @property
    def is_idle(self) -> bool:
        world = self.world
        return super().is_idle and not (
            self.running or self.past or self.unanswered or world.values
        )

    @classmethod
    def built_in_moves(cls) -> Iterable[MoveType]:
        from itlives.games.chess.moves import MOVE_TYPES

        return MOVE_TYPES

    def keep_deadlines(self, outcome: Outcome) -> None:
        """Also test the endings at dawn, because one may depend on how long a board has waited."""
        from itlives.games.chess import challenges, progress

        super().keep_deadlines(outcome)
        challenges.forget_old(self)
        for number in list(self.running):
            board = self.running.get(number)  # A rule may have ended it along with another.
            if board and (result := board.rulebook.ending_finder.find(board, self.nday)):
                progress.finish(self, board, result, outcome)

    def after_move(self, outcome: Outcome) -> None:
        """Do nothing. Each board ends in one of its own Moves."""

    def validate(self, rulebook: Any, edited: Collection[Label] = ()) -> CostAnalysis:
        from itlives.games.chess.rulebook import checking

        cost_analysis = super().validate(rulebook, edited)
        checking.check_playable(rulebook, edited)
        return cost_analysis

    def view(self) -> dict[str, Any]:
        if self.is_idle:
            return {**self.world_view(), "games": [], "ladder": []}
        from itlives.games.chess.state_json import state_json

        return state_json(self)

    def save_own(self) -> Any:
        if not (self.running or self.past or self.unanswered):
            return None
        from itlives.games.chess import checkpoint

        return checkpoint.save(self)

    def restore_own(self, saved: Any) -> None:
        if saved:
            from itlives.games.chess import checkpoint

            checkpoint.restore(self, saved)
