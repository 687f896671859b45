"""It Lives! behind the Subgame interface."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Self

from itlives.core.accounts import Accounts
from itlives.core.move import Form, Move, Plan, by_name
from itlives.core.outcome import Outcome
from itlives.core.slab import Amendment, Change
from itlives.core.subgame import Standard, Subgame, Upgrade
from itlives.games.it_lives import (
    amending,
    decrees,
    lookout,
    marks,
    moves,
    players,
    rounds,
    upgrading,
)
from itlives.games.it_lives.book.articles import MoveRule
from itlives.games.it_lives.book.foresight import Foresight
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.book.vocabulary import player_names
from itlives.games.it_lives.scene import follow_for_all
from itlives.games.it_lives.sight import Sight
from itlives.games.it_lives.table import Table
from itlives.games.it_lives.view import table_view
from itlives.language.names import Names
from itlives.language.shortcut import Shortcut

_SHELLEYS: dict[str, tuple[type[Move], Callable[[Table, Any], Plan]]] = {
    "start-round": (rounds.StartRound, rounds.start_round),
    "end-round": (rounds.EndRound, rounds.end_round),
}


def _form(name: str, rule: MoveRule) -> Form:
    text = rule.text or ""
    if name not in _SHELLEYS:
        model = moves.model(rule)
        words = [key for key, each in rule.keys.items() if each.is_ == "name"]
        procedure = moves.Procedure(name, rule)
        return Form(
            name, rule.title, model, procedure.judge, False, text, Shortcut(model), free_words=words
        )
    model, judge = _SHELLEYS[name]

    def judge_if_open(game: "ItLives", move: Move) -> Plan:
        marks.check_open(game.table.rulebook, name)
        return judge(game.table, move)

    return Form(name, rule.title, model, judge_if_open, True, text)


def _rulebook(standard: Standard) -> Rulebook:
    return replace(
        Rulebook.read(standard.rulebook, standard.verbs),
        ledger_moves=standard.ledger_moves,
        edition_rules=frozenset(standard.settings.get("rules", ())),
        edition_names=frozenset(standard.settings.get("names", ())),
    )


class ItLives(Subgame):
    name = "it-lives"
    title = "It Lives!"
    decree_model = decrees.ItLivesDecree
    strategies = ("stitcher", "trader", "brute", "agitator", "random")

    def __init__(self, standard: Standard, accounts: Accounts) -> None:
        super().__init__(standard, accounts)
        self.standard = _rulebook(standard)
        self.table = Table(self.standard, Foresight(self.standard), accounts)
        self._learn_the_rules()

    def copy(self, accounts: Accounts) -> Self:
        twin = super().copy(accounts)
        twin.table = self.table.copy(accounts)
        return twin

    def forms(self) -> Mapping[str, Form]:
        return self._forms

    def names(self) -> Names:
        return self._names

    def scope(self, login: str) -> Sight:
        return Sight(self.table, login)

    def new_day(self, nday: int) -> Plan:
        table = self.table

        def play(outcome: Outcome) -> None:
            players.end_nday(table, outcome)
            table.nday = nday
            table.joined_today.clear()
            follow_for_all("new-day", table, outcome)
            table.set_weather(outcome.choose(table.rulebook.drawn_weathers, "the Weather"), outcome)
            follow_for_all("weather", table, outcome)

        return Plan(play, needs_dice=True)

    def decree(self, decree: decrees.ItLivesDecree) -> Plan:
        return decrees.judge(self.table, decree)

    def amend(self, change: Change) -> Amendment:
        plan, revisions = amending.amend(self.table, change)

        def play(outcome: Outcome) -> None:
            plan.play(outcome)
            self._learn_the_rules()

        return Amendment(Plan(play, plan.needs_dice), revisions)

    def mark(self, rule: str, marked: bool) -> Amendment:
        return marks.mark(self.table, rule, marked)

    def upgrade(self, standard: Standard) -> Upgrade:
        rulebook = _rulebook(standard)
        merged = upgrading.merge(self.table, self.standard, rulebook)

        def play(outcome: Outcome) -> None:
            self.standard = rulebook
            self.use(standard)
            amending.adopt(self.table, merged.rulebook, merged.foresight, outcome)
            self._learn_the_rules()

        return Upgrade(Plan(play), merged.revisions, merged.kept)

    def after_move(self, outcome: Outcome) -> None:
        if named := lookout.concerned(self.table, outcome):
            players.dismiss_the_lost(self.table, named)
            rounds.look_for_winners(self.table, named, outcome)

    def view(self) -> dict[str, Any]:
        return table_view(self.table)

    def _learn_the_rules(self) -> None:
        rulebook = self.table.rulebook
        self._names = player_names(rulebook)
        self._forms = by_name(_form(name, rule) for name, rule in rulebook.moves.items())
