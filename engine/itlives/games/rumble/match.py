"""The data of a Match. All of it is immutable, so copies and snapshots of the game can share it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from itlives.games.rumble.powers.stored_form import StoredForm
from itlives.ledger.order_sheet import Orders
from itlives.ledger.secrets.phase import SealedPhase

if TYPE_CHECKING:
    from itlives.games.rumble.extension import RumbleRulebook
    from itlives.games.rumble.powers.form import PowerForm

Bids = Mapping[str, Mapping[str, int]]
"""The Energy that was bid, by the Power's id and then by the Hero's login."""


@dataclass(frozen=True, slots=True)
class Contestant:
    login: str
    paid: int
    """The shillings of their entry fee and their top-ups."""
    bought_energy: int
    energy: int
    rounds_missed: int = 0
    """How many Rounds had finished when they entered."""
    late_penalty: int = 0
    """The Energy that this cost them."""
    finished_creating: bool = False
    silence: int = 0
    """For how many more Rounds their Powers do nothing."""
    wounds: int = 0
    """The total damage that they have taken in the finished Rounds."""
    starting_bonus: int = 0
    """What Powers have added to their Starting Energy."""

    @property
    def starting_energy(self) -> int:
        return self.bought_energy + self.starting_bonus


@dataclass(frozen=True, slots=True)
class Power:
    id: str
    """`s1` for the Match's first Power, `s2` for its second, and so on."""
    name: str
    text: str
    author: str
    stored_form: StoredForm | None = None
    cost_text: str = ""
    """The form's cost in words."""
    behaviour_text: str = ""
    """What the form does in words. It is empty for a ready-made Power, whose text is reliable."""
    fate: Literal["created", "vetoed", "offered", "sold", "dropped"] = "created"
    holder: str | None = None
    strength: int = 0
    """The winning bid."""
    counters: Mapping[str, int] = field(default_factory=dict)
    uses: int = 0
    """How often it was used in the finished Rounds."""

    @property
    def form(self) -> "PowerForm | None":
        """The form that the engine runs. A Power in prose has none: the Scribe carries it out."""
        return self.stored_form.compiled if self.stored_form else None


@dataclass(frozen=True, slots=True)
class Phase(SealedPhase):
    kind: Literal["lot", "tie", "allocation"]
    energy_when_sealed: Mapping[str, int] = field(default_factory=dict)
    """What each Contestant had, if a rule has changed their Energy since they sealed orders."""
    is_resolved: bool = False
    """True only while the rules answer this Round's Resolution."""


@dataclass(frozen=True, slots=True)
class Lot:
    """The Powers that are auctioned together."""

    powers: tuple[str, ...]
    bids: Bids = field(default_factory=dict)
    ties: Bids = field(default_factory=dict)
    """The second bids of the Heroes who tied. Each starts as that Hero's first bid."""


class Use(NamedTuple):
    """An order to use a Power one or more times at one target."""

    power: str
    target: str | None
    x: int
    """The Energy that the holder chose to pay, if the cost is X or the Power is in prose."""
    times: int
    round: int


class Attack(NamedTuple):
    """The whole of one Contestant's attack on another in a Round."""

    attacker: str
    target: str
    amount: int
    parts: Mapping[str, int]
    """What each Power added, by its id. The Energy that the attacker spent is under `ORDERED`."""


ORDERED = "ordered"


class FigureChange(NamedTuple):
    """What one Power did to one figure of a Contestant, in one step of a Resolution.

    The field names are also the keys of its event.
    """

    step: str
    power: str
    player: str
    figure: str
    by: int
    reason: str = ""
    """The Scribe's reason, if this is an adjustment."""


class Tally(NamedTuple):
    """The totals of one Contestant's Round. The field names are also the keys of its event."""

    orders: Orders
    silent: bool
    was: int
    """Their Energy before the Round."""
    attacked: int
    """The sum of the attacks on them."""
    defense: int
    damage: int
    now: int
    """Their Energy after the Round."""


@dataclass(frozen=True, slots=True)
class Round:
    """The record of a finished Round. A checkpoint may leave out the fields that have defaults."""

    number: int
    nday: int
    vetoed: bool
    """Whether the Scribe used the Legislative Veto."""
    defeats: tuple[tuple[str, ...], ...]
    """The Defeated Contestants in order. Those who fell at the same moment form one group."""
    tallies: Mapping[str, Tally] = field(default_factory=dict)
    uses: tuple[Use, ...] = ()
    attacks: tuple[Attack, ...] = ()
    changes: tuple[FigureChange, ...] = ()
    piercings: tuple[tuple[str, str], ...] = ()
    """Who dealt damage that defense can't stop, and to whom."""
    winners: tuple[str, ...] = ()
    """The Contestants to whom a Power gave the Match."""

    @property
    def defeated(self) -> list[str]:
        """The logins in `defeats`, as one list."""
        return [login for group in self.defeats for login in group]

    def attackers_of(self, login: str) -> list[str]:
        """Return who attacked a Contestant, or dealt them damage that defense can't stop."""
        attackers = [it.attacker for it in self.attacks if it.target == login and it.amount]
        piercers = (piercer for piercer, target in self.piercings if target == login)
        return list(dict.fromkeys([*attackers, *piercers]))

    @property
    def changed_no_energy(self) -> bool:
        return all(tally.was == tally.now for tally in self.tallies.values())


