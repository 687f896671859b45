"""Finds the Moves that a player can make, and the values that their keys can take.

No rule is repeated here: the ledger judges each candidate as it would judge a real Move.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from itlives.games.base.bots import bots_of
from itlives.games.base.previewer import Choice, Preset, previewer_of
from itlives.ledger.entry import Entry
from itlives.ledger.judging import identify, judge
from itlives.ledger.landing import Draft
from itlives.ledger.move import MoveType
from itlives.ledger.moves.voting import VOTES
from itlives.ledger.queue import QueuedMove
from itlives.ledger.state import Ledger
from itlives.rules import limits
from itlives.rules.refusal import Refusal

MoveKeys = Mapping[str, str]
"""The keys of a Move that have been chosen so far. A whole Move includes `player` and `move`."""

NO_LEGAL_CHOICE = "bad-value"
"""The refusal code for a Move that is refused with every choice of some key."""

PLACEHOLDERS = ("1", "0", "5", "10", "50", "100", "1000", str(limits.NUMBER))
"""The values that are tried for a key that takes free text."""

_MAX_ATTEMPTS = 5_000
_WRITTEN_BY_COMMANDS = ("roll", "recast", "bind", "register-key")


class Option(NamedTuple):
    """A kind of Move, and whether one player can make it now."""

    move_type: MoveType
    closed: Refusal | None
    """The refusal, if no choice of keys makes the Move legal."""


def all_move_types(ledger: Ledger, game: str | None = None) -> list[MoveType]:
    """Return the game's Move types, and then the ledger's. If both use a name, the game's wins."""
    by_name = {move_type.name: move_type for move_type in ledger.game(game).move_types().values()}
    for move_type in ledger.edition.ledger_moves:
        by_name.setdefault(move_type.name, move_type)
    return list(by_name.values())


def writable_move_types(ledger: Ledger, login: str, game: str | None = None) -> list[MoveType]:
    """Return the Move types that `login` may write by hand, whether or not they are legal now."""
    if ledger.game(game).is_closed:
        return []
    return [
        move_type
        for move_type in all_move_types(ledger, game)
        if move_type.name not in _WRITTEN_BY_COMMANDS and not move_type.command
        if login == ledger.shelley or not move_type.shelley_only
        if login == ledger.heir or move_type is not ledger.edition.moves.get("accept-post")
    ]


def list_options(ledger: Ledger, login: str, game: str | None = None) -> list[Option]:
    """Return each Move type that `login` may write, with the reason if it is not legal now."""
    given = {"player": login} | ({"game": game} if game else {})
    return [
        Option(move_type, find_obstacle(ledger, move_type, given | {"move": move_type.name}))
        for move_type in writable_move_types(ledger, login, game)
    ]


def make_queued_move(ledger: Ledger, keys: MoveKeys) -> QueuedMove:
    """Turn keys into a Move that can be judged, although no file holds it."""
    draft = Draft(1, keys, {}, keys["player"], keys["move"], keys.get("game"))
    entry = Entry(0, "", 0, "", 1, draft.player, draft.move)
    identify(ledger, draft, entry)
    return QueuedMove(entry, draft, "", None)


def presets(ledger: Ledger, given: MoveKeys) -> Sequence[Preset]:
    return previewer_of(ledger.game(given.get("game"))).presets(given["move"])


def choices(ledger: Ledger, given: MoveKeys, key: str) -> Sequence[Choice] | None:
    """Return the values that `key` could take, legal or not, or None if it takes free text."""
    game = ledger.game(given.get("game"))
    previewer = previewer_of(game)
    is_ledgers = given["move"] not in game.move_types()
    match given["move"], key:
        case "apply" | "delete", "change":
            return [Choice(change.id, change.title) for change in ledger.slab.pending()]
        case "vote", "change" if is_ledgers:
            return [Choice(change.id, change.title) for change in ledger.slab.pending()]
        case "vote", "vote" if is_ledgers:
            return [Choice(vote) for vote in VOTES]
        case "seat", "strategy":
            return [
                Choice(name, strategy.summary, f"{name}: {strategy.summary}")
                for name, strategy in bots_of(game).strategies.items()
            ]
        case "unseat", "target":
            return [Choice(login) for login in ledger.seated]
        case "decree", "target":
            if game is not ledger.game(None) and (targets := previewer.choices(given, key)):
                return targets
            return [
                Choice(login, "" if previewer.meters(login) else f"not in {game.title}")
                for login in ledger.accounts
            ]
    return previewer.choices(given, key)


