"""Finding the secret from which bots derive their keys, in games with hidden roles or hands."""

from itlives.admin.keys import scribe_secret
from itlives.bots.live import games_that_need_a_secret
from itlives.bots.secret_seat import why_secret_is_wrong
from itlives.ledger.crypto.sealing import Secret
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger

_NOT_SET = (
    f"Their keys come from {scribe_secret.VARIABLE}, which is not set here. They play where it is "
    'set. If the game has none, "itlives scribe secret" makes one.'
)


def find(ledger: Ledger) -> tuple[Secret | None, list[str]]:
    """Return the secret if any bot needs it, and a message for each game whose bots can't play."""
    games, secret, why_none = games_that_need_a_secret(ledger), None, _NOT_SET
    try:
        secret = scribe_secret.find(ledger) if games else None
    except CommandError as error:
        why_none = str(error)
    return secret, [
        f"The bots of {game.title} can't play. {cause}"
        for game in games
        if (cause := why_secret_is_wrong(game, secret) if secret else why_none)
    ]
