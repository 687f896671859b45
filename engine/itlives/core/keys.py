"""A player's SSH keys, and what each may sign."""

from typing import NamedTuple

_POWERS = {
    # A new key would wait behind the Moves that need dice, so a recovery key can roll.
    "recovery": ("register-key", "roll", "recast"),
    "clerk": ("roll", "new-day"),
}


class Keyring(NamedTuple):
    key: str
    recovery: str | None = None
    clerk: str | None = None

    def named(self) -> dict[str, str]:
        """By role."""
        return {role: key for role, key in self._asdict().items() if key}

    def good_for(self, move: str) -> dict[str, str]:
        return {
            role: key for role, key in self.named().items() if move in _POWERS.get(role, (move,))
        }


def namespace(ledger_id: str, path: str) -> str:
    """What a signature says that it is for. The signed message is the file itself."""
    return f"itlives:{ledger_id}:{path}"