def legal_choices(
    ledger: Ledger, move_type: MoveType, given: MoveKeys, key: str
) -> list[Choice] | None:
    """Return the values of `key` that allow a legal Move, or None if it takes free text."""
    candidates = choices(ledger, given, key)
    if candidates is None:
        return None
    return [
        choice
        for choice in candidates
        if not find_obstacle(ledger, move_type, {**given, key: choice.value})
    ]


def order_keys(ledger: Ledger, given: MoveKeys, keys: Iterable[str]) -> list[str]:
    """Put the keys that have no choices yet last, because those may depend on another key."""
    return sorted(keys, key=lambda key: choices(ledger, given, key) == [])


def required_keys(ledger: Ledger, move_type: MoveType, given: MoveKeys) -> list[str]:
    """Return the keys that the Move always needs, after any that it needs from this player now."""
    needed = previewer_of(ledger.game(given.get("game"))).needed_keys(given)
    return list(dict.fromkeys((*needed, *move_type.model.required_keys())))


def is_typed(ledger: Ledger, given: MoveKeys, key: str) -> bool:
    """Return whether the key's choices are only suggestions."""
    return previewer_of(ledger.game(given.get("game"))).is_typed(given["move"], key)


def missing_keys(
    ledger: Ledger, move_type: MoveType, given: MoveKeys
) -> tuple[list[str], list[str]]:
    """Return the required keys that are not given: those with choices, and those with free text."""
    required = required_keys(ledger, move_type, given)
    missing = order_keys(ledger, given, (key for key in required if key not in given))
    text_keys = [key for key in missing if choices(ledger, given, key) is None]
    return [key for key in missing if key not in text_keys], text_keys


def completions(
    ledger: Ledger, given: MoveKeys, keys: Sequence[str], limit: int | None = None
) -> Iterator[MoveKeys]:
    """Yield `given` with each combination of choices for `keys`. `limit` shortens long lists.

    A key with no choices gets a placeholder, so that the rules can still report an earlier problem.
    """
    if not keys:
        yield given
        return
    key, *other_keys = keys
    for choice in (choices(ledger, given, key) or [Choice(PLACEHOLDERS[0])])[:limit]:
        extended = {**choice.fills, **given, key: choice.value}
        yield from completions(ledger, extended, other_keys, limit)


def find_obstacle(
    ledger: Ledger, move_type: MoveType, given: MoveKeys, max_attempts: int = _MAX_ATTEMPTS
) -> Refusal | None:
    """Return why the Move is refused, whatever its missing keys are.

    Return None if some choice of them may be legal, or if there are over `max_attempts` choices.
    """
    if move_type.sheet:
        try:
            move_type.sheet(ledger.game(given.get("game")), given["player"])
        except Refusal as refusal:
            return refusal
        return None
    if move_presets := presets(ledger, given):
        given = {**move_presets[0].keys, **given}
    choice_keys, text_keys = missing_keys(ledger, move_type, given)
    refusals: list[Refusal] = []
    for chosen in completions(ledger, given, choice_keys):
        obstacle = _refusal_for_any_text(ledger, chosen, text_keys)
        if obstacle is None or len(refusals) == max_attempts:
            return None
        refusals.append(obstacle)
    for obstacle in refusals:
        if not points_at(obstacle, choice_keys):
            return obstacle
    field = move_type.model.known_keys()[str(refusals[0].at[0])]
    reason = f"It needs {field.title or field.description}, and there is none that will do."
    return Refusal(NO_LEGAL_CHOICE, reason)


def points_at(refusal: Refusal, keys: Sequence[str]) -> bool:
    """Return whether the refusal is about one of these keys."""
    return bool(refusal.at) and refusal.at[0] in keys


def requested_key(refusal: Refusal) -> str | None:
    """Return the key that the refusal asks for: one that is usually optional, but is needed now."""
    return str(refusal.at[0]) if refusal.code == "missing-key" and len(refusal.at) == 1 else None


def _refusal_for_any_text(
    ledger: Ledger, chosen: MoveKeys, text_keys: Sequence[str]
) -> Refusal | None:
    """Return a refusal that does not depend on what is typed for `text_keys`, if there is one.

    Only placeholders are tried for those keys, so a refusal that points at one proves nothing.
    """
    obstacle = None
    for value in PLACEHOLDERS if text_keys else PLACEHOLDERS[:1]:
        try:
            queued = make_queued_move(ledger, {**chosen, **dict.fromkeys(text_keys, value)})
            judge(ledger, queued.draft, queued.entry, unsealed=True)
        except Refusal as refusal:
            if not points_at(refusal, text_keys) and not requested_key(refusal):
                obstacle = obstacle or refusal
        else:
            return None
    return obstacle
