"""Checking that a Move is signed, and the Moves that change a player's keys."""

from collections.abc import Mapping

from pydantic import Field

from itlives.ledger.crypto.public_keys import NO_KEY, KeyOrNone, fingerprint
from itlives.ledger.decree import Decree
from itlives.ledger.entry import Entry
from itlives.ledger.keyring import Keyring, namespace
from itlives.ledger.landing import SIGNATURE, Draft
from itlives.ledger.move import Move, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal

REFUSALS = ("unsigned", "bad-signature", "wrong-key")
"""The refusal codes for a signature that is missing or wrong."""

_SIGN_AGAIN = 'Write the Move again with "itlives move", which signs it.'


class RegisterKey(Move):
    key: KeyOrNone = Field(description="the line in your SSH key's .pub file, or none")
    recovery: KeyOrNone | None = Field(None, description="a key that can replace a lost one")
    clerk: KeyOrNone | None = Field(None, description="a key that can only roll and begin Ndays")


def check_signed(ledger: Ledger, draft: Draft, entry: Entry) -> None:
    """Refuse a Move that lacks a valid signature, if its player has registered a key.

    A Move that is only being tried out has no path, and counts as signed.
    """
    keyring = ledger.keys.get(draft.player or "")
    if keyring and entry.path:
        entry.signed = _signing_role(ledger, draft, entry, keyring)


def check_first_key(ledger: Ledger, draft: Draft, entry: Entry, move: RegisterKey) -> None:
    """Require a player's first key to sign its own `register-key`.

    Otherwise they could lock themselves out with a key that they don't have.
    """
    if move.player not in ledger.keys and move.key != NO_KEY and entry.path:
        entry.signed = _signing_role(ledger, draft, entry, Keyring(move.key))


def _signing_role(ledger: Ledger, draft: Draft, entry: Entry, keyring: Keyring) -> str:
    """Return the role of the key that signed the Move, or raise a `Refusal`."""
    signature, wanted = draft.signature, fingerprint(keyring.key)
    if signature is None:
        reason = (
            f"It must be signed with {draft.player}'s key, {wanted}, and no {SIGNATURE} file came "
            'with it. Before it lands, "itlives sign" adds one. Otherwise send it in a new file.'
        )
        raise Refusal("unsigned", reason, "player")
    if signature.error:
        raise Refusal("bad-signature", f"Its signature {signature.error}. {_SIGN_AGAIN}", "player")
    if signature.namespace != namespace(ledger.id, entry.path):
        reason = f"Its signature was made for another path or another ledger. {_SIGN_AGAIN}"
        raise Refusal("bad-signature", reason, "player")
    for role, key in keyring.allowed_to_sign(entry.move or "").items():
        if key == signature.key:
            return role
    roles = [role for role, key in keyring.by_role().items() if key == signature.key]
    wrong_key = (
        f'the {roles[0]} key, which can\'t sign "{entry.move}"'
        if roles
        else f"the key {fingerprint(signature.key)}, which is not {draft.player}'s now"
    )
    raise Refusal("wrong-key", f"It is signed with {wrong_key}. Sign it with {wanted}.", "player")


def register_key(ledger: Ledger, move: RegisterKey) -> Plan:
    """Set or remove a player's keys. A recovery or clerk key that is left out stays the same."""
    if move.player in ledger.bots:
        raise Refusal("bad-value", f"{move.player} is a bot, and has no key.", "player")
    old = ledger.keys.get(move.player)
    if move.key == NO_KEY:
        if old is None:
            reason = f"{move.player} has no key to give up. Give the line in a .pub file."
            raise Refusal("bad-value", reason, "key")
        return _plan_keyring(ledger, move.player, move.player, None)
    kept = old or Keyring(move.key)
    recovery, clerk = move.recovery or kept.recovery, move.clerk or kept.clerk
    new = Keyring(move.key, *(None if key == NO_KEY else key for key in (recovery, clerk)))
    if len(set(new.by_role().values())) < len(new.by_role()):
        reason = "The key, the recovery key and the clerk's must all differ. Make another."
        raise Refusal("bad-value", reason, "key")
    if move.player == ledger.shelley and new.recovery is None:
        raise Refusal(
            "no-recovery-key",
            "Nobody could replace the Shelley's key if it were lost. Make a second with "
            '"ssh-keygen", keep it somewhere else, and give it as "recovery".',
        )
    return _plan_keyring(ledger, move.player, move.player, new)


def check_can_be_shelley(ledger: Ledger, login: str) -> None:
    """Refuse someone who has a key but no recovery key. No decree can replace the Shelley's key."""
    if login in ledger.keys and ledger.keys[login].recovery is None:
        reason = (
            f"{login} has a key, and as the Shelley could not replace it if it were lost. "
            'They must first name a "recovery" key, with "register-key".'
        )
        raise Refusal("no-recovery-key", reason)


def decree_key(ledger: Ledger, move: Decree) -> Plan:
    """Replace or remove a player's lost key by decree. This removes their other keys too."""
    target = move.needed_target()
    if target == ledger.shelley:
        reason = 'The Shelley replaces her own key with "register-key".'
        raise Refusal("bad-value", reason, "key")
    if target not in ledger.keys:
        reason = f'{target} has no key to replace. They can send "register-key".'
        raise Refusal("bad-value", reason, "key")
    new = Keyring(move.key) if move.key and move.key != NO_KEY else None
    return _plan_keyring(ledger, move.player, target, new)


def _plan_keyring(ledger: Ledger, player: str, target: str, keyring: Keyring | None) -> Plan:
    def play(outcome: Outcome) -> None:
        others: Mapping[str, Keyring] = {
            login: keys for login, keys in ledger.keys.items() if login != target
        }
        ledger.keys = {**others, target: keyring} if keyring else others
        fingerprints = (
            {role: fingerprint(key) for role, key in keyring.by_role().items()} if keyring else {}
        )
        outcome.record("keys-set", player=player, target=target, keys=fingerprints)

    return Plan(play)
