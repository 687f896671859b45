"""Landing the waiting requests that pass the check, one after another."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from itlives.admin.check.sender import Sender
from itlives.admin.check.verdict import Verdict
from itlives.admin.landing.transaction import Transaction
from itlives.forges.inbox.request import Request
from itlives.games.base.scribe import scribe_duties_of
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger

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


def reveals_first(transaction: Transaction, requests: Iterable[Request]) -> Iterator[Request]:
    """Yield the requests in the order in which to land them. Land each before taking the next.

    A reveal shows its key as soon as it is sent, so it goes first. Until it has landed, those who
    sealed orders wait: they could read the other orders, and cancel their own by making it illegal.
    The Shelley never waits, because she may need to restart the phase.
    """
    requests = list(requests)
    sealers = _sealers_by_scribe(transaction.ledger)
    reveals = [
        request
        for request in requests
        if sealers.keys() & _logins(transaction.ledger, request)
        and _is_reveal(transaction, request)
    ]
    yield from reveals
    ledger = transaction.ledger
    sealers = _sealers_by_scribe(ledger)
    awaited = {
        login: reveal
        for reveal in reveals
        for scribe in _logins(ledger, reveal)
        for login in sealers.get(scribe, set()) - {ledger.shelley}
    }
    for request in (it for it in requests if it not in reveals):
        if reveal := next(filter(None, map(awaited.get, _logins(ledger, request))), None):
            transaction.notes.append(f"Not landed: {request}. It waits for the {reveal}.")
        else:
            yield request


def _logins(ledger: Ledger, request: Request) -> list[str]:
    return Sender(ledger, request.sender).logins


def _is_reveal(transaction: Transaction, request: Request) -> bool:
    with suppress(CommandError):  # Landing it will report the error.
        verdict = request.judge(transaction.history, trusted=False)
        forecasts = verdict.moves if verdict else ()
        return any(it.entry.move == "reveal" and it.status != "refused" for it in forecasts)
    return False


def _sealers_by_scribe(ledger: Ledger) -> dict[str, set[str]]:
    """Return who sealed orders in a frozen phase, by the person who has to reveal it."""
    sealers: dict[str, set[str]] = {}
    for game in ledger.games.values():
        contest = scribe_duties_of(game).contest()
        if contest and contest.phase and contest.phase.frozen and not contest.automatic:
            sealers.setdefault(contest.scribe, set()).update(contest.phase.seals)
    return sealers
