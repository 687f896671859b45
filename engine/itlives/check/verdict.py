"""What the check found."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from itlives.prospects.outlook import Outlook
from itlives.views.findings import Finding, passes


class Actor(NamedTuple):
    """Whoever opened a pull request, as the forge tells it."""

    login: str
    id: str | None = None


@dataclass(slots=True)
class Verdict:
    actor: Actor
    base: str
    head: str
    nday: int
    open_dice: bool
    findings: list[Finding] = field(default_factory=list)
    moves: Sequence[Outlook] = ()
    tree: str = ""
    """That of the merge that was judged."""
    moves_only: bool = False
    """It does nothing but add Move files."""

    @property
    def passed(self) -> bool:
        return passes(self.findings)
