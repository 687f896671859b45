"""The call of the Shelley's panel."""

from itlives.browser import shelley_duties
from itlives.browser.session import Session


def duties(session: Session, today: str, queued_covers: list[str]) -> str:
    """Return the HTML of her duties. `queued_covers` are the digests in her queued rolls."""
    has_roll = session.ledger.queue.covers() in queued_covers
    dice = () if has_roll else shelley_duties.dice_duties(session.ledger)
    listed = [*dice, *shelley_duties.other_duties(session.ledger, session.now, today)]
    return session.render("play/shelley.html", "duties", listed)
