"""A duel between two Moves. Nothing here is ever altered in place."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from itlives.games.sourcery.pieces.catalogue import Cards, Catalogue
from itlives.games.sourcery.pieces.programs import Program, Setting
from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.resources import Amounts

Stage = Literal["begin-turn", "block", "end-turn"]
"""The Move that a duel waits for."""
How = Literal["life", "fell-together", "resigned", "claimed", "out-of-turns", "called-off"]

ASK, ALL, NONE = "ask", "all", "none"


class Piece(NamedTuple):
    id: int
    """From 1, in the order of placing."""
    owner: str
    template: Template
    square: str
    placed: int
    attack: int
    defense: int
    attack_range: int
    defense_range: int
    speed: int
    program: Program
    boxed: bool = False
    damage: int = 0
    powerups: tuple[Template, ...] = ()

    def __str__(self) -> str:
        return f"the {self.template.name} on {self.square}"


class Attack(NamedTuple):
    attacker: int
    target: int | None
    """None for the player."""
    blocker: int | None = None


class Guard(NamedTuple):
    """A standing blocker."""

    blocker: int
    ward: int | Literal["player"] | None = None
    """None for anything within its defense range."""


class Side(NamedTuple):
    login: str
    back: int
    """The row on which they stand."""
    level: int
    life: int
    resources: Amounts
    cards: Cards
    """Those that have yet to be placed."""
    program: Sequence[Setting]
    """The deck's own."""
    guard: str | tuple[Guard, ...] = ASK


class Deed(NamedTuple):
    """One thing that happened."""

    what: str
    text: str
    depth: int
    """How many causes lie behind it, such as an attack and then a trigger."""
    squares: tuple[str, ...]


class Position(NamedTuple):
    sides: tuple[Side, ...]
    """Of the one who began, and of the other."""
    pieces: tuple[Piece, ...] = ()
    attacks: tuple[Attack, ...] = ()
    """Declared, and not yet fought."""


class Chapter(NamedTuple):
    """A phase as it went, and the position after it."""

    kind: str
    """That of its event."""
    turn: int
    player: str
    deeds: tuple[Deed, ...]
    position: Position


class Ending(NamedTuple):
    how: How
    winner: str | None
    nday: int
    card: str | None = None
    """The one that was won."""
    uncounted: str | None = None
    """Why the win brought no sublevel and no card."""


class Duel(NamedTuple):
    number: int
    catalogue: Catalogue
    """As it was when the duel began, so that no Change alters a piece in play."""
    position: Position
    began: int
    since: int
    """The Nday from which it has waited for this player."""
    turn: int = 0
    stage: Stage = "begin-turn"
    placed: int = 0
    chapters: tuple[Chapter, ...] = ()
    ending: Ending | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(side.login for side in self.position.sides)

    @property
    def active(self) -> str:
        return self.players[(self.turn - 1) % 2]

    @property
    def awaited(self) -> str:
        return self.opponent(self.active) if self.stage == "block" else self.active

    def opponent(self, login: str) -> str:
        return self.players[login == self.players[0]]

    def side(self, login: str) -> Side:
        return self.position.sides[self.players.index(login)]
