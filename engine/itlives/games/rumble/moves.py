"""The Moves that Python judges, each with its keys. The rulebook has their titles and texts."""

from dataclasses import replace
from functools import partial

from itlives.games.rumble import creation, fees, orders, scribe_moves, shelley_moves
from itlives.games.rumble.extension import RumbleRulebook
from itlives.ledger.move import Move, MoveType, MoveWithReason
from itlives.ledger.secrets.moves import Freeze, OpenPhase, RestartPhase, SendOrders


def _sealed_move(name: str, stage: str) -> MoveType:
    """Declare a Move that carries sealed orders, and is legal only in `stage` of a Match."""
    judge, sheet = partial(orders.send_orders, stage), partial(orders.require_sheet, stage)
    return MoveType(name, "", SendOrders, judge, sheet=sheet)


MOVE_TYPES = (
    MoveType("enter-match", "", fees.PayFee, fees.enter_match),
    MoveType("top-up", "", fees.PayFee, fees.top_up),
    _sealed_move("bid", "auction"),
    _sealed_move("allocate", "gameplay"),
    MoveType("adopt-power", "", creation.AdoptPower, creation.adopt_power),
    MoveType("create-power", "", creation.CreatePower, creation.create_power),
    MoveType("finish-creating", "", Move, creation.finish_creating),
    MoveType("veto-power", "", creation.VetoPower, creation.veto_power),
    MoveType("open-phase", "", OpenPhase, scribe_moves.open_phase, command="scribe open"),
    MoveType("freeze", "", Freeze, scribe_moves.freeze, command="scribe freeze"),
    MoveType("reveal", "", scribe_moves.Reveal, scribe_moves.reveal, command="scribe reveal"),
    MoveType(
        "open-match", "", shelley_moves.OpenMatch, shelley_moves.open_match, shelley_only=True
    ),
    MoveType("restart-phase", "", RestartPhase, shelley_moves.restart_phase, shelley_only=True),
    MoveType("abandon-match", "", MoveWithReason, shelley_moves.abandon_match, shelley_only=True),
)


def fit_keys(move_type: MoveType, rulebook: RumbleRulebook) -> MoveType:
    """Return a Move whose keys have the ranges and the defaults that a rulebook gives them."""
    if move_type.model is fees.PayFee:
        rule = rulebook.matches
        return replace(move_type, model=fees.fee_model(rule.fees, rule.energy_per_step))
    if move_type.model is shelley_moves.OpenMatch:
        return replace(move_type, model=shelley_moves.open_match_model(rulebook.auction.lots))
    return move_type
