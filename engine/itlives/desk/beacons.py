"""Getting the beacons that the queue waits for, or saying why one will not do."""

import sys
import time
from collections.abc import Callable
from itertools import groupby, islice

from itlives.core.drand import DELAY, Beacon, Chain, moment
from itlives.core.queue import Queue, Ticket
from itlives.desk.relays import NoRelayError, Relays
from itlives.errors import UnusableError

PATIENCE = 5 * DELAY
"""The longest wait for a beacon."""

_IN_A_ROLL = 100
_RECAST = 'The Shelley can cast its dice herself, in public: "itlives recast --reason TEXT".'

Arrival = Callable[[str], float | None]
"""When a landing became public, if that is known."""


class NoBeaconError(UnusableError):
    def __init__(self, cause: str, fix: str, covers: str, is_misdated: bool) -> None:
        super().__init__(f"{cause} {fix}")
        self.cause = cause
        self.covers = covers
        """What a `recast` would have to."""
        self.is_misdated = is_misdated


def gather(
    queue: Queue, chain: Chain, relays: Relays, arrival: Arrival
) -> tuple[str, list[Beacon]]:
    """What a roll covers and carries: as many of the waiting landings as can be served now."""
    covers, beacons = "", dict[int, Beacon]()
    for _, tickets in islice(groupby(queue, lambda each: each.entry.commit), _IN_A_ROLL):
        *_, last = tickets
        try:
            round_ = _round(last, chain, relays.now(), arrival)
            if round_ not in beacons:
                _await(round_, chain, relays)
                beacons[round_] = _fetched(round_, last, queue, relays)
        except NoBeaconError:
            if beacons:
                break
            raise
        covers = last.digest
    return covers, list(beacons.values())


def check_in_time(ticket: Ticket, chain: Chain, arrival: Arrival) -> None:
    if ticket.round and ticket.entropy is None:
        due, public = chain.due(ticket.round), arrival(ticket.entry.commit)
        if public is not None and public >= due:
            when = f"{moment(int(public))}, and its beacon had been out since {moment(due)}"
            raise _misdated(ticket, f"reached the game's branch at {when}")


def _round(ticket: Ticket, chain: Chain, now: float, arrival: Arrival) -> int:
    if ticket.round is None:
        raise _misdated(ticket, "is dated before an earlier one, so its beacon may have been known")
    if (due := chain.due(ticket.round)) > now + PATIENCE:
        fault = f"is dated in the future, and its beacon is not due until {moment(due)}"
        raise _misdated(ticket, fault, f"It can be rolled then. {_RECAST}")
    check_in_time(ticket, chain, arrival)
    return ticket.round


def _misdated(ticket: Ticket, fault: str, fix: str = _RECAST) -> NoBeaconError:
    cause = f"The landing {ticket.entry.commit[:7]} {fault}."
    return NoBeaconError(cause, fix, ticket.digest, is_misdated=True)


def _await(round_: int, chain: Chain, relays: Relays) -> None:
    left = chain.due(round_) + 1 - relays.now()  # The relays need a moment to get it.
    if left > 0:
        told = f"Waiting {left:.0f} s for drand's beacon {round_}."
        print(f'{told} If you stop now, "itlives roll" goes on later.', file=sys.stderr, flush=True)
        time.sleep(left)


def _fetched(round_: int, ticket: Ticket, queue: Queue, relays: Relays) -> Beacon:
    try:
        return relays.beacon(round_)
    except NoRelayError as error:
        fix = (
            'The Moves wait, and lose nothing. Run "itlives roll" again when you are online, or '
            "name other relays in ITLIVES_RELAYS. Anyone can also send the beacon in a roll with "
            f'"covers: {ticket.digest}". If drand is gone, the Shelley has "itlives recast".'
        )
        cause = f"No relay gave drand's beacon {round_}: {error}."
        raise NoBeaconError(cause, fix, queue[-1].digest, is_misdated=False) from None
