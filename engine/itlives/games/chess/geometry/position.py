"""A position, its legal moves, and the position after one.

One side's move on the board is a `Ply` here, because a Move is what a player sends to the ledger.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from itlives.games.chess.geometry.army import Army, Restrictions
from itlives.games.chess.geometry.grid import EMPTY, Grid, letter_for
from itlives.games.chess.geometry.pieces import Route
from itlives.rules import work

from_fields = tuple.__new__
"""Takes a named tuple's class and all its fields. It is twice as quick as calling the class."""


class Ply(NamedTuple):
    origin: int
    target: int
    promotion: str = ""
    """The capital letter of the piece that it becomes."""
    captured: int | None = None
    """The square of the piece that it captures. En passant, that is not its target."""
    partner: tuple[int, int] | None = None
    """The origin and the target of a second piece that moves, in castling or a swap."""
    passed: tuple[int, ...] = ()
    """The squares on which it can then be captured en passant."""
    castling: str = ""
    """If it castles, this is "O-O" or "O-O-O"."""


class Position(NamedTuple):
    armies: tuple[Army, Army]
    cells: str
    """The letter of the piece on each square, or `EMPTY`."""
    side: int
    """The side to move."""
    castling: tuple[tuple[int, int], ...] = ()
    """The squares of each king and rook that may still castle together."""
    en_passant_ply: Ply | None = None
    """The last ply, if its piece can now be captured en passant."""
    clock: int = 0
    """The plies since the last capture or pawn move."""
    number: int = 1
    """The number of the move, which rises after Black's ply."""
    is_check: bool = False

    @property
    def grid(self) -> Grid:
        return self.armies[0].grid

    def piece_name(self, square: int) -> str:
        letter = self.cells[square]
        return self.armies[letter.islower()].pieces[letter].name

    # Check.

    def with_armies(self, armies: tuple[Army, Army]) -> "Position":
        """Return the same pieces under other rules, which may begin or end a check."""
        return self._replace(armies=armies, is_check=is_attacked(armies, self.side, self.cells))

    def is_safe(self, ply: Ply) -> bool:
        """Return whether a ply leaves its own king out of check."""
        army, enemy = self.armies[self.side], self.armies[1 - self.side]
        if not army.king:
            return True
        if not self.is_check and not ply.partner:  # Most plies can't uncover an attack.
            king = self.cells.index(army.king)
            screens = enemy.threats[king].screens
            if ply.origin != king and ply.origin not in screens and ply.captured not in screens:
                return True
        work.spend(enemy.line_count)
        return not is_attacked(self.armies, self.side, self.cells_after(ply))

    # Legal plies.

    def legal_plies(self) -> list[Ply]:
        army = self.armies[self.side]
        work.spend(work.MEMBER * army.line_count)
        plies = list(filter(self.is_safe, [*self.plies_of(army.pieces), *self.castlings()]))
        return self._restricted(plies, army.restrictions) if army.restrictions else plies

    def legal_plies_to(self, letter: str, target: int) -> list[Ply]:
        """Return the legal plies that bring one kind of piece to a square, apart from castling."""
        plies = [*filter(self.is_safe, self.plies_to(letter, target))]
        if plies and self.armies[self.side].restrictions:
            legal = self.legal_plies()
            return [ply for ply in plies if ply in legal]
        return plies

    def is_stuck(self) -> bool:
        """Return whether the side to move has no legal ply."""
        if not self.is_check and self._has_free_step():
            return False
        army = self.armies[self.side]
        # In check, the king is the piece that is most likely to have one.
        letters = (army.king, *army.pieces) if self.is_check else army.pieces
        return not (
            any(map(self.is_safe, self.plies_of(letters)))
            or any(map(self.is_safe, self.castlings()))
        )

    def _has_free_step(self) -> bool:
        """Return whether a piece that screens nothing can step or leap to an empty square.

        Nearly every position has one, and looking for it is much quicker than making a `Ply`.
        """
        cells, army = self.cells, self.armies[self.side]
        king = army.king
        screens = self.armies[1 - self.side].threats[cells.index(king)].screens if king else ()
        for letter, routes in army.routes.items():
            origin = -1
            while letter != king and (origin := cells.find(letter, origin + 1)) >= 0:
                for _, target, between, line in (
                    () if origin in screens else routes.starting[origin]
                ):
                    if cells[target] == EMPTY and not between and line.moves:
                        return True
        return False

    def en_passant_target(self) -> int | None:
        """Return the first square on which a legal ply captures en passant."""
        if self.en_passant_ply is None:
            return None
        pieces = self.armies[self.side].pieces.items()
        for target in self.en_passant_ply.passed:
            for letter, piece in pieces:
                for ply in self.plies_to(letter, target) if piece.en_passant else ():
                    if ply.captured == self.en_passant_ply.target and self.is_safe(ply):
                        return target
        return None

    def _restricted(self, plies: list[Ply], restrictions: Restrictions) -> list[Ply]:
        """Leave out the restricted plies, unless no other is legal."""
        cells, files, forward = self.cells, self.grid.files, -1 if self.side else 1

        def is_allowed(ply: Ply) -> bool:
            movers = (ply.origin, *(ply.partner or ())[:1])
            advance = (ply.target // files - ply.origin // files) * forward
            return not (
                any(cells[square].upper() in restrictions.frozen for square in movers)
                or (ply.captured is not None and cells[ply.captured].upper() in restrictions.spared)
                or (restrictions.no_retreat and advance < 0)
            )

        plies = list(filter(is_allowed, plies)) or plies
        if restrictions.must_capture:
            return [ply for ply in plies if ply.captured is not None] or plies
        return plies

    # Plies that follow a piece's lines, but may leave the king in check.

    def plies_of(self, letters: Iterable[str]) -> Iterator[Ply]:
        cells, routes = self.cells, self.armies[self.side].routes
        for letter in letters:
            origin = cells.find(letter)
            while origin >= 0:
                yield from self._follow(letter, routes[letter].starting[origin])
                origin = cells.find(letter, origin + 1)

    def plies_to(self, letter: str, target: int) -> Iterator[Ply]:
        cells, by_origin = self.cells, self.armies[self.side].routes[letter].ending[target]
        routes: tuple[Route, ...] = ()
        for origin in by_origin:
            if cells[origin] == letter:
                routes += by_origin[origin]
        return self._follow(letter, routes)

    def _follow(self, letter: str, routes: Iterable[Route]) -> Iterator[Ply]:
        """Yield a ply for each open route. Of several between two squares, the first counts."""
        army, cells, en_passant_ply = self.armies[self.side], self.cells, self.en_passant_ply
        piece, found = army.pieces[letter], set()
        for origin, target, between, line in routes:
            captured = partner = None
            if (other := cells[target]) == EMPTY:
                if (
                    en_passant_ply
                    and piece.en_passant
                    and line.captures
                    and target in en_passant_ply.passed
                ):
                    captured = en_passant_ply.target
                elif not line.moves:
                    continue
            elif other not in army.pieces:
                if not line.captures:
                    continue
                captured = target
            elif line.swaps and other != letter and origin not in army.promotion_squares[other]:
                partner = target, origin
            else:
                continue
            blockers = 0
            for square in between:
                blockers += cells[square] != EMPTY
            if blockers > line.over or (origin, target) in found:
                continue
            found.add((origin, target))
            passed = between if piece.en_passant and captured is None else ()
            is_shot = piece.shoots and captured is not None
            promotes = target in army.promotion_squares[letter] and not is_shot
            for promotion in piece.promotions if promotes else ("",):
                yield from_fields(Ply, (origin, target, promotion, captured, partner, passed, ""))

    # Castling.

    def castlings(self) -> Iterator[Ply]:
        """Yield each castling whose way is clear, and whose king does not pass an attack."""
        army, cells = self.armies[self.side], self.cells
        for king, rook in self.castling:
            if (
                cells[king] == army.king
                and cells[rook].upper() == army.pieces[army.king].castles_with
            ):
                ply = self.castling_ply(king, rook)
                if self.is_way_clear(ply) and not self.is_way_attacked(ply):
                    yield ply

    def castling_ply(self, king: int, rook: int) -> Ply:
        first = king - king % self.grid.files
        last = first + self.grid.files - 1
        if rook > king:
            return Ply(king, last - 1, partner=(rook, last - 2), castling="O-O")
        return Ply(king, first + 2, partner=(rook, first + 3), castling="O-O-O")

    def is_way_clear(self, castling: Ply) -> bool:
        assert castling.partner
        way = {*_span(castling.origin, castling.target), *_span(*castling.partner)}
        return all(self.cells[it] == EMPTY for it in way - {castling.origin, castling.partner[0]})

    def is_way_attacked(self, castling: Ply) -> bool:
        enemy, way = self.armies[1 - self.side], _span(castling.origin, castling.target)
        return any(enemy.attacks(self.cells, square) for square in way)

    # Making a ply.

    def cells_after(self, ply: Ply) -> str:
        origin, target, promotion, captured, partner, _, _ = ply
        cells = self.cells
        letter = cells[origin]
        if captured is not None:
            cells = f"{cells[:captured]}{EMPTY}{cells[captured + 1 :]}"
            if self.armies[self.side].pieces[letter].shoots:
                return cells
        cells = f"{cells[:origin]}{EMPTY}{cells[origin + 1 :]}"
        if partner:
            old, new = partner
            cells = f"{cells[:old]}{EMPTY}{cells[old + 1 :]}"
            cells = f"{cells[:new]}{self.cells[old]}{cells[new + 1 :]}"
        if promotion:
            letter = letter_for(self.side, promotion)
        return f"{cells[:target]}{letter}{cells[target + 1 :]}"

    def after(self, ply: Ply) -> "Position":
        armies, cells, side, castling, _, clock, number, _ = self
        origin, target = ply.origin, ply.target
        if castling:
            castling = tuple([it for it in castling if origin not in it and target not in it])
        resets = ply.captured is not None or armies[side].pieces[cells[origin]].resets_clock
        en_passant_ply, clock = ply if ply.passed else None, 0 if resets else clock + 1
        cells = self.cells_after(ply)
        is_check = is_attacked(armies, 1 - side, cells)
        fields = armies, cells, 1 - side, castling, en_passant_ply, clock, number + side, is_check
        return from_fields(Position, fields)


def is_attacked(armies: tuple[Army, Army], side: int, cells: str) -> bool:
    """Return whether this side has a king, and the other side attacks it."""
    king = armies[side].king
    return king != "" and armies[1 - side].attacks(cells, cells.index(king))


def _span(first: int, second: int) -> range:
    return range(min(first, second), max(first, second) + 1)
