"""What a game remembers of its sealed phases. It is immutable, so copies of a game share it."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, with_config

from itlives.games.engine.secrets.state import Secrets
from itlives.ledger.secrets.phase import SealedPhase


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass(frozen=True, slots=True, kw_only=True)
class Sealing:
    phase: SealedPhase | None = None
    """The running sealed phase. It is None from the moment that its orders start to play."""
    ndays: int = 1
    """How long the players have, from when the Scribe opens it."""
    opened_under: str = ""
    """Who was the Shelley when it opened. She may still know the workflows' secret."""
    scribe: str = ""
    """The Scribe that the Shelley has named. Without one, the workflows act in her name."""
    automatic: bool = True
    used_keys: tuple[str, ...] = ()
    """The public key of every phase that has opened. They outlast contests, so none is reused."""
    secrets: Secrets | None = None
    """The running contest of a game with secrets."""
    secret_phases: int = 0
    """How many phases have begun in such contests. The count is the number of the latest."""

    @property
    def awaits_announcement(self) -> bool:
        return bool(self.secrets and self.secrets.closed)

    def save(self) -> Any:
        return _adapter().dump_python(self, mode="json")

    @staticmethod
    def restore(saved: Any) -> "Sealing":
        return _adapter().validate_python(saved)


@cache
def _adapter() -> TypeAdapter[Sealing]:
    return TypeAdapter(Sealing)
