"""The Moves that give dice to the Moves in the queue: `roll` and `recast`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated

from pydantic import Field

from itlives.ledger.crypto.drand import Beacon, DrandChain, format_time
from itlives.ledger.landing import Landing
from itlives.ledger.move import Move, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.queue import QueuedMove
from itlives.ledger.state import Ledger
from itlives.rules import fields
from itlives.rules.fields import Digest, LongNumber, Text
from itlives.rules.model import missing_key
from itlives.rules.refusal import Refusal

_COVERS = "the digest of the Move files that it gives dice to"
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
    reason: Text = Field(description="why no beacon can be used, for everyone to read")


def round_for(ledger: Ledger, chain: DrandChain, landing_time: int) -> int | None:
    """Return the drand round that decides a landing's dice.

    Return None if the landing is backdated. That means the game has already seen a time at which
    this round's beacon was public.
    """
    round_ = chain.round_for(landing_time)
    return round_ if chain.due(round_) > ledger.latest_time else None


def mark_as_waiting(ledger: Ledger, queued: QueuedMove) -> None:
    """Record in a legal Move's entry that it waits for dice, and where they will come from."""
    entry = queued.entry
    entry.code = "needs-dice"
    if ledger.chain is None:
        entry.cause = 'It needs dice, and plays when the Shelley runs "itlives roll".'
    elif queued.round is None:
        entry.code = "backdated"
        entry.cause = (
            "It needs dice, but its landing is dated before an earlier one, so its beacon may have "
            'been known. It plays when the Shelley runs "itlives recast".'
        )
    else:
        entry.cause = (
            f"It needs dice, and plays when a roll brings drand's beacon {queued.round}, which is "
            f"due at {format_time(ledger.chain.due(queued.round))}."
        )


def roll(ledger: Ledger, move: Roll) -> Plan:
    """Give the covered Moves their entropy, from drand's beacons or from the Shelley."""
    if ledger.chain:
        return _roll_with_beacons(ledger, ledger.chain, move)
    if move.beacons:
        reason = 'Only drand\'s dice have beacons. Let "itlives roll" write this Move.'
        raise Refusal("unknown-key", reason, "beacons")
    if move.entropy is None:
        raise missing_key("entropy", _ENTROPY)
    served = _covered_moves(ledger, move.covers)

    def play(outcome: Outcome) -> None:
        for queued in served:
            queued.entropy = move.entropy
        outcome.record(
            "dice-cast", player=move.player, entropy=move.entropy, entries=_entry_numbers(served)
        )

    return Plan(play)


def _roll_with_beacons(ledger: Ledger, chain: DrandChain, move: Roll) -> Plan:
    if move.entropy:
        reason = (
            'This game\'s dice are drand\'s, so a roll carries "beacons". Run "itlives roll", '
            'or "itlives recast" if no beacon is available.'
        )
        raise Refusal("unknown-key", reason, "entropy")
    if not move.beacons:
        raise missing_key("beacons", _BEACONS)
    covered = _covered_moves(ledger, move.covers)
    awaited = {queued.round for queued in covered}
    beacons = [
        Beacon(round_, bytes.fromhex(signature))
        for round_, signature in sorted(move.beacons.items())
    ]
    for beacon in beacons:
        if beacon.round not in awaited:
            reason = f"No Move that this roll covers waits for the beacon {beacon.round}."
            raise Refusal("wrong-beacon", f'{reason} Run "itlives roll".', "beacons")
    chain.verify_batch(beacons)
    for beacon in beacons:
        if not chain.is_genuine(beacon):
            reason = f"This is not the signature that drand gave for round {beacon.round}."
            raise Refusal("bad-beacon", f'{reason} Run "itlives roll".', "beacons")
    entropies = {beacon.round: beacon.randomness for beacon in beacons}
    served = [queued for queued in covered if queued.round in entropies]

    def play(outcome: Outcome) -> None:
        for queued in served:
            queued.entropy = entropies[queued.round or 0]
        ledger.latest_time = max(ledger.latest_time, chain.due(beacons[-1].round))
        as_json = [
            {"round": beacon.round, "signature": beacon.signature.hex()} for beacon in beacons
        ]
        outcome.record(
            "beacons-brought", player=move.player, beacons=as_json, entries=_entry_numbers(served)
        )

    return Plan(play)


def recast(ledger: Ledger, move: Recast) -> Plan:
    """Give the Shelley's entropy to the covered Moves that have none, in place of a beacon."""
    served = [queued for queued in _covered_moves(ledger, move.covers) if queued.entropy is None]

    def play(outcome: Outcome) -> None:
        for queued in served:
            queued.entropy, queued.recast = move.entropy, True
        # Otherwise one landing dated far in the future would make all later ones backdated.
        ledger.latest_time = ledger.queue.landing.time
        facts = {"reason": move.reason, "entropy": move.entropy, "entries": _entry_numbers(served)}
        outcome.record("recast", player=move.player, **facts)

    return Plan(play)


def claimed_beacons(landings: Iterable[Landing]) -> Iterator[Beacon]:
    """Yield the beacons in the `roll` Moves of these landings, without verifying them."""
    files = (file for landing in landings for file in landing.files)
    for draft in (draft for file in files for draft in file.drafts):
        written = draft.move == "roll" and draft.keys.get("beacons")
        for round_, signature in written.items() if isinstance(written, dict) else ():
            with suppress(Refusal):
                yield Beacon(
                    fields.long_number(round_), bytes.fromhex(str(_SIGNATURE.convert(signature)))
                )


def _covered_moves(ledger: Ledger, covers: str) -> list[QueuedMove]:
    """Return the waiting Moves that the digest `covers` names, or raise a `Refusal`."""
    if covered := ledger.queue.covered_by(covers):
        return covered
    raise Refusal(
        "covers-nothing",
        "This roll matches no Move that was waiting before it landed. "
        'If any Move still waits, run "itlives roll" again.',
        "covers",
    )


def _entry_numbers(queued_moves: Iterable[QueuedMove]) -> list[int]:
    return [queued.entry.number for queued in queued_moves]
