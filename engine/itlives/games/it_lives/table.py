"""The state of It Lives!: everything that is on the table."""

from dataclasses import dataclass, field
from typing import Any

from itlives.core.accounts import Accounts
from itlives.games.it_lives.creatures import Anatomy, Body, Figures
from itlives.games.it_lives.rulebook import Rulebook, Template
from itlives.language.formula import Parsed
from itlives.language.refusal import Refusal
from itlives.language.words import advice, nearest


@dataclass(slots=True, eq=False)
class Part:
    number: int
    template: str
    owner: str
    broken: bool = False
    price: int | None = None
    """While it is on sale."""

    @property
    def id(self) -> str:
        return f"p{self.number}"

    def __str__(self) -> str:
        return f"{self.template} ({self.id})"

    def view(self) -> dict[str, Any]:
        return {"id": self.id, "template": self.template}


@dataclass(slots=True)
class Creature:
    name: str
    parts: list[Part]

    def body(self) -> Body:
        return tuple([part.template for part in self.parts if not part.broken])


@dataclass(slots=True, eq=False)
class Player:
    login: str
    attributes: dict[str, int]
    creature: Creature
    spares: dict[int, Part] = field(default_factory=dict)
    sacked: int = 0
    has_lab: bool = True


@dataclass(slots=True)
class Round:
    number: int
    win: tuple[Parsed, ...]
    win_text: str | None
    began: int
    ended: int | None = None
    winners: list[str] = field(default_factory=list)
    final: dict[str, Any] = field(default_factory=dict)
    """The players' views as the Round ended."""


@dataclass(slots=True)
class Table:
    anatomy: Anatomy
    accounts: Accounts
    weather: str
    nday: int = 0
    players: dict[str, Player] = field(default_factory=dict)
    market: dict[int, Part] = field(default_factory=dict)
    """In order of listing."""
    rounds: list[Round] = field(default_factory=list)
    joined_today: set[str] = field(default_factory=set)
    parts_made: int = 0

    @property
    def rulebook(self) -> Rulebook:
        return self.anatomy.rulebook

    @property
    def round(self) -> Round | None:
        """The running Round."""
        return self.rounds[-1] if self.rounds and self.rounds[-1].ended is None else None

    def template(self, part: Part) -> Template:
        return self.rulebook.templates[part.template]

    def figures(self, player: Player, opponent: Player | None = None) -> Figures:
        """Those of the player's Creature now; in a fight, against the `opponent`'s."""
        against = opponent.creature.body() if opponent else None
        return self.anatomy.figures(player.creature.body(), self.weather, against)

    def sender(self, login: str) -> Player:
        """The player who sent a Move that only a player may send."""
        if login not in self.players:
            reason = f'{login} is not in the game. Send "join" first.'
            if login not in self.accounts and (twin := nearest(login, self.players)):
                reason += f' Or did you mean "{twin}"?'
            raise Refusal("not-in-game", reason, "player")
        return self.players[login]

    def named(self, login: str, *at: str | int, besides: str | None = None) -> Player:
        """A player whom a Move names. A refusal suggests any player `besides` that one."""
        if login not in self.players:
            others = (other for other in self.players if other != besides)
            reason = f"{login} is not in the game. {advice(login, others)}"
            raise Refusal("no-such-player", reason, *at)
        return self.players[login]
