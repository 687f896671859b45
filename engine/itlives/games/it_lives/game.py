"""It Lives! behind the Subgame interface."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from itlives.core.accounts import Accounts
from itlives.core.move import Form, Move, Plan, by_name
from itlives.core.outcome import Outcome
from itlives.core.slab import Change
from itlives.core.subgame import Subgame
from itlives.games.it_lives import decrees, moves, players, rounds
from itlives.games.it_lives.creatures import Anatomy
from itlives.games.it_lives.rulebook import Rule, Rulebook
from itlives.games.it_lives.scene import follow_rules
from itlives.games.it_lives.sight import Sight, player_names
from itlives.games.it_lives.table import Table
from itlives.games.it_lives.verbs import VERBS
from itlives.games.it_lives.view import table_view
from itlives.language.names import Names


def _form(
    name: str,
    title: str,
    model: type[Move],
    judge: Callable[[Table, Any], Plan],
    shelleys: bool = False,
) -> Form:
    return Form(name, title, model, lambda game, move: judge(game.table, move), shelleys)


_FIXED_FORMS = (
    _form("join", "Join", Move, players.join),
    _form("leave", "Leave", Move, players.leave),
    _form("name-creature", "Name Your Creature", players.NameCreature, players.name_creature),
    _form("start-round", "Start a Round", rounds.StartRound, rounds.start_round, shelleys=True),
    _form("end-round", "End the Round", rounds.EndRound, rounds.end_round, shelleys=True),
)


class ItLives(Subgame):
    name = "it-lives"
    title = "It Lives!"
    decree_model = decrees.ItLivesDecree

    def __init__(self, rulebook: object, accounts: Accounts) -> None:
        standard = Rulebook.read(rulebook, VERBS)
        self.table = Table(Anatomy(standard), accounts, weather=next(iter(standard.weather)))
        self._names = player_names(standard)
        defined = (
            _form(name, rule.title, moves.model(rule), partial(moves.judge, rule))
            for name, rule in standard.moves.items()
        )
        self._forms = by_name([*defined, *_FIXED_FORMS])

    def forms(self) -> Mapping[str, Form]:
        return self._forms

    def names(self) -> Names:
        return self._names

    def scope(self, login: str) -> Sight:
        return Sight(self.table, login)

    def new_day(self, nday: int) -> Plan:
        table = self.table

        def play(outcome: Outcome) -> None:
            table.nday = nday
            table.joined_today.clear()
            for player in table.players.values():
                follow_rules("new-day", table, player, outcome)
            table.weather = outcome.choose(list(table.rulebook.weather), "the Weather")
            outcome.record("weather", weather=table.weather)

        return Plan(play, needs_dice=True)

    def decree(self, decree: decrees.ItLivesDecree) -> Plan:
        return decrees.judge(self.table, decree)

    def amend(self, change: Change) -> Plan:
        """A Change in prose becomes a rule that is marked as Needing Implementation."""
        rule = Rule.read({"title": change.title, "text": change.text, "marked": True})

        def play(outcome: Outcome) -> None:
            self.table.anatomy = Anatomy(self.table.rulebook.with_rule(change.id, rule))

        return Plan(play)

    def after_move(self, outcome: Outcome) -> None:
        players.dismiss_the_lost(self.table)
        rounds.look_for_winners(self.table, outcome)

    def view(self) -> dict[str, Any]:
        return table_view(self.table)
