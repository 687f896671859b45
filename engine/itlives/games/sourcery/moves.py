"""Every Move of Sourcery, with its model and the function that judges it."""

from collections.abc import Callable
from functools import partial

from itlives.games.sourcery.duel import turn
from itlives.games.sourcery.duel.state import Stage
from itlives.games.sourcery.tournament import decks, duel_moves, migration, pairing, shelley_moves
from itlives.ledger.move import Move, MoveType, by_name


def _turn_move(
    stage: Stage, title: str, model: type[Move], phases: Callable[..., None], text: str
) -> MoveType:
    """Return the type of one of a turn's three Moves. `phases` plays it on a `Board`."""
    return MoveType(
        stage, title, model, partial(duel_moves.judge_turn_move, stage, phases), text=text
    )


MOVE_TYPES = by_name(
    [
        MoveType(
            "enter-tournament",
            "Enter the Tournament",
            decks.EnterTournament,
            decks.enter,
            text="Choose your deck, and start with a rating of 0.",
        ),
        _turn_move(
            "begin-turn",
            "Begin a Turn",
            turn.BeginTurn,
            turn.begin_turn,
            "Place up to three cards, and order your attacks.",
        ),
        _turn_move("block", "Block", turn.Block, turn.block, "Assign blockers, or none."),
        _turn_move(
            "end-turn",
            "End a Turn",
            turn.EndTurn,
            turn.end_turn,
            "Move pieces, open boxes, press buttons and leave standing blockers.",
        ),
        MoveType(
            "join-queue",
            "Join the Queue",
            Move,
            pairing.join_queue,
            text="Be paired for a duel as the next Nday begins.",
        ),
        MoveType(
            "challenge",
            "Challenge to a Duel",
            pairing.Challenge,
            pairing.challenge,
            text="The duel begins when they challenge you too.",
        ),
        MoveType(
            "withdraw",
            "Withdraw",
            Move,
            pairing.withdraw,
            text="Leave the queue, and take back your challenge.",
        ),
        MoveType(
            "claim",
            "Claim a Duel",
            turn.DuelMove,
            duel_moves.claim,
            text="Win a duel in which your opponent has kept you waiting for three Ndays.",
        ),
        MoveType("resign", "Resign", turn.DuelMove, duel_moves.resign, text="Your opponent wins."),
        MoveType(
            "swap-card",
            "Swap a Card",
            decks.SwapCard,
            decks.swap_card,
            text="Put a card that you won into your deck, for future duels.",
        ),
        MoveType(
            "upload-deck",
            "Upload a Deck",
            decks.UploadDeck,
            decks.upload,
            text="Rearrange your cards, and set their triggers beforehand. It must be signed.",
            command="deck upload",
        ),
        MoveType(
            "migrate",
            "Migrate",
            migration.Migrate,
            migration.migrate,
            text="Enter with a deck and a rating from a trusted ledger.",
            command="deck import",
        ),
        MoveType(
            "leave-tournament",
            "Leave the Tournament",
            Move,
            decks.leave,
            text="Permanently give up your deck, your won cards and your rating.",
        ),
        MoveType(
            "open-tournament",
            "Open the Tournament",
            Move,
            shelley_moves.open_tournament,
            shelley_only=True,
            text="Let players enter Sourcery, and duel.",
        ),
        MoveType(
            "close-tournament",
            "Close the Tournament",
            Move,
            shelley_moves.close_tournament,
            shelley_only=True,
            text="Call off every duel. Decks and ratings are kept for when it opens again.",
        ),
        MoveType(
            "trust-ledger",
            "Trust a Ledger",
            migration.TrustLedger,
            migration.trust,
            shelley_only=True,
            text="Accept the decks and ratings that another ledger's Shelley has signed.",
        ),
    ]
)
