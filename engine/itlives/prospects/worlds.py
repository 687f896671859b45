"""The states that a game may be in, once dice have been cast unseen."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from itlives.core.ledger import Ledger
from itlives.core.queue import Ticket
from itlives.prospects import trials
from itlives.prospects.trials import Trial


class World(NamedTuple):
    ledger: Ledger
    traits: Mapping[object, int]
    """How often each consequence has come, and where each number stands."""
    spare: Ledger | None = None
    """A second copy of the same state."""

    def playing(self, ticket: Ticket, number: int) -> tuple[Trial, "World"]:
        """Play a Move with one set of dice. This world can't be used afterwards.

        Telling what a Move did takes the state before it and after it. Playing it on two copies
        in turn costs far less than copying a large game for every Move.
        """
        trial = trials.try_out(self.ledger, ticket, trials.dice_for(ticket, number), self.spare)
        trials.play(self.ledger, ticket, trials.dice_for(ticket, number))
        return trial, self.after(trial)._replace(spare=self.ledger)

    def after(self, trial: Trial) -> "World":
        counts = {each: self.traits.get(each, 0) + 1 for each in trial.consequences}
        return World(
            trial.after, dict(chain(self.traits.items(), counts.items(), trial.levels.items()))
        )


def unlike_first(worlds: Sequence[World]) -> list[World]:
    """Those that show something new come first, so that a run of bad luck is among the kept."""
    seen, new, alike = set[tuple[object, int]](), list[World](), list[World]()
    for world in worlds:
        (alike if new and seen.issuperset(world.traits.items()) else new).append(world)
        seen.update(world.traits.items())
    return [*new, *alike]
