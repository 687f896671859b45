"""Saving Rumble's Matches as JSON data, and restoring them.

Every field is saved unless this module lists it as a record that only pages show.
"""

from typing import Any

from pydantic import ConfigDict, TypeAdapter

from itlives.games.rumble.match import Match
from itlives.games.rumble.state import RumbleState

_MATCHES = TypeAdapter(
    tuple[Match, ...], config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
)

# The rule for a stalemate reads the tallies of earlier Rounds, so the running Match keeps them.
_OMIT_IF_RUNNING: Any = {"rounds": {"__all__": {"uses", "attacks", "changes", "piercings"}}}
_OMIT_IF_OVER: Any = {
    "rounds": {"__all__": {"uses", "attacks", "changes", "piercings", "tallies"}},
    "lots": True,
}


def save(game: RumbleState) -> dict[str, Any]:
    running = (game.match,) if game.match else ()
    return {
        "past": _MATCHES.dump_python(game.past, mode="json", exclude={"__all__": _OMIT_IF_OVER}),
        "running": _MATCHES.dump_python(
            running, mode="json", exclude={"__all__": _OMIT_IF_RUNNING}
        ),
    }


def restore(game: RumbleState, saved: dict[str, Any]) -> None:
    # Each Power keeps the verbs, to compile its form when that is first needed.
    verbs = game.rulebook.power_verbs
    game.past = _MATCHES.validate_python(saved["past"], context=verbs)
    running = _MATCHES.validate_python(saved["running"], context=verbs)
    game.match = running[0] if running else None
