"""The calls of a player's panel in a game with secrets, and of the Moves that carry a key."""

from base64 import b64encode
from typing import Any

from itlives.browser import offers
from itlives.browser.calls import play
from itlives.browser.secrets.own_view import outlook_for, read_notes
from itlives.browser.session import Session
from itlives.browser.web_cipher import describe_failure
from itlives.games.base.scribe import games_with_secrets, scribe_duties_of, sealed_phase
from itlives.ledger.crypto import seal_orders, sealing
from itlives.ledger.crypto.cipher import CipherUnavailableError
from itlives.ledger.order_sheet import Envelope
from itlives.ledger.secrets.notes import read_typed_key
from itlives.preview.menu import game_key
from itlives.preview.outlook import ANY_PATH
from itlives.rules.refusal import Refusal

Json = dict[str, Any]


def panel(session: Session, game: str) -> str:
    """Return the HTML inside the player's panel."""
    login = session.login
    try:
        known = read_notes(session, session.outlook, game)
    except CipherUnavailableError as error:
        return session.render("play/secrets.html", "failure", str(error))
    if known is None:
        return ""
    published = session.ledger.games.get(game)
    before = published and scribe_duties_of(published).open_notes(login, session.player_keys)
    phase = sealed_phase(session.ledger, game)
    judged = (
        offers.judge(outlook_for(session, offer), login, offer)[0]
        for offer in offers.offers_in(session.outlook, login, game).values()
        if offer.is_tapped and not offer.move_type.key_envelope
    )
    view = {
        "game": game,
        "login": login,
        "known": known,
        "has_entered": before is not None,
        "is_key_published": bool(before and before.key == known.key),
        "has_sealed": bool(phase and login in phase.seals),
        "offers": [offer for offer in judged if not offer.closed],
    }
    return session.render("play/secrets.html", "contents", view)


def check_key(session: Session, login: str, typed: str) -> Json:
    """Read a key or a link, for any game. Return `news`, and the `key` if it fits."""
    if (key := read_typed_key(typed)) is None:
        return {"news": "A key has 32 characters, which are digits and a to f. Copy it again."}
    games = [*games_with_secrets(session.ledger), *games_with_secrets(session.now)]
    try:
        opened = [scribe_duties_of(it).open_notes(login, [key]) for it in games]
        for game in (*session.ledger.games.values(), *session.now.games.values()):
            if news := game.describe_player_key(login, key):
                return {"key": key, "news": news}
    except CipherUnavailableError as error:
        return {"news": str(error)}
    for game, known in zip(games, opened, strict=True):
        if known and known.key:
            return {
                "key": key,
                "news": f"That is your key for {game.title}. This device has it now.",
            }
    if any(note.is_readable for known in opened if known for note in known.notes):
        return {"key": key, "news": "That key has been replaced, and opens only your older notes."}
    cause = f"That is not {login}'s key for a running game."
    return {"news": f"{cause} Check each character. If the key is new, wait until it has landed."}


def preview_with_key(
    session: Session, game: str, move: str, text: str, path: str = ANY_PATH
) -> Json:
    """Like `play.odds`, for the YAML of a Move whose key has yet to be made."""
    if session.now.games[game].move_types()[move].publish_key:  # It is legal without one.
        return play.odds(session, [text], path)
    try:
        envelope = _envelope(session, game, move)
        # A browser that can't seal should say so before the player has filled everything in.
        sealing.current_cipher().is_usable(envelope.key)
    except (Refusal, CipherUnavailableError) as error:
        html = session.render("play/secrets.html", "failure", describe_failure(error))
        return {"html": html, "isRefused": True}
    blank = b64encode(bytes(sealing.current_cipher().seal_size)).decode()
    carried = {**envelope.clear, "key-id": "0" * 16, "sealed-key": blank}
    lines = "".join(f"{key}: {value}\n" for key, value in carried.items())
    return play.odds(session, [text + lines], path)


def seal_key(session: Session, game: str, move: str, key: str) -> Json:
    """Return the `move` that carries this new key, without any keys of its own, or a `fault`."""
    subgame = session.now.games[game]
    move_type, place = subgame.move_types()[move], {}
    try:
        if move_type.publish_key:
            carried = move_type.publish_key(subgame, session.login, key)
        else:
            envelope = _envelope(session, game, move)
            carried = seal_orders.seal_key(envelope, key)
            place = {"place": f"{move}:{envelope.binding}"}
    except (Refusal, CipherUnavailableError) as error:
        return {"fault": describe_failure(error)}
    keys = {**game_key(session.now, game, move), "move": move, **carried}
    return {"move": {"title": move_type.title, "keys": keys, **place}}


def _envelope(session: Session, game: str, move: str) -> Envelope:
    subgame = session.now.games[game]
    find = subgame.move_types()[move].key_envelope
    assert find
    return find(subgame, session.login)
