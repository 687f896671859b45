"""Asking drand's relays for beacons. No relay is trusted, so every answer is verified."""

import json
import os
import sys
import time
from functools import cached_property

from itlives.admin.fetching import FetchError, fetch
from itlives.history.repository import Repository
from itlives.ledger.crypto.drand import DELAY, Beacon, DrandChain
from itlives.ledger.errors import CommandError

_PUBLIC_RELAYS = (
    "https://api.drand.sh",
    "https://drand.cloudflare.com",
    "https://api2.drand.sh",
    "https://api3.drand.sh",
)
_TIMEOUT_SECONDS = 5
_RETRY_DELAYS = (0, 2, 6)  # The seconds to wait before each pass over the relays.
_MAX_BYTES = 4_096


class NoRelayError(CommandError):
    """No relay gave a valid beacon. The message says what each relay did."""


class Relays:
    """The relays of one chain: those that the user has named, or else drand's public ones."""

    def __init__(self, repository: Repository, chain: DrandChain) -> None:
        setting = os.environ.get("ITLIVES_RELAYS") or repository.git.try_run(
            "config", "--get-all", "itlives.relays"
        )
        urls = (setting or "").replace(",", " ").split() or _PUBLIC_RELAYS
        self._urls = [url.rstrip("/") for url in urls]
        self._chain = chain

    def now(self) -> float:
        """Return the time, corrected if this machine's clock is behind the newest beacon.

        A slow clock would otherwise backdate a landing.
        """
        return time.time() + self._clock_lag

    def fetch_beacon(self, round_: int) -> Beacon:
        """Return a verified beacon, or raise `NoRelayError` after three tries at each relay."""
        errors: dict[str, str] = {}
        for delay in _RETRY_DELAYS:
            time.sleep(delay)
            if beacon := self._ask_in_turn(round_, errors):
                return beacon
        raise NoRelayError("; ".join(f"{url} {error}" for url, error in errors.items()))

    @cached_property
    def _clock_lag(self) -> float:
        """How many seconds this machine's clock is behind the newest beacon.

        A clock that seems fast only gets a notice, because a relay could have sent an old beacon.
        """
        newest = self._ask_in_turn(None, {})
        ahead = time.time() - self._chain.due(newest.round) if newest else 0
        if ahead > DELAY:
            print(
                f"Notice: this machine's clock is {ahead:,.0f} s ahead of the newest beacon. "
                "If it is wrong, correct it. A landing dated in the future may need a recast.",
                file=sys.stderr,
            )
        return max(0, -ahead)

    def _ask_in_turn(self, round_: int | None, errors: dict[str, str]) -> Beacon | None:
        """Return the first valid answer, and put each failure into `errors` by the relay's URL."""
        for url in self._urls:
            try:
                beacon = self._ask(url, round_)
            except FetchError as error:
                errors[url] = str(error)
            else:
                self._urls.sort(key=lambda other: other != url)  # Ask this relay first next time.
                return beacon
        return None

    def _ask(self, url: str, round_: int | None) -> Beacon:
        """Return one relay's beacon for a round, or its newest beacon for None."""
        address = f"{url}/{self._chain.hash}/public/{round_ or 'latest'}"
        content = fetch(address, _TIMEOUT_SECONDS, _MAX_BYTES)
        try:
            answer = json.loads(content)
            beacon = Beacon(answer["round"], bytes.fromhex(answer["signature"]))
            if type(beacon.round) is not int or not 0 < beacon.round < 2**63:
                raise ValueError
        except (ValueError, LookupError, TypeError, RecursionError):
            raise FetchError("sent something that is not a beacon") from None
        if round_ not in (None, beacon.round):
            raise FetchError(f"sent the wrong round, {beacon.round}")
        if not self._chain.is_genuine(beacon):
            raise FetchError("sent a false signature")
        return beacon
