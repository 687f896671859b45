"""Which drawings make a Creature's portrait, and where each one goes.

Every drawing is 240 by 320, like the portrait. A part has its joint in the very middle, and a
limb reaches to the right. What a state does within a drawing is left to `art.css`.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.language.words import slug


class Layer(NamedTuple):
    """One symbol of the sprite, in its place."""

    symbol: str
    transform: str = ""
    classes: str = ""
    tint: str = ""

    @property
    def shift(self) -> list[str]:
        """Its x and y, if it is only moved. They take half the bytes of a matrix."""
        rest = self.transform.removeprefix("matrix(1 0 0 1 ")
        return rest.rstrip(")").split() if rest != self.transform else []


class Drawing(NamedTuple):
    """One part on its plate."""

    broken: bool
    layers: tuple[Layer, ...]


class Likeness(NamedTuple):
    """A whole Creature in its niche. The layers run from back to front."""

    status: str
    layers: tuple[Layer, ...]


class Art(NamedTuple):
    """Where a drawing goes on a body, and the square that frames it, measured from its joint."""

    fits: str
    x: int
    y: int
    side: int


OWN = {
    "not-so-bright-head": Art("head", 0, -46, 112),
    "abnormal-head": Art("head", 0, -45, 108),
    "napoleons-head": Art("head", 0, -46, 122),
    "puny-arm": Art("arm", 30, -4, 90),
    "right-arm": Art("arm", 31, -5, 98),
    "left-arm": Art("arm", 30, -6, 98),
    "strong-arm": Art("arm", 28, -4, 98),
    "assassins-arm": Art("arm", 29, -17, 108),
    "hairy-gorilla-arm": Art("arm", 24, 56, 138),
    "pitiful-torso": Art("torso", 0, 47, 114),
    "lean-torso": Art("torso", 0, 47, 116),
    "rotting-torso": Art("torso", 2, 47, 124),
    "metal-torso": Art("torso", 0, 43, 118),
    "hannibal-lecters-torso": Art("torso", 0, 40, 128),
    "wooden-leg": Art("leg", 5, 41, 110),
    "right-leg": Art("leg", 12, 41, 120),
    "left-leg": Art("leg", 12, 41, 120),
    "wheel": Art("leg", 12, 47, 108),
    "slimy-tentacles": Art("leg", 16, 47, 122),
}
STAND_INS = {
    "any-head": Art("head", 0, -45, 110),
    "any-skull": Art("head", 0, -45, 110),
    "any-beast": Art("head", 0, -45, 110),
    "any-arm": Art("arm", 30, -5, 98),
    "any-torso": Art("torso", 0, 46, 114),
    "any-leg": Art("leg", 10, 42, 120),
    "any-wing": Art("wing", 40, -30, 120),
    "any-tail": Art("tail", 40, 0, 110),
    "any-horn": Art("horn", 10, -20, 70),
    "any-jar": Art("graft", 0, 0, 80),
}
_ART = OWN | STAND_INS
# A Broken arm hangs from its elbow, and is framed as it hangs.
_DANGLING = Art("arm", 30, 46, 126)

BACKDROPS = {"alive": "niche", "incapacitated": "niche", "dead": "coffin"}
HALOS = {"incapacitated": "stars", "dead": "flies"}
ARMATURE, PLATE = "armature", "plate"

# By the words in a name: the tint, the finish (a class in art.css) and the stand-in for a head.
_STUFFS = {
    "iron steel metal tin silver robot mechanical": ("#9fb0b5", "il-riveted", "any-head"),
    "brass bronze copper gold golden clockwork": ("#cfa24a", "il-riveted", "any-head"),
    "bone bony skull skeleton skeletal ivory": ("#eadfc2", "", "any-skull"),
    "wood wooden oak oaken pine peg": ("#b98a55", "il-grained", "any-head"),
    "hairy furry wolf werewolf bear dog hound cat rat bat ape": (
        "#a08468",
        "il-furred",
        "any-beast",
    ),
    "slime slimy toad frog fish squid swamp": ("#79b596", "il-warty", "any-head"),
    "devil demon dragon bloody fiery": ("#c9674f", "", "any-head"),
    "ghost ghostly vampire frozen ice glass": ("#c9dde0", "", "any-head"),
}
_STUFF = {word: stuff for words, stuff in _STUFFS.items() for word in words.split()}
_TINTS = ("#a9bd7c", "#d9ae8c", "#b7a0c4", "#93b8b4", "#d6c274", "#d39a98", "#9fadd0", "#c2936b")
_TYPES = {
    word: symbol
    for symbol, words in {
        "any-head": "head face",
        "any-arm": "arm hand claw",
        "any-torso": "torso body",
        "any-leg": "leg foot feet",
        "any-wing": "wing fin",
        "any-tail": "tail tentacle",
        "any-horn": "horn antler tusk",
    }.items()
    for word in words.split()
}

# A body is laid out from the ground between its feet, with y running down.
_GROUND = 298
_LEG, _TRUNK, _HEAD = 98, 86, 98
_BACK_TO_FRONT = ("wing", "tail", "leg", "arm", "torso", "graft", "horn", "head")
_GRAFTS = ((10, 56), (-16, 34), (22, 26), (-18, 72), (26, 80), (-36, 50), (40, 52), (0, 88))


class _Joint(NamedTuple):
    x: float
    y: float
    turn: float = 0
    scale: float = 1
    side: int = 1
    """-1 mirrors the drawing, and its turn with it."""

    def at(self, x: float, y: float, turn: float = 0, scale: float = 1, side: int = 1) -> "_Joint":
        """A joint that is carried by this one, which must not be mirrored."""
        point = complex(x * side, y) * self.scale * 1j ** (self.turn / 90)
        turn += self.turn * side
        return _Joint(self.x + point.real, self.y + point.imag, turn, self.scale * scale, side)

    @property
    def transform(self) -> str:
        """Brings the middle of a drawing here."""
        angle = math.radians(self.turn)
        cos, sin = (round(self.scale * each(angle), 2) for each in (math.cos, math.sin))
        a, b, c, d = cos * self.side, sin, -sin * self.side, cos
        e, f = round(self.x - 120 * a - 160 * c), round(self.y - 120 * b - 160 * d)
        return f"matrix({' '.join(f'{number + 0:g}' for number in (a, b, c, d, e, f))})"


def drawing(rulebook: Rulebook, template: str, broken: bool = False) -> Drawing:
    return _plated(_part(template, rulebook.templates[template].type, broken), broken)


def likeness(rulebook: Rulebook, parts: Sequence[tuple[str, bool]], status: str) -> Likeness:
    """`parts` are the templates in body order, each with whether it is Broken."""
    typed = tuple((name, rulebook.templates[name].type, broken) for name, broken in parts)
    return _likeness(typed, status)


@lru_cache(maxsize=1024)
def _part(name: str, type_: str, broken: bool) -> Layer:
    damage = "il-snapped" if broken else ""
    own = slug(name)
    if own in OWN and OWN[own].fits == type_:
        return Layer(own, classes=damage)
    plain = (_TINTS[crc32(own.encode()) % len(_TINTS)], "", "any-head")
    tint, finish, head = next((_STUFF[word] for word in _words(name) if word in _STUFF), plain)
    symbol = next((_TYPES[word] for word in _words(type_) if word in _TYPES), "any-jar")
    return Layer(head if symbol == "any-head" else symbol, "", f"{damage} {finish}".strip(), tint)


def _words(name: str) -> Iterator[str]:
    for word in re.findall("[a-z]+", name.casefold()):
        yield from (word, word.removesuffix("s"))


@lru_cache(maxsize=1024)
def _plated(part: Layer, broken: bool) -> Drawing:
    art = _ART[part.symbol]
    if broken and art.fits == "arm" and art.y < _DANGLING.y:
        art = _DANGLING
    # A picture shows only the middle 240 by 240.
    joint = _Joint(120, 160, 0, 216 / art.side).at(0, 0, _tilt(art, broken)).at(-art.x, -art.y)
    plate = Layer(PLATE, classes="il-snapped" if broken else "")
    return Drawing(broken, (plate, part._replace(transform=joint.transform)))


def _tilt(art: Art, broken: bool) -> int:
    """A long limb lies across its plate, to fill it, and a Broken part is knocked askew."""
    if art.fits == "leg":
        return 12 if broken else 20
    if art.fits == "arm":
        return -24 if art.y > _DANGLING.y else 0
    return -12 if broken else 0


@lru_cache(maxsize=4096)
def _likeness(parts: tuple[tuple[str, str, bool], ...], status: str) -> Likeness:
    drawn = [_part(*part) for part in parts]
    body = tuple(
        (_ART[layer.symbol].fits, broken) for layer, (*_, broken) in zip(drawn, parts, strict=True)
    )
    layers = (
        (drawn[what] if isinstance(what, int) else Layer(what))._replace(transform=transform)
        for what, transform in _pose(body, status)
    )
    return Likeness(status, (Layer(BACKDROPS[status]), *layers))


@lru_cache(maxsize=1024)
def _pose(body: tuple[tuple[str, bool], ...], status: str) -> tuple[tuple[int | str, str], ...]:
    """From back to front, a part's index or a prop's symbol, and its transform."""
    places = {
        kind: [index for index, (fits, _) in enumerate(body) if fits == kind]
        for kind in _BACK_TO_FRONT
    }
    slumped, dead = status == "incapacitated", status == "dead"
    torsos, heads, legs = max(1, len(places["torso"])), len(places["head"]), places["leg"]

    lame = all(body[index][1] for index in legs)
    stance = 14 if not legs else 48 if slumped else _LEG - 8 * lame
    height = _LEG * bool(legs) + _TRUNK * torsos + _HEAD + 50 * (max(0, heads - 1) // 3)
    scale = min(1, (_LEG + _TRUNK + _HEAD) / height) * (0.88 if dead else 1)
    ground = _Joint(120, _GROUND - 4 * dead, 0, scale)
    hips = ground.at(0, -stance)
    spine = hips.at(0, 0, (-9 if slumped else 3 if dead else 0) / torsos)
    neck = spine.at(0, -_TRUNK * torsos)
    nape = neck.at(0, 2 * (slumped or dead), -18 if slumped else 14 if dead else 0)

    def joint(kind: str, n: int, count: int, broken: bool) -> _Joint:
        side, rank = (1 if n % 2 else -1), n // 2
        match kind:
            case "head":
                row, seat = divmod(n, 3)
                across = seat - (min(3, count - 3 * row) - 1) / 2
                turn = 40 * across + 16 * (broken and status == "alive")
                size = 1 if count == 1 else 0.8 if count == 2 else 0.7
                return nape.at(27 * across, 6 * abs(across) - 46 * row, turn, size)
            case "torso":
                return spine.at(0, -_TRUNK * (torsos - n))
            case "arm":
                pairs = (count + 1) // 2
                turn = 42 * (rank - (pairs - 1) / 2) + (8 if dead else 6 * (slumped or broken))
                drop = 48 * rank / max(2, pairs - 1)
                return neck.at(28 - drop / 5, 15 + drop, turn, 1 if pairs == 1 else 0.85, side)
            case "leg":
                out = ((count - 1) // 2 - rank + (count % 2 == 0) / 2) / max(1, (count - 1) / 2)
                turn = (-58 if slumped else 0) - (count > 2) * out * (10 if slumped else 28)
                return hips.at(min(18, 30 * out), 0, turn, 1, side)
            case "wing":
                return neck.at(16, 22 + 14 * rank, 26 * rank + 35 * (broken or dead), 1, side)
            case "tail":
                return hips.at(12, -8, 30 * broken - 24 * rank, 1, -side)
            case "horn":
                top = nape.at(0, -62) if heads else neck.at(0, 14)
                return top.at(16, 8 * rank, 28 * rank + 30 * broken, 1, side)
        x, y = _GRAFTS[n % len(_GRAFTS)]
        return neck.at(x, y, x / 2 + 25 * broken, 0.75 if count < 3 else 0.55)

    posed: list[tuple[int | str, str]] = []
    for kind, indexes in places.items():
        if kind == "torso" and not indexes:
            posed.append((ARMATURE, neck.transform))
        # The first of a kind goes in front, but legs run from the outside in.
        for n, index in sorted(enumerate(indexes), reverse=kind != "leg"):
            posed.append((index, joint(kind, n, len(indexes), body[index][1]).transform))
    if status in HALOS:
        posed.append((HALOS[status], nape.at(0, -76 if heads else -14).transform))
    return tuple(posed)
