"""What Chess adds to the rulebook that all games share.

Every command loads this module, and many ledgers never play Chess. So everything else is imported
on first use.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.rules.lazy_mapping import LazyMapping
from itlives.rules.names import Names, Occasion
from itlives.rules.rulebook.extension import Extension
from itlives.rules.rulebook.vocabulary import with_numbers

if TYPE_CHECKING:
    from itlives.rules.edits import Label
    from itlives.rules.glossary import Glossary
    from itlives.rules.rulebook.cost_analysis import CostAnalysis
    from itlives.rules.rulebook.revisions import Section

_ARTICLES = "itlives.games.chess.rulebook.articles"
_FACTS = "itlives.games.chess.rulebook.facts"
_OCCASIONS = {
    "start": "When the player begins a game",
    "turn": "As the player's turn begins",
    "win": "When the player wins a game",
    "loss": "When the player loses a game",
    "draw": "When the player draws a game",
    "result": "When a game is won or drawn, once, with White as the player",
}


class ChessExtension(Extension):
    kinds = LazyMapping(partial(resolve_name, f"{_ARTICLES}:KINDS"))
    built_in_rules = LazyMapping(partial(resolve_name, f"{_ARTICLES}:BUILT_IN_RULES"))
    key_kinds = LazyMapping(lambda: {"board": resolve_name(f"{_FACTS}:BOARD")})
    built_in = (("move", "accept"), ("move", "play"), ("move", "claim"))
    has_own_players = True
    resets_after_a_win = False

    # Checking.

    def check_own_articles(self, rulebook: Rulebook) -> None:
        from itlives.games.chess.rulebook import checking

        checking.check_articles(rulebook)

    def analyse(self, rulebook: Rulebook, analysis: CostAnalysis) -> None:
        from itlives.games.chess.rulebook import checking

        checking.check_claims(rulebook, analysis)

    # Names.

    def names(self, rulebook: Rulebook, common: Names, for_bonus: bool) -> Names:
        from itlives.games.chess.rulebook import facts

        board = facts.board_names(rulebook)
        return with_numbers(common, ["boards"]).with_members(facts.BOARD, board)

    def ending_names(self, rulebook: Rulebook) -> Names:
        from itlives.games.chess.rulebook import facts

        return facts.ending_names(rulebook)

    def reserved(self, rulebook: Rulebook) -> Collection[str]:
        from itlives.games.chess.rulebook import facts

        return {"board", "boards", *facts.SIDE_FACTS, *facts.BOARD_FACTS} - {"white", "black"}

    def words(self, rulebook: Rulebook) -> Iterable[str]:
        # Each game has its own turn, so these names serve only phases that a Change adds.
        return () if rulebook.phases else ("phase", "due", "active", "contest", "running")

    def occasions(self, rulebook: Rulebook) -> Mapping[str, Occasion]:
        roles = {"board": self.key_kinds["board"]}
        occasions = {name: Occasion(words, roles) for name, words in _OCCASIONS.items()}
        if rulebook.phases:  # A phase's turn belongs to no board.
            occasions["turn"] = Occasion(_OCCASIONS["turn"])
        return occasions

    # Wording.

    def glossary(self, rulebook: Rulebook, common: Glossary) -> Glossary:
        from itlives.games.chess.rulebook import wording

        return wording.glossary(rulebook, common)

    def sections(self, rulebook: Rulebook, name: str, article: Any) -> Iterable[Section] | None:
        from itlives.games.chess.rulebook import wording

        return wording.sections(rulebook, name, article)

    def effect_of_mark(self, rulebook: Rulebook, label: Label) -> str | None:
        return "It is not dealt in new games." if label.kind == "card" else None
