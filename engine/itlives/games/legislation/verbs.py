"""The verb that only the ledger's rulebook has."""

from itlives.games.engine.context import GameContext
from itlives.rules.effects import Effect, Line
from itlives.rules.formula import Reference
from itlives.rules.glossary import Glossary
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.checker import RulebookChecker
from itlives.rules.rulebook.vocabulary import CHANGE


class Delete(Effect):
    """`delete: change` takes a pending Change off the Slab, once the Move is over.

    Only a Move can do it, such as a veto.
    """

    delete: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.delete, (CHANGE,), "delete")
        checker.trigger("deleted")
        if not checker.is_move:
            reason = 'Only a Move can delete a Change. Add a Move with a key that is "change".'
            raise Refusal("no-effect", reason, "delete")

    def play(self, context: GameContext) -> None:
        context.state.slab.to_delete += (context.value_of(self.delete),)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.delete)} is deleted")


VERBS: dict[str, type[Effect]] = {"delete": Delete}
