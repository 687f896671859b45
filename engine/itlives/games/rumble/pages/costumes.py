"""What each Contestant looks like. A player keeps the same costume in every Match."""

from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

MASKS = ("topper", "horns", "wings", "goggles", "hood", "flame", "cat", "helm")
JAWS = ("grin", "moustache", "smirk", "beard", "fangs")
SUIT_COLOURS = 8
SKIN_COLOURS = 5
STAND_INS = ("a hero", "a villain")
"""The figures in the banner while a Match has fewer than two Contestants."""


class Costume(NamedTuple):
    mask: str
    jaw: str
    suit: int
    skin: int


def assign_costumes(logins: Iterable[str]) -> dict[str, Costume]:
    """Return a costume for each login, and for the stand-ins.

    Each takes the mask and suit that earlier logins have worn least, and a hash of the login
    breaks ties. So a newcomer never changes another player's costume.
    """
    costumes = {}
    times_worn = Counter[object]()  # Counts masks, suits and pairs of the two.
    for login in dict.fromkeys([*logins, *STAND_INS]):
        first_mask, jaw, first_suit, skin = sha256(login.encode()).digest()[:4]
        masks = [MASKS[(first_mask + offset) % len(MASKS)] for offset in range(len(MASKS))]
        suits = [(first_suit + offset) % SUIT_COLOURS for offset in range(SUIT_COLOURS)]
        mask, suit = min(
            ((mask, suit) for mask in masks for suit in suits),
            key=lambda pair: (times_worn[pair], times_worn[pair[0]] + times_worn[pair[1]]),
        )
        times_worn.update([(mask, suit), mask, suit])
        costumes[login] = Costume(mask, JAWS[jaw % len(JAWS)], suit, skin % SKIN_COLOURS)
    return costumes
