"""The Move by which the Shelley puts up a prize from the treasury."""

from pydantic import Field

from itlives.ledger.move import Move, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.state import Ledger
from itlives.rules.fields import Number
from itlives.rules.refusal import Refusal
from itlives.rules.words import pluralize


class OfferPrize(Move):
    shillings: Number = Field(description="the prize, or 0 to take it back")


def offer_prize(ledger: Ledger, move: OfferPrize) -> Plan:
    """Set the prize for the next winners of the Move's game. It replaces any earlier one."""
    accounts, game = ledger.accounts, ledger.game(move.game)
    if game is ledger.legislature:
        raise Refusal("unknown-game", "Name the game whose winners get the prize.", "game")
    earlier = accounts.prizes.get(game.name, 0)
    if move.shillings > accounts.treasury + earlier:
        available = pluralize(accounts.treasury + earlier, "shilling")
        raise Refusal("cannot-pay", f"The treasury can give {available}. Offer less.", "shillings")

    def play(outcome: Outcome) -> None:
        prizes = {**accounts.prizes, game.name: move.shillings}
        accounts.prizes = {name: prize for name, prize in prizes.items() if prize}
        facts = {"game": game.name, "title": game.title, "shillings": move.shillings}
        outcome.record("prize-offered", player=move.player, **facts)
        accounts.add_to_treasury(earlier - move.shillings, outcome)

    return Plan(play)
