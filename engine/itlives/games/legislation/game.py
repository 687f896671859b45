"""The ledger's own rulebook, which the engine runs as a game. At first it has no contests."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from itlives.games.engine.game import PlainGame
from itlives.games.engine.moves import RulebookMove
from itlives.games.engine.triggers import trigger
from itlives.games.engine.world import NOBODY, ChangeId
from itlives.games.legislation.rulebook import LedgerExtension, Voting
from itlives.ledger.legislature import Legislature, Tally
from itlives.ledger.move import Move, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Amendment, Change
from itlives.ledger.subgame import GameEdition
from itlives.rules import limits
from itlives.rules.refusal import Refusal
from itlives.rules.words import pluralize


class LedgerGame(PlainGame, Legislature):
    name = "ledger"
    title = "The Ledger"
    address = rulebook_address = "ledger/"
    extension = LedgerExtension()
    contests_key = "contests"

    def use(self, edition: GameEdition) -> None:
        super().use(edition)
        self._added_edition = edition.added

    def view(self) -> dict[str, Any]:
        has_contests = self.world.contests or self.world.began is not None
        return super().view() if has_contests else self.world_view()

    # The terms of proposing and voting.

    def regulate(self, name: str, move: Move, judge: Callable[[], Plan]) -> Plan:
        if self.is_idle or name not in self.rulebook.moves:
            return judge()
        return RulebookMove(self.rulebook, name).regulate(self, move, judge)

    def on_decision(self, change: Change, outcome: Outcome) -> None:
        if not self.is_idle:
            trigger(change.status, self, change.author, outcome, change=ChangeId(change.id))

    def casts_on_decision(self, status: str) -> bool:
        return not self.is_idle and self.compiled.cost_analysis.casts_on(status)

    # Counting votes.

    def make_votes_binding(self) -> None:
        written = self.rulebook.written
        voting = {**written["rule"]["voting"], "binding": "yes"}
        rules = {**written["rule"], "voting": voting}
        self.use_rulebook(self.rulebook.revised({**written, "rule": rules}))

    def deadline(self, change: Change) -> int | None:
        if self.rulebook is self.standard_rulebook:
            return None
        voting = self.rulebook.built_in(Voting)
        return change.nday + voting.dawns if voting.binding else None

    def vote_weight(self, login: str) -> int:
        return max(0, self.rulebook.built_in(Voting).weight.number(self.scope_of(login)))

    def tally(self, change: Change) -> Tally:
        voting, votes = (
            self.rulebook.built_in(Voting),
            self.slab.counted_votes(change, self.accounts),
        )
        scope = self.scope_of(NOBODY, {"change": ChangeId(change.id)})
        supporters, quorum = len(scope.group(("change", "supporters"))), voting.quorum.number(scope)
        obstacle = None
        if len(votes) < quorum:
            obstacle = f"it needs {pluralize(quorum, 'person', 'people')} to vote"
        elif not voting.passes.holds(scope):
            obstacle = "it has too few votes for it"
        elif supporters < voting.supporters:
            obstacle = f"it needs {pluralize(voting.supporters, 'person', 'people')} to be for it"
        in_favour, against, abstaining = (
            scope.value_of(("change", name)) for name in ("for", "against", "abstaining")
        )
        return Tally(in_favour, against, abstaining, obstacle)

    # Added games.

    def open_games(self) -> Collection[str]:
        return () if self.rulebook is self.standard_rulebook else self.rulebook.written["game"]

    def amend(self, change: Change) -> Amendment:
        from itlives.games.legislation.adding_games import split_games

        assert self._added_edition
        edits, new_games = split_games(
            change.edits, change.text, self._added_edition, self.accounts, self.taken_names
        )
        if new_games and self.added_count + len(new_games) > limits.GAMES:
            reason = f"A ledger has room for {limits.GAMES} added games. Alter one of those."
            raise Refusal("too-long", reason, "edits")
        plan, revisions, _ = super().amend(replace(change, edits=edits))
        for new in new_games:
            plan, revisions = plan.then(new.plan), [*revisions, *new.revisions]
        return Amendment(plan, revisions, [new.game for new in new_games])
