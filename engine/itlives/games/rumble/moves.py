"""The list of Rumble's Moves, each with its keys and the function that judges it."""

from functools import partial

from itlives.games.rumble import creation, fees, orders, scribe_moves, shelley_moves
from itlives.ledger.move import Move, MoveType, MoveWithReason, by_name
from itlives.ledger.secrets.moves import Freeze, OpenPhase, RestartPhase, SendOrders


def _sealed_move(name: str, title: str, stage: str, text: str) -> MoveType:
    """Declare a Move that carries sealed orders, and is legal only in `stage` of a Match."""
    judge, sheet = partial(orders.send_orders, stage), partial(orders.require_sheet, stage)
    return MoveType(name, title, SendOrders, judge, text=text, sheet=sheet)


MOVE_TYPES = by_name(
    [
        MoveType(
            "enter-match",
            "Enter the Match",
            fees.PayFee,
            fees.enter_match,
            text="Pay into the pot, and fight with a third of your fee as Energy.",
        ),
        _sealed_move(
            "bid", "Bid on Powers", "auction", "Offer Energy, in secret, for this lot's Powers."
        ),
        _sealed_move(
            "allocate", "Allocate Energy", "gameplay", "Defend, attack and use Powers, in secret."
        ),
        MoveType(
            "adopt-power",
            "Adopt a Ready-made Power",
            creation.AdoptPower,
            creation.adopt_power,
            text="Take a Power from the rulebook for the Auction. You may add three Powers in all.",
        ),
        MoveType(
            "create-power",
            "Create a Power",
            creation.CreatePower,
            creation.create_power,
            text="Invent one of your three Powers for the Auction. Anyone may end up with it.",
        ),
        MoveType(
            "finish-creating",
            "Finish Creating",
            Move,
            creation.finish_creating,
            text="Tell the Scribe that you have no more Powers.",
        ),
        MoveType(
            "top-up",
            "Top Up",
            fees.PayFee,
            fees.top_up,
            text="Buy more Energy before Gameplay begins.",
        ),
        MoveType(
            "veto-power",
            "Veto a Power",
            creation.VetoPower,
            creation.veto_power,
            text="As the Scribe, remove a Power that is too strong or unfair.",
        ),
        MoveType(
            "open-phase",
            "Open a Phase",
            OpenPhase,
            scribe_moves.open_phase,
            text="As the Scribe, end Creation or reopen a restarted phase.",
            command="scribe open",
        ),
        MoveType(
            "freeze",
            "Freeze the Orders",
            Freeze,
            scribe_moves.freeze,
            text="As the Scribe, take no more orders, and add your own.",
            command="scribe freeze",
        ),
        MoveType(
            "reveal",
            "Reveal the Orders",
            scribe_moves.Reveal,
            scribe_moves.reveal,
            text="As the Scribe, publish the key, and open the next phase.",
            command="scribe reveal",
        ),
        MoveType(
            "open-match",
            "Open a Match",
            shelley_moves.OpenMatch,
            shelley_moves.open_match,
            shelley_only=True,
            text="Begin Creation, and name the Scribe. A person needs a terminal for that work, "
            "and the workflows need the Actions secret SCRIBE_SECRET.",
        ),
        MoveType(
            "restart-phase",
            "Restart the Phase",
            RestartPhase,
            shelley_moves.restart_phase,
            shelley_only=True,
            text="Discard the phase's sealed orders, to allow a new key or a new Scribe.",
        ),
        MoveType(
            "abandon-match",
            "Abandon the Match",
            MoveWithReason,
            shelley_moves.abandon_match,
            shelley_only=True,
            text="End the Match, and refund every fee.",
        ),
    ]
)
