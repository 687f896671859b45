"""Which drawings make up a villager and their cottage, and in which colours.

A player's looks depend only on their login, so they can give nothing away.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from itlives.games.mafia.constants import MAFIA
from itlives.games.mafia.pages.village import Resident

COTTAGES = ("timbered", "thatched", "tower", "crooked")
FACES = ("smile", "moustache", "beard", "spectacles", "plaits", "gasp")
HATS = (
    *("straw", "topper", "bonnet", "kerchief", "nightcap"),
    *("feathered", "baker", "bowler", "fur", "cap"),
)
DRAWN_ROLES = ("villager", "mafia", "detective", "doctor")
"""Any other role gets a star."""

_CLOTH = ("#b02a26", "#2f62a8", "#3f7a3a", "#8250b0", "#dd7f24", "#1f8687", "#6d6680", "#c9487f")
_COLOURS = {
    "coat": _CLOTH,
    "hat": _CLOTH,
    # Storybook colours, so that no real people are shown at the gallows.
    "skin": ("#f3e3c0", "#f0c4b4", "#bfd196", "#cfd9e4", "#d9c6e0"),
    "hair": ("#5b3a22", "#b5542a", "#d9b45a", "#3a3038", "#d8d2c6"),
    "wall": ("#eadfbd", "#e8c9a8", "#d9dcc4", "#e6cdc4"),
    "roof": ("#a8402f", "#55506a", "#3f6f74", "#8a5a34", "#7a3f5c"),
}
_LIT, _DARK = "#ffd765", "#241f2b"
_EMPTY_HOUSE = {"--il-boarded": "1", "--il-lived": "0", "--il-window": _DARK}
_DAY = {"--il-ground": "#a9b970"}
_NIGHT = {
    "--il-ground": "#3a4652",
    "--il-dusk": "1",
    "--il-window": _LIT,
    "--il-far": "#453a68",
    "--il-hill": "#33404a",
    "--il-wood": "#1f2b33",
}
_MAX_TORCHES = 5
_MIN_COLUMNS, _MAX_COLUMNS = 6, 8


class Layer(NamedTuple):
    drawing: str
    """A name such as `art#grave`, in Mafia's folder."""
    transform: str = ""
    size: tuple[int, int] = (120, 120)
    """The width and the height of the drawing's own `viewBox`."""


class Picture(NamedTuple):
    layers: Sequence[Layer]
    properties: Mapping[str, str]
    """The custom properties that the drawings read."""

    @property
    def style(self) -> str:
        return ";".join(f"{name}:{value}" for name, value in self.properties.items())


class _Looks(NamedTuple):
    cottage: str
    face: str
    hat: str
    colours: Mapping[str, str]


def landscape(is_night: bool) -> Picture:
    names = (f"sky-{'night' if is_night else 'day'}", "valley")
    layers = [Layer(f"scenery#{name}", size=(1200, 260)) for name in names]
    return Picture(layers, _NIGHT if is_night else _DAY)


def home(resident: Resident) -> Picture:
    """Return a cottage, with its owner or their grave. It takes the landscape's properties too."""
    looks, figure = _looks(resident.login), portrait(resident)
    layers = [Layer(f"art#cottage-{looks.cottage}")]
    for index in range(min(len(resident.accusers), _MAX_TORCHES)):
        layers.append(Layer("art#torch", f"translate({index * 12 - 12} 76) scale(.35)"))
    layers += figure.layers
    if resident.role and resident.is_alive:
        layers += [Layer("art#badge"), _emblem(resident.role, "translate(10 86) scale(.5)")]
    windows = {"--il-window": _DARK} if resident.has_sealed else {}
    return Picture(layers, {**looks.colours, **(windows if resident.is_alive else _EMPTY_HOUSE)})


def portrait(resident: Resident) -> Picture:
    """Return a villager alone, or their grave with their hat on it."""
    looks = _looks(resident.login)
    if not resident.is_alive:
        hat = Layer(f"art#hat-{looks.hat}", "translate(0 6) rotate(9 84 55)")
        emblem = _emblem(resident.role, "translate(70 68) scale(.58)")
        return Picture([Layer("art#grave"), hat, emblem], looks.colours)
    eyes = "mask" if resident.role == MAFIA else "eyes-shut" if resident.has_sealed else "eyes"
    names = ("villager", f"pose-{_pose(resident)}", eyes, f"face-{looks.face}", f"hat-{looks.hat}")
    return Picture([Layer(f"art#{name}") for name in names], looks.colours)


def face(resident: Resident) -> Picture:
    """Return a villager as they were in life. Only a mask shows that their role is known."""
    return portrait(Resident(resident.login, role=resident.role))


def columns(homes: int) -> int:
    """Return how many homes stand in a row on a wide screen, so that the rows are even."""
    rows = ceil(homes / _MAX_COLUMNS)
    return max(_MIN_COLUMNS, ceil(homes / rows))


def role_drawing(role: str | None) -> str:
    if role in DRAWN_ROLES:
        return f"scenery#role-{role}"
    return "scenery#role" if role else "scenery#role-unknown"


def _emblem(role: str | None, transform: str) -> Layer:
    return Layer(role_drawing(role), transform, (48, 48))


def _pose(resident: Resident) -> str:
    poses = {
        "cheering": resident.has_won,
        "asleep": resident.has_sealed,
        "lantern": resident.is_awaited,
        "pointing": resident.accusing,
    }
    return next((pose for pose, applies in poses.items() if applies), "standing")


@lru_cache(maxsize=256)
def _looks(login: str) -> _Looks:
    digest = iter(sha256(login.encode()).digest())

    def choose(options: Sequence[str]) -> str:
        return options[next(digest) % len(options)]

    parts = choose(COTTAGES), choose(FACES), choose(HATS)
    return _Looks(*parts, {f"--il-{name}": choose(it) for name, it in _COLOURS.items()})
