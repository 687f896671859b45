"""A Match as it stands. Nothing here is ever altered, so copies and snapshots can share it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from itlives.core.sheet import Orders
from itlives.games.rumble import terms
from itlives.games.rumble.powers.form import PowerForm

Bids = Mapping[str, Mapping[str, int]]
"""By Power, and then by Hero."""


@dataclass(frozen=True, slots=True)
class Contestant:
    login: str
    paid: int
    energy: int
    late: int = 0
    """The Rounds that had finished when they entered."""
    is_done: bool = False
    """They have said that they have no more Powers to create."""
    silence: int = 0
    """The coming Rounds in which their Powers do nothing."""
    wounds: int = 0
    """The damage that they have taken in the finished Rounds."""

    @property
    def starting(self) -> int:
        return self.paid // terms.FEE * terms.ENERGY


@dataclass(frozen=True, slots=True)
class Power:
    id: str
    name: str
    text: str
    author: str
    form: PowerForm | None
    """Without one, the Scribe carries it out."""
    written: Mapping[str, Any]
    """Its form as YAML."""
    meaning: str
    """What the form does, in the engine's words, unless its text is the rulebook's own."""
    fate: Literal["created", "vetoed", "offered", "sold", "dropped"] = "created"
    holder: str | None = None
    strength: int = 0
    counters: Mapping[str, int] = field(default_factory=dict)
    uses: int = 0


@dataclass(frozen=True, slots=True)
class Phase:
    """A time for sealed orders."""

    kind: Literal["lot", "tie", "allocation"]
    number: int = 0
    """Counted through all Matches, so that no seal fits two."""
    key: str | None = None
    """None after a restart, until the Scribe opens it again."""
    opened: int = 0
    seals: Mapping[str, tuple[bytes, ...]] = field(default_factory=dict)
    frozen: bool = False

    @property
    def count(self) -> int:
        return sum(map(len, self.seals.values()))

    @property
    def due(self) -> int:
        """The Nday from which it can close without everyone's orders."""
        return self.opened + terms.NDAYS_TO_ORDER


@dataclass(frozen=True, slots=True)
class Lot:
    powers: tuple[str, ...]
    bids: Bids = field(default_factory=dict)
    ties: Bids = field(default_factory=dict)
    """The second bids of those who tied, which start as their first."""


class Use(NamedTuple):
    power: str
    target: str | None
    x: int
    times: int
    round: int


class Attack(NamedTuple):
    """All that one Contestant aims at another in a Round."""

    attacker: str
    target: str
    amount: int
    parts: Mapping[str, int]
    """What makes it up, by Power. Under `ORDERED` is the Energy that was spent on it."""


ORDERED = "ordered"


class Deed(NamedTuple):
    """What one Power did to one of a Contestant's figures, in one step of a Resolution."""

    step: str
    power: str
    player: str
    figure: str
    by: int
    reason: str = ""
    """The Scribe's, for an adjustment."""


class Tally(NamedTuple):
    """One Contestant's Round."""

    orders: Orders
    silent: bool
    was: int
    attacked: int
    defense: int
    damage: int
    now: int


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    nday: int
    vetoed: bool
    tallies: Mapping[str, Tally]
    uses: tuple[Use, ...]
    attacks: tuple[Attack, ...]
    deeds: tuple[Deed, ...]
    fallen: tuple[tuple[str, ...], ...]
    """Those who fell together are together."""

    @property
    def is_idle(self) -> bool:
        return all(tally.was == tally.now for tally in self.tallies.values())


class Ending(NamedTuple):
    how: Literal["won", "fell-together", "stalemate", "abandoned"]
    nday: int
    winners: tuple[str, ...]
    """In a draw, those who share the pot."""
    share: int


@dataclass(frozen=True, slots=True)
class Match:
    number: int
    scribe: str
    automatic: bool
    """The Scribe's work is left to the workflows."""
    most_lots: int
    last_joining: int | None
    """The last Round in which one may enter."""
    began: int
    stirred: int
    """The Nday of the last entry or creation."""
    phases: int
    """The number of the last that was opened."""
    contestants: Mapping[str, Contestant] = field(default_factory=dict)
    powers: Mapping[str, Power] = field(default_factory=dict)
    phase: Phase | None = None
    """None in Creation, and once it is over."""
    keys: tuple[str, ...] = ()
    lots: tuple[Lot, ...] = ()
    rounds: tuple[Round, ...] = ()
    lasting: tuple[Use, ...] = ()
    ending: Ending | None = None

    @property
    def stage(self) -> Literal["creation", "auction", "gameplay", "over"]:
        if self.phase is None:
            return "over" if self.ending else "creation"
        return "gameplay" if self.phase.kind == "allocation" else "auction"

    @property
    def round(self) -> int:
        """The one that is being played, or else 0."""
        return len(self.rounds) + 1 if self.stage == "gameplay" else 0

    @property
    def phase_title(self) -> str:
        if self.phase is None:
            return "the end" if self.ending else "Creation"
        lot = f"lot {len(self.lots)}"
        titles = {"lot": lot, "tie": f"the tie in {lot}", "allocation": f"Round {self.round}"}
        return titles[self.phase.kind]

    @property
    def pot(self) -> int:
        return sum(each.paid for each in self.contestants.values())

    @property
    def standing(self) -> list[str]:
        return [login for login, each in self.contestants.items() if each.energy > 0]

    @property
    def heroes(self) -> list[str]:
        """Those who have a say in this phase."""
        heroes = [login for login in self.standing if login != self.scribe]
        if self.phase and self.phase.kind == "tie":
            return [each for each in heroes if any(each in t for t in self.lots[-1].ties.values())]
        return heroes

    @property
    def awaited(self) -> list[str]:
        """In Creation, those who may have more to create."""
        if self.stage == "creation":
            return [
                login
                for login, each in self.contestants.items()
                if not each.is_done and len(self.created_by(login)) < terms.POWERS_EACH
            ]
        if self.phase is None or self.phase.key is None or self.phase.frozen:
            return []
        return [login for login in self.heroes if login not in self.phase.seals]

    def created_by(self, login: str) -> list[Power]:
        return [it for it in self.powers.values() if it.author == login and it.fate != "vetoed"]

    def held_by(self, login: str) -> list[Power]:
        return [power for power in self.powers.values() if power.holder == login]

    def with_contestant(self, login: str, **changes: Any) -> "Match":
        changed = replace(self.contestants[login], **changes)
        return replace(self, contestants={**self.contestants, login: changed})

    def with_power(self, name: str, **changes: Any) -> "Match":
        return replace(self, powers={**self.powers, name: replace(self.powers[name], **changes)})
