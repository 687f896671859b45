"""What the replay remembers of a running contest with secrets. It is public, and immutable."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from itlives.games.engine.world import Thing
from itlives.rules.rulebook.articles import Value


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerKey:
    id: str = ""
    sealed: bytes = b""
    returned: bytes | None = None
    """The player's earlier keys, in a note under this one."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ClosedPhase:
    """All that the Scribe needs to play a phase, and then what they said about it."""

    number: int
    name: str
    nday: int
    due: int | None
    # The public world as the phase closed.
    values: Mapping[str, Mapping[str, Value]]
    things: Mapping[str, Thing]
    owners: Mapping[str, str]
    players: Mapping[str, int]
    seals: Mapping[str, bytes]
    """The last seal of each player who sent one."""
    outcome_parts: tuple[str, ...] = ()
    """The parts of the open outcome that have been announced."""
    notes: Mapping[str, bytes] = field(default_factory=dict)
    key_indexes: Mapping[str, int] = field(default_factory=dict)
    """Which of each player's keys opens their note."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Secrets:
    key: str | None = None
    """The public key of the contest's secret. Publishing it commits the Scribe to that secret."""
    has_new_scribe: bool = False
    """Whether a new Scribe still has to show that they have the secret."""
    readers: tuple[str, ...] = ()
    """Everyone who could have read the secret so far."""
    deal: tuple[int, ...] = ()
    """The public dice."""
    player_keys: Mapping[str, tuple[PlayerKey, ...]] = field(default_factory=dict)
    """Each player's keys, oldest first."""
    announced: tuple[ClosedPhase, ...] = ()
    closed: ClosedPhase | None = None
    """The phase that waits for its announcement."""
    is_ending_announced: bool = False
    unseen: Mapping[str, Thing] = field(default_factory=dict)
    """The things that are in some secret place, and so not in the public world."""
    fees: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """What each person has paid, by login and balance. It is returned if nobody wins."""
    scribe_due: int | None = None
    """The Nday at whose start the contest is void, unless the Scribe has done what is due."""

    @property
    def awaiting_return(self) -> list[str]:
        """The players who have sent a new key, and not yet got their earlier ones back."""
        keys = self.player_keys.items()
        return [login for login, own in keys if len(own) > 1 and own[-1].returned is None]
