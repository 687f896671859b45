"""The calls of Diplomacy's panel for letters."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar, cast

from itlives.browser.session import Session
from itlives.browser.web_cipher import AnswerMissingError, describe_failure
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.diplomacy.letters import keys, moves, sealing
from itlives.games.diplomacy.letters.panel import mailbox_address
from itlives.games.diplomacy.letters.state import Letter, post_of
from itlives.ledger.crypto.cipher import CipherUnavailableError
from itlives.ledger.order_sheet import LENGTH
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal

Json = dict[str, Any]
T = TypeVar("T")


def overview(session: Session) -> Json:
    """Return all that the panel shows, apart from the letters themselves."""
    login, game, now = session.login, _game(session.ledger), _game(session.now)
    post = post_of(game)
    own = now if login in post_of(now).keys else game
    try:
        _learn_keys(session, game)
        held, fault = keys.own_keys(own, login, session.player_keys), None
    except CipherUnavailableError as error:
        held, fault = [], str(error)
    view = {
        "login": login,
        "held": held,
        "fault": fault,
        "is_playing": login in now.world.players,
        "is_published": post.key_of(login) == post_of(own).key_of(login),
    }
    return {
        "keyHtml": session.render("diplomacy/letters.html", "key", view),
        "hasKey": any(held[:1]),
        "contest": post.contest,
        "address": mailbox_address(game, login),
        "total": post.totals.get(login, 0),
        "maxBytes": LENGTH,
        "left": moves.letters_left(now, login),
        "closed": _why_refused(partial(_own_key, session)),
        "titles": {name: power.title for name, power in game.map.powers.items()},
        "powers": list(_powers(game, login)),
        "waiting": [it.draft.keys.get("sealed-copy") for it in session.ledger.queue],
    }


def read(session: Session, letters: Sequence[Json]) -> list[Json]:
    """Return the `text` of each letter, or its `fault`."""
    game = _game(session.ledger)
    try:
        held = _learn_keys(session, game)
        opened = _together(partial(sealing.open_letter, game, Letter(**it), held) for it in letters)
    except CipherUnavailableError as error:
        opened = [("", str(error))] * len(letters)
    return [{"text": text, "fault": fault} for text, fault in opened]


def seal(session: Session, power: str, text: str) -> Json:
    """Return the `move` that carries a letter and the writer's own `copy` of it, or a `fault`."""
    login, game = session.login, _game(session.ledger)
    try:
        own_key, reader = _own_key(session), moves.find_reader(game, login, power)
        sealed = sealing.seal(game, login, own_key, reader, text)
    except (Refusal, CipherUnavailableError) as error:
        return {"fault": describe_failure(error)}
    title, said = game.move_types()["letter"].title, f"to {game.map.powers[power].title}"
    people = login, game.has_played[login], reader.login, power
    copy = Letter(game.contest_number, "", 0, *people, sealed["own-key"], sealed["sealed-copy"])
    return {"move": {"title": title, "keys": sealed, "said": said}, "copy": copy._asdict()}


def describe_key(session: Session, login: str, key: str) -> str | None:
    """Say what a key that was carried to this device opens, or return None if it opens nothing."""
    for ledger in (session.ledger, session.now):
        if key in (own := keys.own_keys(_game(ledger), login, [key])):
            if key == own[0]:
                return "That is your key for letters. This device has it now."
            return "That key has been replaced, and opens only your older letters."
    return None


def _game(ledger: Ledger) -> Diplomacy:
    return cast(Diplomacy, ledger.games["diplomacy"])


def _own_key(session: Session) -> str:
    """A queued Move may bring the player's key. It may not bring their power: dice decide that."""
    game, login = _game(session.ledger), session.login
    if login in _game(session.now).world.players and login not in game.world.players:
        raise Refusal("not-in-game", "You can write once you have a power.")
    return moves.check_writer(_game(session.now) if game.power_of(login) else game, login)


def _powers(game: Diplomacy, login: str) -> Iterator[Json]:
    for power, player in game.seats.items():
        if player != login:
            closed = _why_refused(partial(moves.find_reader, game, login, power))
            is_bot = player in game.caretakers
            yield {"power": power, "player": player, "closed": closed, "isCaretaker": is_bot}


def _why_refused(check: Callable[[], object]) -> str:
    try:
        check()
    except Refusal as refusal:
        return refusal.reason
    return ""


def _learn_keys(session: Session, game: Diplomacy) -> dict[str, str]:
    found = _together(partial(keys.by_id, game, [key]) for key in session.player_keys)
    return {id_: key for each in found for id_, key in each.items()}


def _together(steps: Iterable[Callable[[], T]]) -> list[T]:
    """Run the steps, and ask all their questions at once. Each round starts the call again."""
    results, questions = [], list[Any]()
    for step in steps:
        try:
            results.append(step())
        except AnswerMissingError as missing:
            questions += missing.args
    if questions:
        raise AnswerMissingError(*questions)
    return results
