"""Which Move the Scribe must send next, and its keys. The commands and the workflows share this."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from itlives.games.base.scribe import ScribeDuties, ScribeTask
from itlives.games.rumble import constants
from itlives.games.rumble.game import Rumble
from itlives.ledger.crypto.sealing import Secret
from itlives.ledger.entry import Entry
from itlives.rules.refusal import Refusal

if TYPE_CHECKING:
    from itlives.games.rumble.match import Match, Phase

MoveKeys = dict[str, Any]

_MOVES_THAT_REPLACE_THE_KEY = ("open-match", "open-phase", "reveal", "restart-phase")


class RumbleScribeDuties(ScribeDuties[Rumble]):
    def scribes(self) -> Iterable[str]:
        match = self.game.match
        return [match.scribe] if match else []

    def automatic_scribes(self) -> Iterable[str]:
        match = self.game.match
        return [match.scribe] if match and match.automatic else []

    def next_task(self) -> ScribeTask | None:
        match, nday = self.game.match, self.game.nday
        if match is None or not workflows_must_act(match, nday):
            return None
        command = str(next_command(match, nday))
        make_keys = {"open": open_phase_keys, "freeze": freeze_keys, "reveal": reveal_keys}[command]
        return ScribeTask(partial(make_keys, match), is_first=command == "open")

    def leak_warning(self, entries: Sequence[Entry]) -> str | None:
        """Warn if the open phase's private key was published by a reveal that came too early.

        That reveal was refused, so only the log shows it. The search goes back no further than
        the Move that opened the phase.
        """
        match = self.game.match
        if match is None or match.phase is None or match.phase.key is None:
            return None
        for entry in reversed(entries):
            if entry.game != Rumble.name:
                continue
            if entry.code == "key-is-out":
                return f"Rumble's key was published before the freeze. So {constants.KEY_IS_OUT}"
            if entry.status == "played" and entry.move in _MOVES_THAT_REPLACE_THE_KEY:
                break
        return None


def next_command(match: Match, nday: int) -> str | None:
    """Return the subcommand of `itlives scribe` that the rules allow now, if there is one."""
    phase = match.phase
    if match.ending or (phase is None and len(match.contestants) < 2):
        return None
    if phase is None or phase.key is None:
        return "open"
    if match.awaited and nday < phase.due:
        return None
    return "reveal" if phase.frozen else "freeze"


def workflows_must_act(match: Match, nday: int) -> bool:
    """Return whether the Match has an automatic Scribe with a Move to send now."""
    is_too_early = match.phase is None and nday < last_nday_of_creation(match)
    return match.automatic and not is_too_early and next_command(match, nday) is not None


def last_nday_of_creation(match: Match) -> int:
    """Return the Nday on which an automatic Scribe ends Creation.

    Even when everyone has finished, it waits until the next Nday, to leave time for a veto.
    """
    return match.last_activity + (constants.NDAYS_TO_ORDER if match.awaited else 1)


def open_phase_keys(match: Match, secret: Secret) -> MoveKeys:
    public_key = secret.public_key(Rumble.name, match.phases + 1)
    return _common_keys(match, "open-phase", match.phases + 1) | {"key": public_key}


def freeze_keys(match: Match, secret: Secret) -> MoveKeys:
    private_key(match, secret)  # Refuse to freeze orders that this secret can't reveal.
    return _common_keys(match, "freeze", match.phases)


def reveal_keys(match: Match, secret: Secret) -> MoveKeys:
    match.require_frozen_phase()
    next_key = secret.public_key(Rumble.name, match.phases + 1)
    keys = {"private-key": private_key(match, secret), "next-key": next_key}
    return _common_keys(match, "reveal", match.phases) | keys


def private_key(match: Match, secret: Secret) -> str:
    """Return the private key of the open phase, or refuse if another secret opened it."""
    phase = require_open_phase(match)
    if secret.public_key(Rumble.name, phase.number) != phase.key:
        reason = (
            f"This is not the secret that opened {match.phase_title} of Match {match.number}. "
            'Use that one, or have the Shelley send "restart-phase".'
        )
        raise Refusal("wrong-private-key", reason)
    return secret.private_key(Rumble.name, phase.number)


def require_open_phase(match: Match) -> Phase:
    """Return the current phase, frozen or not, or refuse if the Scribe has not opened one."""
    if match.phase is None or match.phase.key is None:
        reason = 'No phase is open. The Scribe opens one with "itlives scribe open".'
        raise Refusal("wrong-phase", reason)
    return match.phase


def _common_keys(match: Match, move: str, phase: int) -> MoveKeys:
    return {"player": match.scribe, "move": move, "game": Rumble.name, "phase": str(phase)}
