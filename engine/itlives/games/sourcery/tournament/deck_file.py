"""Writing a player's deck as a file that they can download, edit and upload."""

import json
from collections.abc import Iterator

from itlives.games.sourcery.entrant import Entrant
from itlives.games.sourcery.pieces.programs import PREFERENCES
from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.rulebook.rulebook import card_lines
from itlives.games.sourcery.state import SourceryState
from itlives.rules.words import join_words


def deck_file(game: SourceryState, entrant: Entrant) -> str:
    """Return the deck as an `upload-deck` Move, with comments on what can be set."""
    return "".join(f"{line}\n" for line in _lines(game, entrant))


def _lines(game: SourceryState, entrant: Entrant) -> Iterator[str]:
    yield '# Edit this, and then sign and send it with "itlives deck upload FILE".'
    yield from (f"player: {json.dumps(entrant.login)}", "game: sourcery", "move: upload-deck")
    yield "cards:"
    yield from (f"  - {line}" for line in card_lines(entrant.deck))
    yield from (f"  # - {line}    # spare" for line in card_lines(entrant.spares))
    templates = [game.rulebook.templates[name] for name in entrant.owned]
    notes = [note for template in templates for note in _notes(template)]
    yield from ["# What can be set:", *notes] if notes else ()
    if entrant.program:
        yield "program:"
    else:
        yield from ("# program:", "#   - piece: small mirror", "#     when: power < this.defense")
    for setting in entrant.program:
        for index, (key, value) in enumerate(setting.written.items()):
            yield f"  {' ' if index else '-'} {key}: {json.dumps(value)}"


def _notes(template: Template) -> Iterator[str]:
    """Yield comment lines that list what the owner of this card can set."""
    if template.modes:
        yield f"#   {template.name}: mode ({join_words(template.modes, 'or')})"
    for name, spec, *_ in template.triggers if template.kind != "generator" else ():
        target = f", target ({join_words(PREFERENCES, 'or')})" if spec.target else ""
        yield f"#   {template.name}, trigger {name} (on {spec.on}): when{target}"
