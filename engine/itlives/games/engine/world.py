"""The state that a rulebook's own articles describe, as plain data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from itlives.rules.rulebook.articles import Value

if TYPE_CHECKING:
    from itlives.games.engine.sealed.state import Sealing

GAME = ""
"""The holder of an Attribute of the game."""
NOBODY = ""
"""The login for effects that happen once for the whole game, and the value of `nobody`."""


# In formulas these values are strings, like logins and words. Their types tell them apart.


class ThingId(str):
    """A thing's id, such as `t5`."""


class PlaceName(str):
    """A shared place's name, or a player's own place with their login, such as `hand alice`."""


class TemplateName(str):
    """A template's name in its standard spelling."""


class ChangeId(str):
    """A Change's id, such as `c1`."""


class Thing(NamedTuple):
    template: str
    place: str = ""
    owner: str = NOBODY
    variant: int = 0
    """Which combination of its template's `variants` it is."""


class Offer(NamedTuple):
    """A Move that waits for another player's consent."""

    move: str
    player: str
    target: str
    keys: dict[str, Value | None]
    """The Move's keys. Each thing is named by its id, so that no other can take its place."""
    lapses: int
    """The Nday at whose start it lapses."""
    summary: str


@dataclass(slots=True)
class World:
    values: dict[str, dict[str, Value]] = field(default_factory=dict)
    """The values that effects have set, by Attribute and then by holder."""
    things: dict[str, Thing] = field(default_factory=dict)
    things_made: int = 0
    owners: dict[str, str] = field(default_factory=dict)
    """The owners of shared places."""
    players: dict[str, int] = field(default_factory=dict)
    """The Nday on which each player joined, in order of joining."""
    began: int | None = None
    """The Nday on which the running contest began."""
    contests: tuple[dict[str, Any], ...] = ()
    """The finished contests, as `state --json` shows them."""
    phase: str = ""
    due: int | None = None
    """The Nday at whose start the phase closes, or the turn passes."""
    active: str = NOBODY
    """The player whose turn it is."""
    seat: int = 0
    """Their position among the players, so that the turn passes on in order if they leave."""
    turns: int = 0
    """A counter that rises whenever the turn or the phase changes. Compare it to detect that."""
    ending: tuple[str, tuple[str, ...]] | None = None
    """The ending and the winners that an effect has named. It happens when the Move is over."""
    uses: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The Ndays on which someone last made a Move that has a cooldown, by Move and login."""
    offers: dict[str, Offer] = field(default_factory=dict)
    offers_made: int = 0
    purse: dict[str, int] = field(default_factory=dict)
    """The points and shillings that an added game has taken in, and not yet paid out."""
    stakes: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """By balance and login: what was paid in since the last contest, minus what was paid out."""
    sealing: Sealing | None = None
    """None until the game has had a sealed phase or a Scribe."""

    def copy(self) -> World:
        return World(
            {name: dict(values) for name, values in self.values.items()},
            dict(self.things),
            self.things_made,
            dict(self.owners),
            dict(self.players),
            self.began,
            self.contests,
            self.phase,
            self.due,
            self.active,
            self.seat,
            self.turns,
            self.ending,
            dict(self.uses),
            dict(self.offers),
            self.offers_made,
            dict(self.purse),
            self.stakes,
            self.sealing,
        )

    def add_things(self, things: Mapping[str, Thing]) -> None:
        """Put back things that were out of sight, so that all are in the order of their ids."""
        both = {**self.things, **things}
        self.things = {id_: both[id_] for id_ in sorted(both, key=lambda id_: int(id_[1:]))}

    def save(self) -> dict[str, Any]:
        copy = self.copy()
        saved = {each.name: getattr(copy, each.name) for each in fields(self)}
        return saved | {"sealing": self.sealing and self.sealing.save()}

    @classmethod
    def restore(cls, saved: dict[str, Any]) -> Self:
        world = cls(**saved)
        world.things = {name: Thing(*thing) for name, thing in saved["things"].items()}
        world.offers = {name: Offer(*offer) for name, offer in saved["offers"].items()}
        world.uses = {name: tuple(ndays) for name, ndays in saved["uses"].items()}
        world.contests = tuple(saved["contests"])
        if saved["sealing"]:
            from itlives.games.engine.sealed.state import Sealing

            world.sealing = Sealing.restore(saved["sealing"])
        return world
