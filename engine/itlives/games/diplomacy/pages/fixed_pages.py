"""The pages that Diplomacy always has. Every build loads this, so it imports no map."""

from dataclasses import replace

from itlives.games.base.pages import Page
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.engine.rulebook_pages import Book
from itlives.ledger.state import Ledger

_FIRST_KINDS = ("rule", "move", "phase", "ending")
_MAP_KINDS = ("power", "province")
_GATHERING_MOVES = ("enter-game", "leave-game", "start-game", "abandon-game")
_PLAYING_MOVES = (
    "orders",
    "offer-draw",
    "withdraw-draw",
    "leave-game",
    "take-over",
    "abandon-game",
)


def fixed_pages(game: Diplomacy, ledger: Ledger, has_map: bool) -> list[Page]:
    """Without `has_map`, the rulebook leaves out the provinces, which are most of it."""
    others = (kind for kind in game.rulebook.written if kind not in _FIRST_KINDS + _MAP_KINDS)
    order = (*_FIRST_KINDS, *others, *(_MAP_KINDS if has_map else ()))
    book = Book(game, ledger, order=order)
    rules, history = book.pages("The rules of Diplomacy", "diplomacy/rulebook.html")
    context = {
        "game": game,
        "moves": _linked_moves(game, shelleys=False),
        "shelleys_moves": _linked_moves(game, shelleys=True),
    }
    front = Page(game.address, "Diplomacy", "diplomacy/front.html", context, True, searched=False)
    address = f"{game.address}sandbox/"
    sandbox = Page(address, "Sandbox", "diplomacy/sandbox.html", context, searched=False)
    # A search loads the whole index, so the rulebook joins it only once it is in use.
    return [front, sandbox, replace(rules, searched=has_map), history]


def _linked_moves(game: Diplomacy, shelleys: bool) -> dict[str, str]:
    """Return the titles of the Moves that suit the game now, and of those that Changes added."""
    rulebook, suitable = game.rulebook, _PLAYING_MOVES if game.position else _GATHERING_MOVES
    return {
        name: move.title
        for name, move in rulebook.moves.items()
        if name in suitable or name not in game.standard_rulebook.moves
        if (move.by == "shelley") == shelleys and not rulebook.blocking_mark(name)
    }
