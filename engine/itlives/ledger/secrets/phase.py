"""The data of a sealed phase. It is immutable, and pydantic can save it as JSON with base64."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self


@dataclass(frozen=True, slots=True, kw_only=True)
class SealedPhase:
    """A period in which players send sealed orders. A game may add fields in a subclass."""

    number: int = 0
    """A game numbers its phases across all its contests, so that no seal is valid in two."""
    key: str | None = None
    """The public key that orders are sealed to. It is None until the Scribe opens the phase."""
    opened: int = 0
    """The Nday on which the Scribe opened it."""
    due: int = 0
    """The Nday from which it can close without everyone's orders."""
    seals: Mapping[str, tuple[bytes, ...]] = field(default_factory=dict)
    """The seals that each player has sent, oldest first."""
    frozen: bool = False

    @property
    def count(self) -> int:
        """The number of seals that have landed."""
        return sum(map(len, self.seals.values()))

    @property
    def takes_orders(self) -> bool:
        return self.key is not None and not self.frozen

    def with_key(self, key: str, number: int, nday: int, ndays_to_order: int) -> Self:
        """Return the phase, open for orders."""
        return replace(self, number=number, key=key, opened=nday, due=nday + ndays_to_order)

    def with_seal(self, login: str, seal: bytes) -> Self:
        return replace(self, seals={**self.seals, login: (*self.seals.get(login, ()), seal)})

    def restarted(self) -> Self:
        """Return the phase unopened. Its seals are discarded, because their key may be lost."""
        return replace(self, number=0, key=None, opened=0, due=0, seals={}, frozen=False)
