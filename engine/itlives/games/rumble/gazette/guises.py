"""What a Contestant looks like. A guise follows from the login, and is kept for every Match."""

from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

MASKS = ("topper", "horns", "wings", "goggles", "hood", "flame", "cat", "helm")
JAWS = ("grin", "moustache", "smirk", "beard", "fangs")
SUITS = range(8)
SKINS = 5
STAND_INS = ("a hero", "a villain")


class Guise(NamedTuple):
    mask: str
    jaw: str
    suit: int
    skin: int


def guises(logins: Iterable[str]) -> dict[str, Guise]:
    """Each takes a costume that those before have worn least, so a newcomer changes nobody's."""
    found, worn = {}, Counter[object]()
    for login in dict.fromkeys([*logins, *STAND_INS]):
        first_mask, jaw, first_suit, skin = sha256(login.encode()).digest()[:4]
        masks = [MASKS[(first_mask + step) % len(MASKS)] for step in range(len(MASKS))]
        suits = [(first_suit + step) % len(SUITS) for step in SUITS]
        costumes = ((mask, suit) for mask in masks for suit in suits)
        mask, suit = min(costumes, key=lambda it: (worn[it], worn[it[0]] + worn[it[1]]))
        worn.update([(mask, suit), mask, suit])
        found[login] = Guise(mask, JAWS[jaw % len(JAWS)], suit, skin % SKINS)
    return found
