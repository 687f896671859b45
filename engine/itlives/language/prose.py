"""Which keys hold a player's own words, as opposed to names, numbers and formulas."""

from itlives.language.refusal import Place

KEYS = (
    *("say", "name", "title", "text", "reason", "win-text", "id", "seed", "replaces"),
    *("rulings", "one", "told", "ignored", "winners-title", "otherwise", "tell"),
)


def is_prose(place: Place) -> bool:
    """Whether the value at this place in a Move is under one of those keys, alone or in a list."""
    return next((step for step in reversed(place) if isinstance(step, str)), None) in KEYS
