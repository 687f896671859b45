"""Passing on the Shelley's post, and its powers: `autopilot`, `bind` and `decree`."""

from pydantic import Field

from itlives.core.accounts import BALANCES
from itlives.core.decree import Decree
from itlives.core.ledger import Ledger
from itlives.core.move import Move, Plan
from itlives.core.outcome import Outcome
from itlives.language.fields import ForgeId, Login, Series
from itlives.language.refusal import Refusal, within
from itlives.language.words import advice
from itlives.replay import signing


class Appoint(Move):
    target: Login = Field(description="the new Shelley's login")


class Autopilot(Move):
    roster: Series[Login] = Field((), description="the logins whose Moves are merged unread")


class Bind(Move):
    target: Login = Field(description="the login to bind")
    id: ForgeId = Field(description="the number of its account on the forge")


def appoint(ledger: Ledger, move: Appoint) -> Plan:
    """Hand over the post at once."""
    _check_heir(ledger, move.target, "target")
    return _handover(ledger, move.target)


def offer(ledger: Ledger, move: Appoint) -> Plan:
    """Offer the post, in place of any earlier offer. Naming herself withdraws the offer."""
    if move.target == ledger.shelley:
        return _withdrawal(ledger)
    _check_heir(ledger, move.target, "target")

    def play(outcome: Outcome) -> None:
        ledger.heir = move.target
        outcome.record("post-offered", player=move.player, target=move.target)

    return Plan(play)


def accept(ledger: Ledger, move: Move) -> Plan:
    if move.player != ledger.heir:
        reason = f"The Shelley's post has not been offered to {move.player}."
        fix = f'{ledger.shelley} offers it with "appoint".'
        raise Refusal("no-offer", f"{reason} {fix}", "player")
    _check_heir(ledger, move.player, "player")
    return _handover(ledger, move.player)


def _check_heir(ledger: Ledger, login: str, key: str) -> None:
    with within(key):
        if login in ledger.bots:
            reason = f"{login} is a bot, and could never hand the post back. Name a person."
            raise Refusal("bad-value", reason)
        signing.check_can_be_shelley(ledger, login)


def _handover(ledger: Ledger, heir: str) -> Plan:
    def play(outcome: Outcome) -> None:
        outcome.record("appointed", player=ledger.shelley, target=heir)
        ledger.shelley, ledger.heir = heir, None

    return Plan(play)


def _withdrawal(ledger: Ledger) -> Plan:
    if ledger.heir is None:
        reason = "You are the Shelley, and have no offer to withdraw. Name someone else."
        raise Refusal("no-offer", reason, "target")

    def play(outcome: Outcome) -> None:
        outcome.record("offer-withdrawn", player=ledger.shelley, target=ledger.heir)
        ledger.heir = None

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
    of_key = signing.decree_key(ledger, move) if move.key else None
    in_game = ledger.game(move.game).decree(move)

    def play(outcome: Outcome) -> None:
        outcome.record("decreed", player=move.player, reason=move.reason)
        if move.date:
            ledger.date = move.date
            outcome.record("date-set", date=move.date)
        if of_key:
            of_key.play(outcome)
        for each in adjustments:
            value = each.applied_to(ledger.accounts.balance(target, each.attribute))
            ledger.accounts.change(target, each.attribute, value, outcome, "changed")
        in_game.play(outcome)

    return Plan(play, in_game.needs_dice)
