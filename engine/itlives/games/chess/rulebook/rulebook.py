"""Chess's rulebook: what it derives, beyond the tables of every rulebook.

Every command loads this module, so it imports the geometry only when a game is played.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, cast

from itlives.rules.edits import Label
from itlives.rules.rulebook import rulebook

if TYPE_CHECKING:
    from itlives.games.chess.geometry.grid import Grid
    from itlives.games.chess.geometry.position import Position
    from itlives.games.chess.rulebook import articles
    from itlives.games.chess.rulebook.deck import Deck
    from itlives.games.chess.rulebook.endings import EndingFinder


@dataclass(frozen=True, eq=False)
class Rulebook(rulebook.Rulebook):
    @cached_property
    def pieces(self) -> dict[str, articles.PieceRule]:
        return self.section("piece")

    @cached_property
    def zones(self) -> dict[str, articles.Zone]:
        return self.section("zone")

    @cached_property
    def cards(self) -> dict[str, articles.Card]:
        """Every card's article. `deck.names` has those that can be dealt."""
        return self.section("card")

    @cached_property
    def moving(self) -> articles.Moving:
        return cast("articles.Moving", self.rules["moving"])

    @cached_property
    def card_rule(self) -> articles.CardRule:
        return cast("articles.CardRule", self.rules["cards"])

    @cached_property
    def opening_fen(self) -> str:
        return cast("articles.Opening", self.rules["opening"]).position

    # What is compiled from the articles.

    @cached_property
    def grid(self) -> Grid:
        from itlives.games.chess.geometry.fen import read_squares

        return read_squares(self.opening_fen)[0]

    @cached_property
    def zone_squares(self) -> dict[str, frozenset[int]]:
        from itlives.games.chess.rulebook.armies import squares_in

        return {name: squares_in(zone, self.grid) for name, zone in self.zones.items()}

    @cached_property
    def opening(self) -> Position:
        from itlives.games.chess.geometry.fen import read_fen
        from itlives.games.chess.rulebook.armies import compile_army

        return read_fen(self.opening_fen, (compile_army(self, 0), compile_army(self, 1)))

    @cached_property
    def deck(self) -> Deck:
        from itlives.games.chess.rulebook.deck import Deck

        return Deck(self)

    @cached_property
    def ending_finder(self) -> EndingFinder:
        from itlives.games.chess.rulebook.endings import EndingFinder

        return EndingFinder(self)

    # What differs from other rulebooks.

    @cached_property
    def is_open(self) -> bool:
        return True  # Anyone may challenge, without joining first.

    def can_be_marked(self, label: Label) -> bool:
        return label.kind not in ("piece", "zone") and super().can_be_marked(label)
