"""Moving a deck and a rating to another ledger, in a certificate that the home Shelley signs."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field

from itlives.games.sourcery import constants
from itlives.games.sourcery.entrant import Entrant
from itlives.games.sourcery.pieces.programs import Setting
from itlives.games.sourcery.rulebook.rulebook import card_lines
from itlives.games.sourcery.state import SourceryState
from itlives.games.sourcery.tournament import decks
from itlives.ledger.crypto.public_keys import NO_KEY, KeyOrNone, fingerprint
from itlives.ledger.crypto.signatures import read_signature
from itlives.ledger.move import Move, Plan
from itlives.ledger.outcome import Outcome
from itlives.rules.fields import Login, Number, OneOrMore, Text
from itlives.rules.model import Model, Node
from itlives.rules.refusal import Refusal, within
from itlives.rules.words import quoted

NAMESPACE = "itlives-certificate"
"""The SSH namespace for certificates. Moves use others, so a signature can't be reused."""

_ASK_AGAIN = 'Ask that ledger\'s Shelley for a new one, from "itlives deck export".'


class Certificate(Model):
    """One ledger's statement of a player's deck and rating, addressed to one other ledger."""

    from_: Text
    to: Text
    player: Login
    serial: Number
    """The number of Moves in the home ledger, so that a later certificate has a higher serial."""
    rating: Number
    cards: OneOrMore[Text]
    spares: OneOrMore[Text] = ()
    program: OneOrMore[Any] = ()


class TrustLedger(Move):
    ledger: Text = Field(description="the other ledger's id")
    key: KeyOrNone = Field(description="its Shelley's SSH key, or none to stop trusting it")


class Migrate(Move):
    certificate: Annotated[
        dict[str, Any], Field(description="the deck and rating from the other ledger")
    ]
    signature: OneOrMore[Text] = Field(description="the lines of its Shelley's signature")


def make_certificate(
    game: SourceryState, entrant: Entrant, to: str, login: str, serial: int
) -> dict[str, Node]:
    """Return an unsigned certificate for the ledger `to`, where the player is `login`."""
    keys: dict[str, Any] = {
        "from": game.ledger_id,
        "to": to,
        "player": login,
        "serial": str(serial),
        "rating": str(entrant.rating),
        "cards": card_lines(entrant.deck),
        "spares": card_lines(entrant.spares),
        "program": [setting.written for setting in entrant.program],
    }
    return {key: value for key, value in keys.items() if value}


def signed_bytes(written: Mapping[str, Node]) -> bytes:
    """Return the bytes that a certificate's signature covers. They ignore the YAML's layout."""
    return json.dumps(written, sort_keys=True, separators=(",", ":")).encode()


def trust(game: SourceryState, move: TrustLedger) -> Plan:
    """Judge `trust-ledger`, which stores or removes the key of another ledger's Shelley."""
    if move.ledger == game.ledger_id:
        reason = "That is this ledger's own id. Give the other's, from its state.json."
        raise Refusal("bad-value", reason, "ledger")
    if move.key == NO_KEY and move.ledger not in game.trusted:
        reason = f"The ledger {quoted(move.ledger)} is not trusted anyway. Check its id."
        raise Refusal("untrusted-ledger", reason, "ledger")
    trusted = {**game.trusted, move.ledger: move.key}

    def play(outcome: Outcome) -> None:
        game.trusted = {ledger: key for ledger, key in trusted.items() if key != NO_KEY}
        key = None if move.key == NO_KEY else fingerprint(move.key)
        outcome.record("ledger-trusted", player=move.player, ledger=move.ledger, key=key)

    return Plan(play)


def migrate(game: SourceryState, move: Migrate) -> Plan:
    """Judge `migrate`, which enters a player with the deck and rating from their certificate."""
    with within("certificate"):
        certificate = Certificate.read(move.certificate)
    _check_signature(game, move, certificate)
    with within("certificate"):
        _check_recipient(game, move.player, certificate)
    game.check_newcomer(move.player)
    with within("certificate"):
        entrant = _read_entrant(game, certificate)
    facts = {
        "rating": certificate.rating,
        "left_out": len(certificate.program) - len(entrant.program),
    }
    plan = game.plan_entering(entrant, "deck-migrated", ledger=certificate.from_, **facts)

    def play(outcome: Outcome) -> None:
        serials = {
            **game.serials.get(certificate.from_, {}),
            certificate.player: certificate.serial,
        }
        game.serials = {**game.serials, certificate.from_: serials}
        plan.play(outcome)

    return Plan(play, plan.needs_dice)


def _check_signature(game: SourceryState, move: Migrate, certificate: Certificate) -> None:
    if certificate.from_ not in game.trusted:
        reason = (
            f"This ledger does not trust the ledger {quoted(certificate.from_)}. "
            'Ask the Shelley to send "trust-ledger" for it.'
        )
        raise Refusal("untrusted-ledger", reason, "certificate", "from")
    armored = "".join(f"{line}\n" for line in move.signature).encode(errors="replace")
    signature = read_signature(armored, signed_bytes(move.certificate))
    if signature.error or signature.namespace != NAMESPACE:
        reason = f"The signature does not match the certificate, so one was altered. {_ASK_AGAIN}"
        raise Refusal("bad-certificate", reason, "signature")
    if signature.key != game.trusted[certificate.from_]:
        reason = (
            f"It is signed with {fingerprint(signature.key)}, and that ledger is trusted with "
            f"{fingerprint(game.trusted[certificate.from_])}. If its key has changed, "
            'ask the Shelley to send "trust-ledger" again.'
        )
        raise Refusal("bad-certificate", reason, "signature")


def _check_recipient(game: SourceryState, login: str, certificate: Certificate) -> None:
    """Refuse a certificate that is for another ledger or player, or that has been used."""
    if certificate.to != game.ledger_id:
        reason = (
            f"It is for the ledger {quoted(certificate.to)}, and this is {quoted(game.ledger_id)}."
        )
        raise Refusal("wrong-certificate", f"{reason} {_ASK_AGAIN}", "to")
    if certificate.player != login:
        reason = f"It is {certificate.player}'s. Let them send it."
        raise Refusal("wrong-certificate", reason, "player")
    if certificate.serial <= game.serials.get(certificate.from_, {}).get(login, -1):
        reason = (
            "This ledger has taken that certificate, or a later one, already. One that is exported "
            "after the other ledger's next Move will be new."
        )
        raise Refusal("spent-certificate", reason, "serial")


def _read_entrant(game: SourceryState, certificate: Certificate) -> Entrant:
    """Return the certificate's player, holding this ledger's cards of the same names.

    Settings that don't fit those cards are left out.
    """
    rulebook = game.rulebook
    for line in (*certificate.cards, *certificate.spares):
        if not rulebook.get(name := line.partition(" ")[2]):
            reason = f"This ledger has no card {quoted(name)}. Propose a Change that adds it."
            raise Refusal(
                "no-such-card", reason, "cards" if line in certificate.cards else "spares"
            )
    deck, spares = (
        dict(decks.read_cards(rulebook, key, getattr(certificate, key)))
        for key in ("cards", "spares")
    )
    entrant = Entrant(certificate.player, deck, None, certificate.rating, spares)
    program: tuple[Setting, ...] = ()
    for keys in certificate.program[: constants.MAX_LIST_LENGTH]:
        with suppress(Refusal):
            program += decks.read_program(rulebook, entrant.owned, [keys])
    entrant = entrant._replace(program=program)
    decks.check_deck(rulebook, entrant, "cards")
    return entrant
