"""How the rules of one game differ from standard chess, and from today's rulebook."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, cast

from itlives.games.chess.board import Board
from itlives.games.chess.game import Chess
from itlives.games.chess.geometry.grid import SIDES, WHITE
from itlives.games.chess.rulebook import facts, wording
from itlives.games.chess.rulebook.articles import Ending
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.rules.edits import Label
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import NUMBER
from itlives.rules.rulebook.revisions import Section
from itlives.rules.words import upper_first

_KINDS_THAT_A_GAME_KEEPS = ("piece", "zone", "ending")
_RULES_THAT_A_GAME_KEEPS = ("opening", "moving")


class Reading(NamedTuple):
    """A number that an ending's condition reads."""

    words: str
    values: tuple[int, ...]
    """White's and Black's, or just one if it is about the whole game."""


class HouseRules:
    """What a player who knows chess still has to be told about one game."""

    def __init__(self, game: Chess, board: Board) -> None:
        self.board, self._rulebook = board, board.rulebook
        self._standard = cast(Rulebook, game.standard_rulebook)
        self._nday = board.result.nday if board.result else game.nday
        own, usual = _conditions(self._rulebook), _conditions(self._standard)
        self.endings = {
            name: [formula for formula in formulas if formula]
            for name, formulas in own.items()
            if formulas != usual.get(name)
        }
        """The formulas of each ending that is new or altered."""
        # A game with no legal move is a stalemate even without the article.
        lost = (name for name in usual if name not in (*own, "stalemate") and any(usual[name]))
        self.lost_endings = [self._standard.endings[name].title for name in lost]
        self.changed = changed_since(self._rulebook, game.rulebook, board.cards is not None)

    def sections(self, kind: str, name: str) -> list[Section]:
        """Return one of the game's own articles in words."""
        return _sections(self._rulebook, kind, name)

    def readings(self, ending: str) -> Iterator[Reading]:
        """Yield the numbers that an ending reads, as they are in the latest position."""
        board, rulebook, formulas = self.board, self._rulebook, self.endings[ending]
        names = {path[-1] for formula in formulas for path in formula.paths}
        for known, sides in ((facts.SIDE_FACTS, SIDES), (facts.POSITION_FACTS, (WHITE,))):
            for name, fact in known.items():
                if name in names and fact.kind == NUMBER:
                    words = fact.words.format(who="each").removeprefix("the number of ")
                    values = (fact.value(board, side, self._nday) for side in sides)
                    yield Reading(upper_first(words), tuple(values))
        for function, piece in _counts(formulas):
            zone = function in rulebook.zones and rulebook.title(Label("zone", function))
            words = f"{rulebook.title(Label('piece', piece))} {f'in {zone}' if zone else 'count'}"
            values = (facts.count_pieces(function, piece, board, side, 0) for side in SIDES)
            yield Reading(words, tuple(values))

    def zones(self, ending: str) -> list[str]:
        """Return the names of the zones in which an ending counts pieces."""
        functions = dict.fromkeys(function for function, _ in _counts(self.endings[ending]))
        return [name for name in functions if name in self._rulebook.zones]

    def zone_squares(self, zone: str) -> list[set[int]]:
        """Return a zone's squares for White and for Black."""
        grid, squares = self._rulebook.grid, self._rulebook.zone_squares[zone]
        return [{grid.seen_by(side, square) for square in squares} for side in SIDES]

    def marked_squares(self) -> set[int]:
        zones = (zone for ending in self.endings for zone in self.zones(ending))
        return {square for zone in zones for side in self.zone_squares(zone) for square in side}

    def pieces(self) -> list[str]:
        """Return the names of the pieces that can be in the game, and are not as in chess."""
        own, usual = (it.opening.armies[WHITE].pieces for it in (self._rulebook, self._standard))
        articles, start = self._rulebook.pieces, self.board.start.cells.upper()
        promoted = {name for piece in articles.values() for name in piece.promotes_to}
        return [
            name
            for name, piece in articles.items()
            if piece.letter in start or name in promoted
            if own[piece.letter] != usual.get(piece.letter)
        ]

    def restrictions(self) -> list[Section]:
        """Return what the rule on moving says beyond the standard one."""
        usual = _sections(self._standard, "rule", "moving")
        return [it for it in self.sections("rule", "moving") if it not in usual]


def _conditions(rulebook: Rulebook) -> dict[str, tuple[ParsedFormula | None, ...]]:
    return {
        name: (ending.when, ending.claim, ending.winners)
        for name, ending in cast(dict[str, Ending], rulebook.endings).items()
        if ("ending", name) not in rulebook.marked
    }


def _counts(formulas: list[ParsedFormula]) -> list[tuple[str, str]]:
    """Return the function and the piece of each call such as `centre(king)`, once."""
    calls = ((count.path[-1], count.word.word) for it in formulas for count in it.counts)
    return list(dict.fromkeys(calls))


@lru_cache(maxsize=256)
def _sections(rulebook: Rulebook, kind: str, name: str) -> list[Section]:
    return list(wording.sections(rulebook, name, rulebook.section(kind)[name]) or ())


@lru_cache(maxsize=32)
def changed_since(old: Rulebook, new: Rulebook, has_cards: bool) -> list[str]:
    """Return the titles of the articles in which a game's rules differ from today's."""
    labels = [Label("rule", name) for name in (*_RULES_THAT_A_GAME_KEEPS, *["cards"] * has_cards)]
    for kind in (*_KINDS_THAT_A_GAME_KEEPS, *["card"] * has_cards):
        labels += (Label(kind, name) for name in {**old.written[kind], **new.written[kind]})

    def state(rulebook: Rulebook, label: Label) -> object:
        return rulebook.written[label.kind].get(label.name), label in rulebook.marked

    return [
        (new if label.name in new.written[label.kind] else old).title(label)
        for label in labels
        if state(old, label) != state(new, label)
    ]
