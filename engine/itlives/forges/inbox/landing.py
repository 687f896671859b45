"""Landing the waiting requests that pass the check, one after another."""

from collections.abc import Callable, Iterable, Iterator

from itlives.admin.check.sender import Sender
from itlives.admin.check.verdict import Verdict
from itlives.admin.landing.transaction import Transaction
from itlives.forges.inbox.request import Request
from itlives.games.base.scribe import scribe_duties_of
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

    A reveal shows its key as soon as it is sent. So it goes first, and until it has landed, those
    who sealed orders must wait: they could read the others' orders, and make their own illegal.
    """

    def senders(request: Request) -> list[str]:
        return Sender(transaction.ledger, request.sender).logins

    def is_reveal(request: Request) -> bool:
        if not frozen.keys() & senders(request):
            return False
        verdict = request.judge(transaction.history, trusted=False)
        forecasts = verdict.moves if verdict and verdict.passed else ()
        return any(forecast.entry.move == "reveal" for forecast in forecasts)

    frozen, requests = _frozen_phases(transaction.ledger), list(requests)
    reveals = list(filter(is_reveal, requests))
    yield from reveals
    frozen = _frozen_phases(transaction.ledger)
    held = {it for reveal in reveals for scribe in senders(reveal) for it in frozen.get(scribe, ())}
    for request in requests:
        if request in reveals:
            continue
        if held.isdisjoint(senders(request)):
            yield request
        else:
            transaction.notes.append(f"Not landed: {request}. It waits for the {reveals[0]}.")


def _frozen_phases(ledger: Ledger) -> dict[str, set[str]]:
    """Return who sealed orders in a frozen phase, by the person who has to reveal it."""
    senders: dict[str, set[str]] = {}
    for game in ledger.games.values():
        contest = scribe_duties_of(game).contest()
        if contest and contest.phase and contest.phase.frozen and not contest.automatic:
            senders.setdefault(contest.scribe, set()).update(contest.phase.seals)
    return senders
