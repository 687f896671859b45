"""A rulebook: its articles as written and as parsed, its marks, and tables derived from them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

from itlives.games.it_lives.rulebook import articles
from itlives.games.it_lives.rulebook.articles import Attribute, MoveRule, Provision, Rule, Template
from itlives.ledger.subgame import GameEdition
from itlives.rules import work
from itlives.rules.edits import Keys, Label
from itlives.rules.effects import Verbs
from itlives.rules.refusal import Place, Refusal, within
from itlives.rules.type_check import change_of
from itlives.rules.words import normalize

Written = Mapping[str, Mapping[str, Keys]]
"""The articles as they are written in YAML, by kind and then by name."""

R = TypeVar("R", bound=Rule)


@dataclass(frozen=True, eq=False)
class Rulebook:
    """The rules in force at one time.

    It never changes: a Change or a mark makes a new one. So anything derived from it can be cached.
    """

    written: Written
    verbs: Verbs
    marked: frozenset[Label] = frozenset()
    """The articles that are marked as Needing Implementation."""
    ledger_moves: Mapping[str, str] = field(default_factory=dict)
    """The titles of the ledger's Moves, by name. No Move here may use such a name or title."""
    edition_rules: frozenset[str] = frozenset()
    """The built-in rules that a later edition has added."""
    edition_names: frozenset[str] = frozenset()
    """The names in formulas that a later edition has added."""
    _parsed: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The sections that have been parsed so far, by kind of article."""

    @classmethod
    def of_edition(cls, edition: GameEdition) -> "Rulebook":
        """Return an edition's standard rulebook. Each section is parsed when it is first used."""
        return cls(
            edition.rulebook,
            edition.verbs,
            ledger_moves=edition.ledger_moves,
            edition_rules=frozenset(edition.settings.get("rules", ())),
            edition_names=frozenset(edition.settings.get("names", ())),
        )

    def revised(self, written: Written, marked: Iterable[Label] = ()) -> "Rulebook":
        """Return a rulebook with other articles, or raise a `Refusal` that points at one of them.

        An article that is the same object as in this rulebook is not parsed again. The result keeps
        this rulebook's marks and edition, and gains the marks in `marked`.
        """

        def parse(kind: str, name: str, keys: Keys) -> Any:
            work.spend(work.ARTICLE)
            if self.written[kind].get(name) is keys:
                return self.section(kind)[name]
            return self._parse(kind, name, keys)

        parsed = {
            kind: {name: parse(kind, name, keys) for name, keys in written[kind].items()}
            for kind in articles.KINDS
        }
        kept = (label for label in self.marked if label.name in written[label.kind])
        return replace(self, written=written, marked=frozenset([*kept, *marked]), _parsed=parsed)

    def section(self, kind: str) -> dict[str, Any]:
        """Return the parsed articles of one kind, by name."""
        if kind not in self._parsed:
            written = self.written[kind].items()
            try:
                with work.uncharged():
                    parsed = {name: self._parse(kind, name, keys) for name, keys in written}
            except Refusal as error:  # Otherwise it would be blamed on the Move being judged.
                place = ".".join(map(str, error.at))
                raise RuntimeError(f"The standard rulebook is wrong at {place}: {error}") from None
            self._parsed[kind] = parsed
        return self._parsed[kind]

    def _parse(self, kind: str, name: str, keys: Keys) -> Any:
        model = articles.KINDS[kind]
        if kind == "rule":
            model = articles.BUILT_IN_RULES.get(name, model)
        with within(kind, name):
            return model.read(keys, self.verbs)

    @cached_property
    def attributes(self) -> dict[str, Attribute]:
        return self.section("attribute")

    @cached_property
    def templates(self) -> dict[str, Template]:
        return self.section("template")

    @cached_property
    def weather(self) -> dict[str, articles.Weather]:
        return self.section("weather")

    @cached_property
    def moves(self) -> dict[str, MoveRule]:
        return self.section("move")

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return self.section("rule")

    def labels(self) -> list[Label]:
        """Return the kind and name of every article, in the rulebook's order."""
        return [Label(kind, name) for kind, section in self.written.items() for name in section]

    def title(self, label: Label) -> str:
        return getattr(self.section(label.kind)[label.name], "title", None) or label.name

    def template_name(self, spelling: str) -> str:
        """Return a template's name as the rulebook spells it."""
        return self.template_names[normalize(spelling)]

    def built_in(self, model: type[R]) -> R:
        """Return the built-in rule of this class, such as `Blows`."""
        return self.rules[_BUILT_IN_NAMES[model]]  # type: ignore[return-value]

    def enforces(self, rule: str) -> bool:
        """Return whether the game has one of the `edition_rules`, and it is not marked."""
        return rule in self.edition_rules and rule not in self.ignored_rules

    def provisions(self) -> Iterator[tuple[Label, Place, Provision]]:
        """Yield `(article, place in the article, provision)` for each provision, marked or not."""
        for kind in ("rule", "weather"):
            for name, provision in self.section(kind).items():
                yield Label(kind, name), (), provision
        for name, template in self.templates.items():
            if template.special:
                yield Label("template", name), ("special",), template.special

    @cached_property
    def marks(self) -> list[Label]:
        """The marked articles, in the rulebook's order."""
        return [label for label in self.labels() if label in self.marked]

    @cached_property
    def ignored_rules(self) -> frozenset[str]:
        """The names of the marked rules."""
        return frozenset(label.name for label in self.marked if label.kind == "rule")

    @cached_property
    def player_attributes(self) -> dict[str, Attribute]:
        return {
            name: attribute
            for name, attribute in self.attributes.items()
            if attribute.of == "player"
        }

    @cached_property
    def creature_attributes(self) -> dict[str, Attribute]:
        return {
            name: attribute
            for name, attribute in self.attributes.items()
            if attribute.of == "creature"
        }

    @cached_property
    def game_attributes(self) -> dict[str, Attribute]:
        return {
            name: attribute for name, attribute in self.attributes.items() if attribute.of == "game"
        }

    @cached_property
    def template_names(self) -> dict[str, str]:
        """Each template's name as the rulebook spells it, by its normalized spelling."""
        return {normalize(name): name for name in self.templates}

    @cached_property
    def new_body(self) -> list[str]:
        """The templates of a new Creature's parts, in body order."""
        return [self.template_name(name) for name in self.built_in(articles.Creatures).body]

    @cached_property
    def templates_below_rarity(self) -> list[list[str]]:
        """For each Rarity Number from the lowest up, the templates of lower Rarity to find.

        A number with no such template is left out.
        """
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
    def possible_weathers(self) -> list[str]:
        """The Weathers that can be drawn. The first is set in a new game, and when a Round ends."""
        return [name for name, weather in self.weather.items() if not weather.retired]

    @cached_property
    def used_occasions(self) -> frozenset[str]:
        """The occasions on which some provision has effects."""
        provisions = (provision for *_, provision in self.provisions() if provision.effects)
        return frozenset(occasion for provision in provisions for occasion in provision.on)

    @cached_property
    def ranges_and_units(self) -> dict[str, tuple[int, int, str, str]]:
        """For each Attribute, its lowest and highest value, and its singular and plural."""
        return {
            name: (attribute.min, attribute.max, attribute.unit(1), attribute.title)
            for name, attribute in self.attributes.items()
        }

    @cached_property
    def change_occasions(self) -> dict[str, str]:
        """For each player Attribute whose change triggers effects, the name of that occasion."""
        changes = {name: change_of(name) for name in self.player_attributes}
        return {
            name: occasion for name, occasion in changes.items() if occasion in self.used_occasions
        }

    @cached_property
    def permitted_by(self) -> dict[str, list[Label]]:
        """For each Move that must be permitted, the articles that can permit it."""
        labels: dict[str, list[Label]] = {}
        for label, _, provision in self.provisions():
            for move in provision.permits:
                labels.setdefault(move, []).append(label)
        return labels

    def blocking_mark(self, move: str) -> Label | None:
        """Return the marked article that blocks the Move, if there is one."""
        if not self.marked:
            return None
        rule = self.moves[move]
        under = rule.under if rule.anytime else (*rule.under, "moves")
        labels = [Label("move", move), *(Label("rule", name) for name in under)]
        return next((label for label in labels if label in self.marked), None)

    def figure(self, template: str, attribute: str) -> int:
        """Return how much an unbroken part of a template adds to a Creature's Attribute."""
        return self.templates[template].figures.get(attribute, self.attributes[attribute].default)


_BUILT_IN_NAMES = {model: name for name, model in articles.BUILT_IN_RULES.items()}
