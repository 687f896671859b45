"""The calls of Diplomacy's board. Its script keeps the draft, and sends it with each call."""

from base64 import b64encode
from collections.abc import Sequence
from typing import Any

from itlives.browser.calls import sealed
from itlives.browser.session import Session
from itlives.games.base.scribe import sealed_phase
from itlives.games.diplomacy.adjudicator.orders import Result
from itlives.games.diplomacy.adjudicator.position import MOVEMENT, Position
from itlives.games.diplomacy.drafting import sandbox as sandboxes
from itlives.games.diplomacy.drafting import taps as tapping
from itlives.games.diplomacy.drafting.draft import DraftOrders
from itlives.games.diplomacy.game import diplomacy_in
from itlives.games.diplomacy.pages import play_panel
from itlives.games.diplomacy.pages.board_view import view_of

Json = dict[str, Any]
_BOARD, _MAP = "diplomacy/board.html", "diplomacy/map.html"


def orders(session: Session, power: str, text: str, shown_map: str = "", **action: Any) -> Json:
    """Edit the player's draft, and say whether it can be sealed. `_edit` lists the actions."""
    game = diplomacy_in(session.ledger)
    assert game.position
    draft = DraftOrders(game.position, game.stage or MOVEMENT, power, text)
    draft, reply = _edit(session, draft, shown_map, **action)
    move, key = play_panel.orders_move(game)
    legal = ", ".join(map(str, draft.legal(power)))
    typed = {key: legal} if key and legal else {}
    check = sealed.check(session, game.name, move, typed) if move else {}
    has_problem = any(line.problem for line in draft.lines)
    phase = sealed_phase(session.ledger, game.name)
    landed = phase.seals.get(session.login) if phase else None
    return reply | {
        "orders": legal,
        "fault": "Correct or remove the orders that are marked."
        if has_problem
        else check.get("fault"),
        "place": check.get("place"),
        "landedSeal": landed and b64encode(landed[-1]).decode(),
    }


def sandbox(
    session: Session, earlier: Sequence[str], text: str, shown_map: str = "", **action: Any
) -> Json:
    """Edit and adjudicate anyone's orders, after the `earlier` ones."""
    draft = sandboxes.draft_after(diplomacy_in(session.ledger), earlier, text)
    return _edit(session, draft, shown_map, **action)[1]


def results(session: Session, shown_map: str = "") -> Json:
    """Draw the last movement phase."""
    report = play_panel.adjudicated(diplomacy_in(session.ledger))[0]
    return {"map": _draw_map(session, report.before, report.results, "results", shown_map)}


def _edit(
    session: Session,
    draft: DraftOrders,
    shown_map: str,
    taps: Sequence[str] = (),
    tap: str | None = None,
    remove: int | None = None,
) -> tuple[DraftOrders, Json]:
    """Add a `tap` to the `taps` so far, or `remove` a line. Return the new draft, drawn."""
    news = ""
    if remove is not None:
        draft, news = draft.without(remove), "The order was removed."
    partial = tapping.follow(draft, taps) or tapping.start(draft)
    if tap is not None:
        partial, news = tapping.after_tap(draft, partial, tap)
    if partial.order:
        draft, news = draft.with_order(partial.order), f'Added "{partial.order}".'
        partial = tapping.start(draft)
    view = view_of(draft)
    return draft, {
        "text": draft.text,
        "taps": [each.id for each in partial.made],
        "choices": [each.id for each in partial.choices],
        "prompt": " ".join(filter(None, (news, partial.prompt))),
        "buttons": session.render(_BOARD, "buttons", draft, partial),
        "list": session.render(_BOARD, "order_list", view),
        "map": _draw_map(session, draft.position, view.arrows, "today", shown_map),
    }


def _draw_map(
    session: Session, position: Position, results: Sequence[Result], wanted_map: str, shown_map: str
) -> Json:
    """Return the whole map only if the page shows another one, since that takes longer."""
    if wanted_map != shown_map:
        return {"name": wanted_map, "whole": session.render(_BOARD, "whole_map", position, results)}
    layers = {name: session.render(_MAP, name, position, results) for name in ("units", "arrows")}
    return {"name": wanted_map, "layers": layers}
