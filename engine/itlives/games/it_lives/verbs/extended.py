"""The verbs of It Lives! that edition 2 adds, or that it lets act on things as well as parts."""

from itlives.games.engine.verbs import on_things
from itlives.games.engine.world import TemplateName
from itlives.games.it_lives import bodyparts
from itlives.games.it_lives.constants import NEW_PART_STEPS
from itlives.games.it_lives.effect_context import MoveContext
from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.rulebook.checking import check_template_name
from itlives.games.it_lives.rulebook.vocabulary import ATTACHED
from itlives.games.it_lives.verbs import on_parts, on_players
from itlives.rules.effects import Effect, Line
from itlives.rules.fields import Name
from itlives.rules.formula import Reference
from itlives.rules.glossary import Glossary
from itlives.rules.rulebook.checker import RulebookChecker
from itlives.rules.rulebook.vocabulary import PLAYER, THING, template_kind
from itlives.rules.words import normalize


class Attach(Effect):
    """`attach: wheel` with `instead-of: part` swaps a new part into a Creature."""

    attach: Name
    instead_of: Reference

    def check(self, checker: RulebookChecker) -> None:
        check_template_name(checker.rulebook, self.attach, "attach")
        checker.reference(self.instead_of, (ATTACHED,), "instead-of")
        checker.spend(NEW_PART_STEPS)
        checker.trigger("discard")

    def play(self, context: MoveContext) -> None:
        state, old = context.state, context.attached(self.instead_of)
        new = bodyparts.make(state, state.rulebook.template_name(self.attach), old.owner)
        state.players[old.owner].spares.add(new)
        bodyparts.replace(state, old, new, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        old = glossary.subject(self.instead_of)
        return Line(f"{old} is discarded, and a new {self.attach} takes its place")


class Grant(on_parts.Grant):
    """`grant: wheel` gives a player a new spare. A key may name the template."""

    def check(self, checker: RulebookChecker) -> None:
        if checker.names.kinds.get(self.grant) != template_kind(checker.rulebook):
            return super().check(checker)
        checker.reference(self.to, (PLAYER,), "to")
        return checker.spend(NEW_PART_STEPS)

    def play(self, context: MoveContext) -> None:
        key = context.roles.get(self.grant)
        name = key if isinstance(key, TemplateName) else normalize(self.grant)
        # A key may be left out, or name a template that is no Bodypart.
        if template := context.state.rulebook.template_names.get(name):
            bodyparts.gain(context.state, context.player(self.to), template, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        if key := glossary.nouns.get(self.grant):
            return Line(f"{glossary.subject(self.to)} gains a new part: {key}")
        return super().describe(glossary)


class Give(on_parts.Give):
    """`give: part` with `to: target` gives a spare, or a thing, to a player."""

    def check(self, checker: RulebookChecker) -> None:
        if checker.names.kind_of(self.give) == THING:
            self._on_thing().check(checker)
        else:
            super().check(checker)

    def play(self, context: MoveContext) -> None:
        if isinstance(context.value_of(self.give), Part):
            super().play(context)
        else:
            self._on_thing().play(context)

    def describe(self, glossary: Glossary) -> Line:
        return super().describe(glossary) if self.sold else self._on_thing().describe(glossary)

    def _on_thing(self) -> on_things.Give:
        return on_things.Give.model_construct(give=self.give, to=self.to)


class Destroy(on_parts.Destroy):
    """`destroy: part` destroys a spare, or a thing."""

    def check(self, checker: RulebookChecker) -> None:
        if checker.names.kind_of(self.destroy) == THING:
            self._on_thing().check(checker)
        else:
            super().check(checker)

    def play(self, context: MoveContext) -> None:
        if isinstance(context.value_of(self.destroy), Part):
            super().play(context)
        else:
            self._on_thing().play(context)

    def _on_thing(self) -> on_things.Destroy:
        return on_things.Destroy.model_construct(destroy=self.destroy)


VERBS: dict[str, type[Effect]] = {
    "attach": Attach,
    "grant": Grant,
    "give": Give,
    "destroy": Destroy,
    "leave": on_players.Leave,
}
