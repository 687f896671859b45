"""The calls of a form with secret orders. `typed` has the text in each box, or the Move's keys."""

from collections.abc import Mapping
from typing import Any

from itlives.browser import sealed_forms, sheets
from itlives.browser.session import Session
from itlives.games.base.scribe import sealed_phase
from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.cipher import CipherUnavailableError
from itlives.ledger.crypto.seal_orders import seal_text
from itlives.ledger.judging import judge
from itlives.ledger.order_sheet import Sheet, encode_orders
from itlives.ledger.secrets.envelope import encode_move
from itlives.preview import legal_moves
from itlives.rules.refusal import Refusal

Json = dict[str, Any]


def check(session: Session, game: str, move: str, typed: Mapping[str, str]) -> Json:
    """Return any `fault` in the orders and, for a sheet, its totals."""
    return _answer(session, game, move, typed, must_seal=False)


def seal(session: Session, game: str, move: str, typed: Mapping[str, str]) -> Json:
    """Like `check`. Without a fault, also return the `move` that carries the seal."""
    return _answer(session, game, move, typed, must_seal=True)


def _answer(
    session: Session, game: str, move: str, typed: Mapping[str, str], must_seal: bool
) -> Json:
    phase = sealed_phase(session.ledger, game)
    reply: Json = {"hasLanded": bool(phase and session.login in phase.seals), "fault": None}
    try:
        terms = sealed_forms.terms(session, game, move)
        reply["place"] = f"{terms.key}:{terms.binding}"
        if isinstance(terms, Sheet):
            read = sheets.read_typed(terms, typed)
            reply |= {"sheet": sheets.verdict(terms, read), "isEmpty": not read.orders}
            if read.fault:
                return reply | {"fault": read.fault}
            text = encode_orders(read.orders)
        else:
            text = _encode_legal_move(session, game, {**typed, "move": move})
        # A browser that can't seal should say so before the player has filled everything in.
        sealing.current_cipher().is_usable(terms.key)
        if must_seal:
            keys = {
                "move": move,
                **terms.clear,
                "sealed": seal_text(text, terms.key, terms.binding),
            }
            title = session.now.games[game].move_types()[keys["move"]].title
            reply["move"] = {"title": title, "keys": keys, "place": reply["place"]}
    except Refusal as refusal:
        reply["fault"] = refusal.cause
    except CipherUnavailableError as error:
        reply["fault"] = str(error)
    return reply


def _encode_legal_move(session: Session, game: str, order: Mapping[str, str]) -> bytes:
    """The check can't look inside a seal, so judge the Move as if it were revealed now."""
    keys = {**order, "player": session.login, "game": game}
    ledger = sealed_forms.ledger_for(session, game, order["move"])
    queued = legal_moves.make_queued_move(ledger, keys)
    judge(ledger, queued.draft, queued.entry, unsealed=True)
    return encode_move(order)
