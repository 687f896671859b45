"""The ready-made Winning Conditions."""

from itlives.core.offers import Preset


def _winning(name: str, win: str, text: str) -> Preset:
    return Preset(name, text, {"win": win, "win-text": text})


PRESETS = {
    "start-round": [
        _winning(
            "monster",
            "muscle + dreadfulness + speed + intelligence >= 55",
            "Build a Creature whose four figures add up to 55.",
        ),
        _winning(
            "terror",
            "dreadfulness >= 18",
            "Raise your Creature's Dreadfulness to 18.",
        ),
        _winning(
            "fortnight",
            "ndays >= 14 and muscle == highest(muscle)",
            "Have the strongest Creature when fourteen Ndays have passed.",
        ),
        _winning(
            "heirloom", "heirlooms >= 2", "Kill a rival's Creature, and seize their Heirloom."
        ),
        _winning("fortune", "gold >= 180", "Reach 180 Gold, by trade or by plunder."),
    ]
}
