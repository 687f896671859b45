"""The Slab, where Changes to the rules wait to be decided, and the record of the decisions."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, Literal, NamedTuple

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
    """The entry of the `apply` or `delete`, or of the dawn at which the votes decided it."""
    nday: int = 0
    """The Nday on which it was proposed."""
    electorate: int = 0
    """How many accounts there were before it was proposed. Only their votes count."""
    votes: Mapping[str, str] = field(default_factory=dict)
    """`for`, `against` or `abstain`, by login."""
    repeals: str | None = None
    """The id of the Change that it undoes."""
    position: int = 0
    """Its place in the order in which Changes were decided, from 1."""


class Amendment(NamedTuple):
    """A legal change to a rulebook: the plan that makes it, and the articles that it revises."""

    plan: Plan
    revisions: Sequence[Revision]
    new_games: Sequence[Any] = ()
    """The `Subgame` for each game that it adds."""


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
        self.seated_bots: Collection[str] = ()
        """The logins whose votes never count. The ledger keeps this up to date."""
        self.to_delete: tuple[str, ...] = ()
        """The Changes that an effect has deleted. They leave the Slab when the Move is over."""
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
            self[change.id],
            status=status,
            decision=decision,
            revisions=revisions,
            draft=draft,
            position=len(self) - len(self._pending) + 1,
        )
        self[change.id] = decided
        del self._pending[change.id]
        return decided

    def vote(self, change_id: str, login: str, vote: str) -> None:
        change = self[change_id]
        self.add(replace(change, votes={**change.votes, login: vote}))

    def counted_votes(self, change: Change, accounts: Iterable[str]) -> dict[str, str]:
        """Return the votes that count. `accounts` are the logins, oldest first."""
        voters = (login for login in islice(accounts, change.electorate) if login in change.votes)
        return {login: change.votes[login] for login in voters if login not in self.seated_bots}

    def repealed_by(self, change: Change) -> Change | None:
        """Return the repeal that has undone a Change, unless that was repealed in turn."""
        return self.repeals_in_force().get(change.id)

    def repeals_in_force(self) -> dict[str, Change]:
        """Return the repeal of each Change that is now undone, by that Change's id."""
        repeals = [each for each in self.values() if each.repeals and each.status == "applied"]
        undone: dict[str, Change] = {}
        for repeal in sorted(repeals, key=lambda each: -each.position):
            if repeal.id not in undone:
                undone.setdefault(repeal.repeals or "", repeal)
        return undone

    def in_force_after(self, earlier: Change) -> list[Change]:
        """Return the Changes that were applied after one, oldest first.

        A Change and its repeal cancel out if both came after it.
        """
        undone = self.repeals_in_force()
        later = [
            change
            for change in self.values()
            if change.status == "applied" and change.position > earlier.position
            if change.id not in undone
            if not (change.repeals and self[change.repeals].position >= earlier.position)
        ]
        return sorted(later, key=lambda change: change.position)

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
