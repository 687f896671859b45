"""What the board of the Play page shows for a draft. `diplomacy/board.html` draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.map import NOUNS, Map, province_of
from itlives.games.diplomacy.adjudicator.orders import (
    BUILD,
    DISBAND,
    HOLD,
    MOVE,
    WAIVE,
    Order,
    Result,
)
from itlives.games.diplomacy.drafting import sandbox
from itlives.games.diplomacy.drafting.draft import DraftLine, DraftOrders
from itlives.games.diplomacy.drafting.warnings import find_warnings
from itlives.games.diplomacy.pages import marks


class Row(NamedTuple):
    line: DraftLine
    words: str
    result: Result | None
    """Only the sandbox knows it."""


class BoardView(NamedTuple):
    draft: DraftOrders
    rows: Sequence[Row]
    arrows: Sequence[Result]
    warnings: Sequence[str] = ()
    side_effects: Sequence[Result] = ()


def view_of(draft: DraftOrders) -> BoardView:
    """A power's own draft is only drawn. The sandbox's, which has no power, is adjudicated."""
    map_ = draft.position.map
    results = () if draft.power else sandbox.try_out(draft).results
    given = {it.order: it for it in results if not it.is_default}
    rows = [
        Row(line, in_words(map_, line.order), given.get(line.order))
        if line.order and not line.problem
        else Row(line, "", None)
        for line in draft.lines
    ]
    if not draft.power:
        return BoardView(draft, rows, results, side_effects=list(sandbox.side_effects(results)))
    legal = draft.legal(draft.power)
    texts = [it.text for it in find_warnings(draft.position, draft.stage, draft.power, legal)]
    return BoardView(draft, rows, marks.planned({draft.power: legal}), texts)


def in_words(map_: Map, order: Order) -> str:
    """Spell a legal order out, for those who don't know the abbreviations."""
    if order.verb == WAIVE:
        return "One build is given up"
    if order.verb == BUILD:
        return f"A new {NOUNS[order.kind]} in {map_.title(order.site)}"
    unit, way = map_.title(order.province), f" to {map_.title(order.to)}" if order.to else ""
    if order.verb in (HOLD, DISBAND, MOVE):
        return f"{unit}{way or f' {order.verb}s'}"
    return f"{unit} {order.verb}s {map_.title(province_of(order.helped))}{way}"
