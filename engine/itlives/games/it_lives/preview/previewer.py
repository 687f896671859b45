"""The previewer of It Lives!. Each method calls the module in this folder that does the work."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from itlives.games.base.previewer import (
    Choice,
    Meter,
    MoveWarning,
    Preset,
)
from itlives.games.engine.previewer import RulebookPreviewer
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.preview import (
    dependencies,
    key_choices,
    meters,
    move_warnings,
    summaries,
    winning_presets,
    work_estimate,
)
from itlives.games.it_lives.scope import PlayerScope
from itlives.games.it_lives.win_check import find_winners
from itlives.ledger.outcome import Outcome
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import Key, MoveRule


class ItLivesPreviewer(RulebookPreviewer[ItLives]):
    # Help with writing a Move.

    def choices(self, given: Mapping[str, str], key: str) -> Sequence[Choice] | None:
        own = key_choices.choices(self.game.state, given, key)
        return super().choices(given, key) if own is None else own

    def key_choices(
        self, rule: MoveRule, given: Mapping[str, str], key: Key
    ) -> Sequence[Choice] | None:
        if key.is_ == "player" and not key.self_:
            return key_choices.rivals(self.game.state, given["player"])
        if key.is_ != "part":
            return super().key_choices(rule, given, key)
        roles = {
            variable: given.get(name)
            for name, variable in zip(rule.keys, rule.variables, strict=True)
        }
        return key_choices.parts(PlayerScope(self.game.state, given["player"], roles), rule, key)

    def exists(self, subject: Part) -> bool:
        return subject.number <= self.game.state.parts_made

    def presets(self, move: str) -> Sequence[Preset]:
        return winning_presets.presets(self.game, move)

    def meters(self, login: str) -> Sequence[Meter]:
        return meters.meters(self.game.state, login)

    # What a Move does.

    def summary(self, after: ItLives, outcome: Outcome) -> Iterable[str]:
        return summaries.summary(self.game.state, after.state, outcome)

    def warnings(self, login: str, outcome: Outcome) -> Iterable[MoveWarning]:
        return move_warnings.warnings(self.game, login, outcome)

    # Whether earlier dice can affect a Move.

    def depends_on(self, keys: Mapping[str, Any], refusal: Refusal | None) -> set[str]:
        return dependencies.depends_on(self.game.state, keys, refusal)

    def changed_by_event(self, kind: str) -> Collection[str]:
        return dependencies.changed_by_event(kind)

    def changed_by_move(self, move: str) -> set[str] | None:
        return dependencies.changed_by_move(self.game.state, move)

    def tested_after_moves(self) -> Collection[str]:
        return dependencies.tested_after_moves(self.game.state)

    # The work that a preview takes, and the limit on a request's work.

    def most_work(self, move: str) -> int:
        return work_estimate.most_work(self.game.state, move)

    def fill_caches(self) -> None:
        # Otherwise each copy would test every player for a win.
        state = self.game.state
        if state.round and find_winners(state, state.round):
            state.last_win_check = None  # The next Move must still find them.

    def clear_caches(self) -> None:
        work_estimate.clear_caches(self.game.state)
