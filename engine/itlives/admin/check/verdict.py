"""The result of checking a pull request."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from itlives.admin.output.findings import Finding, passes
from itlives.preview.forecast import Forecast


class Actor(NamedTuple):
    """The account that opened a pull request, according to the forge."""

    login: str
    id: str | None = None


@dataclass(slots=True)
class Verdict:
    """What the check found when it judged the commit `head` against the game's tip, `base`."""

    actor: Actor
    base: str
    head: str
    nday: int
    open_dice: bool
    findings: list[Finding] = field(default_factory=list)
    moves: Sequence[Forecast] = ()
    tree: str = ""
    """The tree of the merge that was judged."""
    moves_only: bool = False
    """Whether the pull request does nothing but add Move files and their signatures."""
    signed_by: frozenset[str | None] = frozenset()
    """The public keys that signed its Move files. None stands for an unsigned file."""

    @property
    def passed(self) -> bool:
        return passes(self.findings)
