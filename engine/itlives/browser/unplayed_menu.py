"""The menu's entries for the unplayed games. The build lists them, so a page needs no game's code.

Nothing here is judged. A form judges its Move when it is opened.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from itlives.games.base.previewer import Cost
from itlives.ledger.state import Ledger
from itlives.preview.menu import list_offers

Listing = Mapping[str, Sequence[Sequence[Any]]]
"""By game, the values of `_ListedMove` for each of its Moves."""


class _ListedMove(NamedTuple):
    name: str
    title: str
    text: str
    shelley_only: bool
    is_opening: bool
    is_sealed: bool
    cost: Sequence[Any]


class ListedOffer(NamedTuple):
    """All that `play/menu.html` reads of an `Offer`."""

    move_type: _ListedMove
    game: str
    cost: Cost
    closed: str | None
    is_sealed: bool
    is_private: bool = False
    after: None = None


def list_unplayed(ledger: Ledger) -> Listing:
    listing: dict[str, list[_ListedMove]] = {
        name: [] for name, game in ledger.games.items() if game.is_unplayed
    }
    for offer in list_offers(ledger, ledger.shelley, listing):
        if offer.game:
            it = offer.move_type
            is_opening = it.name in ledger.games[offer.game].opening_moves
            move = _ListedMove(
                it.name, it.title, it.text, it.shelley_only, is_opening, offer.is_sealed, offer.cost
            )
            listing[offer.game].append(move)
    return listing


def listed_offers(listing: Listing, game: str, is_shelley: bool) -> Iterator[ListedOffer]:
    for move in map(_ListedMove._make, listing[game]):
        if is_shelley or not move.shelley_only:
            closed = None if move.is_opening else "Nobody is playing this game."
            yield ListedOffer(move, game, Cost(*move.cost), closed, move.is_sealed)
