"""The state of a duel between two Moves. Nothing here is changed in place."""

from typing import Literal, NamedTuple

from itlives.games.sourcery.compiled_fields import Compiled
from itlives.games.sourcery.pieces.programs import Program, Setting
from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.resources import Amounts
from itlives.games.sourcery.rulebook.rulebook import Cards, Rulebook

Stage = Literal["begin-turn", "block", "end-turn"]
"""The Move that a duel waits for."""
EndingKind = Literal["life", "fell-together", "resigned", "claimed", "out-of-turns", "called-off"]
"""How a duel ended. `life` means that the loser's life reached 0."""

# The words that `guard` takes in place of a list of standing blockers.
ASK, ALL, NONE = "ask", "all", "none"


class Piece(NamedTuple):
    """A card on the field. Powerups and effects change the stats that it got from its template."""

    id: int
    """Pieces are numbered from 1, in the order in which they were placed."""
    owner: str
    template: Compiled[Template]
    square: str
    placed: int
    """The turn in which it was placed."""
    attack: int
    defense: int
    attack_range: int
    defense_range: int
    speed: int
    program: Program
    boxed: bool = False
    damage: int = 0
    """The damage that it has taken in this turn."""
    powerups: tuple[Compiled[Template], ...] = ()

    def __str__(self) -> str:
        return f"the {self.template.name} on {self.square}"


class Attack(NamedTuple):
    """A declared attack. Each field holds a piece's id."""

    attacker: int
    target: int | None
    """None means the defending player."""
    blocker: int | None = None


class Guard(NamedTuple):
    """A standing blocker: a piece that blocks without its owner being asked."""

    blocker: int
    protected: int | Literal["player"] | None = None
    """A piece's id, the player, or None for anything within the blocker's defense range."""


class Side(NamedTuple):
    """One player's part of a duel."""

    login: str
    back_row: int
    """The row on which the player stands."""
    level: int
    life: int
    resources: Amounts
    cards: Cards
    """The cards that have not been placed yet."""
    program: tuple[Compiled[Setting], ...]
    """The deck's settings, which each card gets when it is placed."""
    guard: str | tuple[Guard, ...] = ASK
    """`ASK`, `ALL`, `NONE` or the standing blockers."""


class ReportLine(NamedTuple):
    """One thing that happened in a phase. Events list these under the key `deeds`."""

    what: str
    """The kind of line, such as `attack` or `slain`."""
    text: str
    depth: int
    """How far it is indented under its causes, such as an attack and then a trigger."""
    squares: tuple[str, ...]


class Position(NamedTuple):
    """The players and the field at one moment."""

    sides: tuple[Side, ...]
    """The side of the player who began comes first."""
    pieces: tuple[Piece, ...] = ()
    attacks: tuple[Attack, ...] = ()
    """The attacks that are declared and not yet fought."""


class PhaseReport(NamedTuple):
    """What happened in one phase, and the position after it."""

    kind: str
    """The kind of the phase's event."""
    turn: int
    player: str
    lines: tuple[ReportLine, ...]
    position: Position


class Ending(NamedTuple):
    how: EndingKind
    winner: str | None
    nday: int
    card: str | None = None
    """The card that the winner won."""
    uncounted: str | None = None
    """Why the win brought no sublevel and no card, or None if it counted."""


class Duel(NamedTuple):
    """A running or finished duel. Turns are numbered from 1, and both players' turns count."""

    number: int
    rulebook: Compiled[Rulebook]
    """The rulebook from when the duel began, so that no Change alters a duel in play."""
    position: Position
    began: int
    """The Nday on which it began."""
    waiting_since: int
    """The Nday since which it has waited for the `awaited` player."""
    turn: int = 0
    stage: Stage = "begin-turn"
    pieces_placed: int = 0
    phases_played: int = 0
    reports: tuple[PhaseReport, ...] = ()
    """A report for each phase played. Only pages may read them: a checkpoint leaves them out."""
    ending: Ending | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(side.login for side in self.position.sides)

    @property
    def active(self) -> str:
        """The player whose turn it is."""
        return self.players[(self.turn - 1) % 2]

    @property
    def awaited(self) -> str:
        """The player who must send the next Move."""
        return self.opponent(self.active) if self.stage == "block" else self.active

    @property
    def claimable_from(self) -> int:
        """The Nday from which the player who is waiting may claim the duel."""
        return self.waiting_since + self.rulebook.ndays_to_claim(self.stage)

    def opponent(self, login: str) -> str:
        return self.players[login == self.players[0]]

    def side(self, login: str) -> Side:
        return self.position.sides[self.players.index(login)]
