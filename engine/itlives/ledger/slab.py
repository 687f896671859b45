"""The Slab, where Changes to the rules wait for the Shelley, and the record of her decisions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from itlives.ledger.entry import Entry
from itlives.ledger.landing import Draft
from itlives.ledger.move import Plan
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.revisions import Revision
from itlives.rules.words import join_words, quoted

ChangeStatus = Literal["pending", "applied", "deleted"]


@dataclass(slots=True)
class Change:
    """A proposal to change one game's rules."""

    id: str
    game: str
    author: str
    title: str
    text: str
    edits: Sequence[Node]
    proposal: Entry
    draft: Draft
    """The `propose` as written. It is kept while pending, so that a refusal can name a line."""
    revisions: Sequence[Revision] = ()
    """What it did to the rules if it was applied, and otherwise what it would have done."""
    status: ChangeStatus = "pending"
    decision: Entry | None = None
    """The entry of the `apply` or `delete`."""


class Amendment(NamedTuple):
    """A legal change to a rulebook: the plan that makes it, and the articles that it revises."""

    plan: Plan
    revisions: Sequence[Revision]


class Record(NamedTuple):
    """One revision in an article's history, with the Move and the Change that made it."""

    game: str
    revision: Revision
    entry: Entry
    change: Change | None


class Slab(dict[str, Change]):
    """Every Change ever proposed, by id."""

    def __init__(self, changes: Iterable[Change] = ()) -> None:
        super().__init__((change.id, change) for change in changes)
        self.history: list[Record] = []
        """Every revision of an article, oldest first."""
        self._pending = {change.id: change for change in self.values() if not change.decision}

    def copy(self) -> "Slab":
        slab = Slab()
        slab.update(self)
        slab._pending, slab.history = dict(self._pending), list(self.history)
        return slab

    def next_id(self) -> str:
        return f"c{len(self) + 1}"

    def pending(self) -> list[Change]:
        return list(self._pending.values())

    def count_pending(self, author: str) -> int:
        return sum(change.author == author for change in self._pending.values())

    def add(self, change: Change) -> None:
        self[change.id] = self._pending[change.id] = change

    def decide(
        self, change: Change, status: ChangeStatus, decision: Entry, revisions: Sequence[Revision]
    ) -> Change:
        """Close a pending Change. This stores a new object, since other Slabs share the old one."""
        draft = Draft(change.draft.line)
        decided = replace(
            change, status=status, decision=decision, revisions=revisions, draft=draft
        )
        self[change.id] = decided
        del self._pending[change.id]
        return decided

    def find_pending(self, name: str) -> Change:
        change = self.get(name)
        if change and not change.decision:
            return change
        cause = f"{quoted(name)} is not on the Slab"
        if change and change.decision:
            cause = f"{change.id} was {change.status} on Nday {change.decision.nday}"
        ids = join_words(list(self._pending)[-10:], "or")
        fix = f"Name one that is pending: {ids}." if ids else "None is pending."
        raise Refusal("no-such-change", f"{cause}. {fix}", "change")
