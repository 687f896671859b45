"""A turn while it is being written. The page stores all of this as JSON."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from itlives.games.sourcery.duel.state import Stage

PLAYER = "player"
"""The name of a player where a square could be named."""

Kind = Literal[
    "place", "attack", "program", "blockers", "march", "open", "reprogram", "press", "guard"
]
"""The key under which a step is written. `reprogram` is the `program` of `end-turn`."""


class Step(NamedTuple):
    """One step. It names pieces by their squares before any march, so that a march can be added."""

    kind: Kind
    square: str
    """The piece that acts, the square on which a card is placed, or the attacker to block."""
    value: str = ""
    """The card, target, blocker, destination, button, protected piece, or value of a setting."""
    option: str = ""
    """`boxed` for a card. For a setting, its key: `mode`, `order`, `when` or `target`."""
    trigger: str = ""

    def replaces(self, other: "Step") -> bool:
        """Return whether both steps answer the same question, such as what a piece attacks."""
        if self.kind in ("place", "press"):
            return self == other
        return self._replace(value=other.value) == other


class TurnDraft(NamedTuple):
    stage: Stage
    """The Move that is being written. It is `end-turn` for the second half of a whole turn."""
    steps: tuple[Step, ...] = ()
    standing: str = ""
    """The new word for `guard`, `chosen` for the `guard` steps, or nothing to change nothing."""

    def of_kind(self, kind: Kind) -> list[Step]:
        return [step for step in self.steps if step.kind == kind]

    def with_step(self, new: Step) -> "TurnDraft":
        """Return the draft with `new` in the place of the step that it replaces, or at the end."""
        steps = tuple(new if new.replaces(step) else step for step in self.steps)
        return self._replace(steps=steps if new in steps else (*steps, new))

    def without(self, unwanted: Iterable[Step]) -> "TurnDraft":
        gone = set(unwanted)
        return self._replace(steps=tuple(step for step in self.steps if step not in gone))

    def with_sooner(self, step: Step) -> "TurnDraft":
        """Return the draft with `step` before the previous step of its kind."""
        same = self.of_kind(step.kind)
        if step not in same[1:]:
            return self
        previous = same[same.index(step) - 1]
        swap = {step: previous, previous: step}
        return self._replace(steps=tuple(swap.get(each, each) for each in self.steps))


class Choice(NamedTuple):
    """The card or piece that was tapped, which decides what a tap on the field means."""

    card: str = ""
    boxed: bool = False
    square: str = ""
    """The square on which the piece is shown."""


class ComposerState(BaseModel):
    """All that a player has done in the composer for one decision."""

    drafts: list[TurnDraft] = Field(min_length=1)
    """Oldest first, for Undo."""
    chosen: Choice = Choice()
    say: str = ""
