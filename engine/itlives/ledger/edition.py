"""An edition: everything that decides how a game's Move files play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from itlives.ledger.accounts import Accounts
from itlives.ledger.landing import Reader
from itlives.ledger.move import MoveType, by_name
from itlives.ledger.subgame import GameEdition, Subgame
from itlives.rules.language import Language
from itlives.rules.lazy_mapping import LazyMapping


@dataclass(frozen=True, eq=False)
class Edition:
    """One version of the rules. `itlives.games.editions` lists them all.

    A ledger gets its edition from its `found` Move, and an `upgrade` Move replaces it.
    """

    number: int
    rules: str
    """The edition's digest, in 64 hex digits. An `upgrade` Move must give it as `rules`."""
    read: Reader
    """Turns a file's bytes into drafts."""
    read_unlanded: Reader
    """Reads a file that has not landed yet. It also refuses whatever `read` would misread."""
    load_moves: Callable[[], Sequence[MoveType]]
    """Returns the ledger's own Moves. A game with nothing played yet does not need them."""
    rulebooks: Mapping[type[Subgame], Mapping[str, Any]]
    """Each game's standard rulebook as YAML. The games begin an Nday in this order."""
    verbs: Mapping[type[Subgame], Language]
    """The verbs that each game's effects may use."""
    settings: Mapping[type[Subgame], Mapping[str, Any]] = field(default_factory=dict)
    """For each game, the rules that its rulebook can't express."""
    ledger_name: str | None = None
    """The name of the ledger's own rulebook. As `game:`, it also picks the ledger's own Moves."""
    added_game: type[Subgame] | None = None
    """The class of a game that players add, if they can."""
    pending_changes: int | None = None
    """The most Changes that one player may have pending, if the rules set a limit."""
    later_games: Sequence[str] = ()
    """The names of the games that only a later edition has, for a helpful refusal."""
    differences: Sequence[str] = ()
    """What differs from the edition before it, in sentences for the Shelley."""

    @cached_property
    def ledger_moves(self) -> Sequence[MoveType]:
        return self.load_moves()

    @cached_property
    def moves(self) -> dict[str, MoveType]:
        """The ledger's own Moves, by name and by title."""
        return by_name(self.ledger_moves)

    @cached_property
    def titles(self) -> dict[str, str]:
        """The titles of the ledger's own Moves by name, including `found`."""
        return {"found": "Found"} | {move.name: move.title for move in self.ledger_moves}

    def for_game(self, game: type[Subgame]) -> GameEdition:
        """Return the part of this edition that concerns one game."""
        verbs, settings = self.verbs.get(game, Language()), self.settings.get(game, {})
        added = None
        if self.added_game and game is not self.added_game:
            added = self.for_game(self.added_game)
        titles = LazyMapping(lambda: self.titles)
        return GameEdition(self.rulebooks.get(game, {}), verbs, settings, titles, added)

    def new_games(self, accounts: Accounts, ledger_id: str) -> dict[str, Subgame]:
        """Return each of the edition's games, by name, with nothing played yet."""
        games = {game.name: game.copy(accounts) for game in self._unplayed_games}
        for game in games.values():
            game.ledger_id = ledger_id
        return games

    def new_added_game(self, name: str, accounts: Accounts) -> Subgame:
        """Return a game with an empty rulebook, into which a saved one can be restored."""
        assert self.added_game
        game = self.added_game(self.for_game(self.added_game), accounts)
        game.name = name
        return game

    @cached_property
    def _unplayed_games(self) -> list[Subgame]:
        """The games that `new_games` copies, so that one process compiles the rules only once."""
        return [game(self.for_game(game), Accounts({})) for game in self.rulebooks]
