"""What Rumble adds to the rulebook that all games share.

Every command loads this module, so it imports the rest of Rumble only when that is needed.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

from itlives.games.rumble import constants
from itlives.rules.edits import Edit, Keys, Label
from itlives.rules.glossary import Glossary
from itlives.rules.language import Language
from itlives.rules.lazy_mapping import LazyMapping
from itlives.rules.model import Model
from itlives.rules.names import NUMBER, Kind, Names, Occasion
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import vocabulary
from itlives.rules.rulebook.articles import Attribute
from itlives.rules.rulebook.extension import Extension
from itlives.rules.rulebook.revisions import Section
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.rulebook.vocabulary import PLAYER
from itlives.rules.trigger_chains import Reaction
from itlives.rules.type_check import EffectCost

if TYPE_CHECKING:
    from itlives.games.rumble import articles
    from itlives.rules.rulebook.cost_analysis import CostAnalysis

_ARTICLES = "itlives.games.rumble.articles"
_MOVES = (
    *("enter-match", "top-up", "bid", "allocate"),
    *("adopt-power", "create-power", "finish-creating", "veto-power"),
    *("open-phase", "freeze", "reveal", "open-match", "restart-phase", "abandon-match"),
)
_PHASES = ("creation", "lot", "tie", "allocation")
_ENDINGS = ("won", "won-by-power", "fell-together", "stalemate", "abandoned")

CONTESTANT_NUMBERS = {
    "starting": "Starting Energy",
    "paid": "payment into the pot",
    "powers": "number of Powers",
    "damage": "damage in the last Resolution",
    "wounds": "damage in the whole Match",
}
"""What a rule can read of each Contestant besides their Energy, with the words for each."""
MATCH_NUMBERS = {
    "match": "the Match's number",
    "round": "the Round's number",
    "rounds": "the number of finished Rounds",
    "standing": "the number of Contestants still standing",
    "pot": "the pot",
    "due": "the Nday from which the phase can close",
}
_OCCASIONS = {
    "start-of-round": Occasion("As each Round starts, before the orders", is_for_all=True),
    "end-of-round": Occasion("After each Resolution", is_for_all=True),
    "defeat": Occasion("When the player is Defeated"),
    "knockout": Occasion(
        "When someone falls in a Round in which the player hurt them", {"target": PLAYER}
    ),
}


class RumbleRulebook(Rulebook):
    @property
    def most_players(self) -> int:
        """A Change may lower the limit while more Contestants than that are in a Match."""
        return constants.MAX_CONTESTANTS

    @property
    def power_verbs(self) -> Language:
        """The language of Powers. They can't use the verbs of the rulebook."""
        language: Language = self.settings["power-verbs"]
        return language

    @cached_property
    def powers(self) -> dict[str, articles.ReadyMadePower]:
        """The ready-made Powers that can be adopted, which leaves out the marked ones."""
        powers = self.section("power").items()
        return {name: power for name, power in powers if ("power", name) not in self.marked}

    @property
    def matches(self) -> articles.Matches:
        return cast("articles.Matches", self.rules["matches-and-the-pot"])

    @property
    def creation(self) -> articles.Creation:
        return cast("articles.Creation", self.rules["creation"])

    @property
    def auction(self) -> articles.Auction:
        return cast("articles.Auction", self.rules["the-auction"])

    @property
    def late_joiners(self) -> articles.LateJoiners:
        return cast("articles.LateJoiners", self.rules["late-joiners"])


class RumbleExtension(Extension):
    kinds = LazyMapping(partial(resolve_name, f"{_ARTICLES}:KINDS"))
    built_in_rules = LazyMapping(partial(resolve_name, f"{_ARTICLES}:BUILT_IN_RULES"))
    built_in = (
        *(("move", name) for name in _MOVES),
        *(("phase", name) for name in _PHASES),
        *(("ending", name) for name in _ENDINGS),
    )
    has_own_players = True
    may_leave_range = ("energy",)  # The Defeated have less than a rule can leave them.

    def model(self, kind: str, name: str, keys: Keys, is_extended: bool) -> type[Model]:
        from itlives.games.rumble.articles import Energy

        is_energy = (kind, name) == ("attribute", "energy")
        return Energy if is_energy else super().model(kind, name, keys, is_extended)

    def keeps(self, attribute: Attribute) -> bool:
        from itlives.games.rumble.articles import Energy

        return isinstance(attribute, Energy)

    def before_edit(self, old: Keys, edit: Edit) -> Keys:
        if (edit.kind, edit.name) == ("attribute", "energy"):
            fix = 'To change what a fee buys, use "alter rule: matches and the pot".'
            raise Refusal("fixed-rule", f"The engine itself relies on Energy. {fix}", edit.head)
        if (edit.verb, edit.kind) == ("add", "phase"):
            fix = 'To keep a Move to one of them, give it "requires: phase == allocation".'
            raise Refusal("no-effect", f"A Match has only its own phases. {fix}", edit.head)
        return old

    def names(self, rulebook: Rulebook, common: Names, for_bonus: bool) -> Names:
        phase = Kind("a phase", _PHASES, can_be_empty=True)
        names = vocabulary.with_numbers(common, ("energy", *CONTESTANT_NUMBERS), ["energy"])
        kinds = {**dict.fromkeys(MATCH_NUMBERS, NUMBER), "phase": phase, "scribe": PLAYER}
        hidden = {**names.hidden, **constants.WORDS_FOR_DEFEAT}
        return replace(names.adding(kinds), hidden=hidden)

    def reserved(self, rulebook: Rulebook) -> Collection[str]:
        return (*CONTESTANT_NUMBERS, *MATCH_NUMBERS, "phase", "scribe")

    def words(self, rulebook: Rulebook) -> Iterable[str]:
        # With these, the engine's own names for its phases and turns give way.
        return (*self.reserved(rulebook), "active")

    def occasions(self, rulebook: Rulebook) -> Mapping[str, Occasion]:
        return _OCCASIONS

    def check_own_articles(self, rulebook: RumbleRulebook) -> None:
        from itlives.games.rumble import checking

        checking.check_articles(rulebook)

    def analyse(self, rulebook: Rulebook, analysis: CostAnalysis) -> None:
        cost = EffectCost(triggers=Counter(knockout=constants.MAX_CONTESTANTS))
        analysis.reactions["defeat"].append(Reaction('the rules "on: knockout"', cost))

    def glossary(self, rulebook: Rulebook, common: Glossary) -> Glossary:
        members = {name: f"{{whose}} {words}" for name, words in CONTESTANT_NUMBERS.items()}
        return replace(
            common,
            nouns={**common.nouns, **MATCH_NUMBERS, "phase": "the phase", "scribe": "the Scribe"},
            members={**common.members, **members},
            titles={**common.titles, **CONTESTANT_NUMBERS},
        )

    def sections(
        self, rulebook: RumbleRulebook, name: str, article: Any
    ) -> Iterable[Section] | None:
        if not isinstance(article, self.kinds["power"]):
            return None
        from itlives.games.rumble.powers import form, wording

        return wording.describe_form(form.compile_form(article.form, rulebook.power_verbs))

    def effect_of_mark(self, rulebook: Rulebook, label: Label) -> str | None:
        if label.kind == "power":
            return "Nobody can adopt it."
        if label.kind == "ending" and rulebook.is_built_in(*label):
            return "It still ends a Match and settles the pot, but its effects do not happen."
        return None
