"""The rules in force."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar, cast

from itlives.games.it_lives.book import articles
from itlives.games.it_lives.book.articles import Attribute, MoveRule, Provision, Rule, Template
from itlives.language import work
from itlives.language.edits import Keys, Label
from itlives.language.effects import Verbs
from itlives.language.refusal import Place, within
from itlives.language.survey import change_of
from itlives.language.words import fold

Written = Mapping[str, Mapping[str, Keys]]
"""The articles by kind and name, as YAML."""

R = TypeVar("R", bound=Rule)


@dataclass(frozen=True, eq=False)
class Rulebook:
    """Never changed in place: a Change makes a new one, so what is derived from it can be kept."""

    written: Written
    attributes: dict[str, Attribute]
    templates: dict[str, Template]
    weather: dict[str, articles.Weather]
    moves: dict[str, MoveRule]
    rules: dict[str, Rule]
    verbs: Verbs
    marked: frozenset[Label] = frozenset()
    ledger_moves: Mapping[str, str] = field(default_factory=dict)
    """The titles of the ledger's Moves, by name. No Move here may take either."""
    edition_rules: frozenset[str] = frozenset()
    """The rules that the engine carries out itself, beyond those that every edition has."""
    edition_names: frozenset[str] = frozenset()
    """The names that formulas can use, beyond those that every edition has."""

    @classmethod
    def read(
        cls,
        written: Written,
        verbs: Verbs,
        old: "Rulebook | None" = None,
        marked: Iterable[Label] = (),
    ) -> "Rulebook":
        """Only what differs from the `old` rulebook is read again. Its marks are kept."""

        def article(kind: str, name: str, keys: Keys) -> Any:
            work.spend(work.ARTICLE)
            if old and old.written[kind].get(name) is keys:
                return old.section(kind)[name]
            model = articles.KINDS[kind]
            if kind == "rule":
                model = articles.BUILT_IN_RULES.get(name, model)
            with within(kind, name):
                return model.read(keys, verbs)

        attributes, templates, weather, moves, rules = (
            {name: article(kind, name, keys) for name, keys in written[kind].items()}
            for kind in articles.KINDS
        )
        kept = (each for each in old.marked if each.name in written[each.kind]) if old else ()
        marks = frozenset([*kept, *marked])
        edition = (old.ledger_moves, old.edition_rules, old.edition_names) if old else ()
        return cls(written, attributes, templates, weather, moves, rules, verbs, marks, *edition)

    def section(self, kind: str) -> Mapping[str, Any]:
        section: Mapping[str, Any] = getattr(self, kind if kind == "weather" else f"{kind}s")
        return section

    def labels(self) -> list[Label]:
        return [Label(kind, name) for kind, section in self.written.items() for name in section]

    def title(self, label: Label) -> str:
        return getattr(self.section(label.kind)[label.name], "title", None) or label.name

    def spelt(self, template: str) -> str:
        return self.template_names[fold(template)]

    def built_in(self, model: type[R]) -> R:
        """The one rule of that shape."""
        return cast(R, self.rules[_NAMES[model]])

    def carries_out(self, rule: str) -> bool:
        return rule in self.edition_rules and rule not in self.ignored

    def provisions(self) -> Iterator[tuple[Label, Place, Provision]]:
        """Each with its place in its article, marked or not."""
        for kind in ("rule", "weather"):
            for name, provision in self.section(kind).items():
                yield Label(kind, name), (), provision
        for name, template in self.templates.items():
            if template.special:
                yield Label("template", name), ("special",), template.special

    @cached_property
    def marks(self) -> list[Label]:
        """What is marked, in the rulebook's order."""
        return [label for label in self.labels() if label in self.marked]

    @cached_property
    def ignored(self) -> frozenset[str]:
        """The names of the marked rules."""
        return frozenset(label.name for label in self.marked if label.kind == "rule")

    @cached_property
    def player_attributes(self) -> dict[str, Attribute]:
        return {name: each for name, each in self.attributes.items() if each.of == "player"}

    @cached_property
    def creature_attributes(self) -> dict[str, Attribute]:
        return {name: each for name, each in self.attributes.items() if each.of == "creature"}

    @cached_property
    def game_attributes(self) -> dict[str, Attribute]:
        return {name: each for name, each in self.attributes.items() if each.of == "game"}

    @cached_property
    def template_names(self) -> dict[str, str]:
        """Each template's name as the rulebook spells it, by its folded spelling."""
        return {fold(name): name for name in self.templates}

    @cached_property
    def below_rarity(self) -> list[list[str]]:
        """For each Rarity Number that has any, rising: the lower templates that can be found."""
        rarities = {
            name: template.rarity
            for name, template in self.templates.items()
            if not template.retired and ("template", name) not in self.marked
        }
        below = (
            [name for name, rarity in rarities.items() if rarity < number]
            for number in range(self.built_in(articles.GainingBodyparts).rarest + 1)
        )
        return [names for names in below if names]

    @cached_property
    def drawn_weathers(self) -> list[str]:
        """The first is the Weather of a new game, and of the time after a Round."""
        return [name for name, weather in self.weather.items() if not weather.retired]

    @cached_property
    def occasions(self) -> frozenset[str]:
        """Those on which anything at all happens."""
        return frozenset(on for *_, each in self.provisions() if each.effects for on in each.on)

    @cached_property
    def ranges(self) -> dict[str, tuple[int, int, str, str]]:
        """Each Attribute's ends, and its words for one and for many. Nearly every Move asks."""
        attributes = self.attributes.items()
        return {name: (each.min, each.max, each.unit(1), each.title) for name, each in attributes}

    @cached_property
    def watched(self) -> dict[str, str]:
        """The Attributes on whose change something happens, each with that occasion."""
        changes = {name: change_of(name) for name in self.player_attributes}
        return {name: occasion for name, occasion in changes.items() if occasion in self.occasions}

    @cached_property
    def permitters(self) -> dict[str, list[Label]]:
        """For each Move that needs permitting, what can permit it."""
        found: dict[str, list[Label]] = {}
        for label, _, provision in self.provisions():
            for move in provision.permits:
                found.setdefault(move, []).append(label)
        return found

    def closing(self, move: str) -> Label | None:
        """What is marked, if anything, so that the Move is refused."""
        if not self.marked:
            return None
        rule = self.moves[move]
        under = rule.under if rule.anytime else (*rule.under, "moves")
        labels = [Label("move", move), *(Label("rule", name) for name in under)]
        return next((label for label in labels if label in self.marked), None)

    def figure(self, template: str, attribute: str) -> int:
        """An Attribute of an unbroken Bodypart."""
        return self.templates[template].figures.get(attribute, self.attributes[attribute].default)


_NAMES = {model: name for name, model in articles.BUILT_IN_RULES.items()}
