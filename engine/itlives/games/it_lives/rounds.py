"""Starting, winning and ending a Round."""

from collections.abc import Collection
from dataclasses import replace

from pydantic import Field

from itlives.core.move import Move, Plan
from itlives.core.outcome import Outcome
from itlives.games.it_lives import lookout
from itlives.games.it_lives.book.articles import Winning
from itlives.games.it_lives.book.vocabulary import player_names
from itlives.games.it_lives.scene import follow, follow_for_all
from itlives.games.it_lives.table import Ending, Round, Table
from itlives.language import limits
from itlives.language.fields import Login, OneOrMore, Series, Text
from itlives.language.formula import Formula
from itlives.language.model import missing
from itlives.language.names import TRUTH
from itlives.language.refusal import Refusal, within


class StartRound(Move):
    win: OneOrMore[Formula] = Field((), description="a formula, or a list of which any one wins")
    win_text: Text | None = Field(None, description="the Winning Condition in words")


class EndRound(Move):
    winners: Series[Login] = Field((), description="the logins of those who win")


def running(table: Table) -> Round:
    if (current := table.round) is None:
        reason = 'No Round of It Lives! is running. Wait until the Shelley sends "start-round".'
        raise Refusal("no-round", reason, "move")
    return current


def start_round(table: Table, move: StartRound) -> Plan:
    if not move.win and not move.win_text:
        raise missing("win", 'a formula such as gold >= 300, or a line "win-text:" with words')
    if len(move.win) > limits.CONDITIONS:
        reason = f"A Round has at most {limits.CONDITIONS} Winning Conditions. Leave some out."
        raise Refusal("too-long", reason, "win")
    names = player_names(table.rulebook)
    for place, condition in enumerate(move.win):
        with within("win", place):
            condition.check(names, TRUTH)
    if table.round:
        reason = f'Round {table.round.number} is still running. Send "end-round" first.'
        raise Refusal("round-running", reason, "move")

    def play(outcome: Outcome) -> None:
        number = len(table.rounds) + 1
        table.rounds.append(Round(number, move.win, move.win_text, began=table.nday))
        win = [condition.text for condition in move.win]
        outcome.record(
            "round-started", player=move.player, round=number, win=win, win_text=move.win_text
        )
        follow_for_all("start-round", table, outcome)

    return Plan(play, table.foresight.casts_on("start-round"))


def end_round(table: Table, move: EndRound) -> Plan:
    current = running(table)
    winners = {table.named(login, "winners", n).login for n, login in enumerate(move.winners)}

    def play(outcome: Outcome) -> None:
        outcome.record("round-called", player=move.player, round=current.number)
        _end(table, current, "called", sorted(winners), outcome)

    return Plan(play)


def look_for_winners(table: Table, named: Collection[str | None], outcome: Outcome) -> None:
    """All who meet one win."""
    current = table.round
    if current is None or "rounds" in table.rulebook.ignored:
        table.last_look = None
    elif winners := lookout.winners(table, current, named):
        _end(table, current, "won", winners, outcome)


def _end(
    table: Table, running: Round, ending: Ending, winners: list[str], outcome: Outcome
) -> None:
    rulebook, final = table.rulebook, table.copy(table.accounts.copy())
    del final.rounds[:-1]
    title = "" if "winning" in rulebook.ignored else rulebook.built_in(Winning).winners_title
    current = replace(
        running, ended=table.nday, ending=ending, winners=winners, title=title, final=final
    )
    table.rounds[-1] = current
    outcome.record("round-ended", round=current.number, ending=ending, winners=winners, title=title)
    for last in table.rounds[-2:-1]:
        for login in last.winners if last.title else ():
            table.accounts[login].titles.remove(last.title)
    for login in winners:
        if current.title:
            table.accounts[login].titles.append(current.title)
        follow("win", table, table.players[login], outcome)
    table.clear()
