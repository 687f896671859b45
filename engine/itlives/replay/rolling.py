"""The Moves that bring dice to the queue: `roll` and `recast`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated

from pydantic import Field

from itlives.core.drand import Beacon, Chain, moment
from itlives.core.landing import Landing
from itlives.core.ledger import Ledger
from itlives.core.move import Move, Plan
from itlives.core.outcome import Outcome
from itlives.core.queue import Ticket
from itlives.language import fields
from itlives.language.fields import Digest, LongNumber, Text
from itlives.language.model import missing
from itlives.language.refusal import Refusal

_COVERS = "the digest of the Move files that it serves"
_ENTROPY = "64 random hex digits"
_BEACONS = "each round's number and signature"
_SIGNATURE = fields.hex_digits(96)


class Roll(Move):
    covers: Digest = Field(description=_COVERS)
    entropy: Digest | None = Field(None, description=_ENTROPY)
    beacons: dict[LongNumber, Annotated[str, _SIGNATURE]] = Field({}, description=_BEACONS)


class Recast(Move):
    covers: Digest = Field(description=_COVERS)
    entropy: Digest = Field(description=_ENTROPY)
    reason: Text = Field(description="why no beacon would do, for everyone to read")


def round_for(ledger: Ledger, chain: Chain, landed: int) -> int | None:
    """None if that beacon was out before the landing can have been made."""
    round_ = chain.round_for(landed)
    return round_ if chain.due(round_) > ledger.latest else None


def hold(ledger: Ledger, ticket: Ticket) -> None:
    """Enter what a legal Move waits for."""
    entry = ticket.entry
    entry.code = "needs-dice"
    if ledger.chain is None:
        entry.cause = 'It needs dice, and plays when the Shelley runs "itlives roll".'
    elif ticket.round is None:
        entry.code = "backdated"
        entry.cause = (
            "It needs dice, but its landing is dated before an earlier one, so its beacon may have "
            'been known. It plays when the Shelley runs "itlives recast".'
        )
    else:
        entry.cause = (
            f"It needs dice, and plays when a roll brings drand's beacon {ticket.round}, which is "
            f"due at {moment(ledger.chain.due(ticket.round))}."
        )


def roll(ledger: Ledger, move: Roll) -> Plan:
    if ledger.chain:
        return _with_beacons(ledger, ledger.chain, move)
    if move.beacons:
        reason = 'Only drand\'s dice have beacons. Let "itlives roll" write this Move.'
        raise Refusal("unknown-key", reason, "beacons")
    if move.entropy is None:
        raise missing("entropy", _ENTROPY)
    served = _served(ledger, move.covers)

    def play(outcome: Outcome) -> None:
        for ticket in served:
            ticket.entropy = move.entropy
        outcome.record(
            "dice-cast", player=move.player, entropy=move.entropy, entries=_numbers(served)
        )

    return Plan(play)


def _with_beacons(ledger: Ledger, chain: Chain, move: Roll) -> Plan:
    if move.entropy:
        reason = (
            'This game\'s dice are drand\'s, so a roll carries "beacons". Run "itlives roll", '
            'or "itlives recast" if no beacon can be had.'
        )
        raise Refusal("unknown-key", reason, "entropy")
    if not move.beacons:
        raise missing("beacons", _BEACONS)
    covered = _served(ledger, move.covers)
    awaited = {ticket.round for ticket in covered}
    beacons = [Beacon(each, bytes.fromhex(move.beacons[each])) for each in sorted(move.beacons)]
    for beacon in beacons:
        if beacon.round not in awaited:
            reason = f"No Move that this roll covers waits for the beacon {beacon.round}."
            raise Refusal("wrong-beacon", f'{reason} Run "itlives roll".', "beacons")
    chain.prove(beacons)
    for beacon in beacons:
        if not chain.is_genuine(beacon):
            reason = f"This is not the signature that drand gave for round {beacon.round}."
            raise Refusal("bad-beacon", f'{reason} Run "itlives roll".', "beacons")
    entropies = {beacon.round: beacon.randomness for beacon in beacons}
    served = [ticket for ticket in covered if ticket.round in entropies]

    def play(outcome: Outcome) -> None:
        for ticket in served:
            ticket.entropy = entropies[ticket.round or 0]
        ledger.latest = max(ledger.latest, chain.due(beacons[-1].round))
        told = [{"round": each.round, "signature": each.signature.hex()} for each in beacons]
        outcome.record(
            "beacons-brought", player=move.player, beacons=told, entries=_numbers(served)
        )

    return Plan(play)


def recast(ledger: Ledger, move: Recast) -> Plan:
    served = [ticket for ticket in _served(ledger, move.covers) if ticket.entropy is None]

    def play(outcome: Outcome) -> None:
        for ticket in served:
            ticket.entropy, ticket.recast = move.entropy, True
        # Or one landing from the far future would make all that follow it backdated.
        ledger.latest = ledger.queue.landing.time
        facts = {"reason": move.reason, "entropy": move.entropy, "entries": _numbers(served)}
        outcome.record("recast", player=move.player, **facts)

    return Plan(play)


def claimed_beacons(landings: Iterable[Landing]) -> Iterator[Beacon]:
    """Those that the rolls among them carry, genuine or not."""
    for draft in (each for landing in landings for file in landing.files for each in file.drafts):
        written = draft.move == "roll" and draft.keys.get("beacons")
        for round_, signature in written.items() if isinstance(written, dict) else ():
            with suppress(Refusal):
                yield Beacon(
                    fields.long_number(round_), bytes.fromhex(str(_SIGNATURE.convert(signature)))
                )


def _served(ledger: Ledger, covers: str) -> list[Ticket]:
    if served := ledger.queue.served_by(covers):
        return served
    raise Refusal(
        "covers-nothing",
        "This roll matches no Move that was waiting before it landed. "
        'If any Move still waits, run "itlives roll" again.',
        "covers",
    )


def _numbers(tickets: Iterable[Ticket]) -> list[int]:
    return [ticket.entry.number for ticket in tickets]
