"""The ready-made Winning Conditions."""

from collections.abc import Sequence

from itlives.core.offers import Preset
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.terms import BOUGHT_PART


def _winning(name: str, win: str, text: str) -> Preset:
    return Preset(name, text, {"win": win, "win-text": text})


_PLAIN = [
    _winning(
        "monster",
        "muscle + dreadfulness + speed + intelligence >= 55",
        "Build a Creature whose four figures add up to 55.",
    ),
    _winning("terror", "dreadfulness >= 18", "Raise your Creature's Dreadfulness to 18."),
    _winning(
        "fortnight",
        "ndays >= 14 and muscle == highest(muscle)",
        "Have the strongest Creature when fourteen Ndays have passed.",
    ),
    _winning("heirloom", "heirlooms >= 2", "Kill a rival's Creature, and seize their Heirloom."),
    _winning("fortune", "gold >= 180", "Reach 180 Gold, by trade or by plunder."),
]

_BOUGHT = f"Each bought part on it counts {BOUGHT_PART} less."

# Gifts and sales count for less in these. Each key lists the edition's names that it needs.
_GUARDED = {
    ("merit",): _winning(
        "monster", "merit >= 55", f"Build a Creature whose four figures add up to 55. {_BOUGHT}"
    ),
    ("bought",): _winning(
        "terror",
        "dreadfulness - 4 * bought >= 18",
        "Raise your Creature's Dreadfulness to 18. Each bought part on it counts 4 less.",
    ),
    ("merit", "second"): _winning(
        "fortnight",
        "ndays >= 14 and merit > second(merit)",
        "After fourteen Ndays, have the Creature whose four figures add up to the most. "
        f"{_BOUGHT} A tie plays on.",
    ),
    ("takings",): _winning(
        "fortune", "gold - takings >= 180", "Reach 180 Gold, not counting what sales have brought."
    ),
}


def presets(game: ItLives, move: str) -> Sequence[Preset]:
    """The guarded form of each, where the game's formulas have the names that it needs."""
    if move != "start-round":
        return ()
    known = game.table.rulebook.edition_names
    guarded = {preset.name: preset for names, preset in _GUARDED.items() if known.issuperset(names)}
    return [guarded.get(each.name, each) for each in _PLAIN]
