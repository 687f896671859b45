"""The Slab, where Changes to the rules wait for the Shelley, and the record of what she did."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from itlives.core.articles import Revision
from itlives.core.entry import Entry
from itlives.core.landing import Draft
from itlives.core.move import Plan
from itlives.language.model import Node
from itlives.language.refusal import Refusal
from itlives.language.words import quoted, series

Fate = Literal["pending", "applied", "deleted"]


@dataclass(slots=True)
class Change:
    id: str
    game: str
    author: str
    title: str
    text: str
    edits: Sequence[Node]
    proposal: Entry
    draft: Draft
    """Kept while it is pending, so that a later refusal can still give the line."""
    revisions: Sequence[Revision] = ()
    """What it did when applied, or else what it would have done when proposed."""
    fate: Fate = "pending"
    decision: Entry | None = None


class Amendment(NamedTuple):
    """A legal alteration of a rulebook, which has yet to be made."""

    plan: Plan
    revisions: Sequence[Revision]


class Record(NamedTuple):
    """A line in an article's history."""

    game: str
    revision: Revision
    entry: Entry
    change: Change | None


class Slab(dict[str, Change]):
    """Every Change ever proposed, by id."""

    def __init__(self) -> None:
        super().__init__()
        self.history: list[Record] = []
        self._pending: dict[str, Change] = {}

    def copy(self) -> "Slab":
        twin = Slab()
        twin.update(self)
        twin._pending = dict(self._pending)
        twin.history = list(self.history)
        return twin

    def next_id(self) -> str:
        return f"c{len(self) + 1}"

    def pending(self) -> list[Change]:
        return list(self._pending.values())

    def count_pending(self, author: str) -> int:
        return sum(change.author == author for change in self._pending.values())

    def add(self, change: Change) -> None:
        self[change.id] = self._pending[change.id] = change

    def decide(
        self, change: Change, fate: Fate, decision: Entry, revisions: Sequence[Revision]
    ) -> Change:
        """The Change is replaced and not altered, since copies of the Slab share it."""
        draft = Draft(change.draft.line)
        decided = replace(change, fate=fate, decision=decision, revisions=revisions, draft=draft)
        self[change.id] = decided
        del self._pending[change.id]
        return decided

    def find_pending(self, name: str) -> Change:
        change = self.get(name)
        if change and not change.decision:
            return change
        cause = f"{quoted(name)} is not on the Slab"
        if change and change.decision:
            cause = f"{change.id} was {change.fate} on Nday {change.decision.nday}"
        ids = [change.id for change in self.pending()]
        fix = f"Name one that is pending: {series(ids[-10:], 'or')}." if ids else "None is pending."
        raise Refusal("no-such-change", f"{cause}. {fix}", "change")
