"""The calls of Diplomacy's panel for letters."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from itlives.browser.session import Session
from itlives.browser.web_cipher import AnswerMissingError, describe_failure
from itlives.games.diplomacy.game import Diplomacy, diplomacy_in
from itlives.games.diplomacy.letters import keys, moves, sealing
from itlives.games.diplomacy.letters.panel import mailbox_address
from itlives.games.diplomacy.letters.state import Letter, letter_state
from itlives.ledger.crypto.cipher import CipherUnavailableError
from itlives.ledger.order_sheet import LENGTH
from itlives.rules.refusal import Refusal

Json = dict[str, Any]
T = TypeVar("T")


def overview(session: Session) -> list[Json]:
    """Return all that the panel shows but the letters: the latest game, and then earlier ones."""
    login, game = session.login, diplomacy_in(session.ledger)
    try:
        _derive_keys(session, game)
        on_device, fault = session.player_keys, None
    except CipherUnavailableError as error:
        on_device, fault = [], str(error)
    games = [_latest_game(session, on_device, fault)]
    held = keys.earlier_keys(game, login, on_device)
    for contest, total, _ in letter_state(game).earlier.get(login, ()):
        key_view = {"held": held[contest], "fault": fault, "is_playing": False}
        games.append(_describe_game(session, contest, total, key_view | {"is_published": True}))
    return games


def _latest_game(session: Session, on_device: Sequence[str], fault: str | None) -> Json:
    login, game, now = session.login, diplomacy_in(session.ledger), diplomacy_in(session.now)
    state = letter_state(game)
    own = now if login in letter_state(now).keys else game
    held = keys.own_keys(own, login, on_device)
    # If an unsent Move opens the next game, the letters here still need this game's keys.
    ended = keys.own_keys(game, login, on_device) if own.contest_number != state.contest else []
    key_view = {
        "held": held + ended,
        "fault": fault,
        "is_playing": login in now.world.players,
        "is_published": state.key_of(login) == letter_state(own).key_of(login),
    }
    return _describe_game(session, state.contest, state.totals.get(login, 0), key_view) | {
        "hasKey": any((ended or held)[:1]),
        "left": moves.letters_left(now, login),
        "closed": _why_refused(partial(_own_key, session)),
        "powers": list(_powers(game, login)) if login in game.power_by_login else [],
    }


def _describe_game(session: Session, contest: int, total: int, key_view: Json) -> Json:
    """Return the overview of a game in which no more letters can be written."""
    login, game = session.login, diplomacy_in(session.ledger)
    return {
        "keyHtml": session.render("diplomacy/letters.html", "key", key_view | {"login": login}),
        "hasKey": any(key_view["held"][:1]),
        "contest": contest,
        "address": mailbox_address(game, login, contest),
        "total": total,
        "maxBytes": LENGTH,
        "left": 0,
        "closed": "",
        "titles": {name: power.title for name, power in game.map.powers.items()},
        "powers": [],
        "waiting": [it.draft.keys.get("sealed-copy") for it in session.ledger.queue],
    }


def read(session: Session, letters: Sequence[Json]) -> list[Json]:
    """Return the `text` of each letter, or its `fault`."""
    game = diplomacy_in(session.ledger)
    try:
        held = _derive_keys(session, game)
        opened = _batch_cipher_calls(
            partial(sealing.open_letter, game, Letter(**it), held) for it in letters
        )
    except CipherUnavailableError as error:
        opened = [("", str(error))] * len(letters)
    return [{"text": text, "fault": fault} for text, fault in opened]


def seal(session: Session, power: str, text: str) -> Json:
    """Return the `move` that carries a letter and the writer's own `copy` of it, or a `fault`."""
    login, game = session.login, diplomacy_in(session.ledger)
    try:
        own_key, reader = _own_key(session), moves.find_recipient(game, login, power)
        sealed = sealing.seal(game, login, own_key, reader, text)
    except (Refusal, CipherUnavailableError) as error:
        return {"fault": describe_failure(error)}
    title, said = game.move_types()["letter"].title, f"to {game.map.powers[power].title}"
    people = login, game.power_by_login[login], reader.login, power
    copy = Letter(game.contest_number, "", 0, *people, sealed["own-key"], sealed["sealed-copy"])
    return {"move": {"title": title, "keys": sealed, "said": said}, "copy": copy._asdict()}


def _own_key(session: Session) -> str:
    """The key may come from a queued Move, but the power must be in the published state."""
    game, login = diplomacy_in(session.ledger), session.login
    if login in diplomacy_in(session.now).world.players and login not in game.world.players:
        raise Refusal("not-in-game", "You can write once you have a power.")
    return moves.check_writer(diplomacy_in(session.now) if game.power_of(login) else game, login)


def _powers(game: Diplomacy, login: str) -> Iterator[Json]:
    for power, player in game.seats.items():
        if player != login:
            closed = _why_refused(partial(moves.find_recipient, game, login, power))
            is_bot = player in game.caretakers
            yield {"power": power, "player": player, "closed": closed, "isCaretaker": is_bot}


def _why_refused(check: Callable[[], object]) -> str:
    try:
        check()
    except Refusal as refusal:
        return refusal.reason
    return ""


def _derive_keys(session: Session, game: Diplomacy) -> dict[str, str]:
    found = _batch_cipher_calls(
        partial(keys.keys_by_id, game, [key]) for key in session.player_keys
    )
    return {id_: key for each in found for id_, key in each.items()}


def _batch_cipher_calls(steps: Iterable[Callable[[], T]]) -> list[T]:
    """Run the steps, and ask all their questions at once. The call repeats after each batch."""
    results, questions = [], list[Any]()
    for step in steps:
        try:
            results.append(step())
        except AnswerMissingError as missing:
            questions += missing.args
    if questions:
        raise AnswerMissingError(*questions)
    return results
