"""The `found` Move, which starts a ledger."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from itlives.ledger.accounts import Accounts
from itlives.ledger.crypto import drand
from itlives.ledger.edition import Edition
from itlives.ledger.landing import Draft
from itlives.ledger.move import Move
from itlives.ledger.state import Ledger
from itlives.rules import fields
from itlives.rules.fields import Digest, LongNumber, Number, Text, Verbatim
from itlives.rules.model import Model, missing_key
from itlives.rules.refusal import Refusal, within

_DICE_SOURCES = ("shelley", "drand", "open")
_SEED_DESCRIPTION = "any text, from which the open dice follow"


class CustomChain(Model):
    """A drand chain other than quicknet. It must use quicknet's signature scheme."""

    hash: Digest = Field(description="the chain's hash, by which relays know it")
    key: Annotated[str, fields.hex_digits(192)] = Field(description="its public key")
    genesis: LongNumber = Field(description="when it began, in seconds since 1970")
    period: Number = Field(description="the seconds between its beacons")

    @model_validator(mode="after")
    def _check_key_and_period(self) -> Self:
        if not drand.is_chain_key(self.key):
            raise Refusal(
                "bad-value",
                "This is not a valid drand key (a point on G2). Copy the chain's key again.",
                "key",
            )
        if not 1 <= self.period <= drand.DELAY:
            raise Refusal("bad-value", f"Use 1 to {drand.DELAY} seconds.", "period")
        return self


class Found(Move):
    title: Text = Field(description="the game's title")
    edition: Number = Field(description="the number of the edition, such as 2")
    dice: Annotated[Literal["shelley", "drand", "open"], fields.one_of(*_DICE_SOURCES)] = Field(
        "shelley", description="where the dice come from"
    )
    seed: Verbatim | None = Field(None, description=_SEED_DESCRIPTION)
    chain: CustomChain | None = Field(None, description="a drand chain other than quicknet")
    id: Text | None = Field(None, description="a name that no other ledger has")
    replaces: Text | None = Field(None, description="the id of the running game")
    points: Number = Field(10, description="the points that an account opens with")
    shillings: Number = Field(1000, description="the shillings that an account opens with")

    @model_validator(mode="after")
    def _check_combination(self) -> Self:
        if self.edition < 1:
            raise Refusal("bad-value", "There is no edition 0. The first is 1.", "edition")
        if self.dice == "open" and self.seed is None:
            raise missing_key("seed", _SEED_DESCRIPTION)
        if self.dice != "open" and self.seed is not None:
            reason = 'Only open dice have a seed. Remove it, or write "dice: open".'
            raise Refusal("unknown-key", reason, "seed")
        if self.dice != "drand" and self.chain:
            reason = 'Only drand\'s dice have a chain. Remove it, or write "dice: drand".'
            raise Refusal("unknown-key", reason, "chain")
        return self


class FoundWithVotes(Found):
    """The `found` of an edition that has voting."""

    votes: Annotated[str, fields.one_of("advisory", "binding")] = Field(
        "advisory", description="binding, to let the votes decide each Change (edition 2)"
    )


def read_found(draft: Draft, editions: Mapping[int, Edition]) -> Found:
    """Read a `found`, or raise a `Refusal`.

    If it asks for an edition that is not in `editions`, only the keys that identify the game are
    read, because that edition may have keys that this engine does not know.
    """
    keys = draft.normalized_keys()
    if "edition" in keys:
        with within("edition"):
            edition = fields.number(keys["edition"])
        if edition and edition not in editions:
            kept = ("player", "move", "title", "edition", "id", "replaces")
            keys = {key: keys[key] for key in kept if key in keys}
        if edition in editions and editions[edition].ledger_name:
            return FoundWithVotes.read(keys)
    return Found.read(keys)


def check_replaces(found: Found, running: Ledger) -> None:
    """Refuse a second `found`, unless it names the running game under `replaces`."""
    if found.replaces != running.id:
        raise Refusal(
            "already-founded",
            f'A game is running already. To replace it, write "replaces: {running.id}".',
            "replaces",
        )


def new_ledger(found: Found, file_sha256: str, edition: Edition) -> Ledger:
    """Return the ledger that a `found` starts. Without an `id`, its id is the file's hash."""
    accounts = Accounts({"points": found.points, "shillings": found.shillings})
    ledger_id = found.id or file_sha256
    chain = drand.DrandChain(**dict(found.chain)) if found.chain else drand.QUICKNET
    ledger = Ledger(
        id=ledger_id,
        title=found.title,
        edition=edition,
        dice=found.dice,
        seed=found.seed,
        chain=chain if found.dice == "drand" else None,
        shelley=found.player,
        accounts=accounts,
        games=edition.new_games(accounts, ledger_id),
    )
    if isinstance(found, FoundWithVotes) and found.votes == "binding" and ledger.legislature:
        ledger.legislature.make_votes_binding()
    return ledger
