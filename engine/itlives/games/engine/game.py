"""The base classes of every game: a rulebook, the state that it describes, and how both change."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Self

from itlives.games.engine import adopting, checkpoint, endings, offers, phases, state_json
from itlives.games.engine.context import GameContext
from itlives.games.engine.moves import RulebookMove
from itlives.games.engine.scope import GameScope
from itlives.games.engine.state import GameState
from itlives.games.engine.triggers import trigger_for_all
from itlives.games.engine.world import World
from itlives.ledger.accounts import Accounts
from itlives.ledger.decree import Decree
from itlives.ledger.move import NOTHING, MoveType, Plan, by_name
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Amendment, Change, Slab
from itlives.ledger.subgame import GameEdition, Subgame, Upgrade
from itlives.rules import edits
from itlives.rules.edits import Label
from itlives.rules.lazy_mapping import LazyMapping
from itlives.rules.names import Names
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import vocabulary
from itlives.rules.rulebook.extension import Extension
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.words import join_words

if TYPE_CHECKING:
    from itlives.rules.rulebook.cost_analysis import CostAnalysis

# Most commands change no rule, so the modules that do are imported where they are used.

_NEW_WORLD = World()


class RulebookGame(Subgame):
    """A game that the engine plays from its rulebook, with `state` as its state."""

    extension: ClassVar[Extension] = Extension()
    rulebook_type: ClassVar[type[Rulebook]] = Rulebook
    move_runner: ClassVar[type[RulebookMove]] = RulebookMove
    own_decree_model: ClassVar[type[Decree]] = Decree
    tells_every_ending: ClassVar[bool] = False
    """Whether all players are told how a contest ended, even if the rule `game` is `quiet`."""
    offers_with_own_accept: ClassVar[Collection[str]] = ()
    """The Moves with `consent` that a built-in Move accepts. They need no "accept-offer"."""
    narrator = "itlives.games.engine.narrator:RulebookNarrator"
    previewer = "itlives.games.engine.previewer:RulebookPreviewer"
    pages = "itlives.games.engine.pages:RulebookPages"
    bots = "itlives.games.engine.bots:bots_for"

    state: GameState
    standard_rulebook: Any
    """The edition's rulebook, without any Change or mark."""
    next_rulebook: Any = None
    """The rules for the next contest, if they have changed during one with secrets."""

    def use(self, edition: GameEdition) -> None:
        super().use(edition)
        self.standard_rulebook = self.standard_of(edition)

    @classmethod
    def standard_of(cls, edition: GameEdition) -> Rulebook:
        """Return an edition's rulebook. Its file is read, and each section parsed, on first use."""
        written, settings = edition.rulebook, edition.settings
        return cls.rulebook_type(
            LazyMapping(lambda: {kind: written.get(kind, {}) for kind in cls.extension.kinds}),
            edition.verbs,
            cls.extension,
            settings,
            ledger_moves=edition.ledger_moves,
            edition_rules=frozenset(settings.get("rules", ())),
            edition_names=frozenset(settings.get("names", ())),
        )

    def link(self, slab: Slab) -> None:
        self.state.slab = slab

    @property
    def is_idle(self) -> bool:
        """Whether the rules are the standard ones and `world` has no running contest.

        The engine then has nothing to do, and need not even read the rulebook.
        """
        return self.state.rulebook is self.standard_rulebook and self.state.world.began is None

    @property
    def is_unplayed(self) -> bool:
        if not (self.opening_moves and self.is_idle):
            return False
        return self.state.world == _NEW_WORLD and self.save_own() is None

    @property
    def latest_rulebook(self) -> Any:
        """The rules with every applied Change. The next Change edits these."""
        return self.next_rulebook or self.state.rulebook

    @property
    def scribe_duties(self) -> str | None:  # type: ignore[override]
        if self.is_idle:
            return None
        if self.state.rulebook.has_secrets:
            return "itlives.games.engine.secrets.duties:SecretDuties"
        if not self.state.rulebook.sealed_phases:
            return None
        return "itlives.games.engine.sealed.duties:RulebookScribeDuties"

    # Moves.

    @classmethod
    def built_in_moves(cls) -> Iterable[MoveType]:
        """Return the Moves that Python judges. Their articles supply each title and text."""
        return ()

    def move_types(self) -> Mapping[str, MoveType]:
        rulebook = self.state.rulebook
        phase = self.state.world.phase if rulebook.sealed_phases else ""
        return _move_types(type(self), rulebook, phase)

    def names(self) -> Names:
        return vocabulary.cached_names(self.state.rulebook)

    def scope(self, login: str) -> GameScope:
        return self.state.scope_of(login)

    @property
    def decree_model(self) -> type[Decree]:
        if not self.settings.get("decreed-effects"):
            return self.own_decree_model
        from itlives.games.engine import decrees

        return decrees.with_effects(self.own_decree_model)

    def decree(self, decree: Decree) -> Plan:
        if not self.settings.get("decreed-effects"):
            return self.own_decree(decree)
        from itlives.games.engine import decrees

        rest, plan = decrees.split(self.state, decree)
        return self.own_decree(rest).then(plan)

    def own_decree(self, decree: Any) -> Plan:
        """Judge the part of a decree that concerns the game's own Python."""
        decree.adjustments_to(self.title, ())
        return NOTHING

    # Time and endings.

    def new_day(self, nday: int) -> Plan:
        if self.is_idle or self.is_closed:
            return NOTHING

        def play(outcome: Outcome) -> None:
            self.state.open_contest_without_phases()
            sealing = self.state.world.sealing
            # The Scribe's announcement would overwrite whatever these rules changed.
            if not (sealing and sealing.awaits_announcement):
                trigger_for_all("new-day", self.state, outcome)
            self.keep_deadlines(outcome)
            self.after_move(outcome)

        return Plan(play, needs_dice=True)

    def keep_deadlines(self, outcome: Outcome) -> None:
        offers.lapse(self.state, outcome)
        phases.keep_deadline(self.state, outcome)
        phases.settle(self.state, outcome)

    def after_move(self, outcome: Outcome) -> None:
        state = self.state
        if state.contest_began is None:
            state.world.ending = None
            # Forget a fee that began no contest, so that a later contest does not refund it.
            if (sealing := state.world.sealing) and sealing.secrets:
                state.world.sealing = replace(sealing, secrets=None)
        elif self.is_closed:
            return
        elif state.rulebook.has_secrets:
            from itlives.games.engine.secrets import ending

            ending.after_move(self, outcome)
        elif found := endings.find(state):
            self.end_contest(*found, outcome)

    def end_contest(self, name: str, winners: list[str], outcome: Outcome) -> None:
        state = self.state
        rulebook, record = state.rulebook, state_json.contest_json(state, name, winners)
        told = f"won {state.contest_title} ({rulebook.endings[name].title})"
        facts = {"contest": state.contest_number, "ending": name, "winners": winners}
        is_news = self.tells_every_ending or rulebook.has_secrets
        if is_news:  # Tell the losers too.
            facts["named"] = list(state.logins())
        if is_news or not rulebook.about.quiet:
            state.record(outcome, "contest-ended", join_words(winners) or "nobody", told, **facts)
        endings.reward_and_trigger(state, name, winners, outcome)
        self.clear_contest(record, outcome)

    def clear_contest(self, record: dict[str, Any], outcome: Outcome) -> None:
        """Store a finished contest's record, and make the game ready for the next."""
        state = self.state
        state.world.contests += (record,)
        state.knows_secrets = False
        endings.clear(state, outcome)
        if rulebook := self.next_rulebook:
            self.next_rulebook = None
            self.adopt(rulebook, state.compile(rulebook).cost_analysis, outcome)
            trigger_for_all(vocabulary.CHANGE_OF_RULES, state, outcome)

    # Changing the rules.

    def has_subject_of(self, edit: Any) -> bool:
        written = self.latest_rulebook.written
        try:
            read = edits.read_edit(edit, self.settings.get("kinds", written))
            return read.verb == "add" or bool(edits.find(written, read))
        except Refusal:
            return False

    def has_attribute(self, name: str) -> bool:
        return name in self.latest_rulebook.written["attribute"]

    def amend(self, change: Change) -> Amendment:
        from itlives.games.engine import changing

        return changing.amend(self, change)

    def mark(self, rule: str, marked: bool) -> Amendment:
        from itlives.games.engine import changing

        return changing.mark(self, rule, marked)

    def upgrade(self, edition: GameEdition) -> Upgrade:
        from itlives.games.engine import changing

        return changing.upgrade(self, edition)

    def validate(self, rulebook: Any, edited: Collection[Label] = ()) -> CostAnalysis:
        """Refuse a rulebook that this game could not play by. Otherwise return its analysis."""
        from itlives.rules.rulebook.checking import check_rulebook
        from itlives.rules.rulebook.cost_analysis import CostAnalysis

        check_rulebook(rulebook)
        return CostAnalysis(rulebook, edited)

    def adopt(self, rulebook: Any, cost_analysis: CostAnalysis, outcome: Outcome) -> None:
        """Put a rulebook in force, and make the state fit it."""
        state, old = self.state, self.state.rulebook
        state.use_rulebook(rulebook, cost_analysis)
        if rulebook.language.is_extended:
            adopting.fit_world(state, old)
            state.open_contest_without_phases()
        if not rulebook.has_secrets and (state.world.sealing or rulebook.sealed_phases):
            from itlives.games.engine.sealed import progress

            progress.fit(state, old, outcome)

    # Saving.

    def save(self) -> Any:
        return {
            "rulebook": checkpoint.save_rulebook(self.state.rulebook, self.standard_rulebook),
            "next_rulebook": self.next_rulebook
            and [checkpoint.save_rulebook(self.next_rulebook, self.standard_rulebook)],
            "world": self.state.world.save(),
            "own": self.save_own(),
        }

    def restore(self, saved: Any) -> None:
        self.state.use_rulebook(
            checkpoint.restore_rulebook(saved["rulebook"], self.standard_rulebook)
        )
        for rulebook in saved["next_rulebook"] or ():
            self.next_rulebook = checkpoint.restore_rulebook(rulebook, self.standard_rulebook)
        self.state.world = World.restore(saved["world"])
        self.restore_own(saved["own"])

    def save_own(self) -> Any:
        """Return the state that the game's own Python keeps, as plain JSON data."""
        return None

    def restore_own(self, saved: Any) -> None:
        """Load what `save_own` returned."""


