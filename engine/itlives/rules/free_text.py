"""The keys that hold a player's own words, and not names, numbers or formulas."""

from itlives.rules.refusal import Place

KEYS = (
    *("say", "name", "title", "text", "reason", "win-text", "id", "seed", "replaces"),
    *("rulings", "one", "told", "ignored", "winners-title", "otherwise", "tell", "called"),
)


def is_free_text(place: Place) -> bool:
    """Return whether the value at `place` belongs to one of `KEYS`, alone or in a list."""
    return next((step for step in reversed(place) if isinstance(step, str)), None) in KEYS
