"""What the engine works out once from a rulebook, and then uses for every Move."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from itlives.rules import work
from itlives.rules.names import Scope
from itlives.rules.rulebook.articles import Provision, Template
from itlives.rules.rulebook.rulebook import Rulebook

if TYPE_CHECKING:
    from itlives.rules.rulebook.cost_analysis import CostAnalysis


def active_provisions(provisions: Iterable[Provision], scope: Scope) -> Iterator[Provision]:
    """Yield each provision whose `while` holds, testing it only when it is reached."""
    used_pairs = set()
    for provision in provisions:
        work.spend(work.MEMBER)
        pair = provision.pair_name
        if pair not in used_pairs and (provision.while_ is None or provision.while_.holds(scope)):
            if pair:
                used_pairs.add(pair)
            yield provision


class ActiveRules:
    """The provisions of one rulebook that are not marked."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rules: list[Provision] = [
            rule
            for name, rule in rulebook.rules.items()
            if name not in rulebook.ignored_rules and (rule.bonus or rule.permits or rule.effects)
        ]
        self.by_occasion: dict[str, list[Provision]] = defaultdict(list)
        """The rules that act on each player on an occasion."""
        self.once_by_occasion: dict[str, list[Provision]] = defaultdict(list)
        for rule in self.rules:
            by_occasion = self.once_by_occasion if rule.happens_once else self.by_occasion
            for occasion in set(rule.on):
                by_occasion[occasion].append(rule)
        self.templates_by_occasion: dict[str, dict[str, Template]] = {}
        for name, template in rulebook.thing_templates.items():
            for occasion in template.on if ("template", name) not in rulebook.marked else ():
                self.templates_by_occasion.setdefault(occasion, {})[name] = template


class CompiledRules:
    """Builds each property on first use, so that a command pays only for those that it needs."""

    def __init__(self, rulebook: Any, cost_analysis: CostAnalysis | None = None) -> None:
        self._rulebook = rulebook
        if cost_analysis:
            self.cost_analysis = cost_analysis

    @cached_property
    def cost_analysis(self) -> CostAnalysis:
        from itlives.rules.rulebook.cost_analysis import CostAnalysis

        with work.uncharged():
            return CostAnalysis(self._rulebook)

    @cached_property
    def active_rules(self) -> ActiveRules:
        return ActiveRules(self._rulebook)
