"""What Diplomacy adds to the rulebook that all games share.

Every command loads this module, and many ledgers never play Diplomacy. So everything else is
imported on first use.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from itlives.games.diplomacy.rulebook.rulebook import Rulebook
from itlives.rules.lazy_mapping import LazyMapping
from itlives.rules.names import TRUTH, Kind, Names
from itlives.rules.rulebook.extension import Extension
from itlives.rules.rulebook.vocabulary import PLAYER, with_numbers

if TYPE_CHECKING:
    from itlives.rules.glossary import Glossary
    from itlives.rules.rulebook.revisions import Section

_ARTICLES = "itlives.games.diplomacy.rulebook.articles"


class DiplomacyExtension(Extension):
    kinds = LazyMapping(partial(resolve_name, f"{_ARTICLES}:KINDS"))
    built_in_rules = LazyMapping(partial(resolve_name, f"{_ARTICLES}:BUILT_IN_RULES"))
    built_in = (("move", "letter"), ("move", "new-key"))

    def check_own_articles(self, rulebook: Rulebook) -> None:
        from itlives.games.diplomacy.rulebook import checking

        checking.check_map(rulebook)

    def names(self, rulebook: Rulebook, common: Names, for_bonus: bool) -> Names:
        from itlives.games.diplomacy.rulebook import facts

        of_players = Names({"caretaker": TRUTH})
        of_game = Names({name: fact.kind for name, fact in facts.GAME_FACTS.items()})
        names = with_numbers(common, facts.POWER_COUNTS).with_members(PLAYER, of_players)
        names = names.merged(of_players).merged(of_game)
        tests = dict.fromkeys(facts.PROVINCE_TESTS, Kind("a province", tuple(rulebook.provinces)))
        player = replace(names.members[PLAYER], counts=tests)
        return replace(
            names, counts={**names.counts, **tests}, members={**names.members, PLAYER: player}
        )

    def reserved(self, rulebook: Rulebook) -> Collection[str]:
        from itlives.games.diplomacy.rulebook import facts

        return {"caretaker", *facts.POWER_COUNTS, *facts.PROVINCE_TESTS, *facts.GAME_FACTS}

    def glossary(self, rulebook: Rulebook, common: Glossary) -> Glossary:
        from itlives.games.diplomacy.rulebook import wording

        return wording.glossary(rulebook, common)

    def sections(self, rulebook: Rulebook, name: str, article: Any) -> Iterable[Section] | None:
        from itlives.games.diplomacy.rulebook import wording

        return wording.sections(rulebook, name, article)
