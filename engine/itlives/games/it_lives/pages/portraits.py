"""Chooses the drawings for a Creature's portrait, and places each one.

The drawings are in `site_templates/it-lives/art/`. Each is 240 by 320, like the portrait. A part
is drawn with its joint at the centre, and a limb points to the right. `art.css` changes a drawing
to show that it is Broken, Incapacitated or Dead.

The same bodies are drawn again and again. The caches here, and the Jinja helper `cached`,
together save a seventh of the processor time of `build` at 5,000 Moves.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.rules.words import slug


class Layer(NamedTuple):
    """One drawing, with its position and its CSS classes."""

    symbol: str
    transform: str = ""
    classes: str = ""
    tint: str = ""

    @property
    def shift(self) -> list[str]:
        """The layer's x and y if it is only moved, which is shorter to write than a matrix."""
        rest = self.transform.removeprefix("matrix(1 0 0 1 ")
        return rest.rstrip(")").split() if rest != self.transform else []


class PartPicture(NamedTuple):
    """A single part, shown on a plate."""

    broken: bool
    layers: tuple[Layer, ...]


class Portrait(NamedTuple):
    """A whole Creature with its background. The layers are in order from back to front."""

    status: str
    layers: tuple[Layer, ...]


class Framing(NamedTuple):
    """Where a drawing goes on a body, and a square that contains it.

    `x` and `y` are the centre of the square, measured from the drawing's joint.
    """

    body_place: str
    x: int
    y: int
    side: int


STANDARD_PARTS = {
    "not-so-bright-head": Framing("head", 0, -46, 112),
    "abnormal-head": Framing("head", 0, -45, 108),
    "napoleons-head": Framing("head", 0, -46, 122),
    "puny-arm": Framing("arm", 30, -4, 90),
    "right-arm": Framing("arm", 31, -5, 98),
    "left-arm": Framing("arm", 30, -6, 98),
    "strong-arm": Framing("arm", 28, -4, 98),
    "assassins-arm": Framing("arm", 29, -17, 108),
    "hairy-gorilla-arm": Framing("arm", 24, 56, 138),
    "pitiful-torso": Framing("torso", 0, 47, 114),
    "lean-torso": Framing("torso", 0, 47, 116),
    "rotting-torso": Framing("torso", 2, 47, 124),
    "metal-torso": Framing("torso", 0, 43, 118),
    "hannibal-lecters-torso": Framing("torso", 0, 40, 128),
    "wooden-leg": Framing("leg", 5, 41, 110),
    "right-leg": Framing("leg", 12, 41, 120),
    "left-leg": Framing("leg", 12, 41, 120),
    "wheel": Framing("leg", 12, 47, 108),
    "slimy-tentacles": Framing("leg", 16, 47, 122),
}
# These are drawn for a template that the players have added.
STAND_INS = {
    "any-head": Framing("head", 0, -45, 110),
    "any-skull": Framing("head", 0, -45, 110),
    "any-beast": Framing("head", 0, -45, 110),
    "any-arm": Framing("arm", 30, -5, 98),
    "any-torso": Framing("torso", 0, 46, 114),
    "any-leg": Framing("leg", 10, 42, 120),
    "any-wing": Framing("wing", 40, -30, 120),
    "any-tail": Framing("tail", 40, 0, 110),
    "any-horn": Framing("horn", 10, -20, 70),
    "any-jar": Framing("graft", 0, 0, 80),
}
_FRAMINGS = STANDARD_PARTS | STAND_INS
# A Broken arm hangs down from its elbow, so it needs a different square.
_BROKEN_ARM = Framing("arm", 30, 46, 126)

BACKGROUNDS = {"alive": "niche", "incapacitated": "niche", "dead": "coffin"}
ABOVE_THE_HEAD = {"incapacitated": "stars", "dead": "flies"}
ARMATURE = "armature"
"""The wire frame that holds up a Creature with no torso."""
PLATE = "plate"

