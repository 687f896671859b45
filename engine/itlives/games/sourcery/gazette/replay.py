"""A duel as steps to read and to show. Each distinct token and arrow is drawn only once."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from itlives.core.entry import Entry
from itlives.games.sourcery.duel.state import Chapter, Deed, Duel, Piece, Position, Side
from itlives.games.sourcery.field import NORTH, SQUARES
from itlives.games.sourcery.gazette import tokens
from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.resources import RESOURCES

TITLES = {
    "turn-started": "The turn begins",
    "pieces-placed": "Placing",
    "attacks-declared": "The attack",
    "blockers-assigned": "Blocking",
    "battle-fought": "The battle",
    "pieces-moved": "Moving",
    "turn-ended": "The turn ends",
}


class Told(NamedTuple):
    deed: Deed
    under: list["Told"]
    """What followed from it."""


class Step(NamedTuple):
    anchor: str
    title: str
    turn: int
    told: Sequence[Told]
    entry: Entry
    say: str | None
    scene: str
    """For the script, in JSON that has only numbers. `Replay._scene` gives the order."""


class Token(NamedTuple):
    piece: Piece
    is_north: bool
    cards: Sequence[int]
    """The places of its own and of its powerups', among the replay's `cards`."""


class Replay:
    def __init__(self, duel: Duel, entries: Mapping[int | None, Entry]) -> None:
        """`entries` is by chapter, and has the one that ended the duel under None."""
        positions = [chapter.position for chapter in duel.chapters]
        held = {(it.login, name) for at in positions for it in at.sides for name in it.resources}
        self.resources = {
            login: [name for name in RESOURCES if (login, name) in held] for login in duel.players
        }
        """All that each side ever has, so that no step shifts the page."""
        self.cards: list[Template] = []
        self.tokens: list[Token] = []
        self.arrows: dict[tokens.Arrow, int] = {}
        self._north = next(side.login for side in duel.position.sides if side.back == NORTH)
        self._places: dict[tuple[object, ...], int] = {}
        self._shown: dict[int, int] = {}
        self.steps = list(self._steps(duel, entries))

    def _steps(self, duel: Duel, entries: Mapping[int | None, Entry]) -> Iterator[Step]:
        before, heard = Position(duel.position.sides), None
        for place, chapter in enumerate(duel.chapters):
            entry = entries[place]
            say = entry.say if entry is not heard and entry.player == chapter.player else None
            say, heard = say if entry.move != "new-day" else None, entry
            if say or is_told(chapter):
                title, told = TITLES[chapter.kind], nested(chapter.deeds)
                scene = self._scene(before, chapter.position)
                yield Step(f"s{place}", title, chapter.turn, told, entry, say, scene)
            before = chapter.position
        if duel.ending:
            entry, scene = entries[None], self._scene(duel.position, duel.position)
            say = entry.say if entry is not heard else None
            yield Step("end", "The end", duel.turn, (), entry, say, scene)

    def _scene(self, before: Position, after: Position) -> str:
        """The squares whose tokens change, those of the slain and of spent spells, the arrows,
        and each side's figures. What has just gone stays as a ghost, so that the deeds have it."""
        left = {piece.id for piece in after.pieces}
        gone = [piece for piece in before.pieces if piece.id not in left]
        shown = {SQUARES.index(it.square): self._token(it) for it in (*gone, *after.pieces)}
        changes = [
            [square, shown.get(square, -1)]
            for square in sorted(shown.keys() | self._shown.keys())
            if shown.get(square) != self._shown.get(square)
        ]
        self._shown = shown
        slain, spent = (
            [SQUARES.index(it.square) for it in gone if (it.template.kind == "spell") == is_spell]
            for is_spell in (False, True)
        )
        aimed = tokens.arrows(after if after.attacks else before)
        arrows = [self.arrows.setdefault(arrow, len(self.arrows)) for arrow in aimed]
        sides = [self.figures(side) for side in after.sides]
        return json.dumps([changes, slain, spent, arrows, sides], separators=(",", ":"))

    def figures(self, side: Side) -> list[int]:
        held = (side.resources.get(name, 0) for name in self.resources[side.login])
        return [side.life, *held]

    def _token(self, piece: Piece) -> int:
        key = (piece.template, tokens.caption(piece))
        if key not in self._places:
            self._places[key] = len(self.tokens)
            worn = (piece.template, *piece.powerups)
            self.cards += [template for template in worn if template not in self.cards]
            cards = [self.cards.index(template) for template in worn]
            self.tokens.append(Token(piece, piece.owner == self._north, cards))
        return self._places[key]


def is_told(chapter: Chapter) -> bool:
    return bool(chapter.deeds) or chapter.kind == "turn-started"


def nested(deeds: Sequence[Deed]) -> list[Told]:
    levels: list[list[Told]] = [[]]
    for deed in deeds:
        del levels[deed.depth + 1 :]
        levels[-1].append(told := Told(deed, []))
        levels.append(told.under)
    return levels[0]
