"""How a game with sealed orders describes the work of its Scribe, who opens them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from itlives.games.base.part import GamePart, GameT, load
from itlives.ledger.crypto.sealing import Secret
from itlives.ledger.entry import Entry
from itlives.ledger.subgame import Subgame


class ScribeTask(NamedTuple):
    """A Move that an automatic Scribe has to send now."""

    keys: Callable[[Secret], dict[str, Any]]
    """Takes the Scribe's secret and returns the Move's keys. The wrong secret raises `Refusal`."""
    is_first: bool
    """Whether this task may use a new secret. Later tasks must use the same one."""


class ScribeDuties(GamePart[GameT]):
    """Tells the workflows and the commands who the Scribes are, and what they must do next."""

    def scribes(self) -> Iterable[str]:
        """Return the logins of the game's current Scribes."""
        return ()

    def automatic_scribes(self) -> Iterable[str]:
        """Return the Scribes whose Moves the workflows send for them."""
        return ()

    def next_task(self) -> ScribeTask | None:
        """Return the Move that an automatic Scribe must send now, if there is one."""
        return None

    def leak_warning(self, entries: Sequence[Entry]) -> str | None:
        """Explain why the sealed orders are no longer secret, if the log shows that."""
        return None


def scribe_duties_of(game: Subgame) -> ScribeDuties[Any]:
    return (load(game.scribe_duties) if game.scribe_duties else ScribeDuties)(game)


def has_automatic_scribe(games: Iterable[Subgame]) -> bool:
    return any(any(scribe_duties_of(game).automatic_scribes()) for game in games)
