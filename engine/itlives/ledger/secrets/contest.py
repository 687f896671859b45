"""What the ledger needs to know about a contest with sealed phases, and what its Scribe must do."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from itlives.rules.refusal import Refusal

if TYPE_CHECKING:
    from itlives.ledger.crypto.sealing import Secret
    from itlives.ledger.entry import Entry
    from itlives.ledger.secrets.phase import SealedPhase
    from itlives.ledger.subgame import Subgame

MoveKeys = dict[str, Any]

KEY_IS_OUT = 'anyone can read the orders of this phase, and the Shelley must send "restart-phase".'
"""The end of each message that says that a private key was published too early."""

_MOVES_THAT_REPLACE_THE_KEY = ("open-phase", "reveal", "restart-phase")


@dataclass(frozen=True, slots=True, kw_only=True)
class SealedContest:
    """A view of a game's running contest. The game builds one from its state when it needs it."""

    game: Subgame
    noun: str
    """What the game calls a contest, such as `Match`."""
    number: int
    scribe: str
    automatic: bool
    """Whether the workflows do the Scribe's work."""
    phase: SealedPhase | None
    """The current phase, or None if the contest is not in a sealed one."""
    phase_title: str
    """The current phase, sealed or not, as a sentence names it."""
    phases: int
    """How many phases the game has opened, in all its contests."""
    used_keys: Sequence[Collection[str]]
    """The public keys of those phases, in one collection for each contest."""
    awaited: Sequence[str]
    """The players who have yet to send orders."""
    why_not_ready: Refusal | None = None
    """The refusal for opening a phase, if the game is not ready for one."""
    why_scribe_has_no_orders: str | None = "The Scribe has no orders."
    """A sentence, or None if the Scribe adds orders of their own to the freeze."""
    has_secrets: bool = False
    """Whether one key serves the whole contest, and stays secret until its end."""

    # The state of the phase.

    @property
    def has_published_key(self) -> bool:
        """Whether the Scribe has published a key, so that only one secret will do."""
        return bool(self.phase and self.phase.key)

    def check_scribe(self, login: str) -> None:
        if login != self.scribe:
            reason = f"Only the Scribe may send this Move. Ask {self.scribe} to send it."
            raise Refusal("not-the-scribe", reason, "player")

    def check_unopened(self) -> None:
        if self.phase and self.phase.key:
            reason = f'The Scribe has opened {self.phase_title} already. Next comes "freeze".'
            raise Refusal("wrong-phase", reason, "move")

    def require_open(self) -> SealedPhase:
        """Return the current phase, frozen or not, or refuse if the Scribe has not opened one."""
        if self.phase is None or self.phase.key is None:
            reason = 'No phase is open. The Scribe opens one with "itlives scribe open".'
            raise Refusal("wrong-phase", reason)
        return self.phase

    def require_taking_orders(self) -> SealedPhase:
        """Return the current phase if it is open and not frozen, or refuse the Move."""
        phase, title = self.phase, self.phase_title
        if phase is None or phase.key is None:
            action = f"ended {title}" if phase is None else f"opened {title} again"
            reason = f"No orders are taken now. Wait until the Scribe, {self.scribe}, has {action}."
            raise Refusal("wrong-phase", reason, "move")
        if phase.frozen:
            reason = f"The orders for {title} are frozen. Wait for the reveal."
            raise Refusal("frozen", reason, "move")
        return phase

    def require_frozen(self) -> SealedPhase:
        if self.phase is None or not self.phase.frozen:
            reason = 'No orders are frozen. A "freeze" must play before the reveal.'
            raise Refusal("not-frozen", reason, "move")
        return self.phase

    def check_scribe_has_orders(self, *at: str) -> None:
        if self.why_scribe_has_no_orders:
            raise Refusal("unknown-key", f"{self.why_scribe_has_no_orders} Leave them out.", *at)

    # Seals. `itlives state` needs none, so the cipher is imported late.

    def binding(self, login: str) -> str:
        """Return what ties a seal to this ledger, game, contest and phase, and to one player."""
        from itlives.ledger.crypto import sealing

        labels = (self.game.name, self.number, self.require_open().number, login)
        return sealing.binding(self.game.ledger_id, *labels)

    def unseal(self, login: str, seal: bytes, private_key: str) -> bytes:
        """Return the padded text in one of a player's seals, or raise a `Refusal`."""
        from itlives.ledger.crypto import sealing

        return sealing.open_seal(seal, private_key, self.binding(login))

    # The Scribe's work.

    def next_command(self) -> str | None:
        """Return the subcommand of `itlives scribe` that the rules allow now, if there is one."""
        if self.phase is None or self.phase.key is None:
            return None if self.why_not_ready else "open"
        if self.awaited and self.game.nday < self.phase.due:
            return None
        return "reveal" if self.phase.frozen else "freeze"

    def keys_for(self, command: str, secret: Secret) -> MoveKeys:
        """Return the keys of the Move for a result of `next_command`."""
        writers = {"open": self.open_keys, "freeze": self.freeze_keys, "reveal": self.reveal_keys}
        return writers[command](secret)

    def open_keys(self, secret: Secret) -> MoveKeys:
        public_key = secret.public_key(self.game.name, self.phases + 1)
        return self._common_keys("open-phase", self.phases + 1) | {"key": public_key}

    def freeze_keys(self, secret: Secret) -> MoveKeys:
        self.private_key(secret)  # Refuse to freeze orders that this secret can't reveal.
        return self._common_keys("freeze", self.phases)

    def reveal_keys(self, secret: Secret) -> MoveKeys:
        self.require_frozen()
        next_key = secret.public_key(self.game.name, self.phases + 1)
        keys = {"private-key": self.private_key(secret), "next-key": next_key}
        return self._common_keys("reveal", self.phases) | keys

    def check_secret(self, secret: Secret) -> None:
        """Refuse a secret that does not fit the key that the Scribe has published, if any."""
        if self.has_published_key:
            self.private_key(secret)

    def private_key(self, secret: Secret) -> str:
        """Return the private key of the open phase, or refuse if another secret opened it."""
        phase = self.require_open()
        if secret.public_key(self.game.name, phase.number) != phase.key:
            reason = (
                f"This is not the secret that opened {self.phase_title}. Use that one, or have "
                'the Shelley send "restart-phase".'
            )
            raise Refusal("wrong-private-key", reason)
        return secret.private_key(self.game.name, phase.number)

    def leak_warning(self, newest_first: Iterable[Entry]) -> str | None:
        """Warn if the open phase's private key was published by a reveal that came too early.

        That reveal was refused, so only the log shows it. The search goes back no further than
        the Move that opened the phase.
        """
        if self.phase is None or self.phase.key is None:
            return None
        for entry in newest_first:
            if entry.game != self.game.name:
                continue
            if entry.code == "key-is-out":
                return f"{self.game.title}'s key was published before the freeze. So {KEY_IS_OUT}"
            if entry.status == "played" and entry.move in _MOVES_THAT_REPLACE_THE_KEY:
                break
        return None

    def _common_keys(self, move: str, phase: int) -> MoveKeys:
        return {"player": self.scribe, "move": move, "game": self.game.name, "phase": str(phase)}
