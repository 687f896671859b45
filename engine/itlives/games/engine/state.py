"""What the engine needs from the state of any game."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from itlives.games.engine.compiled_rules import CompiledRules
from itlives.games.engine.world import NOBODY, World
from itlives.ledger.accounts import Accounts
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Slab
from itlives.rules.names import Kind
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import Provision
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.words import suggest

if TYPE_CHECKING:
    from itlives.games.engine.context import GameContext
    from itlives.games.engine.scope import GameScope
    from itlives.rules.rulebook.cost_analysis import CostAnalysis

Roles = Mapping[str, Any]
"""A formula's variables: a Move's keys, and names that effects define. A left-out key is None."""


class GameState:
    """A game's rulebook and state. A game with Python of its own overrides a few methods."""

    name: str
    title: str
    accounts: Accounts
    slab: Slab
    rulebook: Rulebook
    compiled: CompiledRules
    world: World
    nday: int
    scope_type: type[GameScope]
    context_type: type[GameContext]
    is_scribes_copy = False
    """Whether this is the private copy on which the Scribe plays a closed phase."""
    knows_secrets = False
    """True in the Scribe's copy, and while a checked contest ends."""
    next_phase: tuple[str, int | None] | None = None
    """In the Scribe's copy, the phase and the Ndays that `begin` has named. It begins in public."""

    def scope_of(self, login: str, roles: Roles | None = None) -> GameScope:
        return self.scope_type(self, login, roles or {})

    def context_of(self, login: str, outcome: Outcome, roles: Roles | None = None) -> GameContext:
        return self.context_type(self, login, outcome, roles)

    def record(self, outcome: Outcome, kind: str, subject: str, told: str, /, **facts: Any) -> None:
        """Record an event that stores its own sentence, so that no later Change can reword it."""
        words = {"subject": subject, "told": told}
        outcome.add({"kind": kind, "game": self.name, "player": "", **words, **facts})

    def compile(self, rulebook: Any, cost_analysis: CostAnalysis | None = None) -> CompiledRules:
        return CompiledRules(rulebook, cost_analysis)

    def use_rulebook(self, rulebook: Any, cost_analysis: CostAnalysis | None = None) -> None:
        """Replace the rules and all that is derived from them. Nothing else is adjusted."""
        self.rulebook, self.compiled = rulebook, self.compile(rulebook, cost_analysis)

    # Players and contests.

    def logins(self) -> Collection[str]:
        """Return the players, in order of joining."""
        return self.accounts if self.rulebook.is_open else self.world.players

    def check_is_player(self, login: str, *at: str | int, sender: str | None = None) -> None:
        """Refuse a Move whose key `at` names someone who is not in the game."""
        if login not in self.logins():
            others = (other for other in self.logins() if other != sender)
            reason = f"{login} is not in the game. {suggest(login, others)}"
            raise Refusal("no-such-player", reason, *at)

    @property
    def contest_began(self) -> int | None:
        """The Nday on which the running contest began, or None if none is running."""
        return self.world.began

    @property
    def contest_number(self) -> int:
        """The number of the running contest, or else of the last one."""
        return len(self.world.contests) + (self.world.began is not None)

    @property
    def contest_title(self) -> str:
        """The running contest in words, such as "game 2 of Mafia"."""
        return f"{self.rulebook.about.contest} {self.contest_number:,} of {self.title}"

    def open_contest(self) -> None:
        """Begin a contest, unless one is running."""
        if self.world.began is None and not self.rulebook.extension.has_own_players:
            self.world.began = self.nday

    def open_contest_without_phases(self) -> None:
        """Begin a contest if the game has players and an ending, but no phase to begin one."""
        if self.rulebook.endings and not self.rulebook.phases and self.logins():
            self.open_contest()

    @contextmanager
    def hiding_things(self, login: str = NOBODY) -> Iterator[None]:
        """In the Scribe's copy, set aside the things that `login`, or the public, can't see."""
        world, rulebook = self.world, self.rulebook
        own = [f"{name} {login}" for name, who in rulebook.secrets.items() if who == "owner"]
        hidden = {
            id_: thing
            for id_, thing in world.things.items()
            if rulebook.is_secret_place(thing.place) and thing.place not in own
        }
        world.things = {id_: it for id_, it in world.things.items() if id_ not in hidden}
        try:
            yield
        finally:
            world.add_things(hidden)

    def vote_weight(self, login: str) -> int:
        return 1

    # The provisions that act.

    def provisions_for(self, login: str) -> Sequence[Provision]:
        """Return every provision that could act on a player now."""
        return self.compiled.active_rules.rules

    def provisions_on(self, occasion: str, login: str) -> Sequence[Provision]:
        """Return the provisions that act on a player on an occasion."""
        return self.compiled.active_rules.by_occasion[occasion]

    def provisions_once_on(self, occasion: str) -> Sequence[Provision]:
        return self.compiled.active_rules.once_by_occasion[occasion]

    # The game's own kinds of thing, such as Bodyparts. Each has an `id`.

    def find_own_thing(self, id_: str) -> tuple[Any, Kind] | None:
        """Return the thing with this id and its kind, if it exists."""
        return None
