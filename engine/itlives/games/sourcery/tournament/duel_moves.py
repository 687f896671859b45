"""The Moves that are sent during a duel: finding their duel, and rewarding its winner."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from itlives.games.engine import endings, triggers
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Duel, Ending, Stage
from itlives.games.sourcery.duel.turn import DuelMove, TurnMove
from itlives.games.sourcery.entrant import Entrant
from itlives.games.sourcery.state import SourceryState
from itlives.games.sourcery.tournament import counted_wins
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Event, Outcome
from itlives.rules import limits
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words


def judge_turn_move(
    stage: Stage, phases: Callable[[Board, Any], None], game: SourceryState, move: TurnMove
) -> Plan:
    """Judge one of a turn's three Moves. `phases` plays it on a board, or raises a `Refusal`."""
    if stage == "end-turn" and (ended_number := _duel_ended_by_this_file(game, move)):
        return _plan_lapsed_turn(game, move, ended_number)
    duel = _find_duel(game, move)
    if move.turn not in (None, duel.turn):
        reason = f"It is for turn {move.turn}, and duel {duel.number} is in turn {duel.turn}."
        raise Refusal("out-of-turn", f"{reason} Write it again for the current turn.", "turn")
    if (duel.awaited, duel.stage) != (move.player, stage):
        fix = "Send that first." if duel.awaited == move.player else "Wait for it."
        reason = f'Duel {duel.number} waits for {duel.awaited}\'s "{duel.stage}". {fix}'
        raise Refusal("out-of-turn", reason, "move")
    board = Board(duel, game.nday)
    phases(board, move)
    # The wait for a claim restarts only when the other player is awaited.
    waiting_since = duel.waiting_since if board.duel.awaited == move.player else game.nday
    plan = plan_duel_update(game, board.duel._replace(waiting_since=waiting_since), board.events)

    def play(outcome: Outcome) -> None:
        plan.play(outcome)
        _update_unfinished_turns(game, move, duel.number, is_begun=stage == "begin-turn")

    return Plan(play, plan.needs_dice)


def _duel_ended_by_this_file(game: SourceryState, move: TurnMove) -> int | None:
    """Return the number of the duel that this file's `begin-turn` has just ended, if any.

    The `end-turn` that follows a winning attack must not be refused, or the file could not land.
    """
    begun = game.unfinished_turns.get(move.entry.path, ()) if move.entry.path else ()
    number = begun[-1] if begun and move.duel is None else move.duel
    return number if number in begun and number not in game.running else None


def _plan_lapsed_turn(game: SourceryState, move: TurnMove, number: int) -> Plan:
    def play(outcome: Outcome) -> None:
        outcome.record("turn-lapsed", player=move.player, duel=number)
        _update_unfinished_turns(game, move, number, is_begun=False)

    return Plan(play)


def _update_unfinished_turns(
    game: SourceryState, move: TurnMove, number: int, *, is_begun: bool
) -> None:
    others = tuple(
        other for other in game.unfinished_turns.get(move.entry.path, ()) if other != number
    )
    game.unfinished_turns = {move.entry.path: (*others, number) if is_begun else others}


def resign(game: SourceryState, move: DuelMove) -> Plan:
    duel = _find_duel(game, move)
    ending = Ending("resigned", duel.opponent(move.player), game.nday)
    return plan_duel_update(game, duel._replace(ending=ending))


def claim(game: SourceryState, move: DuelMove) -> Plan:
    """Judge a claim to win because the opponent has not moved for too long."""
    duel = _find_duel(game, move)
    if duel.awaited == move.player:
        reason = f'Duel {duel.number} waits for you. Send "{duel.stage}".'
        raise Refusal("too-soon", reason, "move")
    if game.nday < duel.claimable_from:
        waited = f"Duel {duel.number} has waited for {duel.awaited} since Nday {duel.waiting_since}"
        reason = f"{waited}. Claim it from Nday {duel.claimable_from} on."
        raise Refusal("too-soon", reason, "move")
    return plan_duel_update(game, duel._replace(ending=Ending("claimed", move.player, game.nday)))


