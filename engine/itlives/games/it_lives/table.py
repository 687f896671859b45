"""The state of It Lives!: everything that is on the table."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple

from itlives.core.accounts import Accounts
from itlives.core.outcome import Outcome
from itlives.games.it_lives.book.articles import Template, starting_values
from itlives.games.it_lives.book.foresight import Foresight
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.book.vocabulary import TOTALS
from itlives.games.it_lives.creatures import Anatomy
from itlives.games.it_lives.provisions import Body, InForce
from itlives.games.it_lives.shelves import Market, Spares
from itlives.games.it_lives.shelves import Part as Part
from itlives.language.edits import Label
from itlives.language.formula import Parsed
from itlives.language.refusal import Refusal
from itlives.language.words import advice, nearest

Ending = Literal["won", "called"]
"""A Round that the Shelley ends is called, with or without winners."""


class Creature:
    """Alter its parts only through its methods, which keep its `shape` true."""

    __slots__ = ("name", "parts", "shape")

    def __init__(self, name: str, parts: Iterable[Part], shape: str = "") -> None:
        self.name = name
        self.parts = tuple(parts)
        self.shape = shape or self._shape()
        """The same for Creatures whose parts are alike, and quick to look up."""

    def copy(self) -> "Creature":
        return Creature(self.name, [part.copy() for part in self.parts], self.shape)

    def fit(self, old: Part, new: Part) -> None:
        self.parts = tuple([new if part is old else part for part in self.parts])
        self.shape = self._shape()

    def set_broken(self, part: Part, broken: bool) -> None:
        part.broken = broken
        self.shape = self._shape()

    def _shape(self) -> str:
        return "\n".join([part.template + "\t" * part.broken for part in self.parts])


@dataclass(slots=True, eq=False)
class Player:
    login: str
    attributes: dict[str, int]
    creature: Creature
    spares: Spares = field(default_factory=Spares)
    sacked: int = 0
    has_lab: bool = True
    takings: int = 0
    """The Gold that sales have brought, less what has been spent on purchases since."""
    was_sacked: bool = False
    death: tuple[object, int] = (None, 0)
    """The Creature's body when it was last Dead at the end of an Nday, and for how many Ndays."""
    going: Literal["left", "lost"] | None = None
    """Set if they have left or lost, but must stay while their spoils are at stake."""

    def copy(self) -> "Player":
        return Player(
            self.login,
            dict(self.attributes),
            self.creature.copy(),
            Spares({number: part.copy() for number, part in self.spares.items()}),
            self.sacked,
            self.has_lab,
            self.takings,
            self.was_sacked,
            self.death,
            self.going,
        )

    @property
    def bought(self) -> int:
        """How many parts of their Creature were first another player's."""
        return sum(part.finder != self.login for part in self.creature.parts)

    def spares_by_id(self) -> list[Part]:
        return [self.spares[number] for number in sorted(self.spares)]


class Departure(NamedTuple):
    """What a player had as they left or lost."""

    nday: int
    attributes: Mapping[str, int]
    broken: frozenset[int]
    """The places in their Creature's body whose parts were Broken."""


@dataclass(frozen=True)
class Round:
    number: int
    win: tuple[Parsed, ...]
    win_text: str | None
    began: int
    ended: int | None = None
    ending: Ending | None = None
    winners: Sequence[str] = ()
    title: str = ""
    """What its winners are called until the next Round ends."""
    final: "Table | None" = None
    """As it stood at the end, under the rules of that day."""

    @cached_property
    def over_players(self) -> list[tuple[str, str]]:
        """Each function and name that its conditions use, as in `highest(muscle)`."""
        counts = [(each.path[-1], each.word.word) for one in self.win for each in one.counts]
        return [each for each in dict.fromkeys(counts) if each[0] in TOTALS]


class LastLook(NamedTuple):
    """What the Winning Conditions were last tested against."""

    seen: frozenset[str]
    """The names that they rest on."""
    backdrop: tuple[object, ...]
    """All that is the same from every seat."""
    values: Mapping[str, Mapping[str, object]]
    """By name and login, what the totals are of."""
    totals: dict[tuple[str, str], int]


