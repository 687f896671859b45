"""Landing the waiting requests that pass the check, one after another."""

from collections.abc import Callable

from itlives.admin.check.verdict import Verdict
from itlives.admin.landing.transaction import Transaction
from itlives.forges.inbox.request import Request

Permission = Callable[[Request, Verdict], bool]
"""Decides whether a request that passes the check may land."""


def land_if_allowed(
    transaction: Transaction, request: Request, is_allowed: Permission
) -> Verdict | None:
    """Check a request against the game as it is now, and land it if it passes and is allowed.

    Return the verdict if it stays. With the Shelley's dice, its Moves are rolled at once, so the
    next request is checked against their result. Anything but Move files needs `itlives land`.
    """
    verdict = request.judge(transaction.history, trusted=request.is_approved(transaction.ledger))
    if verdict and verdict.passed and verdict.moves_only and is_allowed(request, verdict):
        transaction.merge(verdict, request.merge_subject)
        transaction.notes.append(f"Landed {request}, from {request.sender.login}.")
        return None
    return verdict
