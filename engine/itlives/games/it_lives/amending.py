"""Judging a Change against the rules in force, and putting the new rules in their place."""

from itlives.games.it_lives.effect_context import set_attribute, trigger_for_all
from itlives.games.it_lives.rulebook.articles import starting_values
from itlives.games.it_lives.rulebook.checking import check_rulebook
from itlives.games.it_lives.rulebook.cost_analysis import CostAnalysis
from itlives.games.it_lives.rulebook.editing import EditedRulebook
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.rulebook.vocabulary import CHANGE_OF_RULES, player_names
from itlives.games.it_lives.rulebook.wording import describe_article
from itlives.games.it_lives.state import ItLivesState
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Amendment, Change
from itlives.rules.edits import Label
from itlives.rules.names import TRUTH
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.revisions import Revision


def judge(state: ItLivesState, change: Change) -> Amendment:
    """Return what applying the Change would do, or refuse it at the edit that is at fault."""
    old = state.rulebook
    edited = EditedRulebook(old, change)
    try:
        new = old.revised(edited.written, edited.new_marks)
        # A Change without edits only adds a rule in prose, which can break nothing.
        cost_analysis = (
            validate_rulebook(state, new) if change.edits else state.compiled.cost_analysis
        )
    except Refusal as refusal:
        raise edited.trace_to_edit(refusal) from None
    # Once a provision permits a Move, nobody else may make it. So that Move is revised too.
    restricted_moves = [
        Label("move", name)
        for name in new.moves
        if old.permitted_by.get(name) != new.permitted_by.get(name)
    ]
    labels = dict.fromkeys([*edited.changed_labels, *restricted_moves])
    revisions = filter(None, (describe_revision(old, new, label) for label in labels))
    return Amendment(plan_adoption(state, new, cost_analysis), list(revisions))


def validate_rulebook(state: ItLivesState, rulebook: Rulebook) -> CostAnalysis:
    """Refuse a rulebook that this game could not play by. Otherwise return its cost analysis."""
    check_rulebook(rulebook)
    cost_analysis = CostAnalysis(rulebook)
    _check_winning_conditions(state, rulebook)
    return cost_analysis


def adopt_rulebook(
    state: ItLivesState, rulebook: Rulebook, cost_analysis: CostAnalysis, outcome: Outcome
) -> None:
    """Put a rulebook in force, and make every Attribute fit it.

    A new Attribute starts at its default, and an old one is clamped to its new range.
    """
    state.use_rulebook(rulebook, cost_analysis)
    state.attributes = starting_values(rulebook.game_attributes, state.attributes)
    for name, value in state.attributes.items():
        state.set_game_attribute(name, value, outcome)
    for player in state.players.values():
        player.attributes = starting_values(rulebook.player_attributes, player.attributes)
        for name, value in player.attributes.items():
            set_attribute(state, player, name, value, outcome, triggers_rules=False)


def plan_adoption(state: ItLivesState, rulebook: Rulebook, cost_analysis: CostAnalysis) -> Plan:
    """Return the plan that adopts a rulebook, and then triggers "change of rules"."""

    def play(outcome: Outcome) -> None:
        adopt_rulebook(state, rulebook, cost_analysis, outcome)
        trigger_for_all(CHANGE_OF_RULES, state, outcome)

    return Plan(play, cost_analysis.casts_on(CHANGE_OF_RULES))


def describe_revision(old: Rulebook, new: Rulebook, label: Label) -> Revision | None:
    """Return an article's wording before and after, or None if neither rulebook has it."""
    before, after = describe_article(old, label), describe_article(new, label)
    if before is None:
        return Revision("added", None, after) if after else None
    if after is None or (_is_retired(new, label) and not _is_retired(old, label)):
        return Revision("retired", before, after)
    return Revision("altered", before, after)


def _is_retired(rulebook: Rulebook, label: Label) -> bool:
    return getattr(rulebook.section(label.kind)[label.name], "retired", False)


def _check_winning_conditions(state: ItLivesState, rulebook: Rulebook) -> None:
    """Refuse a rulebook under which a condition of the running Round would make no sense."""
    for condition in state.round.win if state.round else ():
        try:
            condition.check(player_names(rulebook), TRUTH)
        except Refusal as refusal:
            raise Refusal(
                "round-running",
                f'This would break the running Round\'s Winning Condition "{condition}". '
                f"{refusal.first_sentence} Wait until the Round is over.",
            ) from None
