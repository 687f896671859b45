"""A duel as a list of steps that a reader can page through.

To keep the page small, each distinct token and arrow is drawn once, and steps refer to it.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from itlives.games.sourcery.duel.state import Duel, PhaseReport, Piece, Position, ReportLine, Side
from itlives.games.sourcery.field import NORTH
from itlives.games.sourcery.pages import tokens
from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.resources import RESOURCES
from itlives.ledger.entry import Entry

TITLES = {
    "turn-started": "The turn begins",
    "pieces-placed": "Placing",
    "attacks-declared": "The attack",
    "blockers-assigned": "Blocking",
    "battle-fought": "The battle",
    "pieces-moved": "Moving",
    "turn-ended": "The turn ends",
}
_INDEXES = {square: index for index, (square, _) in enumerate(tokens.squares_as_read(False))}
"""The position of each square among those that the page draws."""


class NestedLine(NamedTuple):
    line: ReportLine
    consequences: list["NestedLine"]
    """The lines that followed from this one."""


class Step(NamedTuple):
    """One phase of the duel, or its end."""

    anchor: str
    title: str
    turn: int
    lines: Sequence[NestedLine]
    entry: Entry
    say: str | None
    """The player's own words, on the first step of the Move that carried them."""
    scene: str
    """JSON for `duel.js`, with only numbers in it. `DuelReplay._drawing_json` has the format."""


class Token(NamedTuple):
    piece: Piece
    is_north: bool
    cards: Sequence[int]
    """The indexes in `DuelReplay.cards` of the piece's card and of its powerups."""


class DuelReplay:
    """The steps of one duel, and the cards, tokens and arrows that they use."""

    def __init__(self, duel: Duel, entries: Mapping[int | None, Entry]) -> None:
        """`entries` has each phase's log entry by index, and the duel's last entry under None."""
        positions = [report.position for report in duel.reports]
        held = {
            (side.login, name)
            for position in positions
            for side in position.sides
            for name in side.resources
        }
        self.resources = {
            login: [name for name in RESOURCES if (login, name) in held] for login in duel.players
        }
        """Every resource that each side ever holds, so that the layout is the same at each step."""
        self.cards: list[Template] = []
        self.tokens: list[Token] = []
        self.arrows: dict[tokens.Arrow, int] = {}
        self._north = next(side.login for side in duel.position.sides if side.back_row == NORTH)
        self._token_indexes: dict[tuple[object, ...], int] = {}
        self._tokens_on_field: dict[int, int] = {}
        self.steps = list(self._steps(duel, entries))

    def _steps(self, duel: Duel, entries: Mapping[int | None, Entry]) -> Iterator[Step]:
        before, previous_entry = Position(duel.position.sides), None
        for index, report in enumerate(duel.reports):
            entry = entries[index]
            is_own_move = entry.player == report.player and entry.move != "new-day"
            say = entry.say if is_own_move and entry is not previous_entry else None
            previous_entry = entry
            if say or is_worth_showing(report):
                title, lines = TITLES[report.kind], nest_lines(report.lines)
                scene = self._drawing_json(before, report.position)
                yield Step(f"s{index}", title, report.turn, lines, entry, say, scene)
            before = report.position
        if duel.ending:
            entry, scene = entries[None], self._drawing_json(duel.position, duel.position)
            say = entry.say if entry is not previous_entry else None
            yield Step("end", "The end", duel.turn, (), entry, say, scene)

    def _drawing_json(self, before: Position, after: Position) -> str:
        """Return a JSON list that says what to draw for the step from `before` to `after`.

        It holds the squares whose token changes, the squares of slain pieces, those of used spells,
        the arrows, and each side's numbers. A piece that has just gone is still drawn, faintly,
        because the report mentions it.
        """
        remaining = {piece.id for piece in after.pieces}
        gone = [piece for piece in before.pieces if piece.id not in remaining]
        shown = {_INDEXES[piece.square]: self._token(piece) for piece in (*gone, *after.pieces)}
        changes = [
            [square, shown.get(square, -1)]
            for square in sorted(shown.keys() | self._tokens_on_field.keys())
            if shown.get(square) != self._tokens_on_field.get(square)
        ]
        self._tokens_on_field = shown
        slain = [_INDEXES[piece.square] for piece in gone if piece.template.kind != "spell"]
        spent = [_INDEXES[piece.square] for piece in gone if piece.template.kind == "spell"]
        visible_arrows = tokens.arrows(after if after.attacks else before)
        arrows = [self.arrows.setdefault(arrow, len(self.arrows)) for arrow in visible_arrows]
        sides = [self._side_numbers(side) for side in after.sides]
        return json.dumps([changes, slain, spent, arrows, sides], separators=(",", ":"))

    def _side_numbers(self, side: Side) -> list[int]:
        held = (side.resources.get(name, 0) for name in self.resources[side.login])
        return [side.life, *held]

    def _token(self, piece: Piece) -> int:
        """Return the index of the piece's token, and add the token if it is new."""
        key = (piece.template, tokens.caption(piece))
        if key not in self._token_indexes:
            self._token_indexes[key] = len(self.tokens)
            templates = (piece.template, *piece.powerups)
            self.cards += [template for template in templates if template not in self.cards]
            cards = [self.cards.index(template) for template in templates]
            self.tokens.append(Token(piece, piece.owner == self._north, cards))
        return self._token_indexes[key]


def is_worth_showing(report: PhaseReport) -> bool:
    return bool(report.lines) or report.kind == "turn-started"


def nest_lines(lines: Sequence[ReportLine]) -> list[NestedLine]:
    """Turn report lines into a tree, by their depth."""
    levels: list[list[NestedLine]] = [[]]
    for line in lines:
        del levels[line.depth + 1 :]
        levels[-1].append(nested := NestedLine(line, []))
        levels.append(nested.consequences)
    return levels[0]
