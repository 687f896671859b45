"""The verbs by which the Scribe passes a secret on, to one player or to everyone."""

from pydantic import Field

from itlives.games.engine.context import GameContext
from itlives.rules import work
from itlives.rules.effects import Effect, Line
from itlives.rules.fields import OneWord, Text
from itlives.rules.formula import Formula, Reference
from itlives.rules.glossary import Glossary
from itlives.rules.placeholders import fill, most_work
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.checker import RulebookChecker
from itlives.rules.rulebook.vocabulary import PLAYER
from itlives.rules.words import quoted


class Note(Effect):
    """`note: "{target} is Mafia."` adds a line to a player's next note, in a game with secrets.

    `to` names another player than the one whose effect it is. `facts` are for bots and programs.
    """

    note: Text
    to: Reference = ("player",)
    facts: dict[OneWord, Formula] = Field({})

    def check(self, checker: RulebookChecker) -> None:
        checker.require_scribe('"note"', "note")
        checker.sentence(self.note, "note")
        checker.spend(len(self.note) // 10, most_work(self.note))
        checker.reference(self.to, (PLAYER,), "to")
        for name, formula in self.facts.items():
            checker.any_formula(formula, "facts", name)
            checker.spend(1, work.USUAL_EVENT)

    def play(self, context: GameContext) -> None:
        login, text = context.login_at(self.to), fill(self.note, context)
        facts = {name: context.as_json(it.value(context)) for name, it in self.facts.items()}
        context.outcome.record("noted", player=login, told=text, facts=facts)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f'{glossary.subject(self.to)} gets the note "{glossary.sentence(self.note)}"')


class Show(Effect):
    """`show: target.role` announces the value that a secret Attribute has now.

    If it changes later, the tables keep the value that was shown.
    """

    show: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.require_scribe('"show"', "show")
        checker.reference(self.show, (), "show")
        attribute = checker.rulebook.attributes.get(self.show[-1])
        if not attribute or attribute.seen_by == "everyone" or attribute.equals:
            reason = f"{quoted(self.show[-1])} is not a secret Attribute that is stored."
            fix = 'To show a thing, "put" it in an open place. For anything else, use "tell".'
            raise Refusal("secret", f"{reason} {fix}", "show")

    def play(self, context: GameContext) -> None:
        name, holder = self.show[-1], context.holder_at(self.show)
        key = context.holder_key(context.state.rulebook.attributes[name], holder)
        value = context.stored_value(holder, name)
        context.outcome.record("shown", attribute=name, holder=key, value=value)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.show)} is shown to everyone")


VERBS: dict[str, type[Effect]] = {"note": Note, "show": Show}
