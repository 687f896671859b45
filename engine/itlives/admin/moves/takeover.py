"""Stopping a new Scribe from making a contest void by mistake.

After "restart-phase", the Scribe commits again. If that is with another secret, the contest is
void, and that can't be undone. The right secret may only be on its way to them.
"""

from itlives.ledger.crypto.sealing import Secret
from itlives.ledger.secrets.contest import SealedContest
from itlives.rules.refusal import Refusal

IF_LOST = (
    'If it is lost, the Shelley sends "restart-phase", and then "itlives scribe next --give-up" '
    "makes the contest void and returns the fees."
)


def is_takeover(contest: SealedContest) -> bool:
    """Return whether the Scribe's next step is to commit in a contest that has a secret already."""
    return contest.has_secrets and contest.has_published_key and contest.next_command() == "commit"


def check_secret(contest: SealedContest, secret: Secret) -> None:
    """Raise `Refusal` if a contest with secrets began with a different secret."""
    if not contest.has_secrets:
        return
    try:
        contest.check_secret(secret)
    except Refusal as refusal:
        reason = f"{refusal.first_sentence} Put that one in SCRIBE_SECRET. {IF_LOST}"
        raise Refusal(refusal.code, reason) from None
