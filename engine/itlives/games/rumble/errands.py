"""The keys of the Scribe's Moves, from their secret. The commands and the workflows share them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from itlives.core.entry import Entry
from itlives.core.presenter import Errand
from itlives.core.sealing import Secret
from itlives.games.rumble import terms
from itlives.games.rumble.match import Match, Phase
from itlives.games.rumble.ring import Ring
from itlives.games.rumble.scribe import KEY_IS_OUT, frozen_phase
from itlives.language.refusal import Refusal

Keys = dict[str, Any]

_NEW_KEY = ("open-match", "open-phase", "reveal", "restart-phase")


def opening(match: Match, secret: Secret) -> Keys:
    key = secret.public_key(Ring.name, match.phases + 1)
    return _move(match, "open-phase", match.phases + 1) | {"key": key}


def freezing(match: Match, secret: Secret) -> Keys:
    private_key(match, secret)  # Orders that can't be revealed had better stay open.
    return _move(match, "freeze", match.phases)


def revealing(match: Match, secret: Secret) -> Keys:
    frozen_phase(match)
    following = secret.public_key(Ring.name, match.phases + 1)
    keys = {"private-key": private_key(match, secret), "next-key": following}
    return _move(match, "reveal", match.phases) | keys


def keyed_phase(match: Match) -> Phase:
    if match.phase is None or match.phase.key is None:
        reason = 'No phase is open. The Scribe opens one with "itlives scribe open".'
        raise Refusal("wrong-phase", reason)
    return match.phase


def private_key(match: Match, secret: Secret) -> str:
    phase = keyed_phase(match)
    if secret.public_key(Ring.name, phase.number) != phase.key:
        reason = (
            f"This is not the secret that opened {match.phase_title} of Match {match.number}. "
            'Use that one, or have the Shelley send "restart-phase".'
        )
        raise Refusal("wrong-private-key", reason)
    return secret.private_key(Ring.name, phase.number)


def alarm(ring: Ring, entries: Sequence[Entry]) -> str | None:
    """A reveal came too early. Being refused, it is in the log and not in the state."""
    for entry in reversed(entries) if ring.match else ():
        if entry.game == Ring.name and entry.code == "key-is-out":
            return f"Rumble's key was published before the freeze. So {KEY_IS_OUT}"
        if entry.game == Ring.name and entry.status == "played" and entry.move in _NEW_KEY:
            break
    return None


def creation_ends(match: Match) -> int:
    """The Nday on which the workflows end it. The night leaves time for a veto."""
    return match.stirred + (terms.NDAYS_TO_ORDER if match.awaited else 1)


def next_command(match: Match, nday: int) -> str | None:
    """The one of "itlives scribe" that the rules allow now, if any."""
    phase = match.phase
    if match.ending or (phase is None and len(match.contestants) < 2):
        return None
    if phase is None or phase.key is None:
        return "open"
    if match.awaited and nday < phase.due:
        return None
    return "reveal" if phase.frozen else "freeze"


def is_due(match: Match, nday: int) -> bool:
    """Whether the workflows should act."""
    is_early = match.phase is None and nday < creation_ends(match)
    return match.automatic and not is_early and next_command(match, nday) is not None


def delegators(ring: Ring) -> list[str]:
    return [ring.match.scribe] if ring.match and ring.match.automatic else []


def errand(ring: Ring) -> Errand | None:
    match = ring.match
    if match is None or not is_due(match, ring.nday):
        return None
    keys = {"open": opening, "freeze": freezing, "reveal": revealing}
    command = next_command(match, ring.nday)
    return Errand(partial(keys[str(command)], match), is_first=command == "open")


def _move(match: Match, move: str, phase: int) -> Keys:
    return {"player": match.scribe, "move": move, "game": Ring.name, "phase": str(phase)}
