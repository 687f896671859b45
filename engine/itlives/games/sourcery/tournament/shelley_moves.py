"""The Shelley's Moves that open and close the tournament."""

from itlives.games.engine import endings
from itlives.games.sourcery.duel.state import Ending
from itlives.games.sourcery.state import SourceryState
from itlives.games.sourcery.tournament.duel_moves import plan_duel_update
from itlives.ledger.move import Move, Plan
from itlives.ledger.outcome import Outcome
from itlives.rules.refusal import Refusal


def open_tournament(game: SourceryState, move: Move) -> Plan:
    if game.is_open:
        raise Refusal(
            "tournament-running",
            "The tournament is open already, so this Move is not needed.",
            "move",
        )

    def play(outcome: Outcome) -> None:
        game.opened, game.first_duel = game.nday, game.next_duel
        game.times_opened += 1
        outcome.record("tournament-opened", player=move.player)

    return Plan(play)


def close_tournament(game: SourceryState, move: Move) -> Plan:
    """Judge closing the tournament, which calls off every duel but keeps decks and ratings."""
    game.check_open()
    ending = Ending("called-off", None, game.nday)
    plans = [plan_duel_update(game, duel._replace(ending=ending)) for duel in game.running.values()]

    def play(outcome: Outcome) -> None:
        game.opened, game.queue, game.challenges = None, (), {}
        outcome.record("tournament-closed", player=move.player)
        for plan in plans:
            plan.play(outcome)
        endings.clear(game, outcome)

    return Plan(play)
