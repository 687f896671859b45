"""Asking drand's relays for beacons. None of them is trusted."""

import json
import os
import sys
import time
from functools import cached_property

from itlives.core.drand import DELAY, Beacon, Chain
from itlives.errors import UnusableError
from itlives.fetching import FetchError, fetch
from itlives.history.repository import Repository

_PUBLIC = (
    "https://api.drand.sh",
    "https://drand.cloudflare.com",
    "https://api2.drand.sh",
    "https://api3.drand.sh",
)
_TIMEOUT = 5  # seconds
_PAUSES = (0, 2, 6)  # Before each pass over the relays.
_LONGEST = 4_096  # bytes


class NoRelayError(UnusableError):
    """Its text says what each relay did."""


class Relays:
    def __init__(self, repository: Repository, chain: Chain) -> None:
        named = os.environ.get("ITLIVES_RELAYS") or repository.git.answer(
            "config", "--get-all", "itlives.relays"
        )
        self.urls = [url.rstrip("/") for url in (named or "").replace(",", " ").split() or _PUBLIC]
        self._chain = chain

    def address(self, url: str, round_: int | str) -> str:
        return f"{url}/{self._chain.hash}/public/{round_}"

    def now(self) -> float:
        """Never before the newest beacon, so that a slow clock can't backdate a landing."""
        return time.time() + self._slowness

    def beacon(self, round_: int) -> Beacon:
        faults: dict[str, str] = {}
        for pause in _PAUSES:
            time.sleep(pause)
            if beacon := self._ask_each(round_, faults):
                return beacon
        raise NoRelayError("; ".join(f"{url} {fault}" for url, fault in faults.items()))

    @cached_property
    def _slowness(self) -> float:
        """A fast clock is only told of, since a relay that lies can pass for one."""
        newest = self._ask_each(None, {})
        ahead = time.time() - self._chain.due(newest.round) if newest else 0
        if ahead > DELAY:
            print(
                f"Notice: this machine's clock is {ahead:,.0f} s ahead of the newest beacon. "
                "If it is wrong, set it right. A landing from the future may need a recast.",
                file=sys.stderr,
            )
        return max(0, -ahead)

    def _ask_each(self, round_: int | None, faults: dict[str, str]) -> Beacon | None:
        for url in self.urls:
            try:
                beacon = self._ask(url, round_)
            except FetchError as error:
                faults[url] = str(error)
            else:
                self.urls.sort(key=lambda each: each != url)
                return beacon
        return None

    def _ask(self, url: str, round_: int | None) -> Beacon:
        content = fetch(self.address(url, round_ or "latest"), _TIMEOUT, _LONGEST)
        try:
            answer = json.loads(content)
            beacon = Beacon(answer["round"], bytes.fromhex(answer["signature"]))
            if type(beacon.round) is not int or not 0 < beacon.round < 2**63:
                raise ValueError
        except (ValueError, LookupError, TypeError, RecursionError):
            raise FetchError("sent something that is no beacon") from None
        if round_ not in (None, beacon.round):
            raise FetchError(f"sent the wrong round, {beacon.round}")
        if not self._chain.is_genuine(beacon):
            raise FetchError("sent a false signature")
        return beacon
