"""Fetching the beacons that the waiting Moves need, or explaining why one can't be used."""

import sys
import time
from collections.abc import Callable
from itertools import groupby, islice

from itlives.admin.dice.relays import NoRelayError, Relays
from itlives.ledger.crypto.drand import DELAY, Beacon, DrandChain, format_time
from itlives.ledger.errors import CommandError
from itlives.ledger.queue import Queue, QueuedMove

MAX_WAIT = 5 * DELAY
"""The longest time, in seconds, that a command waits for a beacon."""

_MAX_LANDINGS_PER_ROLL = 100
_RECAST_HINT = 'The Shelley can cast its dice herself, in public: "itlives recast --reason TEXT".'

PublicationTime = Callable[[str], float | None]
"""Returns when a landing's commit became public, or None if that is not known."""


class NoBeaconError(CommandError):
    """A landing can't get its dice from drand, because of its date or because no relay answers."""

    def __init__(self, cause: str, fix: str, covers: str, is_misdated: bool) -> None:
        super().__init__(f"{cause} {fix}")
        self.cause = cause
        self.covers = covers
        """The `covers` key of a `recast` that would get past this error."""
        self.is_misdated = is_misdated


def fetch_for(
    queue: Queue, chain: DrandChain, relays: Relays, publication_time: PublicationTime
) -> tuple[str, list[Beacon]]:
    """Return `covers` and the beacons for a roll of as many waiting landings as possible.

    Raise `NoBeaconError` if not even the first landing can be rolled.
    """
    covers, beacons = "", dict[int, Beacon]()
    landings = groupby(queue, lambda queued: queued.entry.commit)
    for _, moves in islice(landings, _MAX_LANDINGS_PER_ROLL):
        *_, last_move = moves
        try:
            round_ = _usable_round(last_move, chain, relays.now(), publication_time)
            if round_ not in beacons:
                _wait_for(round_, chain, relays)
                beacons[round_] = _fetch_beacon(round_, last_move, queue, relays)
        except NoBeaconError:
            if beacons:
                break
            raise
        covers = last_move.digest
    return covers, list(beacons.values())


def check_in_time(queued: QueuedMove, chain: DrandChain, publication_time: PublicationTime) -> None:
    """Raise `NoBeaconError` if a waiting Move became public only after its beacon did."""
    if queued.round and queued.entropy is None:
        due, published = chain.due(queued.round), publication_time(queued.entry.commit)
        if published is not None and published >= due:
            raise _misdated_error(
                queued,
                f"reached the game's branch at {format_time(int(published))}, "
                f"and its beacon had been out since {format_time(due)}",
            )


def _usable_round(
    queued: QueuedMove, chain: DrandChain, now: float, publication_time: PublicationTime
) -> int:
    """Return the number of a Move's beacon, or raise if its landing has a wrong date."""
    if queued.round is None:
        problem = "is dated before an earlier one, so its beacon may have been known"
        raise _misdated_error(queued, problem)
    if (due := chain.due(queued.round)) > now + MAX_WAIT:
        problem = f"is dated in the future, and its beacon is not due until {format_time(due)}"
        raise _misdated_error(queued, problem, f"It can be rolled then. {_RECAST_HINT}")
    check_in_time(queued, chain, publication_time)
    return queued.round


def _misdated_error(queued: QueuedMove, problem: str, fix: str = _RECAST_HINT) -> NoBeaconError:
    cause = f"The landing {queued.entry.commit[:7]} {problem}."
    return NoBeaconError(cause, fix, queued.digest, is_misdated=True)


def _wait_for(round_: int, chain: DrandChain, relays: Relays) -> None:
    seconds = chain.due(round_) + 1 - relays.now()  # The relays need a moment to get the beacon.
    if seconds > 0:
        print(
            f"Waiting {seconds:.0f} s for drand's beacon {round_}. "
            'If you stop now, run "itlives roll" later.',
            file=sys.stderr,
            flush=True,
        )
        time.sleep(seconds)


def _fetch_beacon(round_: int, queued: QueuedMove, queue: Queue, relays: Relays) -> Beacon:
    try:
        return relays.fetch_beacon(round_)
    except NoRelayError as error:
        fix = (
            'The Moves wait, and lose nothing. Run "itlives roll" again when you are online, or '
            "name other relays in ITLIVES_RELAYS. Anyone can also send the beacon in a roll with "
            f'"covers: {queued.digest}". If drand is gone, the Shelley has "itlives recast".'
        )
        cause = f"No relay gave drand's beacon {round_}: {error}."
        raise NoBeaconError(cause, fix, queue[-1].digest, is_misdated=False) from None
