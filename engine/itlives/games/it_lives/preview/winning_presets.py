"""The ready-made Winning Conditions."""

from collections.abc import Sequence

from itlives.games.base.previewer import Preset
from itlives.games.it_lives.constants import BOUGHT_PART_PENALTY
from itlives.games.it_lives.game import ItLives


def _make_preset(name: str, win: str, text: str) -> Preset:
    return Preset(name, text, {"win": win, "win-text": text})


_BASIC_PRESETS = [
    _make_preset(
        "monster",
        "muscle + dreadfulness + speed + intelligence >= 55",
        "Build a Creature whose four figures add up to 55.",
    ),
    _make_preset("terror", "dreadfulness >= 18", "Raise your Creature's Dreadfulness to 18."),
    _make_preset(
        "fortnight",
        "ndays >= 14 and muscle == highest(muscle)",
        "Have the strongest Creature when fourteen Ndays have passed.",
    ),
    _make_preset(
        "heirloom", "heirlooms >= 2", "Kill a rival's Creature, and seize their Heirloom."
    ),
    _make_preset("fortune", "gold >= 180", "Reach 180 Gold, by trade or by plunder."),
]

_BOUGHT_PARTS_NOTE = f"Each bought part on it counts {BOUGHT_PART_PENALTY} less."

# In these versions, gifts and sales between players count for less. The key of each lists the
# names that it uses, which only some editions have.
_STRICT_PRESETS = {
    ("merit",): _make_preset(
        "monster",
        "merit >= 55",
        f"Build a Creature whose four figures add up to 55. {_BOUGHT_PARTS_NOTE}",
    ),
    ("bought",): _make_preset(
        "terror",
        "dreadfulness - 4 * bought >= 18",
        "Raise your Creature's Dreadfulness to 18. Each bought part on it counts 4 less.",
    ),
    ("merit", "second"): _make_preset(
        "fortnight",
        "ndays >= 14 and merit > second(merit)",
        "After fourteen Ndays, have the Creature whose four figures add up to the most. "
        f"{_BOUGHT_PARTS_NOTE} A tie plays on.",
    ),
    ("takings",): _make_preset(
        "fortune", "gold - takings >= 180", "Reach 180 Gold, not counting what sales have brought."
    ),
}


def presets(game: ItLives, move: str) -> Sequence[Preset]:
    """Return each preset in its strict version if the edition allows, or else its basic one."""
    if move != "start-round":
        return ()
    known_names = game.state.rulebook.edition_names
    strict = {
        preset.name: preset
        for names, preset in _STRICT_PRESETS.items()
        if known_names.issuperset(names)
    }
    return [strict.get(preset.name, preset) for preset in _BASIC_PRESETS]
