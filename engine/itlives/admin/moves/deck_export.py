"""Signing a certificate with which a player takes their Sourcery deck to another ledger."""

from typing import NamedTuple

from itlives.admin.keys.signer import Signer
from itlives.admin.moves.move_writer import move_text
from itlives.games.sourcery.entrant import Entrant
from itlives.games.sourcery.game import Sourcery
from itlives.games.sourcery.tournament import migration
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger


class DeckExport(NamedTuple):
    """The text of the two Moves that the other ledger needs."""

    migrate_move: bytes
    """The player's Move, which holds the certificate."""
    trust_move: bytes
    """The Move with which the other ledger's Shelley accepts this ledger's certificates."""


def certify_deck(
    ledger: Ledger, game: Sourcery, entrant: Entrant, to: str, new_login: str, signer: Signer
) -> DeckExport:
    """Certify the entrant's deck for the ledger whose id is `to`, with the Shelley's key."""
    if to == ledger.id:
        raise CommandError("--to: That is this ledger's own id. Give the other ledger's id.")
    if ledger.shelley not in ledger.keys:
        raise CommandError(
            f"The Shelley signs a certificate, and {ledger.shelley} has no key. Register one with "
            '"itlives move register-key key=FILE recovery=FILE".'
        )
    key = ledger.keys[ledger.shelley].key
    certificate = migration.make_certificate(game, entrant, to, new_login, len(ledger.entries))
    signature = signer.sign_for(
        migration.NAMESPACE, migration.signed_bytes(certificate), [key], "A certificate"
    )
    migrate = {
        "player": new_login,
        "game": game.name,
        "move": "migrate",
        "certificate": certificate,
        "signature": signature.decode().splitlines(),
    }
    trust = {"game": game.name, "move": "trust-ledger", "ledger": ledger.id, "key": key}
    return DeckExport(move_text(migrate), move_text(trust))
