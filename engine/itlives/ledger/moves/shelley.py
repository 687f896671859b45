"""The Moves that pass on the Shelley's post, and her `autopilot`, `bind` and `decree`."""

from pydantic import Field

from itlives.ledger.decree import Decree
from itlives.ledger.move import Move, Plan
from itlives.ledger.moves import signing
from itlives.ledger.outcome import Outcome
from itlives.ledger.state import Ledger
from itlives.rules.fields import Flag, ForgeId, Login, Series
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook.articles import BALANCES
from itlives.rules.words import suggest


class Appoint(Move):
    target: Login = Field(description="the new Shelley's login")


class Autopilot(Move):
    roster: Series[Login] = Field((), description="the logins whose Moves land without the Shelley")


class AutopilotOfEdition2(Autopilot):
    everyone: Flag = Field(False, description="yes to admit every known player (edition 2)")


class Bind(Move):
    target: Login = Field(description="the login to bind")
    id: ForgeId = Field(description="the number of its account on the forge")


def appoint(ledger: Ledger, move: Appoint) -> Plan:
    """Edition 1's `appoint`: hand over the post at once."""
    _check_heir(ledger, move.target, "target")
    return _plan_handover(ledger, move.target)


def offer(ledger: Ledger, move: Appoint) -> Plan:
    """Edition 2's `appoint`: offer the post, replacing any earlier offer.

    The Shelley withdraws the offer by naming herself.
    """
    if move.target == ledger.shelley:
        return _plan_withdrawal(ledger)
    _check_heir(ledger, move.target, "target")

    def play(outcome: Outcome) -> None:
        ledger.heir = move.target
        outcome.record("post-offered", player=move.player, target=move.target)

    return Plan(play)


def accept(ledger: Ledger, move: Move) -> Plan:
    """Take the Shelley's post, if it was offered to this player."""
    if move.player != ledger.heir:
        reason = f"The Shelley's post has not been offered to {move.player}."
        fix = f'{ledger.shelley} offers it with "appoint".'
        raise Refusal("no-such-offer", f"{reason} {fix}", "player")
    _check_heir(ledger, move.player, "player")
    return _plan_handover(ledger, move.player)


def _check_heir(ledger: Ledger, login: str, key: str) -> None:
    """Refuse someone who can't be the Shelley. The refusal points at `key`."""
    with within(key):
        if login in ledger.bots:
            reason = f"{login} is a bot, and could never hand the post back. Name a person."
            raise Refusal("bad-value", reason)
        signing.check_can_be_shelley(ledger, login)


def _plan_handover(ledger: Ledger, heir: str) -> Plan:
    def play(outcome: Outcome) -> None:
        outcome.record("appointed", player=ledger.shelley, target=heir)
        ledger.former_shelleys |= {ledger.shelley}
        ledger.shelley, ledger.heir = heir, None
        ledger.link()

    return Plan(play)


def _plan_withdrawal(ledger: Ledger) -> Plan:
    if ledger.heir is None:
        reason = "You are the Shelley, and have no offer to withdraw. Name someone else."
        raise Refusal("no-such-offer", reason, "target")

    def play(outcome: Outcome) -> None:
        outcome.record("post-withdrawn", player=ledger.shelley, target=ledger.heir)
        ledger.heir = None

    return Plan(play)


def autopilot(ledger: Ledger, move: Autopilot) -> Plan:
    """Set the players whose Moves land without the Shelley's review."""

    def play(outcome: Outcome) -> None:
        ledger.roster = tuple(dict.fromkeys(move.roster))
        facts: dict[str, object] = {"roster": list(ledger.roster)}
        if isinstance(move, AutopilotOfEdition2):
            facts["everyone"] = ledger.autopilot_everyone = move.everyone
        outcome.record("autopilot-set", player=move.player, **facts)

    return Plan(play)


def bind(ledger: Ledger, move: Bind) -> Plan:
    """Tie a login to an account's id, because a forge may give the login to someone else later."""

    def play(outcome: Outcome) -> None:
        ledger.forge_ids = {**ledger.forge_ids, move.target: move.id}
        outcome.record("bound", player=move.player, target=move.target, id=move.id)

    return Plan(play)


def decree(ledger: Ledger, move: Decree) -> Plan:
    """Handle a decree's balances, date and key here, and leave the rest to its game."""
    adjustments = [
        adjustment for adjustment in move.adjustments() if adjustment.attribute in BALANCES
    ]
    target = move.needed_target() if adjustments else move.target or ""
    if target and target not in ledger.accounts:
        reason = f"{target} has no account yet. {suggest(target, ledger.accounts)}"
        raise Refusal("no-such-player", reason, "target")
    key_plan = signing.decree_key(ledger, move) if move.key else None
    game_plan = ledger.game(move.game).decree(move)

    def play(outcome: Outcome) -> None:
        outcome.record("decreed", player=move.player, reason=move.reason)
        if move.date:
            ledger.date = move.date
            outcome.record("date-set", date=move.date)
        if key_plan:
            key_plan.play(outcome)
        for adjustment in adjustments:
            value = adjustment.applied_to(ledger.accounts.balance(target, adjustment.attribute))
            ledger.accounts.change(target, adjustment.attribute, value, outcome, "changed")
        game_plan.play(outcome)

    return Plan(play, game_plan.needs_dice)