class PlainGame(RulebookGame, GameState):
    """A game whose `state` is the game object itself. With no further code, it is only a rulebook.

    Any other state that a subclass keeps must be replaced, and never changed in place.
    """

    scope_type = GameScope
    context_type = GameContext
    contests_key: str | None = None
    """The key of its contests in `state --json`. By default the rulebook decides."""

    def __init__(self, edition: GameEdition, accounts: Accounts) -> None:
        super().__init__(edition, accounts)
        self.world = World()
        self.use_rulebook(self.standard_rulebook)

    @property
    def state(self) -> Self:  # type: ignore[override]
        return self

    def copy(self, accounts: Accounts) -> Self:
        game = super().copy(accounts)
        game.world = self.world.copy()
        return game

    def casts_on(self, *occasions: str) -> bool:
        """Return whether changed rules may cast dice on one of the occasions.

        It is for a game whose standard rules never do, and then needs no analysis of them.
        """
        is_changed = self.rulebook is not self.standard_rulebook
        return is_changed and any(map(self.compiled.cost_analysis.casts_on, occasions))

    def view(self) -> dict[str, Any]:
        running = [state_json.contest_json(self)] if self.world.began is not None else []
        key = self.contests_key or f"{self.rulebook.about.contest}s"
        return {**self.world_view(), key: [*self.world.contests, *running]}

    def world_view(self) -> dict[str, Any]:
        return state_json.empty_world_json() if self.is_idle else state_json.world_json(self)


@lru_cache(maxsize=64)
def _move_types(game: type[RulebookGame], rulebook: Rulebook, phase: str) -> Mapping[str, MoveType]:
    """Return a rulebook's Moves under every spelling. Each Move needs this, so it is cached."""
    built_in = {move_type.name: move_type for move_type in game.built_in_moves()}
    runners = {
        name: game.move_runner(rulebook, name)
        for name in rulebook.moves
        if name in built_in or not rulebook.is_built_in("move", name)
    }
    move_types = [
        runner.wrap(built_in[name], rulebook) if name in built_in else runner.move_type()
        for name, runner in runners.items()
    ]
    if rulebook.sealed_phases:
        from itlives.games.engine.sealed.moves import with_sealing

        move_types = list(with_sealing(rulebook, phase, move_types))
    if rulebook.has_secrets:
        from itlives.games.engine.secrets.moves import with_secrets

        move_types = list(with_secrets(rulebook, move_types))
    judges = {name: runner.judge_values for name, runner in runners.items() if runner.rule.consent}
    if judges:
        accept, decline = offers.move_types(judges)
        needs_accept = any(name not in game.offers_with_own_accept for name in judges)
        move_types += [accept, decline] if needs_accept else [decline]
    return by_name(move_types)