# A word in a template's name chooses its tint, its finish (a class in art.css) and, for a head,
# its stand-in.
_MATERIALS = {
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
_MATERIAL_BY_WORD = {
    word: material for words, material in _MATERIALS.items() for word in words.split()
}
_TINTS = ("#a9bd7c", "#d9ae8c", "#b7a0c4", "#93b8b4", "#d6c274", "#d39a98", "#9fadd0", "#c2936b")
_STAND_IN_BY_TYPE_WORD = {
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

# A body is laid out from the point on the ground between its feet. y increases downwards.
_GROUND_Y = 298
_LEG_HEIGHT, _TORSO_HEIGHT, _HEAD_HEIGHT = 98, 86, 98
_BACK_TO_FRONT = ("wing", "tail", "leg", "arm", "torso", "graft", "horn", "head")
_GRAFT_POSITIONS = (
    (10, 56),
    (-16, 34),
    (22, 26),
    (-18, 72),
    (26, 80),
    (-36, 50),
    (40, 52),
    (0, 88),
)


class _Joint(NamedTuple):
    """A position, with a rotation in degrees and a scale, at which a drawing can be placed."""

    x: float
    y: float
    turn: float = 0
    scale: float = 1
    side: int = 1
    """-1 mirrors the drawing and its rotation."""

    def at(self, x: float, y: float, turn: float = 0, scale: float = 1, side: int = 1) -> "_Joint":
        """Return a joint that is placed relative to this one, which must not be mirrored."""
        point = complex(x * side, y) * self.scale * 1j ** (self.turn / 90)
        turn += self.turn * side
        return _Joint(self.x + point.real, self.y + point.imag, turn, self.scale * scale, side)

    @property
    def transform(self) -> str:
        """The SVG transform that puts the centre of a drawing at this joint."""
        angle = math.radians(self.turn)
        cos, sin = (round(self.scale * function(angle), 2) for function in (math.cos, math.sin))
        a, b, c, d = cos * self.side, sin, -sin * self.side, cos
        e, f = round(self.x - 120 * a - 160 * c), round(self.y - 120 * b - 160 * d)
        return f"matrix({' '.join(f'{number + 0:g}' for number in (a, b, c, d, e, f))})"


def part_picture(rulebook: Rulebook, template: str, broken: bool = False) -> PartPicture:
    known = rulebook.templates.get(template)  # The history may name one that was repealed.
    return _place_on_plate(_part_layer(template, known.type if known else "", broken), broken)


def creature_portrait(
    rulebook: Rulebook, parts: Sequence[tuple[str, bool]], status: str
) -> Portrait:
    """Return the portrait of a body. Each of `parts` is a template and whether it is Broken."""
    typed = tuple((name, rulebook.templates[name].type, broken) for name, broken in parts)
    return _compose_portrait(typed, status)


@lru_cache(maxsize=1024)
def _part_layer(name: str, type_: str, broken: bool) -> Layer:
    """Return the template's own drawing if it has one, or else a stand-in for its Type."""
    damage = "il-snapped" if broken else ""
    name_slug = slug(name)
    if name_slug in STANDARD_PARTS and STANDARD_PARTS[name_slug].body_place == type_:
        return Layer(name_slug, classes=damage)
    default = (_TINTS[crc32(name_slug.encode()) % len(_TINTS)], "", "any-head")
    tint, finish, head = next(
        (_MATERIAL_BY_WORD[word] for word in _words(name) if word in _MATERIAL_BY_WORD), default
    )
    symbol = next(
        (_STAND_IN_BY_TYPE_WORD[word] for word in _words(type_) if word in _STAND_IN_BY_TYPE_WORD),
        "any-jar",
    )
    return Layer(head if symbol == "any-head" else symbol, "", f"{damage} {finish}".strip(), tint)


def _words(name: str) -> Iterator[str]:
    """Yield each word of the name, both as it is and without a final "s"."""
    for word in re.findall("[a-z]+", name.casefold()):
        yield from (word, word.removesuffix("s"))


@lru_cache(maxsize=1024)
def _place_on_plate(part: Layer, broken: bool) -> PartPicture:
    framing = _FRAMINGS[part.symbol]
    if broken and framing.body_place == "arm" and framing.y < _BROKEN_ARM.y:
        framing = _BROKEN_ARM
    # A picture shows only the middle 240 by 240.
    joint = (
        _Joint(120, 160, 0, 216 / framing.side)
        .at(0, 0, _tilt(framing, broken))
        .at(-framing.x, -framing.y)
    )
    plate = Layer(PLATE, classes="il-snapped" if broken else "")
    return PartPicture(broken, (plate, part._replace(transform=joint.transform)))


def _tilt(framing: Framing, broken: bool) -> int:
    """Return a part's angle on its plate. A long limb is turned to fit, and a Broken part leans."""
    if framing.body_place == "leg":
        return 12 if broken else 20
    if framing.body_place == "arm":
        return -24 if framing.y > _BROKEN_ARM.y else 0
    return -12 if broken else 0


@lru_cache(maxsize=4096)
def _compose_portrait(parts: tuple[tuple[str, str, bool], ...], status: str) -> Portrait:
    part_layers = [_part_layer(*part) for part in parts]
    body = tuple(
        (_FRAMINGS[layer.symbol].body_place, broken)
        for layer, (*_, broken) in zip(part_layers, parts, strict=True)
    )
    layers = (
        (part_layers[item] if isinstance(item, int) else Layer(item))._replace(transform=transform)
        for item, transform in _pose(body, status)
    )
    return Portrait(status, (Layer(BACKGROUNDS[status]), *layers))


@lru_cache(maxsize=1024)
def _pose(body: tuple[tuple[str, bool], ...], status: str) -> tuple[tuple[int | str, str], ...]:
    """Place each part of a body, given its place on the body and whether it is Broken.

    Return `(item, transform)` pairs from back to front. An item is the index of a part, or the
    name of another drawing.
    """
    indexes_by_place = {
        kind: [index for index, (body_place, _) in enumerate(body) if body_place == kind]
        for kind in _BACK_TO_FRONT
    }
    slumped, dead = status == "incapacitated", status == "dead"
    torsos, heads, legs = (
        max(1, len(indexes_by_place["torso"])),
        len(indexes_by_place["head"]),
        indexes_by_place["leg"],
    )

    is_lame = all(body[index][1] for index in legs)
    hip_height = 14 if not legs else 48 if slumped else _LEG_HEIGHT - 8 * is_lame
    height = (
        _LEG_HEIGHT * bool(legs)
        + _TORSO_HEIGHT * torsos
        + _HEAD_HEIGHT
        + 50 * (max(0, heads - 1) // 3)
    )
    scale = min(1, (_LEG_HEIGHT + _TORSO_HEIGHT + _HEAD_HEIGHT) / height) * (0.88 if dead else 1)
    ground = _Joint(120, _GROUND_Y - 4 * dead, 0, scale)
    hips = ground.at(0, -hip_height)
    spine = hips.at(0, 0, (-9 if slumped else 3 if dead else 0) / torsos)
    neck = spine.at(0, -_TORSO_HEIGHT * torsos)
    head_joint = neck.at(0, 2 * (slumped or dead), -18 if slumped else 14 if dead else 0)

    def joint(kind: str, n: int, count: int, broken: bool) -> _Joint:
        """Return the joint for part `n` of the `count` parts that go on one place of the body."""
        side, rank = (1 if n % 2 else -1), n // 2
        match kind:
            case "head":
                row, column = divmod(n, 3)
                across = column - (min(3, count - 3 * row) - 1) / 2
                turn = 40 * across + 16 * (broken and status == "alive")
                size = 1 if count == 1 else 0.8 if count == 2 else 0.7
                return head_joint.at(27 * across, 6 * abs(across) - 46 * row, turn, size)
            case "torso":
                return spine.at(0, -_TORSO_HEIGHT * (torsos - n))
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
                top = head_joint.at(0, -62) if heads else neck.at(0, 14)
                return top.at(16, 8 * rank, 28 * rank + 30 * broken, 1, side)
        x, y = _GRAFT_POSITIONS[n % len(_GRAFT_POSITIONS)]
        return neck.at(x, y, x / 2 + 25 * broken, 0.75 if count < 3 else 0.55)

    posed: list[tuple[int | str, str]] = []
    for kind, indexes in indexes_by_place.items():
        if kind == "torso" and not indexes:
            posed.append((ARMATURE, neck.transform))
        # The first part of a kind is drawn in front. Legs are drawn from the outside in.
        for n, index in sorted(enumerate(indexes), reverse=kind != "leg"):
            posed.append((index, joint(kind, n, len(indexes), body[index][1]).transform))
    if status in ABOVE_THE_HEAD:
        posed.append((ABOVE_THE_HEAD[status], head_joint.at(0, -76 if heads else -14).transform))
    return tuple(posed)
