"""The verbs that act on phases, turns, players and endings."""

from itlives.games.engine import phases
from itlives.games.engine.context import GameContext
from itlives.rules.effects import Effect, Line
from itlives.rules.fields import Word
from itlives.rules.formula import Formula, Reference
from itlives.rules.glossary import Glossary
from itlives.rules.names import NUMBER
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.checker import RulebookChecker
from itlives.rules.rulebook.checking import check_among
from itlives.rules.rulebook.cost_analysis import end_of, start_of
from itlives.rules.rulebook.vocabulary import PLAYER


def _check_article(checker: RulebookChecker, kind: str, name: str, verb: str) -> None:
    rulebook = checker.rulebook
    names = [name for name in rulebook.written[kind] if not rulebook.is_built_in(kind, name)]
    check_among(name, names, f"one of the {kind}s that effects can name", verb)
    if checker.is_ending:
        reason = f'The contest is over by then, so "{verb}" would do nothing. Leave it out.'
        raise Refusal("no-effect", reason, verb)


class Begin(Effect):
    """`begin: bidding` begins that phase in place of any other, and a contest if none is running.

    `ndays` sets another deadline than the phase's own.
    """

    begin: Word
    ndays: Formula | None = None

    def check(self, checker: RulebookChecker) -> None:
        _check_article(checker, "phase", self.begin, "begin")
        checker.formula(self.ndays, NUMBER, "ndays")
        if self.ndays and checker.rulebook.phases[self.begin].turns:
            reason = 'In a phase with turns, each turn has a deadline. Put "ndays" in the phase.'
            raise Refusal("no-effect", reason, "ndays")
        checker.trigger(start_of(self.begin))
        checker.findings.begun_phases.add(self.begin)

    def play(self, context: GameContext) -> None:
        ndays = self.ndays.value(context) if self.ndays else None
        phases.begin(context.state, self.begin, context.outcome, ndays)

    def describe(self, glossary: Glossary) -> Line:
        deadline = f", for as many Ndays as {glossary.value(self.ndays)}" if self.ndays else ""
        return Line(f"{glossary.title(self.begin)} begins{deadline}")


class Close(Effect):
    """`close: bidding` closes that phase now, if it is the current one."""

    close: Word

    def check(self, checker: RulebookChecker) -> None:
        _check_article(checker, "phase", self.close, "close")
        checker.trigger(end_of(self.close))

    def play(self, context: GameContext) -> None:
        if context.state.world.phase == self.close:
            phases.close(context.state, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.title(self.close)} closes")


class Turn(Effect):
    """`turn: target` makes it that player's turn, in a phase with turns."""

    turn: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.turn, (PLAYER,), "turn")
        checker.trigger("turn")
        if not any(phase.turns for phase in checker.rulebook.phases.values()):
            raise Refusal("no-effect", 'No phase has turns. Give one "turns: yes".', "turn")

    def play(self, context: GameContext) -> None:
        state, login = context.state, context.login_at(self.turn)
        phase = state.rulebook.phases.get(state.world.phase)
        if phase and phase.turns and login in state.logins():
            phases.pass_turn(state, context.outcome, login)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"it becomes {glossary.possessive(self.turn)} turn")


class End(Effect):
    """`end: won` ends the contest in that way, once the Move is over.

    The winner is `winner`, or else whoever meets the ending's `winners`.
    """

    end: Word
    winner: Reference | None = None

    def check(self, checker: RulebookChecker) -> None:
        _check_article(checker, "ending", self.end, "end")
        if self.winner:
            checker.reference(self.winner, (PLAYER,), "winner")
        checker.findings.called_endings.add(self.end)

    def play(self, context: GameContext) -> None:
        world = context.state.world
        winner = context.value_of(self.winner) if self.winner else None
        world.ending = world.ending or (self.end, (winner,) if winner else ())

    def describe(self, glossary: Glossary) -> Line:
        winner = f", and {glossary.subject(self.winner)} wins" if self.winner else ""
        return Line(f'the ending "{glossary.title(self.end)}" comes about{winner}')


class Leave(Effect):
    """`leave: player` takes that player out of the contest. Their things stay theirs."""

    leave: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.leave, (PLAYER,), "leave")
        if checker.rulebook.is_open or checker.rulebook.extension.has_own_players:
            reason = 'Players leave only a game that has a Move "join" in its rulebook.'
            raise Refusal("no-effect", f"{reason} Leave this out.", "leave")

    def play(self, context: GameContext) -> None:
        state, login = context.state, context.login_at(self.leave)
        if login in state.world.players:
            del state.world.players[login]
            context.record_unless_quiet("player-left", login, f"left {state.title}", player=login)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.leave)} leaves the game")


VERBS: dict[str, type[Effect]] = {
    "begin": Begin,
    "close": Close,
    "turn": Turn,
    "end": End,
    "leave": Leave,
}
