"""Diagrams of how a piece moves, worked out from its lines."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from itlives.games.chess.geometry.army import Restrictions
from itlives.games.chess.geometry.grid import EMPTY, WHITE, Grid
from itlives.games.chess.geometry.pieces import Line, Route, routes_of
from itlives.games.chess.rulebook.articles import MAX_LEAP
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.rules.words import join_words

_MAX_DIAGRAMS = 3
_MIN_WINDOW = 3
MARKS = {
    "both": "move or capture",
    "move": "move only",
    "capture": "capture only",
    "swap": "change places",
}


class Diagram(NamedTuple):
    letter: str
    cells: str
    """The piece, and perhaps one that it passes over."""
    marks: dict[str, list[int]]
    """The squares that have each of the `MARKS`."""
    label: str
    """The same in words."""

    def window(self, grid: Grid) -> tuple[int, int, int]:
        """Return the left, the top and the size of a square part that shows it all."""
        used = [self.cells.index(self.letter), *(it for each in self.marks.values() for it in each)]
        columns = [square % grid.files for square in used]
        rows = [grid.ranks - 1 - square // grid.files for square in used]
        size = max(_MIN_WINDOW, max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)
        left, top = (
            max(0, min((min(places) + max(places) + 1 - size) // 2, length - size))
            for places, length in ((columns, grid.files), (rows, grid.ranks))
        )
        return left, top, size


def piece_diagrams(rulebook: Rulebook, letter: str) -> list[Diagram]:
    """Return a diagram, and more if no one square shows every way in which the piece moves."""
    return list(_diagrams(rulebook, letter, rulebook.opening.armies[WHITE].pieces[letter].lines))


def card_diagram(rulebook: Rulebook, name: str) -> Diagram | None:
    """Return the moves that a card gives or leaves to the piece that it changes most."""
    old = rulebook.opening.armies[WHITE].pieces
    changed = {
        letter: tuple(line for line in piece.lines if line not in old[letter].lines)
        for letter, piece in rulebook.deck.army(WHITE, (name,)).pieces.items()
    }
    letter = max(changed, key=lambda letter: len(changed[letter]))
    return next(_diagrams(rulebook, letter, changed[letter]), None)


def card_letter(rulebook: Rulebook, name: str) -> str | None:
    """Return the letter of the piece that a card is about, if it is about only one."""
    old, army = rulebook.opening.armies[WHITE], rulebook.deck.army(WHITE, (name,))
    letters = "".join(key for key, piece in army.pieces.items() if piece != old.pieces[key])
    if army.restrictions and army.restrictions != old.restrictions:
        letters += army.restrictions.frozen + army.restrictions.spared
    if len(letters) != 1:
        return None
    is_spared = army.restrictions and letters in army.restrictions.spared
    is_opponents = rulebook.cards[name].for_ == "opponent" and not is_spared
    return letters.lower() if is_opponents else letters


def card_emblems(rulebook: Rulebook, name: str) -> list[str]:
    """Return the names of the drawings for what a card does, apart from giving moves."""
    old, new = rulebook.opening.armies[WHITE], rulebook.deck.army(WHITE, (name,))
    was, limits = old.restrictions or Restrictions(), new.restrictions or Restrictions()
    emblems = {
        "chess/scenery#shot": any(it.shoots > old.pieces[k].shoots for k, it in new.pieces.items()),
        "chess/scenery#lock": limits.frozen != was.frozen,
        "chess/scenery#shield": limits.spared != was.spared,
        "it-lives/scenery#skull": limits.must_capture > was.must_capture,
        "it-lives/scenery#torch": limits.no_retreat > was.no_retreat,
    }
    return [emblem for emblem, applies in emblems.items() if applies]


def card_promotions(rulebook: Rulebook, name: str) -> list[str]:
    """Return the letters of what a piece becomes, if a card changes its promotion."""
    old, new = rulebook.opening.armies[WHITE], rulebook.deck.army(WHITE, (name,))
    for letter, piece in new.pieces.items():
        is_elsewhere = new.promotion_squares[letter] != old.promotion_squares[letter]
        if is_elsewhere or piece.promotions != old.pieces[letter].promotions:
            return list(piece.promotions)
    return []


def _diagrams(rulebook: Rulebook, letter: str, lines: tuple[Line, ...]) -> Iterator[Diagram]:
    grid, army = rulebook.grid, rulebook.opening.armies[WHITE]
    routes = routes_of(grid, WHITE, lines).starting
    squares = [it for it in _from_the_centre(grid) if it not in army.promotion_squares[letter]]
    if not any(line.origins is not None or line.wraps for line in lines):
        squares = squares[:1]  # A piece in the centre shows most of its moves.
    unshown = {square: {_feature(grid, route) for route in routes[square]} for square in squares}
    for _ in range(_MAX_DIAGRAMS):
        origin = max(squares, key=lambda square: len(unshown[square]), default=None)
        if origin is None or not (shown := unshown[origin]):
            return
        yield _diagram(rulebook, letter, routes[origin])
        unshown = {square: features - shown for square, features in unshown.items()}


def _from_the_centre(grid: Grid) -> list[int]:
    def distance(square: int) -> int:
        rank, file = divmod(square, grid.files)
        return (2 * rank + 1 - grid.ranks) ** 2 + (2 * file + 1 - grid.files) ** 2

    return sorted(grid.squares, key=distance)


def _feature(grid: Grid, route: Route) -> tuple[object, ...]:
    """Return what a route shows. Two that mirror each other, left and right, show the same."""
    line = route.line
    file = route.origin % grid.files + line.files * (len(route.between) + 1)
    is_far = max(abs(line.files), abs(line.ranks)) >= MAX_LEAP or line.targets is not None
    step = None if is_far else (abs(line.files), line.ranks)
    return step, line[2:], 0 <= file < grid.files


def _diagram(rulebook: Rulebook, letter: str, routes: Sequence[Route]) -> Diagram:
    grid, origin = rulebook.grid, routes[0].origin
    cells = [EMPTY] * len(grid.squares)
    cells[origin] = letter
    if hops := [route for route in routes if route.line.over and route.between]:
        hurdle = max(hops, key=lambda route: len(route.between)).between[0]
        cells[hurdle] = next(iter(rulebook.opening.armies[1].pieces))
        routes = [
            route
            for route in routes
            if route.line.over or hurdle not in route.between
            if route.line.captures or route.target != hurdle
        ]
    marks = _marks(routes)
    name = rulebook.opening.armies[WHITE].pieces[letter].name
    parts = (f"{MARKS[mark]}: {join_words(map(grid.name, it))}" for mark, it in marks.items())
    label = f"The {name} on {grid.name(origin)}; {'; '.join(parts)}."
    return Diagram(letter, "".join(cells), marks, label)


def _marks(routes: Iterable[Route]) -> dict[str, list[int]]:
    lines = defaultdict[int, list[Line]](list)
    for route in routes:
        lines[route.target].append(route.line)
    marks: dict[str, list[int]] = {mark: [] for mark in MARKS}
    for square, each in sorted(lines.items()):
        moves, captures = any(it.moves for it in each), any(it.captures for it in each)
        if moves or captures:
            marks["both" if moves and captures else "move" if moves else "capture"].append(square)
        if any(it.swaps for it in each):
            marks["swap"].append(square)
    return {mark: squares for mark, squares in marks.items() if squares}
