"""A player's SSH keys, and which Moves each key may sign."""

from typing import NamedTuple

_MOVES_BY_ROLE = {
    # A recovery key may roll, because a `register-key` waits behind Moves that need dice.
    "recovery": ("register-key", "roll", "recast"),
    "clerk": ("roll", "new-day"),
}


class Keyring(NamedTuple):
    """One player's public keys. The main `key` may sign any Move, and the others only a few."""

    key: str
    recovery: str | None = None
    clerk: str | None = None

    def by_role(self) -> dict[str, str]:
        """Return the keys that are set, by role: `key`, `recovery` or `clerk`."""
        return {role: key for role, key in self._asdict().items() if key}

    def allowed_to_sign(self, move: str) -> dict[str, str]:
        """Return the keys that may sign the Move with this name, by role."""
        return {
            role: key
            for role, key in self.by_role().items()
            if role == "key" or move in _MOVES_BY_ROLE[role]
        }


def namespace(ledger_id: str, path: str) -> str:
    """Return the SSH signature namespace that ties a signature to one ledger and one path."""
    return f"itlives:{ledger_id}:{path}"
