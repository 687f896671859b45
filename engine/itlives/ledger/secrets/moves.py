"""The keys and the checks of the Moves that open, fill, freeze, reveal and restart a sealed phase.

A game declares them as `open-phase`, `freeze`, `reveal` and `restart-phase`, and under any name for
sending orders. Its judges call these checks, store the new phase and record the events.
"""

from dataclasses import replace
from typing import TypeVar

from pydantic import Field

from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.sealing import PublicKey, Seal
from itlives.ledger.move import Move, MoveWithReason
from itlives.ledger.secrets.contest import KEY_IS_OUT, SealedContest
from itlives.ledger.secrets.phase import SealedPhase
from itlives.rules.fields import Digest, Flag, Login, Number
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words

PhaseT = TypeVar("PhaseT", bound=SealedPhase)

MAX_SEALS_PER_PHASE = 10
"""The most seals that one player may send in one phase."""
AUTOMATIC_HELP = "yes, to leave the Scribe's work to the workflows"


class PhaseMove(Move):
    """A Move that is written for one phase, and is refused in any other."""

    phase: Number = Field(description="the phase's number, which the tools fill in")

    hints = dict.fromkeys(
        ("defense", "defence", "attack", "use", "bid", "bids", "power", "target", "orders"),
        'Orders are secret, so have the Play page or "itlives move" seal them.',
    )


class OpenPhase(PhaseMove):
    key: PublicKey = Field(description="a fresh public key, to which orders are sealed")


class SendOrders(PhaseMove):
    sealed: Seal = Field(description='your orders, as the Play page or "itlives move" seals them')


class Freeze(PhaseMove):
    sealed: Seal | None = Field(None, description="the orders of a Scribe who also plays")
    seen: Number | None = Field(None, description="how many seals the Scribe had read by then")


class Reveal(PhaseMove):
    private_key: Digest = Field(description="the key that opens this phase's seals")
    next_key: PublicKey = Field(description="a fresh public key for the next phase")


class RestartPhase(MoveWithReason):
    scribe: Login | None = Field(None, description="a new Scribe's login")
    automatic: Flag | None = Field(None, description=f"{AUTOMATIC_HELP}, or no to take it back")


def check_opening(contest: SealedContest, move: OpenPhase) -> None:
    contest.check_scribe(move.player)
    contest.check_unopened()
    if contest.why_not_ready:
        raise contest.why_not_ready
    _check_number(move, contest.phases + 1)
    _check_key_is_new(contest, move.key, "key")


def check_sending(contest: SealedContest, move: SendOrders) -> None:
    """Check that the phase takes this seal. The game decides who may send one."""
    _check_number(move, contest.require_taking_orders().number)


def check_seals_left(phase: SealedPhase, login: str) -> None:
    if len(phase.seals.get(login, ())) >= (limit := MAX_SEALS_PER_PHASE):
        reason = f"{login} has sent the limit of {limit} seals in this phase. Those still count."
        raise Refusal("too-many-seals", reason, "player")


def check_freeze(contest: SealedContest, move: Freeze) -> None:
    contest.check_scribe(move.player)
    phase = contest.require_taking_orders()
    _check_number(move, phase.number)
    if contest.awaited and contest.game.nday < phase.due:
        reason = (
            f"Orders are awaited from {join_words(contest.awaited)}. Freeze once they have landed, "
            f"or from Nday {phase.due} on."
        )
        raise Refusal("orders-awaited", reason, "move")
    if move.sealed:
        contest.check_scribe_has_orders("sealed")
    if move.seen not in (None, phase.count):
        reason = "A seal has landed that the Scribe had not read. Pull, and freeze again."
        raise Refusal("orders-changed", reason, "seen")


def frozen(phase: PhaseT, move: Freeze) -> PhaseT:
    """Return the phase after a freeze, with any seal of the Scribe's own."""
    seals = {**phase.seals, move.player: (move.sealed,)} if move.sealed else phase.seals
    return replace(phase, seals=seals, frozen=True)


def check_reveal(contest: SealedContest, move: Reveal) -> None:
    contest.check_scribe(move.player)
    phase = contest.phase
    if phase and not phase.frozen and sealing.public_key(move.private_key) == phase.key:
        reason = f"No freeze has played. Once this Move is sent, {KEY_IS_OUT}"
        raise Refusal("key-is-out", reason, "private-key")
    phase = contest.require_frozen()
    _check_number(move, phase.number)
    if sealing.public_key(move.private_key) != phase.key:
        reason = (
            f'This is not the key of {contest.phase_title}. Run "itlives scribe reveal" with the '
            'secret that opened it. If that is lost, the Shelley can send "restart-phase".'
        )
        raise Refusal("wrong-private-key", reason, "private-key")
    _check_key_is_new(contest, move.next_key, "next-key")


def scribe_after_restart(contest: SealedContest, move: RestartPhase) -> tuple[str, bool]:
    """Return the Scribe, and whether the workflows do their work."""
    automatic = move.automatic
    if automatic is None:  # A newly named Scribe does the work in person, unless the Move says so.
        automatic = contest.automatic and not move.scribe
    return move.scribe or contest.scribe, automatic


def _check_number(move: PhaseMove, number: int) -> None:
    if move.phase != number:
        reason = f"This was written for phase {move.phase:,}, and not {number:,}. Write it again."
        raise Refusal("stale-phase", reason, "phase")


def _check_key_is_new(contest: SealedContest, public_key: str, move_key: str) -> None:
    """Refuse a key that the game has used, because its private key may be public by now."""
    if any(public_key in keys for keys in contest.used_keys):
        reason = 'This key has been used already. Let "itlives scribe" make a fresh one.'
        raise Refusal("stale-key", reason, move_key)
