"""The states that a game may be in after Moves whose dice are not known yet."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from itlives.ledger.queue import QueuedMove
from itlives.ledger.state import Ledger
from itlives.preview import single_move
from itlives.preview.consequences import Consequence, MoveResult, try_move


class PossibleState(NamedTuple):
    """The ledger after one outcome of all the dice so far."""

    ledger: Ledger
    features: Mapping[object, int]
    """How it differs from other states: the count of each consequence, and each changed value."""
    spare: Ledger | None = None
    """A second copy of `ledger`, if there is one."""

    def play(self, queued: QueuedMove, sample: int) -> tuple[MoveResult, "PossibleState"]:
        """Play a Move with one set of dice, and return its result and the next state.

        This state can't be used afterwards. Describing a Move takes the ledger both before and
        after it, so the Move is played on two copies in turn. Copying for every Move would make
        the time grow with the number of Moves times the size of the game.
        """
        result = try_move(self.ledger, queued, single_move.dice_for(queued, sample), self.spare)
        single_move.play(self.ledger, queued, single_move.dice_for(queued, sample))
        return result, self.after(result)._replace(spare=self.ledger)

    def after(self, result: MoveResult) -> "PossibleState":
        """Return the state that follows from a Move that was tried on this one."""
        counts = (
            (consequence, self.features.get(consequence, 0) + 1)
            for consequence in result.consequences
        )
        features = dict(chain(self.features.items(), counts, result.new_values.items()))
        return PossibleState(result.after, features)


def distinct_first(states: Sequence[PossibleState]) -> list[PossibleState]:
    """Move the states with a new value of some Attribute to the front, then any other new kind.

    A rare state, such as one after a run of bad luck, then survives when the list is cut short.
    """
    seen = set[tuple[object, int]]()

    def rank(state: PossibleState) -> int:
        new = state.features.items() - seen
        seen.update(new)
        if state is states[0] or any(not isinstance(name, Consequence) for name, _ in new):
            return 0
        return 1 if new else 2

    return sorted(states, key=rank)
