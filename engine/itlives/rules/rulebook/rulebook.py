"""A rulebook: its articles as written and as parsed, its marks, and tables derived from them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, TypeVar

from itlives.rules import limits, work
from itlives.rules.edits import Keys, Label
from itlives.rules.language import Language
from itlives.rules.refusal import Place, Refusal, within
from itlives.rules.rulebook import articles
from itlives.rules.rulebook.articles import About, Attribute, MoveRule, Provision, Rule, Template
from itlives.rules.rulebook.extension import Extension
from itlives.rules.words import normalize, pluralize

Written = Mapping[str, Mapping[str, Keys]]
"""The articles as they are written in YAML, by kind and then by name."""

R = TypeVar("R", bound=Rule)

UNMARKABLE_KINDS = ("attribute", "place", "phase", "game")
_BUILT_IN_NAMES = frozenset(
    (
        *("nday", "contest", "running", "phase", "due", "active", "treasury"),
        *("nobody", "nothing", "accounts", "changes", "things", "places"),
    )
)


@dataclass(frozen=True, eq=False)
class Rulebook:
    """The rules of one game at one time.

    It never changes: a Change or a mark makes a new one. So anything derived from it can be cached.
    """

    written: Written
    language: Language
    extension: Extension
    settings: Mapping[str, Any] = field(default_factory=dict)
    """What the edition decides for this game. `itlives.games.editions` explains the keys."""
    marked: frozenset[Label] = frozenset()
    """The articles that are marked as Needing Implementation."""
    ledger_moves: Mapping[str, str] = field(default_factory=dict)
    """The titles of the ledger's Moves, by name. No Move here may use such a name or title."""
    edition_rules: frozenset[str] = frozenset()
    """The built-in rules that a later edition has added."""
    edition_names: frozenset[str] = frozenset()
    """The game's own names in formulas that a later edition has added."""
    _parsed: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The sections that have been parsed so far, by kind of article."""

    def revised(self, written: Written, marked: Iterable[Label] = ()) -> Self:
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
            kind: {name: parse(kind, name, keys) for name, keys in section.items()}
            for kind, section in written.items()
        }
        kept = (label for label in self.marked if label.name in written[label.kind])
        return replace(self, written=written, marked=frozenset([*kept, *marked]), _parsed=parsed)

    def unparsed(self, **changes: Any) -> Self:
        """Return a copy with these fields changed. Its articles must be valid.

        They are parsed again on first use.
        """
        return replace(self, **changes, _parsed={})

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
        model = self.extension.model(kind, name, keys, self.language.is_extended)
        with within(kind, name):
            return model.read(keys, self.language)

    # The articles.

    @cached_property
    def attributes(self) -> dict[str, Attribute]:
        return self.section("attribute")

    @cached_property
    def thing_templates(self) -> dict[str, Template]:
        """The templates of things. A game may also have templates of its own, such as parts."""
        if not self.language.is_extended:
            return {}
        templates = self.section("template").items()
        return {name: template for name, template in templates if isinstance(template, Template)}

    @cached_property
    def places(self) -> dict[str, articles.Place]:
        return self.section("place")

    @cached_property
    def moves(self) -> dict[str, MoveRule]:
        return self.section("move")

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return self.section("rule")

    @cached_property
    def phases(self) -> dict[str, articles.Phase]:
        return self.section("phase")

    @cached_property
    def endings(self) -> dict[str, articles.Ending]:
        return self.section("ending")

    @cached_property
    def about(self) -> About:
        rule = self.rules.get("game")
        return rule if isinstance(rule, About) else About.model_construct(title="", contest="Round")

    def labels(self) -> list[Label]:
        """Return the kind and name of every article, in the rulebook's order."""
        return [Label(kind, name) for kind, section in self.written.items() for name in section]

    def title(self, label: Label) -> str:
        return getattr(self.section(label.kind)[label.name], "title", None) or label.name

    def format_amount(self, name: str, number: int) -> str:
        """Return an amount of an Attribute or a balance, such as "1 Turn" or "30 Gold"."""
        if name in articles.BALANCES:
            return pluralize(number, articles.BALANCES[name])
        return f"{number:,} {self.attributes[name].unit(number)}"

    def built_in(self, model: type[R]) -> R:
        """Return the built-in rule of this class, such as `Blows`."""
        rule: R = self._rules_by_model[model]
        return rule

    @cached_property
    def _rules_by_model(self) -> dict[type, Any]:
        return {type(rule): rule for rule in self.rules.values()}

    def is_built_in(self, kind: str, name: str) -> bool:
        """Return whether Python carries out this article."""
        if kind == "rule":
            return name in self.extension.built_in_rules or name in self.edition_rules
        return (kind, name) in self.extension.built_in

    def provisions(self) -> Iterator[tuple[Label, Place, Provision]]:
        """Yield `(article, place in the article, provision)` for each provision, marked or not."""
        for name, rule in self.rules.items():
            yield Label("rule", name), (), rule
        yield from self.extension.provisions(self)
        for name, template in self.thing_templates.items():
            yield Label("template", name), (), template

    # Marks.

    @cached_property
    def marks(self) -> list[Label]:
        """The marked articles, in the rulebook's order."""
        return [label for label in self.labels() if label in self.marked] if self.marked else []

    @cached_property
    def ignored_rules(self) -> frozenset[str]:
        """The names of the marked rules."""
        return frozenset(label.name for label in self.marked if label.kind == "rule")

    def can_be_marked(self, label: Label) -> bool:
        if label.kind in UNMARKABLE_KINDS:
            return False
        if label.kind == "rule" and self.is_built_in(*label):
            return self.extension.obeys_marks and label not in self.extension.fixed
        is_ledgers = label.kind == "move" and label.name in self.ledger_moves
        return not is_ledgers

    def blocking_mark(self, move: str) -> Label | None:
        """Return the marked article that blocks the Move, if there is one."""
        if not self.marked:
            return None
        labels = [Label("move", move), *(Label("rule", name) for name in self.rules_over(move))]
        return next((label for label in labels if label in self.marked), None)

    def rules_over(self, move: str) -> tuple[str, ...]:
        return self.moves[move].under

    # Tables for playing.

    @cached_property
    def general_attributes(self) -> dict[str, Attribute]:
        """The Attributes that the engine stores or calculates. The game's Python has the rest."""
        keeps = self.extension.keeps
        return {name: each for name, each in self.attributes.items() if not keeps(each)}

    def holder_of(self, attribute: Attribute) -> str:
        """Return what has an Attribute. For one that is `of` a template or a tag, it is "thing"."""
        holders = ("account", "player", "game", "place", *self.extension.holders)
        return attribute.of if attribute.of in holders else "thing"

    def is_place(self, value: str) -> bool:
        """Return whether a value is empty, a shared place, or a player's own with their login."""
        name, is_personal, _ = value.partition(" ")
        place = self.places.get(name)
        return not name or (place is not None and (place.of == "player") == bool(is_personal))

    @cached_property
    def built_in_names(self) -> frozenset[str]:
        """Edition 2's built-in names, such as `nday`, except those that this rulebook redefines."""
        if not self.language.is_extended:
            return frozenset()
        keys = (key for move in self.moves.values() for key in move.keys.values())
        choices = [word for key in keys for word in key.among]
        choices += [word for attribute in self.attributes.values() for word in attribute.among]
        names = (normalize(label.name) for label in self.labels() if label.kind != "rule")
        return _BUILT_IN_NAMES.difference(choices, names, self.extension.words(self))

    @cached_property
    def single_things(self) -> frozenset[str]:
        """The templates that have exactly one thing. Formulas call it by the template's name."""
        templates = self.thing_templates.items()
        return frozenset(name for name, each in templates if each.stock == each.limit == 1)

    @cached_property
    def plurals(self) -> dict[str, str]:
        """The name of each template, by the name of the group of its things, such as `loans`."""
        taken = {*self.attributes, *self.places, *self.thing_templates, *_BUILT_IN_NAMES}
        taken |= {"players", "rivals", *articles.BALANCES, *self.extension.words(self)}
        templates = self.thing_templates.items()
        plurals = {normalize(each.plural or f"{name}s"): name for name, each in templates}
        return {plural: name for plural, name in plurals.items() if plural not in taken}

    @cached_property
    def general_names(self) -> frozenset[str]:
        """Every name whose value comes from the engine, and not from the game's own Python."""
        names = (self.general_attributes, self.places, self.single_things, self.plurals)
        return self.built_in_names.union(*names)

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        """For each shared place, its neighbours in the rulebook's order."""
        shared = {name: place for name, place in self.places.items() if place.of == "game"}
        work.spend(len(shared) ** 2)
        return {
            name: [
                other
                for other in shared
                if other in place.neighbours or name in shared[other].neighbours
            ]
            for name, place in shared.items()
        }

    @cached_property
    def is_open(self) -> bool:
        """Whether every account is a player, because the game has no way to join it."""
        return not self.joining_moves and not self.extension.has_own_players

    @cached_property
    def joining_moves(self) -> list[str]:
        return [name for name, move in self.moves.items() if name == "join" or move.joins]

    @property
    def most_players(self) -> int:
        """The number of players for which the cost of a rule is worked out."""
        return self.about.players or limits.CROWD

    @cached_property
    def used_occasions(self) -> frozenset[str]:
        """The occasions on which some provision has effects."""
        provisions = (provision for *_, provision in self.provisions() if provision.effects)
        return frozenset(occasion for provision in provisions for occasion in provision.on)

    @cached_property
    def permitted_by(self) -> dict[str, list[Label]]:
        """For each Move that must be permitted, the articles that can permit it."""
        labels: dict[str, list[Label]] = {}
        for label, _, provision in self.provisions():
            for move in provision.permits:
                labels.setdefault(move, []).append(label)
        return labels

    @cached_property
    def sealed_phases(self) -> frozenset[str]:
        return frozenset(name for name, phase in self.phases.items() if phase.sealed)

    @cached_property
    def secrets(self) -> dict[str, str]:
        """The `seen-by` of each Attribute and place that not everyone can see, by name."""
        if not self.language.is_extended:
            return {}
        seen_by = {name: attribute.seen_by for name, attribute in self.attributes.items()}
        seen_by |= {name: place.seen_by for name, place in self.places.items()}
        return {name: who for name, who in seen_by.items() if who != "everyone"}

    @cached_property
    def has_secrets(self) -> bool:
        """Whether the Scribe plays each phase's sealed orders and `closing`, in private."""
        return bool(self.secrets)

    def is_secret_place(self, place: str) -> bool:
        """Take a thing's place, such as `deck` or `hand alice`."""
        return place.partition(" ")[0] in self.secrets

    def is_sealed(self, move: str) -> bool:
        """Return whether some sealed phase lists this Move."""
        return not self.sealed_phases.isdisjoint(self.phases_of.get(move, ()))

    @cached_property
    def phases_of(self) -> dict[str, list[str]]:
        """For each Move that belongs to phases, their names."""
        phases: dict[str, list[str]] = {}
        for name, phase in self.phases.items():
            for move in phase.moves:
                phases.setdefault(move, []).append(name)
        return phases

    @cached_property
    def tested_endings(self) -> dict[str, articles.Ending]:
        """The endings that come about by their conditions, without the marked ones."""
        return {
            name: ending
            for name, ending in self.endings.items()
            if (ending.when or ending.winners) and ("ending", name) not in self.marked
        }
