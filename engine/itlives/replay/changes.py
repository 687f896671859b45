"""The Slab's Moves: `propose`, `apply` and `delete`."""

from typing import Literal

from pydantic import Field

from itlives.core.ledger import Ledger
from itlives.core.move import Move, Plan
from itlives.core.outcome import Outcome
from itlives.core.slab import Change
from itlives.language.fields import Text, Word


class Propose(Move):
    title: Text = Field(description="a few words that name the Change")
    text: Text = Field(description="the Change, in your own words")


class Decide(Move):
    change: Word = Field(description="a pending Change's id, such as c1")


def propose(ledger: Ledger, move: Propose) -> Plan:
    game = ledger.game(move.game)

    def play(outcome: Outcome) -> None:
        change = ledger.slab.write(game.name, move.player, move.title, move.text, ledger.nday)
        outcome.record("proposed", player=move.player, change=change.id, title=change.title)

    return Plan(play)


def apply(ledger: Ledger, move: Decide) -> Plan:
    change = ledger.slab.find_pending(move.change)
    amendment = ledger.games[change.game].amend(change)

    def play(outcome: Outcome) -> None:
        _decide(ledger, move, change, "applied", outcome)
        amendment.play(outcome)

    return Plan(play, amendment.needs_dice)


def delete(ledger: Ledger, move: Decide) -> Plan:
    change = ledger.slab.find_pending(move.change)
    return Plan(lambda outcome: _decide(ledger, move, change, "deleted", outcome))


def _decide(
    ledger: Ledger,
    move: Decide,
    change: Change,
    fate: Literal["applied", "deleted"],
    outcome: Outcome,
) -> None:
    change.fate, change.decided = fate, ledger.nday
    outcome.record(fate, player=move.player, change=change.id, title=change.title)
