"""How a Subgame's bots play. A bot only wishes: the first wish that is legal becomes its Move."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol, TypeVar

T = TypeVar("T")

Wish = Mapping[str, Any]
"""A Move's keys, without `player` and `game`. What is to be sealed goes under `orders`."""


class Seat(Protocol):
    """All that a bot can see and do. It must change nothing, and it never sees a die to come."""

    @property
    def login(self) -> str: ...

    @property
    def game(self) -> Any:
        """Its Subgame, as it stands."""

    def random(self) -> float:
        """From 0 up to 1, by the bot's own seed."""

    def secret(self) -> float:
        """The same, for sealed orders. In a real game nobody can work it out beforehand."""

    def sample(self, among: Sequence[T], most: int) -> list[T]:
        """In random order."""

    def moves(self) -> list[str]:
        """The names of the Subgame's Moves that are open to a player at all."""

    def ways(self, wish: Wish) -> Iterator[Wish]:
        """A few ways to fill in the keys that it lacks, at random among the engine's choices."""

    def imagine(self, wish: Wish) -> list[Any]:
        """Copies of the Subgame after a few falls of made-up dice. Empty if it is not legal."""


Tactic = Callable[[Seat], Iterable[Wish]]
"""Its wishes, the dearest first. If none is legal, the bot passes."""


class Strategy(NamedTuple):
    summary: str
    wishes: Tactic


class Cheat(NamedTuple):
    """A strategy that looks for a loop in the rules. Tactics take the partner's login first."""

    summary: str
    wishes: Callable[[str, Seat], Iterable[Wish]]
    friend: Callable[[str, Seat], Iterable[Wish]] | None = None
    """The tactic of a second player who helps it, if it needs one."""


class Troupe(NamedTuple):
    """A Subgame's bots, and what a Shelley does to have them play a Round."""

    strategies: Mapping[str, Strategy]
    """By the names in its `Subgame.strategies`."""
    opening: str
    """The Move that starts a Round. Its presets are the ready-made ways to."""
    host: Callable[[Seat, Sequence[Wish], bool], Iterable[Wish]]
    """The Shelley's wishes, to start Rounds with these keys in turn, and if so told to cut one
    short that drags on."""
    clear: Tactic
    """The Shelley's wishes, until the game is empty and no Round runs."""
    winners: Callable[[Any], Sequence[str] | None]
    """Those of the last Round. None while it runs."""
    running: Callable[[Any], Wish | None] = lambda _: None
    """The keys that would start the running Round again, if a formula decides it."""
    usual: Wish = MappingProxyType({})
    """Keys that the opening has whenever bots are to play it out alone."""
    fewest: int = 1
    """With fewer players than this, no Round ever ends."""
    cheats: Mapping[str, Cheat] = MappingProxyType({})
    """For simulations and estimates. They belong to no edition, so none can be seated."""


def at_random(seat: Seat, but: Sequence[str] = ()) -> Iterator[Wish]:
    """Each kind of legal Move is as likely as another, and as passing."""
    kinds = [None, *(move for move in seat.moves() if move not in but)]
    for move in seat.sample(kinds, len(kinds)):
        if move is None:
            return
        yield from seat.ways({"move": move})
