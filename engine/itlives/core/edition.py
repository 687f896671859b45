"""An edition: everything that decides how a game's Move files play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from itlives.core.accounts import Accounts
from itlives.core.landing import Reader
from itlives.core.move import Form, by_name
from itlives.core.subgame import Standard, Subgame
from itlives.language.effects import Verbs


@dataclass(frozen=True, eq=False)
class Edition:
    """`found` chooses one and `upgrade` replaces it. `itlives.editions` lists them all."""

    number: int
    rules: str
    """What an `upgrade` to this edition must carry as `rules`: 64 hex digits."""
    read: Reader
    """Turns a file's bytes into Moves."""
    read_unlanded: Reader
    """For a file that can still be corrected. It also refuses whatever `read` would misread."""
    ledger_moves: Sequence[Form]
    rulebooks: Mapping[type[Subgame], Any]
    """Each game with its standard rulebook as YAML, in the order in which they begin an Nday."""
    verbs: Mapping[type[Subgame], Verbs]
    """For each game that has rules with effects, what those may do."""
    settings: Mapping[type[Subgame], Mapping[str, Any]] = field(default_factory=dict)
    """For each game, the rules that its rulebook can't express."""
    ledger_name: str | None = None
    """The value of `game:` that picks the ledger's Move when a game has one of the same name."""
    pending_changes: int | None = None
    """The most Changes that one player may have pending, if the rules set a limit."""
    differences: Sequence[str] = ()
    """What differs from the edition before it, in sentences for the Shelley."""

    @cached_property
    def moves(self) -> dict[str, Form]:
        """The ledger's own Moves, by every spelling."""
        return by_name(self.ledger_moves)

    @cached_property
    def titles(self) -> dict[str, str]:
        """The titles of the ledger's own Moves by name, with `found` among them."""
        return {"found": "Found"} | {form.name: form.title for form in self.ledger_moves}

    def standard(self, game: type[Subgame]) -> Standard:
        verbs, settings = self.verbs.get(game, {}), self.settings.get(game, {})
        return Standard(self.rulebooks[game], verbs, settings, self.titles)

    def new_games(self, accounts: Accounts, ledger_id: str) -> dict[str, Subgame]:
        games = {game.name: game.copy(accounts) for game in self._unplayed_games}
        for game in games.values():
            game.ledger_id = ledger_id
        return games

    @cached_property
    def _unplayed_games(self) -> list[Subgame]:
        """Copying a game is far quicker than reading its rulebook again."""
        return [game(self.standard(game), Accounts({})) for game in self.rulebooks]
