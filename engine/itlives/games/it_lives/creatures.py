"""Creatures, and how their figures and status follow from their parts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from itlives.games.engine.compiled_rules import active_provisions
from itlives.games.it_lives.active_rules import ActiveRules
from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.rulebook.vocabulary import reserved_names
from itlives.rules import work
from itlives.rules.names import Scope
from itlives.rules.rulebook.articles import Provision

Status = Literal["alive", "incapacitated", "dead"]

ANYTHING = "*"
"""Stands for a loop among the names that a formula reads, since a loop may read any player."""
_MAX_CACHED_FIGURES = 8192


@dataclass(slots=True, eq=False)
class Creature:
    """A player's Creature. Change its parts only through its methods, which update its fields."""

    name: str
    parts: tuple[Part, ...]
    """Its parts, in body order."""
    body_key: str = ""
    """A summary of its parts' templates, and of which are Broken. Figures are cached under it."""
    finders: tuple[str, ...] = ()
    """The first owner of each part."""

    def __post_init__(self) -> None:
        if not (self.body_key and self.finders):
            self._summarize()

    def copy(self) -> "Creature":
        return _CreatureCopy(self, tuple(map(Part.copy, self.parts)))

    def sharing_parts(self) -> "Creature":
        """Return a Creature with the very same parts, in which to try replacing them."""
        return Creature(self.name, self.parts, self.body_key, self.finders)

    def replace_part(self, old: Part, new: Part) -> None:
        self.set_parts([new if part is old else part for part in self.parts])

    def set_parts(self, parts: Sequence[Part]) -> None:
        self.parts = tuple(parts)
        self._summarize()

    def set_broken(self, part: Part, broken: bool) -> None:
        part.broken = broken
        self._update_body_key()

    def _summarize(self) -> None:
        self.finders = tuple([part.finder for part in self.parts])
        self._update_body_key()

    def _update_body_key(self) -> None:
        self.body_key = "\n".join([part.template + "\t" * part.broken for part in self.parts])


class _CreatureCopy(Creature):
    """A copy that makes its own parts only when they are first read.

    A preview copies every Creature for each outcome of the dice, and then reads one or two. With
    300 players, this saves over a third of the time of an Attack's odds.
    """

    __slots__ = ("_are_shared", "_parts")

    def __init__(self, original: Creature, shared_parts: tuple[Part, ...]) -> None:
        """`shared_parts` must belong to no live Creature, so that nothing changes them."""
        self.name, self.body_key, self.finders = original.name, original.body_key, original.finders
        self._parts, self._are_shared = shared_parts, True

    def copy(self) -> Creature:
        return _CreatureCopy(self, self._parts) if self._are_shared else super().copy()

    @property
    def parts(self) -> tuple[Part, ...]:
        if self._are_shared:
            self.parts = tuple(map(Part.copy, self._parts))
        return self._parts

    @parts.setter
    def parts(self, parts: tuple[Part, ...]) -> None:
        self._parts, self._are_shared = parts, False


class Figures(NamedTuple):
    """A Creature's Attributes at one moment, and the status that follows from them."""

    attributes: Mapping[str, int]
    status: Status


class FigureCalculator:
    """Works out Creatures' figures under one rulebook.

    Figures that depend only on the body and the Weather are cached. Without the cache, a usual game
    takes 1.7 times as long to play.
    """

    def __init__(self, rulebook: Rulebook, active_rules: ActiveRules) -> None:
        work.spend((work.ARTICLE + len(rulebook.attributes)) * len(rulebook.labels()))
        self.cache: dict[tuple[str, str], Figures] = {}
        """Figures by a Creature's `body_key` and the Weather."""
        attributes = rulebook.creature_attributes
        self._ranges = {
            name: (attribute.min, attribute.max) for name, attribute in attributes.items()
        }
        self._vital_names = [name for name, attribute in attributes.items() if attribute.vital]
        self._is_always_alive = "creatures" in rulebook.ignored_rules
        self._template_figures = {
            template: [rulebook.figure(template, name) for name in attributes]
            for template in rulebook.templates
        }
        self._bonuses_by_weather = {
            weather: [rule for rule in active_rules.provisions((), weather) if rule.bonus]
            for weather in ("", *rulebook.weather)
        }
        self._bonuses_by_template = {
            template: special
            for template, special in active_rules.specials.items()
            if special.bonus
        }
        names_by_id = {
            id(provision): _names_in_bonus(provision) for *_, provision in rulebook.provisions()
        }
        self.names_in_bonuses = set[str]().union(*names_by_id.values())
        """Every name that some bonus, or the `while` of some bonus, reads."""
        names = reserved_names(rulebook).union(rulebook.attributes, rulebook.general_names)
        names_not_in_cache_key = (names | {ANYTHING}) - {"wearing", "weather"}
        self._uncachable_ids = {
            key for key, names in names_by_id.items() if names & names_not_in_cache_key
        }

    def calculate(
        self, cache_key: tuple[str, str], templates: Sequence[str], weather: str, scope: Scope
    ) -> Figures:
        """Add up a Creature's unbroken parts and its bonuses, and keep each sum in its range.

        `templates` are those of the unbroken parts, and `scope` is the owner's.
        """
        work.spend(work.MEMBER * (10 + 2 * len(self._ranges)))
        rows = map(self._template_figures.__getitem__, templates)
        columns = zip([0] * len(self._ranges), *rows, strict=True)
        values = dict(zip(self._ranges, map(sum, columns), strict=True))
        specials = filter(None, map(self._bonuses_by_template.get, templates))
        bonuses = [*self._bonuses_by_weather[weather], *specials]
        for provision in active_provisions(bonuses, scope):
            for name, amount in provision.bonus.items():
                if name in values:  # A bonus may also be for a calculated Attribute.
                    values[name] += amount.number(scope)
        for name, (minimum, maximum) in self._ranges.items():
            if not minimum <= values[name] <= maximum:
                values[name] = minimum if values[name] < minimum else maximum
        figures = Figures(values, self._status(values))
        if self._uncachable_ids.isdisjoint(map(id, bonuses)):
            if len(self.cache) >= _MAX_CACHED_FIGURES:
                self.cache.clear()
            self.cache[cache_key] = figures
        return figures

    def _status(self, values: Mapping[str, int]) -> Status:
        vital_values = list(map(values.__getitem__, self._vital_names))
        if not vital_values or min(vital_values) > 0 or self._is_always_alive:
            return "alive"
        return "incapacitated" if max(vital_values) > 0 else "dead"


def _names_in_bonus(provision: Provision) -> set[str]:
    if not provision.bonus:
        return set()
    formulas = list(filter(None, (provision.while_, *provision.bonus.values())))
    names = {name for formula in formulas for path in formula.paths for name in path}
    return names | {ANYTHING} if any(formula.loops for formula in formulas) else names
