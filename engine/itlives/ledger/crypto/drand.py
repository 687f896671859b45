"""drand, the public source of randomness: when each beacon is due, and whether it is genuine."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

DELAY = 60
"""The seconds between a landing and its beacon. The landing must be published in that time."""

_DOMAIN = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"


class Beacon(NamedTuple):
    """The signature that drand publishes for one round. Its hash is that round's randomness."""

    round: int
    signature: bytes

    @property
    def randomness(self) -> str:
        return sha256(self.signature).hexdigest()


@dataclass(frozen=True, slots=True)
class DrandChain:
    """One series of beacons. Round 1 was due at `genesis`, and another every `period` seconds."""

    hash: str
    key: str
    genesis: int
    period: int
    _verified: set[Beacon] = field(default_factory=set, init=False, compare=False, repr=False)

    def due(self, round_: int) -> int:
        """Return when a round's beacon is published, in seconds since 1970."""
        return self.genesis + (round_ - 1) * self.period

    def round_for(self, landing_time: int) -> int:
        """Return the first round that is due at least `DELAY` seconds after a landing."""
        return 1 + max(0, -((self.genesis - landing_time - DELAY) // self.period))

    def is_genuine(self, beacon: Beacon) -> bool:
        self.verify_batch([beacon])
        return beacon in self._verified

    def verify_batch(self, beacons: Iterable[Beacon]) -> None:
        """Verify beacons together, and remember them for `is_genuine` if all are genuine.

        This speed trick saves two thirds of the time of a full replay with drand's dice.
        """
        new = [beacon for beacon in beacons if beacon not in self._verified]
        if new and _all_signed(self.key, new):
            self._verified.update(new)


QUICKNET = DrandChain(
    hash="52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971",
    key="83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c"
    "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb"
    "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a",
    genesis=1692803367,
    period=3,
)


def is_chain_key(key: str) -> bool:
    """Return whether these hex digits are a usable BLS public key."""
    from py_arkworks_bls12381 import G2Point

    try:
        return G2Point.from_compressed_bytes(bytes.fromhex(key)) != G2Point.identity()
    except ValueError:
        return False


def format_time(time: int) -> str:
    """Format seconds since 1970 as a date and a time in UTC."""
    try:
        return f"{datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=time):%Y-%m-%d %H:%M:%S} UTC"
    except OverflowError:
        return "a time after the year 9999"


def _all_signed(key: str, beacons: Sequence[Beacon]) -> bool:
    """Return whether `key` signed every beacon.

    This is the small-exponents batch test. It sums the signatures and the messages with the same
    weights, and then needs only one pairing check.
    """
    from py_arkworks_bls12381 import GT, G1Point, G2Point, Scalar

    signatures = [beacon.signature for beacon in beacons]
    try:  # This also checks that each point is in the group.
        points = [G1Point.from_compressed_bytes(signature) for signature in signatures]
    except ValueError:
        return False
    # A second encoding of the same point would hash to different randomness.
    if [point.to_compressed_bytes() for point in points] != signatures:
        return False
    rounds = [beacon.round.to_bytes(8) for beacon in beacons]
    messages = [G1Point.hash_to_curve(sha256(round_).digest(), _DOMAIN) for round_ in rounds]
    # The weights depend on all the input, so nobody can make two forgeries cancel each other.
    seed = sha256(b"".join([*rounds, *signatures])).digest()
    digests = (sha256(seed + index.to_bytes(8)).digest() for index in range(len(beacons)))
    weights = [Scalar(1 + int.from_bytes(digest[:16])) for digest in digests]
    signature_sum = G1Point.multiexp_unchecked(points, weights)
    message_sum = G1Point.multiexp_unchecked(messages, weights)
    signer = G2Point.from_compressed_bytes(bytes.fromhex(key))
    return GT.pairing_check([signature_sum, -message_sum], [G2Point(), signer])
