"""The calls of the Scribe's panel. They do the work of `itlives scribe`, with the same secret.

Each step is chosen from the published state, and never from the queued Moves. A reveal publishes a
private key, so it must not be written until its freeze has played. An announcement, likewise, must
not be written until its phase has closed.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from itlives.browser import sheets
from itlives.browser.session import Session
from itlives.browser.web_cipher import describe_failure
from itlives.games.base.scribe import Adjustable, ScribeDuties, scribe_duties_of
from itlives.games.engine.secrets.duties import SecretContest
from itlives.games.engine.secrets.progress import secrets_of
from itlives.ledger.crypto import seal_orders
from itlives.ledger.crypto.cipher import CipherUnavailableError
from itlives.ledger.crypto.sealing import SECRET_TEXT, Secret
from itlives.ledger.order_sheet import Sheet
from itlives.ledger.secrets.contest import SealedContest
from itlives.rules.refusal import Refusal

Json = dict[str, Any]


class ScribePanel(NamedTuple):
    """What the panel shows to a Scribe who has the right secret."""

    contest: SealedContest
    step: str | None
    """The subcommand of `itlives scribe` that is due."""
    is_on_its_way: bool
    """Whether a Move that has not played yet moves the phase on."""
    orders: Sequence[tuple[str, str, Sequence[str]]] = ()
    """For each player who sent any: the login, their orders, and why any seal is void."""
    sheet: Sheet | None = None
    """The Scribe's own sheet, if their orders go with the freeze."""
    adjustable: Adjustable | None = None
    would_void: bool = False
    """Whether the Scribe is new, and their secret is not the one that began the contest."""


def check_secret(session: Session, game: str, secret: str) -> str | None:
    """Return why this text can't be the Scribe's secret, or None."""
    try:
        contest = _duties(session, game).require_contest()
        contest.check_secret(_read_secret(session, secret))
    except (Refusal, CipherUnavailableError) as error:
        return describe_failure(error)
    return None


def work(session: Session, game: str, secret: str | None) -> str:
    """Return the HTML inside the panel."""
    duties = _duties(session, game)
    contest, found, fault = duties.require_contest(), None, None
    try:
        found = _find_work(session, duties, secret) if secret else None
    except (Refusal, CipherUnavailableError) as error:
        fault = describe_failure(error)
    # A new secret must not replace one that is lost.
    may_make = not contest.has_published_key or contest.next_command() == "commit"
    return session.render("play/scribe.html", "work", contest, found, fault, bool(secret), may_make)


def move(
    session: Session,
    game: str,
    secret: str,
    typed: Mapping[str, str],
    adjust: list[dict[str, str]] | None,
) -> Json:
    """Return the Move that is due, or a `fault`. `typed` holds the Scribe's own orders.

    `adjust` is None until the Scribe has said what the Powers in prose do.
    """
    duties, reply = _duties(session, game), Json()
    try:
        found = _find_work(session, duties, secret)
        if found.step is None:
            return {"fault": "Nothing is due from the Scribe now."}
        with session.web_cipher.encrypting_together():
            keys = found.contest.keys_for(found.step, _read_secret(session, secret))
        if found.sheet and found.contest.phase:
            own = sheets.read_typed(found.sheet, typed)
            reply["sheet"] = sheets.verdict(found.sheet, own)
            if own.fault:
                return reply | {"fault": own.fault}
            # A Scribe who plays always adds a seal, since a missing one would give something away.
            sealed = seal_orders.seal(found.sheet, own.orders)["sealed"]
            keys |= {"sealed": sealed, "seen": str(found.contest.phase.count)}
    except (Refusal, CipherUnavailableError) as error:
        return {"fault": describe_failure(error)}
    if found.adjustable and adjust:
        keys["adjust"] = [{key: text for key, text in row.items() if text} for row in adjust]
    elif found.adjustable and found.adjustable.uses and adjust is None:
        return {"fault": "Add what the Powers in prose do, or tick that they do nothing."}
    del keys["player"]
    if notes := keys.get("notes"):
        keys["notes"] = {"yaml": "\n".join(f"- {json.dumps(note)}" for note in notes)}
    title = duties.game.move_types()[keys["move"]].title
    return reply | {"move": {"title": title, "keys": keys, "place": _place(found.contest)}}


def _duties(session: Session, game: str) -> ScribeDuties[Any]:
    return scribe_duties_of(session.ledger.games[game])


def _read_secret(session: Session, text: str) -> Secret:
    if not SECRET_TEXT.fullmatch(text):
        reason = 'A secret is 64 hex digits, as this page or "itlives scribe secret" gave it.'
        raise Refusal("bad-value", f"{reason} Copy it again.")
    return seal_orders.secret_for(session.ledger, bytes.fromhex(text))


def _find_work(session: Session, duties: ScribeDuties[Any], secret_text: str) -> ScribePanel:
    contest = duties.require_contest()
    contest.check_scribe(session.login)
    if warning := duties.leak_warning(session.ledger.entries):
        raise Refusal("key-is-out", warning)
    if duties.game.name in session.unpushed_freezes:
        what = "last Move" if contest.has_secrets else '"freeze"'
        reason = f"Nothing can be revealed yet, because the {what} has not been pushed."
        raise Refusal("not-frozen", f"{reason} Push it, and build the site again.")
    secret, would_void = _read_secret(session, secret_text), False
    try:
        contest.check_secret(secret)
    except Refusal:
        if contest.next_command() != "commit":
            raise
        would_void = True
    later = scribe_duties_of(session.now.games[duties.game.name]).contest()
    is_on_its_way = later is None or _place(later) != _place(contest)
    found = ScribePanel(contest, None if is_on_its_way else contest.next_command(), is_on_its_way)
    if would_void or not (contest.phase and contest.phase.key):
        return found._replace(would_void=would_void)
    private_key = contest.private_key(secret)
    orders = [
        (player, duties.describe_orders(player, given), errors)
        for player, given, errors in duties.read_orders(private_key)
    ]
    has_own_orders = found.step == "freeze" and contest.why_scribe_has_no_orders is None
    return found._replace(
        orders=orders,
        sheet=duties.sheet(contest.scribe) if has_own_orders else None,
        adjustable=duties.adjustable(private_key) if found.step == "reveal" else None,
    )


def _place(contest: SealedContest) -> str:
    """Return a name that changes with each of the Scribe's steps, and with a restart."""
    if isinstance(contest, SecretContest):
        secrets = secrets_of(contest.game.state)
        parts = len(secrets.closed.outcome_parts) if secrets.closed else 0
        step = f"{len(secrets.announced)} {parts} {contest.next_command()}"
        return f"scribe {contest.game.name} {contest.number} {step}"
    phase = contest.phase
    state = "frozen" if phase and phase.frozen else "open" if phase and phase.key else "unopened"
    return f"scribe {contest.game.name} {contest.phases} {state}"
