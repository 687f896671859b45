"""Planning how a Change, a mark or an upgrade puts new rules in force, now or after the contest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from itlives.games.engine import amending, marks
from itlives.games.engine.triggers import trigger_for_all
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Amendment, Change
from itlives.ledger.subgame import GameEdition, Upgrade
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import vocabulary
from itlives.rules.rulebook.cost_analysis import CostAnalysis
from itlives.rules.rulebook.editing import EditedRulebook
from itlives.rules.rulebook.revisions import Revision
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.rulebook.upgrading import merge
from itlives.rules.rulebook.wording import describe_article

if TYPE_CHECKING:
    from itlives.games.engine.game import RulebookGame


def amend(game: RulebookGame, change: Change) -> Amendment:
    state, old = game.state, game.latest_rulebook
    if change.repeals:
        repealed = state.slab[change.repeals]
        revised = amending.repeal(old, game.standard_rulebook, state.slab, repealed, game.validate)
    elif not change.edits:
        revised = amending.add_prose(old, change)
    elif game.settings.get("kinds") == ():
        reason = f'Edition 1 takes only Changes in words for {game.title}. Leave out "edits".'
        raise Refusal("unknown-key", reason, "edits")
    else:
        edited = EditedRulebook(old, change.edits, change.text)
        revised = amending.apply_edits(old, edited, game.validate)
    cost_analysis = revised.cost_analysis or _latest_analysis(game)
    return Amendment(_plan_adoption(game, revised.rulebook, cost_analysis), revised.revisions)


def mark(game: RulebookGame, rule: str, marked: bool) -> Amendment:
    if not game.settings.get("marks", True):
        reason = f"In edition 1, {game.title} has no rule that can be marked."
        raise Refusal("unknown-rule", f"{reason} Propose a Change in words instead.", "game")
    old = game.latest_rulebook
    new, label = marks.with_mark(old, rule, marked)
    before, after = describe_article(old, label), describe_article(new, label)
    revision = Revision("marked" if marked else "unmarked", before, after)
    return Amendment(_plan_adoption(game, new, _latest_analysis(game)), [revision])


def upgrade(game: RulebookGame, edition: GameEdition) -> Upgrade:
    current, standard = game.latest_rulebook, game.standard_of(edition)
    merged = merge(current, game.standard_rulebook, standard, game.validate)
    rulebook = standard if current is game.standard_rulebook else merged.rulebook
    cost_analysis = CostAnalysis(rulebook)

    def play(outcome: Outcome) -> None:
        game.use(edition)
        game.standard_rulebook = standard
        if _must_wait(game, rulebook):
            game.next_rulebook = rulebook
        else:
            game.adopt(rulebook, cost_analysis, outcome)

    return Upgrade(Plan(play), merged.revisions, merged.kept)


def _latest_analysis(game: RulebookGame) -> CostAnalysis:
    state = game.state
    compiled = state.compile(game.next_rulebook) if game.next_rulebook else state.compiled
    return compiled.cost_analysis


def _must_wait(game: RulebookGame, rulebook: Rulebook) -> bool:
    """A contest with secrets keeps its rules. Otherwise a Change could expose every role."""
    has_secrets = game.state.rulebook.has_secrets or rulebook.has_secrets
    return game.state.world.began is not None and bool(has_secrets or game.next_rulebook)


def _plan_adoption(game: RulebookGame, rulebook: Rulebook, cost_analysis: CostAnalysis) -> Plan:
    casts = cost_analysis.casts_on(vocabulary.CHANGE_OF_RULES)
    if casts and _must_wait(game, rulebook):
        reason = (
            "These rules cast dice as they come into force, so they can't wait for the end of "
            "a contest with secrets. Send this once it is over."
        )
        raise Refusal("round-running", reason)

    def play(outcome: Outcome) -> None:
        state = game.state
        if _must_wait(game, rulebook):
            game.next_rulebook = rulebook
            told = "kept its rules, and the changed ones begin after it"
            state.record(outcome, "rules-kept", state.contest_title, told)
            return
        game.adopt(rulebook, cost_analysis, outcome)
        trigger_for_all(vocabulary.CHANGE_OF_RULES, state, outcome)

    return Plan(play, casts)
