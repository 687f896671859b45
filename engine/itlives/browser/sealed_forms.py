"""Finds how the player may seal orders now, for the form of a Move that is secret."""

from itlives.browser import offers
from itlives.browser.secrets.own_view import outlook_for
from itlives.browser.session import Session
from itlives.games.base.scribe import phase_key
from itlives.ledger.order_sheet import Envelope, Sheet
from itlives.ledger.state import Ledger
from itlives.preview.menu import Offer
from itlives.rules.refusal import Refusal


def ledger_for(session: Session, game: str, move: str) -> Ledger:
    """Return the state in which the player's order is judged. It may include their secrets."""
    offer = offers.offers_in(session.outlook, session.login, game).get(move)
    return (outlook_for(session, offer) if offer else session.outlook).ledger


def terms(session: Session, game: str, move: str) -> Sheet | Envelope:
    """Return the Move's sheet or envelope after the queued Moves, or raise a `Refusal`."""
    subgame = ledger_for(session, game, move).games[game]
    move_type = subgame.move_types()[move]
    find = move_type.sheet or move_type.envelope
    assert find
    found = find(subgame, session.login)
    if found.key != phase_key(session.ledger, game):  # Dice may decide what that phase holds.
        reason = "The Move that opens this phase has not played yet. Come back once it has."
        raise Refusal("wrong-phase", reason)
    if isinstance(found, Sheet):
        return found._replace(note=_published_note(session, game, move) or found.note)
    return found


def with_sheet(session: Session, offer: Offer) -> tuple[Offer, Sheet | None]:
    """Return the offer, closed if it is secret and can't be sealed now, and any sheet for it."""
    if offer.closed or not offer.is_sealed:
        return offer, None
    try:
        found = terms(session, offer.game or "", offer.move_type.name)
    except Refusal as refusal:
        return offer._replace(closed=refusal.reason), None
    return offer, found if isinstance(found, Sheet) else None


def _published_note(session: Session, game: str, move: str) -> str:
    """Return the sheet's note before the queued Moves, since a queued seal is not "in" yet."""
    subgame = session.ledger.games[game]
    find = subgame.move_types()[move].sheet
    try:
        return find(subgame, session.login).note if find else ""
    except Refusal:  # A queued Move enters the player.
        return ""
