"""Messages for a Move that has an unknown name, or that was sent to the wrong game."""

from collections.abc import Iterator, Mapping

from itlives.ledger.decree import Decree
from itlives.ledger.entry import Entry
from itlives.ledger.landing import Draft
from itlives.ledger.move import Move, MoveType
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, nearest, quoted, suggest

_WRONG_GAME_CODES = (
    "unknown-key",
    "unknown-template",
    "no-such-card",
    "no-such-player",
    "not-in-game",
    "no-match",
)


def explain(
    ledger: Ledger, name: str, named_game: Subgame | None, move_types: Mapping[str, MoveType]
) -> str:
    """Return the reason for refusing a Move called `name`.

    `named_game` is the game in its `game:` key, if any. `move_types` are the Moves it could name.
    """
    if owners := [game for game in ledger.games.values() if name in game.move_types()]:
        titles = join_words(game.title for game in owners)
        return f"{quoted(name)} is a Move of {titles}. {_suggest_game(owners, named_game)}"
    fix = _suggest_name(ledger, name, named_game, move_types)
    return f"There is no Move called {quoted(name)}. {fix}"


def suggest_other_game(ledger: Ledger, draft: Draft, entry: Entry, refusal: Refusal) -> Refusal:
    """Return a Move's refusal, with a new reason if it seems to be meant for another game."""
    if entry.move == "decree":
        return _decree_refusal(ledger, draft, refusal)
    if refusal.code != "unknown-key" or draft.game or not entry.game or not entry.move:
        return refusal
    lines = [f'"game: {name}"' for name in _games_that_know_its_keys(ledger, draft, entry)]
    if not lines:
        return refusal
    reason = (
        f"{refusal.first_sentence} This is the {quoted(entry.move)} of {ledger.game(None).title}. "
        f"If you mean another, add the line {join_words(lines, 'or')}."
    )
    return Refusal(refusal.code, reason, *refusal.at)


def _games_that_know_its_keys(ledger: Ledger, draft: Draft, entry: Entry) -> Iterator[str]:
    """Yield the name of each other game with a Move of this name that has all the draft's keys."""
    for game in ledger.games.values():
        moves = ledger.edition.moves if game is ledger.legislature else game.move_types()
        other = moves.get(entry.move or "") if game.name != entry.game else None
        if other and draft.normalized_keys().keys() <= other.model.known_keys().keys():
            yield game.name


def _decree_refusal(ledger: Ledger, draft: Draft, refusal: Refusal) -> Refusal:
    if refusal.code in _WRONG_GAME_CODES:
        judged_by = ledger.game(draft.game)
        for game in ledger.games.values():
            if game is not judged_by and _seems_meant_for(game, judged_by, draft):
                reason = (
                    f"This decree seems to be for {game.title}, and {judged_by.title} can't "
                    f'play it. Give it the line "game: {game.name}".'
                )
                return Refusal(refusal.code, reason, *refusal.at)
    return refusal


def _seems_meant_for(game: Subgame, judged_by: Subgame, draft: Draft) -> bool:
    """Return whether a decree changes a number, or validly uses a key, that only `game` has."""
    try:
        decree = game.decree_model.read(draft.keys)
        figures = {adjustment.attribute for adjustment in decree.adjustments()}
        if figures.difference(judged_by.names().kinds).intersection(game.names().kinds):
            return True
        own_keys = set(game.decree_model.known_keys()).difference(Decree.known_keys())
        return not own_keys.isdisjoint(draft.normalized_keys()) and bool(game.decree(decree))
    except Refusal:
        return False


def _suggest_game(owners: list[Subgame], named_game: Subgame | None) -> str:
    """Return the fix. If the player named a game, the Move's name is the likelier mistake."""
    lines = join_words((f'"game: {game.name}"' for game in owners), "or")
    if named_game is None:
        return f"Give it the line {lines}."
    own = {
        move_type.name: None
        for move_type in named_game.move_types().values()
        if not move_type.shelley_only and not (move_type.command or "").startswith("scribe")
    }
    return f"In {named_game.title}, use {join_words(own, 'or')}. Or write {lines}."


def _suggest_name(
    ledger: Ledger, name: str, named_game: Subgame | None, move_types: Mapping[str, MoveType]
) -> str:
    by_first_word = move_types.get(name.partition("-")[0])
    required = by_first_word.model.required_keys() if by_first_word else ()
    own_keys = [f'"{key}:"' for key in required if key not in Move.required_keys()]
    if by_first_word and own_keys:  # As in "move: attack bob".
        return f'Write "move: {by_first_word.name}", and {join_words(own_keys)} below it.'
    games = [named_game] if named_game else ledger.games.values()
    known = (move_type.name for game in games for move_type in game.move_types().values())
    if longer := {quoted(other): None for other in known if other.startswith(f"{name}-")}:
        return f"Did you mean {join_words(longer, 'or')}?"
    # If the nearest spelling is a title, suggest that Move's short name.
    match = nearest(name, move_types)
    names = dict.fromkeys([*(move_type.name for move_type in move_types.values()), "found"])
    return suggest(move_types[match].name if match else name, names)
