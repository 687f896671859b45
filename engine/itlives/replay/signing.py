"""Whether a Move is signed as it must be, and the Moves that say by which key."""

from collections.abc import Mapping

from pydantic import Field

from itlives.core.decree import Decree
from itlives.core.entry import Entry
from itlives.core.keys import Keyring, namespace
from itlives.core.landing import SIGNATURE, Draft
from itlives.core.ledger import Ledger
from itlives.core.move import Move, Plan
from itlives.core.outcome import Outcome
from itlives.language.public_keys import NO_KEY, KeyOrNone, fingerprint
from itlives.language.refusal import Refusal

REFUSALS = ("unsigned", "bad-signature", "wrong-key")

_ANEW = 'Write the Move again with "itlives move", which signs it.'


class RegisterKey(Move):
    key: KeyOrNone = Field(description="the line in your SSH key's .pub file, or none")
    recovery: KeyOrNone | None = Field(None, description="a key that can replace a lost one")
    clerk: KeyOrNone | None = Field(None, description="a key that can only roll and begin Ndays")


def check_signed(ledger: Ledger, draft: Draft, entry: Entry) -> None:
    """A Move that nobody has sent has no path, and is judged as if it were signed."""
    keyring = ledger.keys.get(draft.player or "")
    if keyring and entry.path:
        entry.signed = _signer(ledger, draft, entry, keyring)


def check_first_key(ledger: Ledger, draft: Draft, entry: Entry, move: RegisterKey) -> None:
    """It signs for itself, so that nobody is locked out by a key that they don't hold."""
    if move.player not in ledger.keys and move.key != NO_KEY and entry.path:
        entry.signed = _signer(ledger, draft, entry, Keyring(move.key))


def _signer(ledger: Ledger, draft: Draft, entry: Entry, keyring: Keyring) -> str:
    signature, wanted = draft.signature, fingerprint(keyring.key)
    if signature is None:
        reason = (
            f"It must be signed with {draft.player}'s key, {wanted}, and no {SIGNATURE} file came "
            'with it. Before it lands, "itlives sign" adds one. Otherwise send it in a new file.'
        )
        raise Refusal("unsigned", reason, "player")
    if signature.fault:
        raise Refusal("bad-signature", f"Its signature {signature.fault}. {_ANEW}", "player")
    if signature.namespace != namespace(ledger.id, entry.path):
        reason = f"Its signature was made for another path or another ledger. {_ANEW}"
        raise Refusal("bad-signature", reason, "player")
    for role, key in keyring.good_for(entry.move or "").items():
        if key == signature.key:
            return role
    roles = [role for role, key in keyring.named().items() if key == signature.key]
    what = (
        f'the {roles[0]} key, which can\'t sign "{entry.move}"'
        if roles
        else f"the key {fingerprint(signature.key)}, which is not {draft.player}'s now"
    )
    raise Refusal("wrong-key", f"It is signed with {what}. Sign it with {wanted}.", "player")


def register_key(ledger: Ledger, move: RegisterKey) -> Plan:
    if move.player in ledger.bots:
        raise Refusal("bad-value", f"{move.player} is a bot, and has no key.", "player")
    old = ledger.keys.get(move.player)
    if move.key == NO_KEY:
        if old is None:
            reason = f"{move.player} has no key to give up. Give the line in a .pub file."
            raise Refusal("bad-value", reason, "key")
        return _setting(ledger, move.player, move.player, None)
    kept = old or Keyring(move.key)
    recovery, clerk = move.recovery or kept.recovery, move.clerk or kept.clerk
    new = Keyring(move.key, *(None if each == NO_KEY else each for each in (recovery, clerk)))
    if len(set(new.named().values())) < len(new.named()):
        reason = "The key, the recovery key and the clerk's must all differ. Make another."
        raise Refusal("bad-value", reason, "key")
    if move.player == ledger.shelley and new.recovery is None:
        raise Refusal(
            "no-recovery-key",
            "Nobody could replace the Shelley's key if it were lost. Make a second with "
            '"ssh-keygen", keep it somewhere else, and give it as "recovery".',
        )
    return _setting(ledger, move.player, move.player, new)


def check_can_be_shelley(ledger: Ledger, login: str) -> None:
    if login in ledger.keys and ledger.keys[login].recovery is None:
        reason = (
            f"{login} has a key, and as the Shelley could not replace it if it were lost. "
            'They must first name a "recovery" key, with "register-key".'
        )
        raise Refusal("no-recovery-key", reason)


def decree_key(ledger: Ledger, move: Decree) -> Plan:
    """For a lost key. The recovery key goes with it."""
    target = move.needed_target()
    if target == ledger.shelley:
        reason = 'The Shelley replaces her own key with "register-key".'
        raise Refusal("bad-value", reason, "key")
    if target not in ledger.keys:
        reason = f'{target} has no key to replace. They can send "register-key".'
        raise Refusal("bad-value", reason, "key")
    new = Keyring(move.key) if move.key and move.key != NO_KEY else None
    return _setting(ledger, move.player, target, new)


def _setting(ledger: Ledger, player: str, target: str, keyring: Keyring | None) -> Plan:
    def play(outcome: Outcome) -> None:
        others: Mapping[str, Keyring] = {k: v for k, v in ledger.keys.items() if k != target}
        ledger.keys = {**others, target: keyring} if keyring else others
        keys = {role: fingerprint(key) for role, key in keyring.named().items()} if keyring else {}
        outcome.record("keys-set", player=player, target=target, keys=keys)

    return Plan(play)
