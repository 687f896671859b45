"""The keys of the Moves in a contest with secrets, and the dice that make its deal."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from itlives.ledger import dice
from itlives.ledger.crypto.sealing import PublicKey, Seal
from itlives.ledger.move import Move
from itlives.ledger.outcome import Outcome
from itlives.ledger.secrets.notes import EncryptedNote, derive
from itlives.rules import fields, limits
from itlives.rules.fields import Count, Digest, Flag, Login, Number, OneOrMore
from itlives.rules.model import Model
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.secrecy import KEYS_OF_ENTERING

_DEAL_DICE = 6  # With 1,000 sides each, there are far too many results to prepare a secret for.
_CONTEST = "the contest's number, which the tools fill in"


class CarryKey(Move):
    """A Move that carries a player's new key. It can be tried out before the key is made."""

    tool_keys = KEYS_OF_ENTERING

    contest: Number | None = Field(None, description=_CONTEST)
    key_id: Annotated[str, fields.hex_digits(16)] = Field("", description="the key's public name")
    sealed_key: Seal = Field(b"", description="your key, sealed to the Scribe")


class PinnedToPhase(Move):
    """An open Move of a phase. If it names the phase, it can't land in a later one by mistake."""

    tool_keys = ("phase",)

    phase: Number | None = Field(None, description="the phase's number, which the tools fill in")


class ContestMove(Move):
    """A Move of the Scribe's that is written for one contest, and is refused in any other."""

    contest: Number = Field(description=_CONTEST)


class CommitSecret(ContestMove):
    key: PublicKey = Field(description="the public key of this contest's secret")


class AddressedNote(Model):
    """Notes are a list, because as YAML keys the logins `a-b` and `a_b` would be the same."""

    player: Login
    key: Count = Field(description="which of the player's keys opens it, counted from 1")
    note: EncryptedNote


class Announce(ContestMove):
    phase: Number = Field(description="the phase's number, which the tools fill in")
    outcome: Annotated[str, fields.text_up_to(limits.ANNOUNCEMENT_BYTES)] = Field(
        description="what everyone is told, as JSON"
    )
    part: Count = Field(1, description="which part of a long outcome this is")
    more: Flag = Field(False, description="yes, if another part follows")
    notes: OneOrMore[AddressedNote] = Field((), description="a note for each player")


class ReturnKeys(ContestMove):
    notes: OneOrMore[AddressedNote] = Field(description="the lost keys, under the new ones")


class RevealSecret(Move):
    secret: Digest = Field(description="the running contest's secret")


def check_contest(written: int | None, running: int) -> None:
    if written != running:
        reason = f"This was not written for contest {running:,}, which is running. Write it again."
        raise Refusal("stale-phase", reason, "contest")


def cast_deal(outcome: Outcome) -> tuple[int, ...]:
    return tuple(outcome.cast(limits.SIDES, "the deal") for _ in range(_DEAL_DICE))


def secret_dice(secret: str, deal: Sequence[int], phase: int) -> dice.Source:
    """Return the Scribe's dice for one phase. They depend on both the secret and the deal."""
    label = ":".join(map(str, ("dice", *deal)))
    return dice.source(derive(secret, label.encode().hex()), "phase", phase)