@dataclass(slots=True)
class Table:
    rulebook: Rulebook
    foresight: Foresight
    accounts: Accounts
    in_force: InForce = field(init=False)
    anatomy: Anatomy = field(init=False)
    weather: str = field(init=False)
    attributes: dict[str, int] = field(init=False)
    """The game's own."""
    nday: int = 0
    players: dict[str, Player] = field(default_factory=dict)
    market: Market = field(default_factory=Market)
    """In order of listing."""
    rounds: list[Round] = field(default_factory=list)
    joined_today: set[str] = field(default_factory=set)
    departures: dict[str, Departure] = field(default_factory=dict)
    """By login, since the last Round ended."""
    parts_made: int = 0
    listings_made: int = 0
    fight: tuple[str, ...] = ()
    """The attacker and the defender, while Blows fall."""
    last_look: LastLook | None = None

    def __post_init__(self) -> None:
        self.adopt(self.rulebook, self.foresight)
        self.clear()

    def copy(self, accounts: Accounts) -> "Table":
        """What never changes is shared: the rules and the Rounds."""
        twin = copy(self)
        twin.accounts = accounts
        twin.attributes, twin.joined_today = dict(self.attributes), set(self.joined_today)
        twin.players = {login: player.copy() for login, player in self.players.items()}
        twin.market = Market(
            {
                number: twin.players[part.owner].spares[number]
                for number, part in self.market.items()
            }
        )
        twin.rounds, twin.departures = list(self.rounds), dict(self.departures)
        return twin

    def clear(self) -> None:
        """As before the first Round."""
        self.players, self.market, self.joined_today = {}, Market(), set()
        self.departures = {}
        self.weather, self.last_look = self.rulebook.drawn_weathers[0], None
        self.attributes = starting_values(self.rulebook.game_attributes, {})

    def adopt(self, rulebook: Rulebook, foresight: Foresight) -> None:
        self.rulebook, self.foresight, self.in_force = rulebook, foresight, InForce(rulebook)
        self.anatomy = Anatomy(rulebook, self.in_force)

    def set_weather(self, weather: str, outcome: Outcome) -> None:
        self.weather = weather
        outcome.record("weather-set", weather=weather, title=self.weather_title)

    @property
    def weather_title(self) -> str:
        return self.rulebook.title(Label("weather", self.weather))

    def hold(self, name: str, value: int, outcome: Outcome) -> None:
        """Set an Attribute of the game's, stopping at the edge of its range."""
        attribute = self.rulebook.attributes[name]
        was, now = self.attributes[name], attribute.held(value)
        if now != was:
            self.attributes[name] = now
            outcome.record("game-changed", attribute=name, title=attribute.title, was=was, now=now)

    @property
    def felt(self) -> str:
        """The Weather, or nothing while a mark takes its effect away."""
        marked = self.rulebook.marked
        if marked and (("rule", "weather") in marked or ("weather", self.weather) in marked):
            return ""
        return self.weather

    @property
    def round(self) -> Round | None:
        """The running Round."""
        rounds = self.rounds
        return rounds[-1] if rounds and rounds[-1].ended is None else None

    def template(self, part: Part) -> Template:
        return self.rulebook.templates[part.template]

    def counts(self, part: Part) -> bool:
        return not part.broken or "broken-bodyparts" in self.rulebook.ignored

    def body(self, player: Player) -> Body:
        parts = player.creature.parts
        return tuple([part.template for part in parts if not part.broken or self.counts(part)])

    def played_the_last_round(self, login: str) -> bool:
        """Whether they were in the game as the latest Round to end did."""
        finals = (each.final for each in reversed(self.rounds) if each.final)
        return any(login in final.players for final in islice(finals, 1))

    def outsider(self, login: str) -> Refusal:
        """For a Move that only a player may send."""
        reason = f'{login} is not in the game. Send "join" first.'
        if self.played_the_last_round(login):
            reason += " Everyone starts afresh when a Round ends."
        if login not in self.accounts and (twin := nearest(login, self.players)):
            reason += f' Or did you mean "{twin}"?'
        return Refusal("not-in-game", reason, "player")

    def named(self, login: str, *at: str | int, besides: str | None = None) -> Player:
        """A player whom a Move names. A refusal suggests any player `besides` that one."""
        if login not in self.players:
            others = (other for other in self.players if other != besides)
            reason = f"{login} is not in the game. {advice(login, others)}"
            raise Refusal("no-such-player", reason, *at)
        return self.players[login]
