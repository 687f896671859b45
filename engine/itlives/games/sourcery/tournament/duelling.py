"""A duel's Moves, as the tournament takes them: which duel is meant, and what its end brings."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from itlives.core.move import Plan
from itlives.core.outcome import Event, Outcome
from itlives.games.sourcery import terms
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Duel, Ending, Stage
from itlives.games.sourcery.duel.turn import InADuel, InATurn
from itlives.games.sourcery.tournament import counting
from itlives.games.sourcery.tournament.hall import Entrant, Hall
from itlives.language import limits
from itlives.language.refusal import Refusal
from itlives.language.words import series


def take(stage: Stage, phases: Callable[[Board, Any], None], hall: Hall, move: InATurn) -> Plan:
    if stage == "end-turn" and (over := _just_decided(hall, move)):
        return _moot(hall, move, over)
    duel = _meant(hall, move)
    if move.turn not in (None, duel.turn):
        reason = f"It is for turn {move.turn}, and duel {duel.number} is in turn {duel.turn}."
        raise Refusal("out-of-turn", f"{reason} Write it anew for the field as it is.", "turn")
    if (duel.awaited, duel.stage) != (move.player, stage):
        fix = "Send that first." if duel.awaited == move.player else "Wait for it."
        reason = f'Duel {duel.number} waits for {duel.awaited}\'s "{duel.stage}". {fix}'
        raise Refusal("out-of-turn", reason, "move")
    board = Board(duel, hall.nday)
    phases(board, move)
    # Half a turn does not set the clock back.
    since = duel.since if board.duel.awaited == move.player else hall.nday
    plan = carrying_on(hall, board.duel._replace(since=since), board.events)

    def play(outcome: Outcome) -> None:
        plan.play(outcome)
        _keep_track(hall, move, duel.number, is_begun=stage == "begin-turn")

    return Plan(play, plan.needs_dice)


def _just_decided(hall: Hall, move: InATurn) -> int | None:
    """The duel that the first half of this file's turn has ended, so that the file still lands."""
    begun = hall.begun.get(move.entry.path, ()) if move.entry.path else ()
    number = begun[-1] if begun and move.duel is None else move.duel
    return number if number in begun and number not in hall.running else None


def _moot(hall: Hall, move: InATurn, number: int) -> Plan:
    def play(outcome: Outcome) -> None:
        outcome.record("turn-lapsed", player=move.player, duel=number)
        _keep_track(hall, move, number, is_begun=False)

    return Plan(play)


def _keep_track(hall: Hall, move: InATurn, number: int, *, is_begun: bool) -> None:
    others = tuple(each for each in hall.begun.get(move.entry.path, ()) if each != number)
    hall.begun = {move.entry.path: (*others, number) if is_begun else others}


def resign(hall: Hall, move: InADuel) -> Plan:
    duel = _meant(hall, move)
    ending = Ending("resigned", duel.opponent(move.player), hall.nday)
    return carrying_on(hall, duel._replace(ending=ending))


def claim(hall: Hall, move: InADuel) -> Plan:
    duel = _meant(hall, move)
    if duel.awaited == move.player:
        reason = f'Duel {duel.number} waits for you. Send "{duel.stage}".'
        raise Refusal("too-soon", reason, "move")
    if hall.nday < duel.since + terms.PATIENCE:
        since = f"Duel {duel.number} has waited for {duel.awaited} since Nday {duel.since}"
        reason = f"{since}. Claim it from Nday {duel.since + terms.PATIENCE} on."
        raise Refusal("too-soon", reason, "move")
    return carrying_on(hall, duel._replace(ending=Ending("claimed", move.player, hall.nday)))


def _meant(hall: Hall, move: InADuel) -> Duel:
    """It never guesses, since a Move that fits one duel may have been written for another."""
    own = hall.duels_of(move.player)
    if move.duel is not None:
        if duel := next((each for each in own if each.number == move.duel), None):
            return duel
        fix = f"Use {series((str(each.number) for each in own), 'or')}." if own else "None runs."
        reason = f"{move.player} is in no running duel {move.duel}. {fix}"
        raise Refusal("no-duel", reason, "duel")
    if not own:
        reason = f'{move.player} is in no duel. Send "join-queue" or "challenge".'
        raise Refusal("no-duel", reason, "player")
    if own[1:]:
        which = (f"{each.number} against {each.opponent(move.player)}" for each in own)
        reason = (
            f'{move.player} is in several duels. Add a line "duel:" with {series(which, "or")}.'
        )
        raise Refusal("missing-key", reason, "duel")
    return own[0]


def carrying_on(hall: Hall, duel: Duel, events: Sequence[Event] = ()) -> Plan:
    ending, prizes = duel.ending, []
    if ending and ending.winner:
        if (rule := hall.win_rule) and duel.number >= hall.first_under_win_rule:
            why = counting.why_uncounted(rule, hall.rivalries, duel, ending, ending.winner)
        else:
            why = None
        prizes = [] if why else _prizes(hall, _after(hall.entrants[ending.winner], ending))
        ending = ending._replace(uncounted=why)

    def play(outcome: Outcome) -> None:
        for event in events:
            outcome.add(event)
        if ending is None:
            hall.running = {**hall.running, duel.number: duel}
        else:
            _end(hall, duel, ending, prizes, outcome)

    return Plan(play, needs_dice=bool(prizes))


def _end(hall: Hall, duel: Duel, ending: Ending, prizes: Sequence[str], outcome: Outcome) -> None:
    for login in duel.players:
        hall.enrol(_after(hall.entrants[login], ending))
    facts = {"duel": duel.number, "turn": duel.turn, "players": list(duel.players)}
    winners = [ending.winner] if ending.winner else []
    outcome.record("duel-ended", **facts, ending=ending.how, winners=winners)
    if ending.uncounted:
        facts = {"duel": duel.number, "why": ending.uncounted}
        outcome.record("win-uncounted", player=ending.winner, **facts)
    elif ending.winner:
        if hall.win_rule:
            hall.rivalries = counting.with_win(hall.rivalries, duel, ending.winner, ending.nday)
        winner = hall.entrants[ending.winner]
        card = outcome.choose(prizes, f"the card that {winner.login} wins") if prizes else None
        if card:
            hall.enrol(winner._replace(spares=dict(Counter(winner.spares) + Counter([card]))))
        outcome.record(
            "duel-won", player=winner.login, duel=duel.number, rating=winner.rating, card=card
        )
        ending = ending._replace(card=card)
    hall.running = {number: each for number, each in hall.running.items() if number != duel.number}
    hall.past += (duel._replace(ending=ending),)


def _after(entrant: Entrant, ending: Ending) -> Entrant:
    if ending.winner == entrant.login:
        rating = min(entrant.rating + (not ending.uncounted), limits.NUMBER)
        return entrant._replace(rating=rating, wins=entrant.wins + 1)
    if ending.winner:
        return entrant._replace(losses=entrant.losses + 1)
    return entrant._replace(draws=entrant.draws + (ending.how != "called-off"))


def _prizes(hall: Hall, winner: Entrant) -> list[str]:
    """In the rulebook's order. A fifth of a kind is unplayable, or just one more generator."""
    owned = winner.owned
    return [
        name
        for name, template in hall.catalogue.templates.items()
        if template.level <= winner.level + 1 and not template.retired
        if owned[name] < terms.OF_A_KIND
    ]
