"""The state of It Lives!: the players, the Market, the Weather and the Rounds.

A checkpoint saves every field of these classes, unless it is annotated with `NOT_SAVED`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, Self

from pydantic import GetPydanticSchema, PlainSerializer
from pydantic_core import core_schema

from itlives.games.engine.state import GameState
from itlives.games.engine.world import World
from itlives.games.it_lives.compiled_rules import CompiledRules
from itlives.games.it_lives.creatures import Creature
from itlives.games.it_lives.inventory import Market, Part, Spares
from itlives.games.it_lives.rulebook.articles import Template, starting_values
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.rulebook.vocabulary import ATTACHED, SPARE
from itlives.ledger.accounts import Accounts
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Slab
from itlives.rules import formula
from itlives.rules.edits import Label
from itlives.rules.names import Kind
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import Provision
from itlives.rules.words import nearest

if TYPE_CHECKING:
    from itlives.rules.rulebook.cost_analysis import CostAnalysis

NOT_SAVED = GetPydanticSchema(
    lambda *_: core_schema.any_schema(
        serialization=core_schema.plain_serializer_function_ser_schema(lambda _: None)
    )
)
"""Annotates a field that is saved as null, and so is None when it has just been restored."""

_SAVED_SORTED = PlainSerializer(sorted)
_SAVED_AS_TEXT = GetPydanticSchema(
    lambda *_: core_schema.no_info_plain_validator_function(
        formula.parse, serialization=core_schema.plain_serializer_function_ser_schema(str)
    )
)


Exit = Literal["left", "lost"]


@dataclass(slots=True, eq=False)
class Player:
    login: str
    attributes: dict[str, int]
    creature: Creature
    spares: Spares = field(default_factory=Spares)
    sacked: int = 0
    """How many Labs their Attacks have destroyed."""
    takings: int = 0
    """The Gold that their sales have brought, less what they have spent on purchases since."""
    was_sacked: bool = False
    parts_when_dead: tuple[tuple[int, bool], ...] = ()
    """Each part's number and `broken`, from the last Nday that ended with their Creature Dead."""
    ndays_dead: int = 0
    """How many Ndays have ended while their Creature was Dead with that body."""
    pending_exit: Exit | None = None
    """Set if they have left or lost, but must stay while their spoils are at stake."""

    def copy(self) -> Player:
        return Player(
            self.login,
            dict(self.attributes),
            self.creature.copy(),
            self.spares.copy(),
            self.sacked,
            self.takings,
            self.was_sacked,
            self.parts_when_dead,
            self.ndays_dead,
            self.pending_exit,
        )

    @property
    def bought(self) -> int:
        """How many parts of their Creature first belonged to another player."""
        finders = self.creature.finders
        return len(finders) - finders.count(self.login)

    def spares_by_id(self) -> list[Part]:
        return [self.spares[number] for number in sorted(self.spares)]


class Departure(NamedTuple):
    """What a player had when they left or lost."""

    nday: int
    attributes: dict[str, int]
    broken_positions: tuple[int, ...]
    """The positions of the Broken parts in their Creature's body order."""


@dataclass(frozen=True)
class Round:
    """A Round that is running or has ended. `began` and `ended` are Ndays."""

    number: int
    win: tuple[Annotated[formula.ParsedFormula, _SAVED_AS_TEXT], ...]
    """Its Winning Conditions. Meeting any one of them wins."""
    win_text: str | None
    began: int
    ended: int | None = None
    ending: str | None = None
    """The name of an ending. It is "called" if the Shelley ended it, with or without winners."""
    winners: list[str] = field(default_factory=list)
    title: str = ""
    """The title that its winners hold until the next Round ends."""
    final_state: Annotated[ItLivesState | None, NOT_SAVED] = None
    """The state and the rules as the Round ended. Only pages may read it."""


SharedReader = Callable[["ItLivesState"], object]
"""Returns a value that is the same for every player."""

