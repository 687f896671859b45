"""A drand chain: when each beacon is due, and whether one is genuine."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from py_arkworks_bls12381 import GT, G1Point, G2Point, Scalar

DELAY = 60
"""The seconds from a landing to its beacon, in which the landing must become public."""

_DOMAIN = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"


class Beacon(NamedTuple):
    round: int
    signature: bytes

    @property
    def randomness(self) -> str:
        return sha256(self.signature).hexdigest()


@dataclass(frozen=True, slots=True)
class Chain:
    hash: str
    key: str
    genesis: int
    period: int
    _proven: set[Beacon] = field(default_factory=set, init=False, compare=False, repr=False)

    def due(self, round_: int) -> int:
        return self.genesis + (round_ - 1) * self.period

    def round_for(self, landed: int) -> int:
        """The first that is due at least `DELAY` after a landing's time."""
        return 1 + max(0, -((self.genesis - landed - DELAY) // self.period))

    def is_genuine(self, beacon: Beacon) -> bool:
        self.prove([beacon])
        return beacon in self._proven

    def prove(self, beacons: Iterable[Beacon]) -> None:
        """Verify many at once, at a fifth of the cost. If one is false, none is remembered."""
        new = [beacon for beacon in beacons if beacon not in self._proven]
        if new and _all_signed(self.key, new):
            self._proven.update(new)


QUICKNET = Chain(
    hash="52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971",
    key="83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c"
    "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb"
    "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a",
    genesis=1692803367,
    period=3,
)


def is_chain_key(key: str) -> bool:
    try:
        return G2Point.from_compressed_bytes(bytes.fromhex(key)) != G2Point.identity()
    except ValueError:
        return False


def moment(time: int) -> str:
    try:
        return f"{datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=time):%Y-%m-%d %H:%M:%S} UTC"
    except OverflowError:
        return "a time after the year 9999"


def _all_signed(key: str, beacons: Sequence[Beacon]) -> bool:
    """The small-exponents batch test: one pairing check, of two sums under the same weights."""
    try:  # This also checks that each point is in the group.
        points = [G1Point.from_compressed_bytes(each.signature) for each in beacons]
    except ValueError:
        return False
    # A second spelling of one point would be a second randomness.
    if [each.to_compressed_bytes() for each in points] != [each.signature for each in beacons]:
        return False
    rounds = [each.round.to_bytes(8) for each in beacons]
    messages = [G1Point.hash_to_curve(sha256(each).digest(), _DOMAIN) for each in rounds]
    # The weights follow from all that is claimed, so no two forgeries can be made to cancel.
    seed = sha256(b"".join([*rounds, *(each.signature for each in beacons)])).digest()
    digests = (sha256(seed + place.to_bytes(8)).digest() for place in range(len(beacons)))
    weights = [Scalar(1 + int.from_bytes(digest[:16])) for digest in digests]
    signed, meant = (G1Point.multiexp_unchecked(each, weights) for each in (points, messages))
    signer = G2Point.from_compressed_bytes(bytes.fromhex(key))
    return GT.pairing_check([signed, -meant], [G2Point(), signer])
