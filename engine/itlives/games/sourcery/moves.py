"""Sourcery's built-in Moves, each with its model and the function that judges it.

Their titles and texts are in the rulebook, where a Change can also add terms and effects to them.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from itlives.games.sourcery.duel import turn
from itlives.games.sourcery.duel.state import Stage
from itlives.games.sourcery.tournament import decks, duel_moves, migration, pairing, shelley_moves
from itlives.ledger.move import Move, MoveType


def _move(name: str, model: type[Move], judge: Callable[..., Any], **options: Any) -> MoveType:
    return MoveType(name, name, model, judge, **options)


def _turn_move(stage: Stage, model: type[Move], phases: Callable[..., None]) -> MoveType:
    """Return the type of one of a turn's three Moves. `phases` plays it on a `Board`."""
    return _move(stage, model, partial(duel_moves.judge_turn_move, stage, phases))


MOVE_TYPES = (
    _move("enter-tournament", decks.EnterTournament, decks.enter),
    _turn_move("begin-turn", turn.BeginTurn, turn.begin_turn),
    _turn_move("block", turn.Block, turn.block),
    _turn_move("end-turn", turn.EndTurn, turn.end_turn),
    _move("join-queue", Move, pairing.join_queue),
    _move("challenge", pairing.Challenge, pairing.challenge),
    _move("withdraw", Move, pairing.withdraw),
    _move("claim", turn.DuelMove, duel_moves.claim),
    _move("resign", turn.DuelMove, duel_moves.resign),
    _move("swap-card", decks.SwapCard, decks.swap_card),
    _move("upload-deck", decks.UploadDeck, decks.upload, command="deck upload"),
    _move("migrate", migration.Migrate, migration.migrate, command="deck import"),
    _move("leave-tournament", Move, decks.leave),
    _move("open-tournament", Move, shelley_moves.open_tournament, shelley_only=True),
    _move("close-tournament", Move, shelley_moves.close_tournament, shelley_only=True),
    _move("trust-ledger", migration.TrustLedger, migration.trust, shelley_only=True),
)
