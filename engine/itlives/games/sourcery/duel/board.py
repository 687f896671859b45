"""The working copy of a duel, on which one Move is played."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from itlives.games.sourcery import constants
from itlives.games.sourcery.duel.state import (
    Duel,
    Ending,
    PhaseReport,
    Piece,
    Position,
    ReportLine,
    Side,
)
from itlives.ledger.outcome import Event
from itlives.rules import work


class Board:
    """A duel that can be changed in place. The result is in `duel` and `events`.

    A refused Move just drops its board, so the game stays as it was.
    """

    def __init__(self, duel: Duel, nday: int) -> None:
        self.duel, self.nday = duel, nday
        self.sides = {side.login: side for side in duel.position.sides}
        self.pieces = {piece.id: piece for piece in duel.position.pieces}
        """The pieces on the field by id, oldest first."""
        self.attacks = duel.position.attacks
        self.lines: list[ReportLine] = []
        """The report of the current phase so far."""
        self.events: list[Event] = []
        self.steps = 0
        """The steps that triggers have taken in the current phase."""
        self._depth = 0

    def copy(self) -> "Board":
        """Return a board with the same position and an empty report, to try further steps on."""
        board = Board(self.duel, self.nday)
        board.sides, board.pieces = dict(self.sides), dict(self.pieces)
        board.attacks, board.steps = self.attacks, self.steps
        return board

    @property
    def position(self) -> Position:
        return Position(tuple(self.sides.values()), tuple(self.pieces.values()), self.attacks)

    @property
    def active(self) -> Side:
        return self.sides[self.duel.active]

    @property
    def defender(self) -> Side:
        return self.sides[self.duel.opponent(self.duel.active)]

    @property
    def is_decided(self) -> bool:
        """Whether a player has no life left."""
        return not all(side.life for side in self.sides.values())

    @property
    def steps_used(self) -> int:
        """The current phase's steps, including those that its report lines count as."""
        return self.steps + len(self.lines) * constants.STEPS_PER_LINE

    def piece_on(self, square: str) -> Piece | None:
        return next((piece for piece in self.pieces.values() if piece.square == square), None)

    def pieces_of(self, login: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.owner == login]

    def put(self, piece: Piece) -> Piece:
        """Add a piece or replace the one with the same id, and return it."""
        self.pieces[piece.id] = piece
        return piece

    def update_side(self, login: str, **changes: Any) -> None:
        self.sides[login] = self.sides[login]._replace(**changes)

    def update_duel(self, **changes: Any) -> None:
        self.duel = self.duel._replace(**changes)

    def add_line(self, what: str, text: str, *squares: str) -> None:
        """Add a sentence to the phase's report. `squares` are those that it is about."""
        # Only "the" is capitalized, because a login must keep its case.
        text = f"T{text[1:]}" if text.startswith("the ") else text
        self.lines.append(ReportLine(what, f"{text}.", self._depth, squares))

    @contextmanager
    def consequences(self) -> Iterator[None]:
        """Indent the lines that are added inside, as results of the previous line."""
        self._depth += 1
        yield
        self._depth -= 1

    def deaths_and_life(self) -> dict[str, Any]:
        """Return the pieces that died in this phase, and each player's life before it and now."""
        sides, pieces, _ = self.duel.position
        gone = [
            piece
            for piece in pieces
            if piece.id not in self.pieces and piece.template.kind != "spell"
        ]
        return {
            "slain": [{"template": piece.template.name, "owner": piece.owner} for piece in gone],
            "life": {
                side.login: {"was": side.life, "now": self.sides[side.login].life} for side in sides
            },
        }

    def end_phase(self, kind: str, player: str, **facts: Any) -> None:
        """Store the phase's report, add its event, and end the duel if it is decided."""
        work.spend(work.EVENT * (5 + len(self.pieces)))  # The duel's page shows every position.
        duel, position = self.duel, self.position
        report = PhaseReport(kind, duel.turn, player, tuple(self.lines), position)
        where = {"duel": duel.number, "turn": duel.turn, "chapter": duel.phases_played}
        lines = [line._asdict() | {"squares": list(line.squares)} for line in self.lines]
        self.events.append({"kind": kind, "player": player, **where, **facts, "deeds": lines})
        reports = (*duel.reports, report)
        self.update_duel(position=position, phases_played=duel.phases_played + 1, reports=reports)
        self.lines, self.steps = [], 0
        if self.is_decided:
            alive = [side.login for side in self.sides.values() if side.life]
            winner = next(iter(alive), None)
            self.update_duel(
                ending=Ending("life" if winner else "fell-together", winner, self.nday)
            )
