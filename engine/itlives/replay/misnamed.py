"""What to tell someone whose Move has a name that its game does not know."""

from collections.abc import Mapping

from itlives.core.ledger import Ledger
from itlives.core.move import Form, Move
from itlives.core.subgame import Subgame
from itlives.language.words import advice, nearest, quoted, series


def reason(ledger: Ledger, name: str, named: Subgame | None, forms: Mapping[str, Form]) -> str:
    """`named` is the game that the Move gave, if any, and `forms` are those that it could be."""
    for game in ledger.games.values():
        if name in game.forms():
            return f"{quoted(name)} is a Move of {game.title}. {_other_game(game, named)}"
    return f"There is no Move called {quoted(name)}. {_other_name(ledger, name, named, forms)}"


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
