"""What to tell someone whose Move has an unknown name, or was sent to the wrong game."""

from collections.abc import Mapping

from itlives.core.decree import Decree
from itlives.core.landing import Draft
from itlives.core.ledger import Ledger
from itlives.core.move import Form, Move
from itlives.core.subgame import Subgame
from itlives.language.refusal import Refusal
from itlives.language.words import advice, nearest, quoted, series

_OF_THE_WRONG_GAME = (
    "unknown-key",
    "unknown-template",
    "no-such-card",
    "no-such-player",
    "not-in-game",
    "no-match",
)


def reason(ledger: Ledger, name: str, named: Subgame | None, forms: Mapping[str, Form]) -> str:
    """`named` is the game that the Move gave, if any, and `forms` are those that it could be."""
    for game in ledger.games.values():
        if name in game.forms():
            return f"{quoted(name)} is a Move of {game.title}. {_other_game(game, named)}"
    return f"There is no Move called {quoted(name)}. {_other_name(ledger, name, named, forms)}"


def decree_refusal(ledger: Ledger, draft: Draft, refusal: Refusal) -> Refusal:
    """The same refusal, with a reason that names the game if the decree is for another one."""
    if refusal.code in _OF_THE_WRONG_GAME:
        judged = ledger.game(draft.game)
        for game in ledger.games.values():
            if game is not judged and _is_for(game, judged, draft):
                reason = (
                    f"This decree seems to be for {game.title}, and {judged.title} can't play it. "
                    f'Give it the line "game: {game.name}".'
                )
                return Refusal(refusal.code, reason, *refusal.at)
    return refusal


def _is_for(game: Subgame, judged: Subgame, draft: Draft) -> bool:
    """It changes a figure that only that game has, or does something that that game accepts."""
    try:
        decree = game.decree_model.read(draft.keys)
        figures = {each.attribute for each in decree.adjustments()}
        if figures.difference(judged.names().kinds).intersection(game.names().kinds):
            return True
        own_keys = set(game.decree_model.keys_taken()).difference(Decree.keys_taken())
        return not own_keys.isdisjoint(draft.folded()) and bool(game.decree(decree))
    except Refusal:
        return False


def _other_game(game: Subgame, named: Subgame | None) -> str:
    """One who has named a game more likely has the wrong Move than the wrong game."""
    if named is None:
        return f'Give it the line "game: {game.name}".'
    own = {form.name: None for form in named.forms().values() if not form.shelleys}
    return f'In {named.title}, use {series(own, "or")}. Or write "game: {game.name}".'


def _other_name(ledger: Ledger, name: str, named: Subgame | None, forms: Mapping[str, Form]) -> str:
    first = forms.get(name.partition("-")[0])
    needed = first.model.keys_needed() if first else ()
    own_keys = [f'"{key}:"' for key in needed if key not in Move.keys_needed()]
    if first and own_keys:  # As in "move: attack bob".
        return f'Write "move: {first.name}", and {series(own_keys)} below it.'
    games = [named] if named else ledger.games.values()
    known = (form.name for game in games for form in game.forms().values())
    if longer := {quoted(each): None for each in known if each.startswith(f"{name}-")}:
        return f"Did you mean {series(longer, 'or')}?"
    # A mistyped title is answered with its Move's short name.
    match = nearest(name, forms)
    names = dict.fromkeys([*(form.name for form in forms.values()), "found"])
    return advice(forms[match].name if match else name, names)
