"""The usual table of material that is too little for checkmate."""

from itlives.games.chess.geometry.grid import EMPTY
from itlives.games.chess.geometry.pieces import Line, Piece
from itlives.games.chess.geometry.position import Position
from itlives.games.chess.rulebook.articles import ANY_DISTANCE, DIRECTIONS

_USUAL_MOVES = {
    "king": {(*step, 1) for name in ("straight", "diagonally") for step in DIRECTIONS[name]},
    "bishop": {(*step, ANY_DISTANCE) for step in DIRECTIONS["diagonally"]},
    "knight": {(x, y, 1) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x * y) == 2},
}
"""Each step in files and ranks, and how often the piece can repeat it."""


class Material:
    """The table knows a piece by how it moves, so it never applies to one that was altered."""

    def __init__(self, opening: Position) -> None:
        pieces = opening.armies[0].pieces
        self._usual_names = {letter: _usual_name(piece) for letter, piece in pieces.items()}
        self._other_letters = "".join(
            letter + letter.lower() for letter, name in self._usual_names.items() if not name
        )

    def is_too_little(self, position: Position, has_cards: bool) -> bool:
        """A card could make any piece stronger, so with cards only bare kings are too little."""
        cells = position.cells
        for letter in self._other_letters:
            if letter in cells:
                return False
        squares: dict[str, list[int]] = {name: [] for name in _USUAL_MOVES}
        for square, letter in enumerate(cells):
            if letter != EMPTY:
                squares[self._usual_names[letter.upper()]].append(square)
        bishop_colours = {sum(divmod(it, position.grid.files)) % 2 for it in squares["bishop"]}
        return len(squares["knight"]) + len(bishop_colours) <= (0 if has_cards else 1)

    def is_lone_king(self, position: Position, side: int) -> bool:
        own = [letter for letter in position.cells if letter in position.armies[side].pieces]
        return [self._usual_names[letter.upper()] for letter in own] == ["king"]


def _usual_name(piece: Piece) -> str:
    """Return "king", "bishop" or "knight" if the piece is just like that one, or else ""."""
    steps = {(line.files, line.ranks, line.reach) for line in piece.lines}
    has_plain_lines = all(line == Line(*line[:3]) for line in piece.lines)
    is_plain = has_plain_lines and not (piece.promotions or piece.shoots)
    name = next((name for name, usual in _USUAL_MOVES.items() if steps == usual), "")
    return name if is_plain and piece.royal == (name == "king") else ""
