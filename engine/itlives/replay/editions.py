"""Knowing when a game has gone beyond this engine."""

import re

from itlives.core.ledger import EDITION, Ledger
from itlives.core.queue import Ticket
from itlives.errors import UnusableError
from itlives.language.refusal import Refusal
from itlives.language.words import safe_line
from itlives.replay import signing


def heed_upgrade(ledger: Ledger, ticket: Ticket) -> None:
    """Only a later engine can write the digest of its `rules`, so a slip stops no game."""
    draft = ticket.draft
    edition, rules = (str(draft.folded().get(key)) for key in ("edition", "rules"))
    is_whole = re.fullmatch("[0-9]{1,9}", edition) and re.fullmatch("[0-9a-f]{64}", rules)
    if not is_whole or draft.player != ledger.shelley or int(edition) <= ledger.edition:
        return
    try:
        signing.check_signed(ledger, draft, ticket.entry)
    except Refusal:
        return
    ledger.edition, ledger.upgrade = int(edition), ticket.entry.path


def check_known(ledger: Ledger) -> None:
    """To play on under the old rules would give a different game, and pass it as the true one."""
    if ledger.edition > EDITION:
        how = f"{ledger.founding.path} founds a game of"
        if ledger.upgrade:
            how = f"{ledger.upgrade} upgrades the game to"
        raise UnusableError(
            safe_line(
                f"{how} edition {ledger.edition}, and this engine knows only edition {EDITION}. "
                'Upgrade itlives. If the number was a slip, commit a new "found" with '
                f'"edition: {EDITION}" and "replaces: {ledger.id}".'
            )
        )
