"""Opens a player's notes with their device's keys, and shows the game as they know it."""

from typing import NamedTuple

from itlives.browser.session import Session
from itlives.games.base.knowledge import Knowledge, as_seen_by
from itlives.games.base.scribe import scribe_duties_of
from itlives.ledger.crypto.cipher import CipherUnavailableError
from itlives.preview.forecast import Effort, Forecaster
from itlives.preview.menu import Offer
from itlives.preview.outlook import Outlook


class OwnView(NamedTuple):
    outlook: Outlook
    """It includes the player's own secrets, so nothing that is sent may depend on it."""
    lacks_secrets: bool
    """Whether the player has a latest note that this device can't read."""


def read_notes(session: Session, outlook: Outlook, game: str) -> Knowledge | None:
    """Return what the player knows in this outlook, or None if they are not in the contest."""
    key = ("notes", session.login, game, *session.player_keys)
    if key not in outlook.cache:
        duties = scribe_duties_of(outlook.ledger.games[game])
        outlook.cache[key] = duties.open_notes(session.login, session.player_keys)
    knowledge: Knowledge | None = outlook.cache[key]
    return knowledge


def own_view(session: Session, game: str) -> OwnView:
    """Return the state in which the player's secret orders are judged.

    It leaves out the queued Moves. The last seal closes the phase, and its sender must still be
    able to change it.
    """
    landed = session.landed
    try:
        knowledge = read_notes(session, landed, game) if game in landed.ledger.games else None
    except CipherUnavailableError:
        return OwnView(landed, lacks_secrets=True)
    if knowledge is None:
        return OwnView(landed if game in landed.ledger.games else session.outlook, False)
    key = ("own view", session.login, game, *session.player_keys)
    if key not in landed.cache:
        seen = as_seen_by(landed.ledger, game, knowledge)
        landed.cache[key] = Outlook(seen, Forecaster(seen, Effort(odds=0, per_move=1, states=1)))
    return OwnView(landed.cache[key], any(not note.is_readable for note in knowledge.notes[-1:]))


def outlook_for(session: Session, offer: Offer) -> Outlook:
    """Return the outlook in which to judge a Move, and to list its choices."""
    if offer.game and offer.is_private:
        own = own_view(session, offer.game).outlook
        # A queued Change may have added the Move, or sealed it.
        move_type = own.ledger.games[offer.game].move_types().get(offer.move_type.name)
        if move_type and move_type.envelope:
            return own
    return session.outlook
