"""The verbs that Diplomacy adds. Its rulebook says when each is used."""

from typing import Annotated, Any

from itlives.games.diplomacy import giving_orders, progress, seats
from itlives.games.diplomacy.adjudicator.position import STAGES, Position
from itlives.rules import work
from itlives.rules.effects import Effect, Line, RefusingEffect
from itlives.rules.fields import Name, one_of
from itlives.rules.formula import Formula, Reference
from itlives.rules.glossary import Glossary
from itlives.rules.names import NUMBER, Absent
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.checker import RulebookChecker
from itlives.rules.rulebook.vocabulary import NAME, PLAYER

# What these verbs cost, in steps and in work. It is high, so that no loop can repeat one often.
_STEPS, _WORK = 2_000, 20_000


def _position(scope: Any) -> Position:
    if scope.state.position is None:
        raise Absent
    position: Position = scope.state.position
    return position


def _check_players_text(checker: RulebookChecker, text: Formula, verb: str) -> None:
    checker.reference(("player",), (PLAYER,), verb)
    checker.formula(text, NAME, verb)
    checker.spend(_STEPS, _WORK)


# The players.


class Rank(RefusingEffect):
    """`rank: powers` stores the powers that a text names as the player's wishes for the deal."""

    rank: Formula

    def check(self, checker: RulebookChecker) -> None:
        _check_players_text(checker, self.rank, "rank")

    def prepare(self, scope: Any) -> list[str]:
        if scope.state.position:
            reason = 'The powers have been dealt. Send "take-over", or wait.'
            raise Refusal("wrong-phase", reason, "move")
        seats.check_may_play(scope.state, scope.login)
        powers: list[str] = scope.state.map.reader.powers(self.rank.value(scope) or "")
        return powers

    def carry_out(self, context: Any, prepared: list[str]) -> None:
        context.state.rankings = {**context.state.rankings, context.login: tuple(prepared)}

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(())} asks for {glossary.value(self.rank)}, best first")


class SetUp(Effect):
    """`set-up: 1901` puts the first units on the map in that year, and deals the powers."""

    set_up: Formula

    def check(self, checker: RulebookChecker) -> None:
        checker.formula(self.set_up, NUMBER, "set-up")
        checker.spend(_STEPS, _WORK)
        checker.cast()

    def play(self, context: Any) -> None:
        game = context.state
        if game.position is None and game.world.began is not None:
            game.position, game.year = game.rulebook.opening, self.set_up.number(context)
            seats.deal(game, context.outcome)
            progress.report_set_up(game)

    def describe(self, glossary: Glossary) -> Line:
        year = glossary.value(self.set_up)
        return Line(f"the year is {year}, the powers are dealt, and caretakers get those left")


class Leave(RefusingEffect):
    """`leave: player` takes that player out of the game. A caretaker plays their power."""

    leave: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.leave, (PLAYER,), "leave")
        checker.spend(20, work.USUAL_EVENT)

    def prepare(self, scope: Any) -> None:
        seats.check_can_change_seats(scope.state)

    def carry_out(self, context: Any, prepared: None) -> None:
        seats.hand_over(context.state, context.login_at(self.leave), context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        player = glossary.subject(self.leave)
        return Line(f"{player} leaves the game, and a caretaker plays their power")


class TakeOver(RefusingEffect):
    """`take-over: wanted` gives the player the power that a text names, if a caretaker has it."""

    take_over: Formula

    def check(self, checker: RulebookChecker) -> None:
        _check_players_text(checker, self.take_over, "take-over")

    def prepare(self, scope: Any) -> str:
        return seats.check_take_over(scope.state, scope.login, self.take_over.value(scope) or "")

    def carry_out(self, context: Any, prepared: str) -> None:
        seats.take_over(context.state, context.login, prepared, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(())} takes the power over from its caretaker")


# The orders.


class GiveOrders(RefusingEffect):
    """`order: orders` makes a text the orders of the player's power, for the current phase."""

    order: Formula

    def check(self, checker: RulebookChecker) -> None:
        _check_players_text(checker, self.order, "order")

    def prepare(self, scope: Any) -> giving_orders.Given:
        return giving_orders.read(scope.state, scope.login, self.order.value(scope) or "")

    def carry_out(self, context: Any, prepared: giving_orders.Given) -> None:
        giving_orders.store(context.state, context.login, prepared, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.possessive(())} units get {glossary.value(self.order)}")


class Adjudicate(Effect):
    """`adjudicate: movement` carries out all orders. `title` and the year name the step in the log.

    In a phase's `closing`, it also decides which orders that phase takes.
    """

    adjudicate: Annotated[str, one_of(*STAGES)]
    title: Name

    def check(self, checker: RulebookChecker) -> None:
        checker.spend(_STEPS, 5 * _WORK)

    def play(self, context: Any) -> None:
        position = _position(context)
        progress.adjudicate(context.state, position, self.adjudicate, self.title, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"all orders are carried out together, by the rule for {self.adjudicate}")


class Capture(Effect):
    """`capture: centres` gives each occupied centre to the power that occupies it."""

    capture: Annotated[str, one_of("centres")]

    def check(self, checker: RulebookChecker) -> None:
        checker.spend(_STEPS, _WORK)

    def play(self, context: Any) -> None:
        progress.capture_centres(context.state, _position(context), context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line("each occupied centre passes to the power that occupies it")


class NewYear(Effect):
    """`new-year: year + 1` begins that year, and gives the game any map that a Change has drawn."""

    new_year: Formula

    def check(self, checker: RulebookChecker) -> None:
        checker.formula(self.new_year, NUMBER, "new-year")
        checker.spend(_STEPS, _WORK)

    def play(self, context: Any) -> None:
        year = self.new_year.number(context)
        progress.begin_year(context.state, _position(context), year, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        year = glossary.value(self.new_year)
        return Line(f"the year becomes {year}, and any change to the map takes effect")


VERBS: dict[str, type[Effect]] = {
    "rank": Rank,
    "set-up": SetUp,
    "leave": Leave,
    "take-over": TakeOver,
    "order": GiveOrders,
    "adjudicate": Adjudicate,
    "capture": Capture,
    "new-year": NewYear,
}
