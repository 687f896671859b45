"""The powers of the Shelley's post: `roll`, `appoint`, `autopilot`, `bind` and `decree`."""

from pydantic import Field

from itlives.core.accounts import BALANCES
from itlives.core.decree import Decree
from itlives.core.ledger import Ledger
from itlives.core.move import Move, Plan
from itlives.core.outcome import Outcome
from itlives.language.fields import Digest, ForgeId, Login, Series
from itlives.language.refusal import Refusal
from itlives.language.words import advice


class Roll(Move):
    covers: Digest = Field(description="the digest of the Move files that it serves")
    entropy: Digest = Field(description="64 random hex digits")


class Appoint(Move):
    target: Login = Field(description="the new Shelley's login")


class Autopilot(Move):
    roster: Series[Login] = Field((), description="the logins whose Moves are merged unread")


class Bind(Move):
    target: Login = Field(description="the login to bind")
    id: ForgeId = Field(description="the number of its account on the forge")


def roll(ledger: Ledger, move: Roll) -> Plan:
    served = ledger.queue.served_by(move.covers)
    if not served:
        raise Refusal(
            "covers-nothing",
            "This roll matches no Move that was waiting before it landed. "
            'If any Move still waits, run "itlives roll" again.',
            "covers",
        )

    def play(outcome: Outcome) -> None:
        for ticket in served:
            ticket.entropy = move.entropy
        entries = [ticket.entry.number for ticket in served]
        outcome.record("dice-cast", player=move.player, entropy=move.entropy, entries=entries)

    return Plan(play)


def appoint(ledger: Ledger, move: Appoint) -> Plan:
    if move.target in ledger.bots:
        reason = f"{move.target} is a bot, and could never hand the post back. Name a person."
        raise Refusal("bad-value", reason, "target")

    def play(outcome: Outcome) -> None:
        ledger.shelley = move.target
        outcome.record("appointed", player=move.player, target=move.target)

    return Plan(play)


def autopilot(ledger: Ledger, move: Autopilot) -> Plan:
    def play(outcome: Outcome) -> None:
        ledger.roster = tuple(dict.fromkeys(move.roster))
        outcome.record("autopilot-set", player=move.player, roster=list(ledger.roster))

    return Plan(play)


def bind(ledger: Ledger, move: Bind) -> Plan:
    def play(outcome: Outcome) -> None:
        ledger.forge_ids = {**ledger.forge_ids, move.target: move.id}
        outcome.record("bound", player=move.player, target=move.target, id=move.id)

    return Plan(play)


def decree(ledger: Ledger, move: Decree) -> Plan:
    adjustments = [each for each in move.adjustments() if each.attribute in BALANCES]
    target = move.needed_target() if adjustments else move.target or ""
    if target and target not in ledger.accounts:
        reason = f"{target} has no account yet. {advice(target, ledger.accounts)}"
        raise Refusal("no-such-player", reason, "target")
    in_game = ledger.game(move.game).decree(move)

    def play(outcome: Outcome) -> None:
        outcome.record("decreed", player=move.player, reason=move.reason)
        if move.date:
            ledger.date = move.date
            outcome.record("date-set", date=move.date)
        for each in adjustments:
            value = each.applied_to(ledger.accounts.balance(target, each.attribute))
            ledger.accounts.change(target, each.attribute, value, outcome, "changed")
        in_game.play(outcome)

    return Plan(play, in_game.needs_dice)
