"""What the ledger's rulebook has that others lack: the rule on voting, and the added games."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from itlives.rules import limits
from itlives.rules.edits import Edit, Keys, Label
from itlives.rules.fields import Count, Flag, Name, Number, Text
from itlives.rules.formula import Formula
from itlives.rules.model import Model
from itlives.rules.names import NUMBER, TRUTH, Occasion
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook import articles, vocabulary
from itlives.rules.rulebook.articles import Rule
from itlives.rules.rulebook.extension import Extension
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.rulebook.vocabulary import CHANGE
from itlives.rules.trigger_chains import too_costly

if TYPE_CHECKING:
    from itlives.rules.rulebook.cost_analysis import CostAnalysis

_WEIGHT_STEPS = 200


class Voting(Rule):
    binding: Flag = Field(title="Votes are binding")
    dawns: Count = Field(title="Dawns until a Change is decided")
    supporters: Number = Field(title="Fewest people who must be for it")
    quorum: Formula = Field(title="Fewest people who must vote")
    weight: Formula = Field(title="A player's vote weighs")
    passes: Formula = Field(title="A Change passes if")


class GameEntry(Model):
    """What the ledger's rulebook keeps of an added game. Its articles are in its own rulebook."""

    title: Name
    text: Text | None = None


class LedgerExtension(Extension):
    kinds: ClassVar = {**articles.KINDS, "game": GameEntry}
    built_in_rules: ClassVar = {"voting": Voting, "slab": Rule, "treasury": Rule}
    built_in = (("move", "propose"), ("move", "vote"))
    fixed = (("rule", "slab"),)

    def before_edit(self, old: Keys, edit: Edit) -> Keys:
        if edit.kind == "game" and edit.verb == "alter":
            reason = f'Propose that with "game: {edit.name}". Its title is in its rule "game".'
            raise Refusal("fixed-rule", f"A game has a rulebook of its own. {reason}", edit.head)
        return old

    def occasions(self, rulebook: Rulebook) -> Mapping[str, Occasion]:
        return {
            status: Occasion(f"When the player's Change is {status}", {"change": CHANGE})
            for status in ("applied", "deleted")
        }

    def check_whole(self, rulebook: Rulebook) -> None:
        if "join" in rulebook.moves or any(move.joins for move in rulebook.moves.values()):
            reason = "Every account takes part in the ledger, so nobody can join it."
            raise Refusal("bad-value", f'{reason} For a new game, use "add game".')

    def name_steps(self, rulebook: Rulebook, bonus_steps: int) -> Mapping[str, int]:
        return dict.fromkeys(vocabulary.CHANGE_NUMBERS[1:], limits.CROWD + _WEIGHT_STEPS)

    def analyse(self, rulebook: Rulebook, analysis: CostAnalysis) -> None:
        voting, label = rulebook.built_in(Voting), Label("rule", "voting")
        with within(*label):
            checker = analysis.checker(analysis.names, label)
            checker.formula(voting.weight, NUMBER, "weight")
            if checker.cost.steps > _WEIGHT_STEPS:
                raise too_costly("Weighing one vote", _WEIGHT_STEPS).under("weight")
            checker.names = vocabulary.without_player(analysis.names).adding({"change": CHANGE})
            checker.formula(voting.quorum, NUMBER, "quorum")
            checker.formula(voting.passes, TRUTH, "passes")
            if checker.cost.steps > limits.STEPS:
                raise too_costly("Counting the votes")
