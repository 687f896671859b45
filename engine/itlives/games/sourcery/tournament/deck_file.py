"""A deck as a file to download, edit and upload."""

import json
from collections.abc import Iterator

from itlives.games.sourcery.pieces.programs import PREFERENCES
from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.tournament.decks import written_cards
from itlives.games.sourcery.tournament.hall import Entrant, Hall
from itlives.language.words import series


def deck_file(hall: Hall, entrant: Entrant) -> str:
    """It is a Move that would change nothing."""
    return "".join(f"{line}\n" for line in _lines(hall, entrant))


def _lines(hall: Hall, entrant: Entrant) -> Iterator[str]:
    yield '# Edit this, and then sign and send it with "itlives deck upload FILE".'
    yield from (f"player: {json.dumps(entrant.login)}", "game: sourcery", "move: upload-deck")
    yield "cards:"
    yield from (f"  - {line}" for line in written_cards(entrant.deck))
    yield from (f"  # - {line}    # spare" for line in written_cards(entrant.spares))
    templates = [hall.catalogue.templates[name] for name in entrant.owned]
    notes = [note for template in templates for note in _notes(template)]
    yield from ["# What can be set:", *notes] if notes else ()
    if entrant.program:
        yield "program:"
    else:
        yield from ("# program:", "#   - piece: small mirror", "#     when: power < this.defense")
    for setting in entrant.program:
        for place, (key, value) in enumerate(setting.written.items()):
            yield f"  {' ' if place else '-'} {key}: {json.dumps(value)}"


def _notes(template: Template) -> Iterator[str]:
    if template.modes:
        yield f"#   {template.name}: mode ({series(template.modes, 'or')})"
    for name, form, *_ in template.triggers if template.kind != "generator" else ():
        target = f", target ({series(PREFERENCES, 'or')})" if form.target else ""
        yield f"#   {template.name}, trigger {name} (on {form.on}): when{target}"
