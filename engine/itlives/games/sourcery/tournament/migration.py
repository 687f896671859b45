"""A deck and a rating go to another ledger in a certificate, which their own Shelley signs."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field

from itlives.core.move import Move, Plan
from itlives.core.outcome import Outcome
from itlives.core.signatures import read_signature
from itlives.games.sourcery import terms
from itlives.games.sourcery.pieces.programs import Setting
from itlives.games.sourcery.tournament import decks
from itlives.games.sourcery.tournament.hall import Entrant, Hall
from itlives.language.fields import Login, Number, OneOrMore, Text
from itlives.language.model import Model, Node
from itlives.language.public_keys import NO_KEY, KeyOrNone, fingerprint
from itlives.language.refusal import Refusal, within
from itlives.language.words import quoted

NAMESPACE = "itlives-certificate"
"""No Move's signature has it, so neither kind can pass for the other."""

_AGAIN = 'Ask that ledger\'s Shelley for a new one, from "itlives deck export".'


class Certificate(Model):
    from_: Text
    to: Text
    player: Login
    serial: Number
    """How many Moves the first ledger had, so a later certificate has a higher one."""
    rating: Number
    cards: OneOrMore[Text]
    spares: OneOrMore[Text] = ()
    program: OneOrMore[Any] = ()


class TrustLedger(Move):
    ledger: Text = Field(description="the other ledger's id")
    key: KeyOrNone = Field(description="its Shelley's SSH key, or none to trust it no more")


class Migrate(Move):
    certificate: Annotated[dict[str, Any], Field(description="what the other ledger vouches for")]
    signature: OneOrMore[Text] = Field(description="the lines of its Shelley's signature")


def certificate(hall: Hall, entrant: Entrant, to: str, login: str, serial: int) -> dict[str, Node]:
    """`login` is theirs on the other ledger."""
    keys: dict[str, Any] = {
        "from": hall.ledger_id,
        "to": to,
        "player": login,
        "serial": str(serial),
        "rating": str(entrant.rating),
        "cards": decks.written_cards(entrant.deck),
        "spares": decks.written_cards(entrant.spares),
        "program": [setting.written for setting in entrant.program],
    }
    return {key: value for key, value in keys.items() if value}


def signed_bytes(written: Mapping[str, Node]) -> bytes:
    """The same however the YAML around it is laid out."""
    return json.dumps(written, sort_keys=True, separators=(",", ":")).encode()


def trust(hall: Hall, move: TrustLedger) -> Plan:
    if move.ledger == hall.ledger_id:
        reason = "That is this ledger's own id. Give the other's, from its state.json."
        raise Refusal("bad-value", reason, "ledger")
    if move.key == NO_KEY and move.ledger not in hall.trusted:
        reason = f"The ledger {quoted(move.ledger)} is not trusted anyway. Check its id."
        raise Refusal("untrusted-ledger", reason, "ledger")
    trusted = {**hall.trusted, move.ledger: move.key}

    def play(outcome: Outcome) -> None:
        hall.trusted = {ledger: key for ledger, key in trusted.items() if key != NO_KEY}
        key = None if move.key == NO_KEY else fingerprint(move.key)
        outcome.record("ledger-trusted", player=move.player, ledger=move.ledger, key=key)

    return Plan(play)


def migrate(hall: Hall, move: Migrate) -> Plan:
    with within("certificate"):
        found = Certificate.read(move.certificate)
    _check_genuine(hall, move, found)
    with within("certificate"):
        _check_meant(hall, move.player, found)
    hall.check_newcomer(move.player)
    with within("certificate"):
        entrant = _entrant(hall, found)
    facts = {"rating": found.rating, "left_out": len(found.program) - len(entrant.program)}
    plan = hall.enrolling(entrant, "deck-migrated", ledger=found.from_, **facts)

    def play(outcome: Outcome) -> None:
        hall.serials = {**hall.serials, (found.from_, found.player): found.serial}
        plan.play(outcome)

    return Plan(play)


def _check_genuine(hall: Hall, move: Migrate, found: Certificate) -> None:
    if found.from_ not in hall.trusted:
        reason = (
            f"This ledger does not trust the ledger {quoted(found.from_)}. Ask the Shelley to "
            'send "trust-ledger" for it.'
        )
        raise Refusal("untrusted-ledger", reason, "certificate", "from")
    armour = "".join(f"{line}\n" for line in move.signature).encode(errors="replace")
    signature = read_signature(armour, signed_bytes(move.certificate))
    if signature.fault or signature.namespace != NAMESPACE:
        reason = f"The signature is not this certificate's, so one of them is altered. {_AGAIN}"
        raise Refusal("bad-certificate", reason, "signature")
    if signature.key != hall.trusted[found.from_]:
        reason = (
            f"It is signed with {fingerprint(signature.key)}, and that ledger is trusted with "
            f"{fingerprint(hall.trusted[found.from_])}. If its key has changed, ask the Shelley "
            'to send "trust-ledger" again.'
        )
        raise Refusal("bad-certificate", reason, "signature")


def _check_meant(hall: Hall, login: str, found: Certificate) -> None:
    if found.to != hall.ledger_id:
        reason = f"It is for the ledger {quoted(found.to)}, and this is {quoted(hall.ledger_id)}."
        raise Refusal("wrong-certificate", f"{reason} {_AGAIN}", "to")
    if found.player != login:
        reason = f"It is {found.player}'s. Let them send it."
        raise Refusal("wrong-certificate", reason, "player")
    if found.serial <= hall.serials.get((found.from_, login), -1):
        reason = (
            "This ledger has taken that certificate, or a later one, already. One that is exported "
            "after the other ledger's next Move will be new."
        )
        raise Refusal("spent-certificate", reason, "serial")


def _entrant(hall: Hall, found: Certificate) -> Entrant:
    """Its cards are this ledger's, of the same names. Settings that don't fit them are left out."""
    catalogue = hall.catalogue
    for line in (*found.cards, *found.spares):
        if not catalogue.get(name := line.partition(" ")[2]):
            reason = f"This ledger has no card {quoted(name)}. Propose a Change that adds it."
            raise Refusal("no-such-card", reason, "cards" if line in found.cards else "spares")
    deck, spares = (
        dict(decks.read_cards(catalogue, key, getattr(found, key))) for key in ("cards", "spares")
    )
    entrant = Entrant(found.player, deck, None, found.rating, spares)
    program: tuple[Setting, ...] = ()
    for keys in found.program[: terms.LIST]:
        with suppress(Refusal):
            program += decks.read_program(catalogue, entrant.owned, [keys])
    entrant = entrant._replace(program=program)
    decks.check_deck(catalogue, entrant, "cards")
    return entrant