def _find_duel(game: SourceryState, move: DuelMove) -> Duel:
    """Return the duel that the Move names, or the sender's only duel.

    This never guesses, because a Move that fits one duel may have been written for another.
    """
    duels = game.duels_of(move.player)
    if move.duel is not None:
        if named := next((duel for duel in duels if duel.number == move.duel), None):
            return named
        fix = (
            f"Use {join_words((str(duel.number) for duel in duels), 'or')}."
            if duels
            else "They have none."
        )
        reason = f"{move.player} is not in a running duel numbered {move.duel}. {fix}"
        raise Refusal("no-duel", reason, "duel")
    if not duels:
        reason = f'{move.player} is not in a duel. Send "join-queue" or "challenge".'
        raise Refusal("no-duel", reason, "player")
    if duels[1:]:
        choices = (f"{duel.number} against {duel.opponent(move.player)}" for duel in duels)
        fix = f'Add a line "duel:" with {join_words(choices, "or")}.'
        reason = f"{move.player} is in several duels. {fix}"
        raise Refusal("missing-key", reason, "duel")
    return duels[0]


def plan_duel_update(game: SourceryState, duel: Duel, events: Sequence[Event] = ()) -> Plan:
    """Return the plan that stores `duel` and logs `events`. If the duel is over, it is scored."""
    ending, prizes = duel.ending, []
    if ending and ending.winner:
        why = counted_wins.why_uncounted(game.rivalries, duel, ending, ending.winner)
        prizes = (
            []
            if why
            else _possible_prizes(game, _with_result(game.entrants[ending.winner], ending))
        )
        ending = ending._replace(uncounted=why)
    occasions = _occasions(duel, has_new_turn=duel.turn > game.running[duel.number].turn)

    def play(outcome: Outcome) -> None:
        for event in events:
            outcome.add(event)
        if ending is None:
            game.running = {**game.running, duel.number: duel}
        else:
            _finish_duel(game, duel, ending, prizes, outcome)
            if ending.winner:
                endings.reward_and_trigger(game, ending.how, [ending.winner], outcome)
        for login, occasion in occasions.items():
            triggers.trigger(occasion, game, login, outcome, opponent=duel.opponent(login))

    return Plan(play, needs_dice=bool(prizes) or game.casts_on(*occasions.values()))


def _occasions(duel: Duel, has_new_turn: bool) -> dict[str, str]:
    """Return the occasion that a Move causes for each player, apart from a win."""
    if duel.ending is None:
        return {duel.active: "turn"} if has_new_turn else {}
    if duel.ending.winner:
        return {duel.opponent(duel.ending.winner): "loss"}
    return {} if duel.ending.how == "called-off" else dict.fromkeys(duel.players, "draw")


def _finish_duel(
    game: SourceryState, duel: Duel, ending: Ending, prizes: Sequence[str], outcome: Outcome
) -> None:
    """Update both players' records, cast the die for the prize, and move the duel to `past`."""
    for login in duel.players:
        game.put_entrant(_with_result(game.entrants[login], ending))
    facts = {"duel": duel.number, "turn": duel.turn, "players": list(duel.players)}
    winners = [ending.winner] if ending.winner else []
    outcome.record("duel-ended", **facts, ending=ending.how, winners=winners)
    if ending.uncounted:
        facts = {"duel": duel.number, "why": ending.uncounted}
        outcome.record("win-uncounted", player=ending.winner, **facts)
    elif ending.winner:
        if game.rulebook.win_rule:
            game.rivalries = counted_wins.with_win(game.rivalries, duel, ending.winner, ending.nday)
        winner = game.entrants[ending.winner]
        card = outcome.choose(prizes, f"the card that {winner.login} wins") if prizes else None
        if card:
            game.put_entrant(winner._replace(spares=dict(Counter(winner.spares) + Counter([card]))))
        outcome.record(
            "duel-won", player=winner.login, duel=duel.number, rating=winner.rating, card=card
        )
        ending = ending._replace(card=card)
    game.running = {
        number: other for number, other in game.running.items() if number != duel.number
    }
    game.past += (duel._replace(ending=ending),)


def _with_result(entrant: Entrant, ending: Ending) -> Entrant:
    """Return the entrant with this result added to their record and rating."""
    if ending.winner == entrant.login:
        rating = min(entrant.rating + (not ending.uncounted), limits.NUMBER)
        return entrant._replace(rating=rating, wins=entrant.wins + 1, counted=not ending.uncounted)
    if ending.winner:
        return entrant._replace(losses=entrant.losses + 1, counted=False)
    return entrant._replace(draws=entrant.draws + (ending.how != "called-off"), counted=False)


def _possible_prizes(game: SourceryState, winner: Entrant) -> list[str]:
    """Return the cards that the winner could get, in the rulebook's order.

    A card that they have all their copies of is left out. Another is unplayable, or a poor prize.
    """
    owned, level = winner.owned, game.rulebook.level(winner)
    return [
        name
        for name, template in game.rulebook.templates.items()
        if template.level <= level + 1 and not template.retired
        if owned[name] < game.rulebook.tournament.copies
    ]