PlayersReader = Callable[["ItLivesState"], list[object]]
"""Returns a list with one value for each player, in order of joining."""


@dataclass(slots=True)
class WinInputs:
    """How to read everything that a Round's Winning Conditions depend on under one rulebook."""

    rulebook: Rulebook
    shared: Sequence[SharedReader]
    per_player: Sequence[PlayersReader]
    totals: Sequence[tuple[str, str]]
    """The function and the name of each total that they use, such as `highest(muscle)`."""


@dataclass(slots=True)
class WinCheck:
    """The values of the `inputs` at the last test of the Winning Conditions, which nobody met.

    Copies of the state share it, so it is replaced and never changed.
    """

    inputs: WinInputs
    shared: Sequence[object] | None
    per_player: Sequence[list[object]]
    totalled_values: Mapping[str, Mapping[str, object]]
    """The values that the totals are made from, by name and then by login."""
    totals: dict[tuple[str, str], int]
    untested: Sequence[str]
    """The players who were skipped, because their exit is pending."""


@dataclass(slots=True)
class ItLivesState(GameState):
    """Everything that the Moves of It Lives! can change, with the rules that are in force."""

    name = "it-lives"
    title = "It Lives!"

    accounts: Annotated[Accounts, NOT_SAVED]
    rulebook: Annotated[Rulebook, NOT_SAVED]
    compiled: Annotated[CompiledRules, NOT_SAVED]
    scope_type: Annotated[Any, NOT_SAVED]
    context_type: Annotated[Any, NOT_SAVED]
    """These two classes are fields, because their modules import this one."""
    slab: Annotated[Slab, NOT_SAVED] = field(default_factory=Slab)
    world: Annotated[World, NOT_SAVED] = field(default_factory=World)
    """The engine saves this itself."""
    last_win_check: Annotated[WinCheck | None, NOT_SAVED] = None
    weather: str = ""
    attributes: dict[str, int] = field(default_factory=dict)
    """The Attributes that belong to the game, and not to a player."""
    nday: int = 0
    players: dict[str, Player] = field(default_factory=dict)
    """The players by login, in order of joining."""
    without_labs: Annotated[set[str], _SAVED_SORTED] = field(default_factory=set)
    """The players who have left or lost during this Move. They are removed when it is over."""
    market: Market = field(default_factory=Market)
    rounds: list[Round] = field(default_factory=list)
    last_round_players: tuple[str, ...] = ()
    """Who was in the game the last time that a Round ended."""
    joined_today: Annotated[set[str], _SAVED_SORTED] = field(default_factory=set)
    departures: dict[str, Departure] = field(default_factory=dict)
    """Those who have left or lost since the last Round ended, by login."""
    parts_made: int = 0
    listings_made: int = 0
    fight: tuple[str, ...] = ()
    """The logins of the attacker and the defender during a fight, and otherwise empty."""

    def copy(self, accounts: Accounts) -> Self:
        """Return an independent copy. It shares only what never changes, such as the rules."""
        state = copy(self)
        state.accounts, state.world = accounts, self.world.copy()
        state.attributes, state.joined_today = dict(self.attributes), set(self.joined_today)
        state.players = {login: player.copy() for login, player in self.players.items()}
        state.rounds, state.departures = list(self.rounds), dict(self.departures)
        state.without_labs = set(self.without_labs)
        state.relink_market()
        return state

    def relink_market(self) -> None:
        """Make the Market hold the same `Part` objects as the sellers' spares, after copying."""
        self.market = Market.of(
            self.players[part.owner].spares[number] for number, part in self.market.items()
        )

    def clear(self) -> None:
        """Remove all players and parts, and reset the Weather and the game's Attributes."""
        self.players, self.market, self.joined_today = {}, Market(), set()
        self.without_labs, self.departures, self.last_win_check = set(), {}, None
        self.weather = self.rulebook.possible_weathers[0]
        self.attributes = starting_values(self.rulebook.game_attributes, {})

    # What the engine asks of every game.

    def compile(self, rulebook: Any, cost_analysis: CostAnalysis | None = None) -> CompiledRules:
        return CompiledRules(rulebook, cost_analysis)

    def logins(self) -> Collection[str]:
        return self.players

    @property
    def contest_began(self) -> int | None:
        return running.began if (running := self.round) else None

    @property
    def contest_number(self) -> int:
        return len(self.rounds)

    def provisions_for(self, login: str) -> Sequence[Provision]:
        templates = self.working_templates(self.players[login]) if login in self.players else ()
        return self.compiled.active_rules.provisions(templates, self.effective_weather)

    def provisions_on(self, occasion: str, login: str) -> Sequence[Provision]:
        active_rules = self.compiled.active_rules
        if occasion not in active_rules.varying_occasions or login not in self.players:
            return active_rules.by_occasion[occasion]
        templates = self.working_templates(self.players[login])
        return active_rules.triggered(occasion, templates, self.effective_weather)

    def provisions_once_on(self, occasion: str) -> Sequence[Provision]:
        return self.compiled.active_rules.triggered_once(occasion, self.effective_weather)

    def find_own_thing(self, id_: str) -> tuple[Part, Kind] | None:
        if not re.fullmatch("p[0-9]{1,15}", id_):
            return None
        for player in self.players.values():
            if spare := player.spares.get(int(id_[1:])):
                return spare, SPARE
            for part in player.creature.parts:
                if part.id == id_:
                    return part, ATTACHED
        return None

    # The game's own state.

    def set_weather(self, weather: str, outcome: Outcome) -> None:
        self.weather = weather
        outcome.record("weather-set", weather=weather, title=self.weather_title)

    @property
    def weather_title(self) -> str:
        return self.rulebook.title(Label("weather", self.weather))

    @property
    def effective_weather(self) -> str:
        """The Weather, or "" while a mark takes its effect away."""
        marked = self.rulebook.marked
        if marked and (("rule", "weather") in marked or ("weather", self.weather) in marked):
            return ""
        return self.weather

    def set_game_attribute(self, name: str, value: int, outcome: Outcome) -> None:
        """Set one of the game's own Attributes, stopping at the edge of its range."""
        attribute = self.rulebook.attributes[name]
        was, now = self.attributes[name], attribute.clamp(value)
        if now != was:
            self.attributes[name] = now
            outcome.record("game-changed", attribute=name, title=attribute.title, was=was, now=now)

    @property
    def round(self) -> Round | None:
        """The running Round, or None between Rounds."""
        rounds = self.rounds
        return rounds[-1] if rounds and rounds[-1].ended is None else None

    def template(self, part: Part) -> Template:
        return self.rulebook.templates[part.template]

    def is_working(self, part: Part) -> bool:
        """Return whether a part is unbroken, or the rule on Broken Bodyparts is marked."""
        return not part.broken or "broken-bodyparts" in self.rulebook.ignored_rules

    def working_templates(self, player: Player) -> list[str]:
        """Return the template of each working part of the player's Creature, in body order."""
        parts = player.creature.parts
        return [part.template for part in parts if not part.broken or self.is_working(part)]

    def played_the_last_round(self, login: str) -> bool:
        return login in self.last_round_players

    def not_in_game(self, login: str) -> Refusal:
        """Return the refusal for someone who sends a player's Move but has not joined."""
        reason = f'{login} is not in the game. Send "join" first.'
        if self.played_the_last_round(login):
            reason += " Everyone starts afresh when a Round ends."
        if login not in self.accounts and (similar := nearest(login, self.players)):
            reason += f' Or did you mean "{similar}"?'
        return Refusal("not-in-game", reason, "player")

    def find_player(self, login: str, *at: str | int, sender: str | None = None) -> Player:
        """Return the player whom a Move names at the key `at`, or refuse the Move.

        The refusal suggests other players, but never the `sender`.
        """
        self.check_is_player(login, *at, sender=sender)
        return self.players[login]