class Ending(NamedTuple):
    how: str
    """The name of its article."""
    nday: int
    winners: tuple[str, ...]
    """The winner, or the Contestants who share the pot."""
    share: int
    """The shillings that each of the winners gets."""
    title: str = ""
    """Only for an ending that players added: its title at the time."""
    idle_rounds: int = 0
    """Only for a stalemate: how many Rounds made it one."""


@dataclass(frozen=True, slots=True)
class Match:
    number: int
    scribe: str
    automatic: bool
    """Whether the workflows do the Scribe's work."""
    max_lots: int
    last_joining: int | None
    """The last Round in which a player may enter."""
    began: int
    """The Nday on which the Shelley opened it."""
    last_activity: int
    """The last Nday on which someone entered, or created or vetoed a Power."""
    phases: int
    """How many phases have been opened, in this Match and in all earlier ones."""
    max_powers: int = 0
    """How many Powers each Contestant may create. `under` copies it from the rulebook."""
    contestants: Mapping[str, Contestant] = field(default_factory=dict)
    """By login, in order of entry."""
    powers: Mapping[str, Power] = field(default_factory=dict)
    """By id, in order of creation."""
    phase: Phase | None = None
    """The current phase. There is none in Creation, or once the Match is over."""
    used_keys: tuple[str, ...] = ()
    """The public keys of its phases."""
    lots: tuple[Lot, ...] = ()
    rounds: tuple[Round, ...] = ()
    """The finished Rounds."""
    lasting_uses: tuple[Use, ...] = ()
    """The uses from finished Rounds that still have an effect to come."""
    last_progress: int = 0
    """The last Round in which Energy changed outside the Resolution, or a Power neared a win.

    Such a Round is no part of a stalemate.
    """
    ending: Ending | None = None

    @property
    def stage(self) -> Literal["creation", "auction", "gameplay", "over"]:
        if self.phase is None:
            return "over" if self.ending else "creation"
        return "gameplay" if self.phase.kind == "allocation" else "auction"

    @property
    def round(self) -> int:
        """The number of the Round that is being played, or 0 outside Gameplay."""
        if self.phase is None or self.stage != "gameplay":
            return 0
        return len(self.rounds) + (not self.phase.is_resolved)

    @property
    def phase_name(self) -> str:
        """The name of the current phase's article. It is empty once the Match is over."""
        return self.phase.kind if self.phase else "" if self.ending else "creation"

    @property
    def phase_title(self) -> str:
        """The current phase as a sentence names it, such as "lot 2" or "Round 3"."""
        if self.phase is None:
            return "the end" if self.ending else "Creation"
        lot = f"lot {len(self.lots)}"
        titles = {"lot": lot, "tie": f"the tie in {lot}", "allocation": f"Round {self.round}"}
        return titles[self.phase.kind]

    @property
    def pot(self) -> int:
        return sum(contestant.paid for contestant in self.contestants.values())

    @property
    def standing(self) -> list[str]:
        """The Contestants who have not been Defeated, in order of entry."""
        return [login for login, contestant in self.contestants.items() if contestant.energy > 0]

    @property
    def heroes(self) -> list[str]:
        """The Contestants who may send orders in this phase. The Scribe is never one of them."""
        heroes = [login for login in self.standing if login != self.scribe]
        if self.phase and self.phase.kind == "tie":
            tied = {login for bids in self.lots[-1].ties.values() for login in bids}
            return [login for login in heroes if login in tied]
        return heroes

    @property
    def awaited(self) -> list[str]:
        """The Heroes who have yet to send orders or, in Creation, those who may create more."""
        if self.stage == "creation":
            return [
                login
                for login, contestant in self.contestants.items()
                if not contestant.finished_creating
                and len(self.created_by(login)) < self.max_powers
            ]
        if self.phase is None or not self.phase.takes_orders:
            return []
        return [login for login in self.heroes if login not in self.phase.seals]

    def undrawn_powers(self) -> list[Power]:
        """Return the Powers that have been neither vetoed nor drawn for a lot."""
        return [power for power in self.powers.values() if power.fate == "created"]

    def created_by(self, login: str) -> list[Power]:
        """Return the Powers that `login` has created, without the vetoed ones."""
        powers = self.powers.values()
        return [power for power in powers if power.author == login and power.fate != "vetoed"]

    def held_by(self, login: str) -> list[Power]:
        return [power for power in self.powers.values() if power.holder == login]

    def under(self, rulebook: "RumbleRulebook") -> "Match":
        """Return a copy of the Match with the limit on Powers that a rulebook sets."""
        return replace(self, max_powers=rulebook.creation.powers)

    def with_contestant(self, login: str, **changes: Any) -> "Match":
        """Return a copy of the Match with these changes to one Contestant's fields."""
        contestant = replace(self.contestants[login], **changes)
        return replace(self, contestants={**self.contestants, login: contestant})

    def with_power(self, power_id: str, **changes: Any) -> "Match":
        """Return a copy of the Match with these changes to one Power's fields."""
        power = replace(self.powers[power_id], **changes)
        return replace(self, powers={**self.powers, power_id: power})
