"""Parsing the keys of a Move from the command line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import get_origin

from itlives.games import editions
from itlives.ledger.entry import Entry
from itlives.ledger.errors import CommandError
from itlives.ledger.judging import identify, model_of
from itlives.ledger.landing import Draft
from itlives.ledger.move import Move, MoveType, Plan
from itlives.ledger.moves.founding import Found, FoundWithVotes
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.rules import commas
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal
from itlives.rules.words import is_utf8, join_words, normalize, quoted, safe_line

Keys = dict[str, Node]

_RESERVED_OPTIONS = {
    "--push": 'Use --commit, and then "git push".',
    "--json": 'Once the Move is committed, use it with "itlives check" or "itlives log".',
}
"""Options of other commands, with advice. They are never keys, so `move` can add them later."""


def parse_keys(words: Sequence[str]) -> Keys:
    """Parse `attack target=bob` or `attack --target bob`. A key given twice becomes a list."""
    _check_utf8(words)
    values_by_key: dict[str, list[Node]] = {}
    remaining = iter(words)
    for word in remaining:
        key, equals, value = word.removeprefix("--").partition("=")
        if advice := _RESERVED_OPTIONS.get(word.partition("=")[0]):
            raise CommandError(f"There is no option --{key} here. {advice}")
        if not equals and word.startswith("--"):
            value = next(remaining, "")
        elif not equals and "move" not in values_by_key:
            key, value = "move", word
        elif not equals:
            fix = "Write key=value, as in target=bob, and quote a value that has spaces."
            raise CommandError(safe_line(f"{quoted(word)} has no key. {fix}"))
        values_by_key.setdefault(normalize(key), []).append(value)
    if names := values_by_key.get("move", [])[1:]:
        cause = f"\"move\" is the Move's own name, so it can't also be {quoted(str(names[0]))}."
        raise CommandError(safe_line(f"{cause} Leave it out, and the command says what it needs."))
    return {key: values[0] if len(values) == 1 else values for key, values in values_by_key.items()}


def text_keys(keys: Keys) -> dict[str, str]:
    """Return the keys whose value is a single text, and not a list or a mapping."""
    return {key: value for key, value in keys.items() if isinstance(value, str)}


def file_keys(ledger: Ledger, keys: Keys) -> dict[str, object]:
    """Return the keys in the order and the form in which they go into the Move file.

    A key that takes a list or a mapping may be typed as YAML, and is parsed here.
    """
    fields = find_model(ledger, find_move_type(ledger, keys), keys).known_keys()
    result: dict[str, object] = {
        key: keys[key] for key in ("player", "game", "move") if key in keys
    }
    for key, value in keys.items():
        is_compound = key in fields and get_origin(fields[key].annotation) in (tuple, dict)
        if is_compound and isinstance(value, str) and value.lstrip().startswith(("[", "{")):
            result[key] = _parse_yaml(key, value)
        elif isinstance(value, str) and re.fullmatch("0|[1-9][0-9]{0,17}", value):
            result[key] = int(value)  # A number is written without quotes.
        else:
            result[key] = value
    return result


def games_meant_by(ledger: Ledger, move: str) -> list[Subgame]:
    """Return the Subgames that a Move's name could mean, if no `game` is given.

    The games of edition 1 keep their names, because commands that omit the game rely on that.
    """
    first_games, owners = editions.choose(1).rulebooks, []
    for game in ledger.games.values():
        if move in game.move_types():
            if type(game) in first_games:
                return [game]  # Stop early, because asking a game for its Moves imports them.
            owners.append(game)
    return [game for game in owners if not game.is_closed] or owners


def infer_game(ledger: Ledger, keys: Keys) -> None:
    """Add the key `game` if the Move belongs to a Subgame other than the default one."""
    move = normalize(str(keys.get("move", "")))
    with_scribes = (game for game in ledger.games.values() if game.scribe_duties)
    if move == "restart-phase" and "game" not in keys and len(list(with_scribes)) > 1:
        from itlives.admin.moves.scribe import find_duties

        keys["game"] = find_duties(ledger, None).game.name
    if "game" in keys or move in ledger.edition.moves or move in ledger.game(None).move_types():
        return
    meant = games_meant_by(ledger, move)
    if meant[1:]:
        titles = join_words(game.title for game in meant)
        choices = join_words((f'"game={game.name}"' for game in meant), "or")
        raise CommandError(f"{titles} each have the Move {quoted(move)}. Add {choices}.")
    if meant:
        keys["game"] = meant[0].name


def find_move_type(ledger: Ledger, keys: Keys) -> MoveType:
    """Return the type that the keys `move` and `game` name. Raise `Refusal` if there is none."""
    move, game = normalize(str(keys["move"])), keys.get("game")
    if move == "found":
        return MoveType(
            move, ledger.edition.titles[move], FoundWithVotes, _never_judged, shelley_only=True
        )
    draft = Draft(1, move=move, game=None if game is None else str(game))
    return identify(ledger, draft, Entry(0, "", 0, "", 1, None, None))[1]


def find_model(ledger: Ledger, move_type: MoveType, keys: Keys) -> type[Move]:
    """Return the model of this type of Move, in the Subgame that `keys` names."""
    game = keys.get("game")
    return model_of(ledger.game(str(game) if game else None), move_type)


@contextmanager
def refusals_as_option_errors(seed: str, win: Sequence[str]) -> Iterator[None]:
    """Check --seed and --win, and report a refusal in the block as an error in an option.

    It is for `simulate` and `estimate`, whose options become the keys of Moves.
    """
    _check_utf8([seed, *win])
    if number := commas.find_ambiguous_number([*win], ("win",)):
        raise CommandError(f"--win: {commas.refusal(number).reason}")
    try:
        yield
    except Refusal as refusal:
        key = refusal.at[0] if refusal.at else "move"
        is_blank = refusal.reason.startswith("The value is missing")
        reason = "It is blank. Give it a value." if is_blank else refusal.reason
        subject = "No Round can be played" if key == "move" else f"--{key}"
        raise CommandError(f"{subject}: {reason}") from None


def _check_utf8(arguments: Sequence[str]) -> None:
    if not all(map(is_utf8, arguments)):
        raise CommandError("An argument is not UTF-8 text. Type it again.")


def _never_judged(_ledger: Ledger, _found: Found) -> Plan:
    raise AssertionError('The replay judges a "found" itself.')


def _parse_yaml(key: str, value: str) -> Node:
    """Parse a value as a line of a Move file, so that it gets the same refusals as in a file."""
    text = f"player: x\nmove: x\n{key}: {value}"
    draft = editions.newest().read("", text.encode()).drafts[0]
    if draft.error:
        raise draft.error
    return draft.keys[key]
