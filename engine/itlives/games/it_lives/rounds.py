"""Starting, winning and ending a Round."""

from dataclasses import replace

from pydantic import Field

from itlives.games.engine import endings
from itlives.games.engine.triggers import trigger, trigger_for_all
from itlives.games.it_lives.rulebook.articles import Winning
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.state import ItLivesState, Round
from itlives.games.it_lives.win_check import find_winners
from itlives.ledger.move import Move, Plan
from itlives.ledger.outcome import Outcome
from itlives.rules import limits
from itlives.rules.fields import Login, OneOrMore, Series, Text
from itlives.rules.formula import Formula
from itlives.rules.model import missing_key
from itlives.rules.names import TRUTH
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook.vocabulary import cached_names, names_in


class StartRound(Move):
    win: OneOrMore[Formula] = Field((), description="a formula, or a list of which any one wins")
    win_text: Text | None = Field(None, description="the Winning Condition in words")


class EndRound(Move):
    winners: Series[Login] = Field((), description="the logins of those who win")


def no_round() -> Refusal:
    """Return the refusal for a Move that needs a running Round."""
    reason = 'No Round of It Lives! is running. Wait until the Shelley sends "start-round".'
    return Refusal("no-round", reason, "move")


def start_round(state: ItLivesState, move: StartRound) -> Plan:
    """Judge the Shelley's Move `start-round`."""
    if not move.win and not move.win_text:
        raise missing_key("win", 'a formula such as gold >= 300, or a line "win-text:" with words')
    if len(move.win) > limits.CONDITIONS:
        reason = f"A Round has at most {limits.CONDITIONS} Winning Conditions. Leave some out."
        raise Refusal("too-long", reason, "win")
    names = cached_names(state.rulebook)
    for index, condition in enumerate(move.win):
        with within("win", index):
            condition.check(names, TRUTH)
    if state.round:
        reason = f'Round {state.round.number} is still running. Send "end-round" first.'
        raise Refusal("round-running", reason, "move")

    def play(outcome: Outcome) -> None:
        number = len(state.rounds) + 1
        state.rounds.append(Round(number, move.win, move.win_text, began=state.nday))
        win = [condition.text for condition in move.win]
        outcome.record(
            "round-started", player=move.player, round=number, win=win, win_text=move.win_text
        )
        trigger_for_all("start-round", state, outcome)

    return Plan(play, state.compiled.cost_analysis.casts_on("start-round"))


def end_round(state: ItLivesState, move: EndRound) -> Plan:
    """Judge the Shelley's Move `end-round`."""
    running = state.round
    if running is None:
        raise no_round()
    for index, login in enumerate(move.winners):
        state.find_player(login, "winners", index)

    def play(outcome: Outcome) -> None:
        outcome.record("round-called", player=move.player, round=running.number)
        end(state, running, "called", sorted(set(move.winners)), outcome)

    return Plan(play)


def end_if_won(state: ItLivesState, outcome: Outcome) -> None:
    """End the running Round if anyone meets a Winning Condition. All who meet one win."""
    running = state.round
    if running is None or "rounds" in state.rulebook.ignored_rules:
        state.last_win_check = None
    elif winners := find_winners(state, running):
        end(state, running, "won", winners, outcome)


def end(
    state: ItLivesState, running: Round, ending: str, winners: list[str], outcome: Outcome
) -> None:
    """Record the result, give the winners the title and their reward, and remove all players."""
    rulebook = state.rulebook
    title = "" if "winning" in rulebook.ignored_rules else rulebook.built_in(Winning).winners_title
    final_state = state.copy(state.accounts.copy())
    del final_state.rounds[:-1]  # Otherwise memory would grow with the square of the Rounds.
    state.rounds[-1] = replace(
        running,
        ended=state.nday,
        ending=ending,
        winners=winners,
        title=title,
        final_state=final_state,
    )
    state.last_round_players = tuple(state.players)
    outcome.record("round-ended", round=running.number, ending=ending, winners=winners, title=title)

    if len(state.rounds) > 1 and (previous := state.rounds[-2]).title:
        for login in previous.winners:
            state.accounts.remove_title(login, previous.title)
    endings.reward(state, ending, winners, outcome)
    for login in winners:
        if title:
            state.accounts.give_title(login, title)
        trigger("win", state, login, outcome)
    state.clear()
    endings.clear(state, outcome)


def check_winning_conditions(state: ItLivesState, rulebook: Rulebook) -> None:
    """Refuse a rulebook under which a condition of the running Round would make no sense."""
    for condition in state.round.win if state.round else ():
        try:
            condition.check(names_in(rulebook), TRUTH)
        except Refusal as refusal:
            raise Refusal(
                "round-running",
                f'This would break the running Round\'s Winning Condition "{condition}". '
                f"{refusal.first_sentence} Wait until the Round is over.",
            ) from None
