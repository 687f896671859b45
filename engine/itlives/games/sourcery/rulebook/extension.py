"""What Sourcery adds to the rulebook that all games share.

Every command loads this module, and many ledgers never play Sourcery. So the models, the checks and
the wording are imported on first use.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name
from typing import Any

from itlives.games.sourcery.rulebook.rulebook import PHASE_OF_MOVE, Rulebook
from itlives.rules.edits import Edit, Keys
from itlives.rules.glossary import Glossary
from itlives.rules.lazy_mapping import LazyMapping
from itlives.rules.names import TRUTH, Names, Occasion
from itlives.rules.rulebook.extension import Extension
from itlives.rules.rulebook.revisions import Section
from itlives.rules.rulebook.vocabulary import PLAYER, with_numbers

NUMBERS = ("rating", "level", "sublevel", "duels")
"""The numbers of a player that formulas can use."""

ENDINGS_WITH_A_WINNER = ("life", "resigned", "claimed")
ENDINGS_WITHOUT_A_WINNER = ("fell-together", "out-of-turns", "called-off")

_MOVES = (
    *("enter-tournament", *PHASE_OF_MOVE, "join-queue", "challenge", "withdraw", "claim", "resign"),
    *("swap-card", "upload-deck", "migrate", "leave-tournament"),
    *("open-tournament", "close-tournament", "trust-ledger"),
)
_ARTICLES = "itlives.games.sourcery.rulebook.articles"


class SourceryExtension(Extension):
    kinds = LazyMapping(partial(resolve_name, f"{_ARTICLES}:KINDS"))
    built_in_rules = LazyMapping(partial(resolve_name, f"{_ARTICLES}:BUILT_IN_RULES"))
    built_in = (
        *(("move", name) for name in _MOVES),
        *(("phase", name) for name in PHASE_OF_MOVE.values()),
        *(("ending", name) for name in (*ENDINGS_WITH_A_WINNER, *ENDINGS_WITHOUT_A_WINNER)),
    )
    has_own_players = True
    takes_new_endings = resets_after_a_win = False

    # Editing and checking.

    def new_name(self, edit: Edit, taken: Collection[str]) -> str | None:
        from itlives.games.sourcery.rulebook import checking

        return checking.name_of_new_piece(edit.name, taken) if edit.kind == "piece" else None

    def before_edit(self, old: Keys, edit: Edit) -> Keys:
        from itlives.games.sourcery.rulebook import checking

        if edit.head == "retire-piece":
            checking.check_not_retired(old, edit)
        return checking.with_standard_spellings(old) if edit.head == "alter-starter" else old

    def after_edit(self, rulebook: Rulebook, edit: Edit, name: str, keys: Keys) -> None:
        from itlives.games.sourcery.rulebook import checking

        if not rulebook.language.is_extended:
            checking.check_edit_alone(rulebook, edit, name, keys)

    def check_own_articles(self, rulebook: Rulebook) -> None:
        from itlives.games.sourcery.rulebook import checking

        checking.check_starters(rulebook)
        checking.check_phases(rulebook)
        checking.check_no_join(rulebook)
        checking.check_no_reward(rulebook, ENDINGS_WITHOUT_A_WINNER)

    # Names.

    def names(self, rulebook: Rulebook, common: Names, for_bonus: bool) -> Names:
        counted = Names({"counted": TRUTH})
        names = with_numbers(common, NUMBERS, settable=["rating"])
        names = names.merged(counted).with_members(PLAYER, counted)
        opponent = (
            'Only a rule "on: duel", "on: loss" or "on: draw" has an opponent. For both players '
            'of a won duel, write "on: loss": the player is the loser, and "opponent" the winner.'
        )
        return replace(names, hidden={**names.hidden, "opponent": opponent})

    def reserved(self, rulebook: Rulebook) -> Collection[str]:
        return (*NUMBERS, "counted", "opponent")

    def words(self, rulebook: Rulebook) -> Iterable[str]:
        # Each duel has a phase of its own, so these names serve only phases that a Change adds.
        has_added_phases = len(rulebook.phases) > len(PHASE_OF_MOVE)
        return () if has_added_phases else ("phase", "due", "active")

    def occasions(self, rulebook: Rulebook) -> Mapping[str, Occasion]:
        roles = {"opponent": PLAYER}
        return {
            "join": Occasion("When the player enters the tournament"),
            "duel": Occasion("When the player begins a duel", roles),
            "win": Occasion("When the player wins a duel"),
            "loss": Occasion("When the player loses a duel", roles),
            "draw": Occasion("When the player draws a duel", roles),
        }

    # Wording.

    def glossary(self, rulebook: Rulebook, common: Glossary) -> Glossary:
        from itlives.games.sourcery.rulebook import wording

        return wording.glossary(common)

    def sections(self, rulebook: Rulebook, name: str, article: Any) -> Iterable[Section] | None:
        from itlives.games.sourcery.rulebook import wording

        return wording.sections(rulebook, name, article)
