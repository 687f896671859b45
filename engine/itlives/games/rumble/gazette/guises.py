"""What a Contestant looks like. It follows from the login, so it is the same in every Match."""

from hashlib import sha256
from typing import NamedTuple

MASKS = ("topper", "horns", "wings", "goggles", "hood", "flame", "cat", "helm")
JAWS = ("grin", "moustache", "smirk", "beard", "fangs")
SUITS = 8
SKINS = 5


class Guise(NamedTuple):
    head: tuple[str, ...]
    """Its drawings, from the back."""
    classes: str


def guise(login: str, is_out: bool = False) -> Guise:
    mask, jaw, suit, skin = sha256(login.encode()).digest()[:4]
    head = ("face", f"jaw-{JAWS[jaw % len(JAWS)]}", f"mask-{MASKS[mask % len(MASKS)]}")
    classes = f"il-suit-{suit % SUITS} il-skin-{skin % SKINS}{' il-out' * is_out}"
    return Guise((*head, "eyes-out" if is_out else "eyes"), classes)
