"""The calls of the editor for Changes, Powers and decks.

Each takes the `box` that it edits: its `key`, its `text`, a Move `file` that holds that text, and
the `values` of the form's other fields.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, TypedDict

from itlives.browser.editor import suggestions, trees
from itlives.browser.editor.change import ChangeEditor
from itlives.browser.editor.deck import DeckEditor
from itlives.browser.editor.document import Fault
from itlives.browser.editor.power import PowerEditor
from itlives.browser.editor.shapes import Entries, Items, Variants
from itlives.browser.editor.subject import Recipe, Subject
from itlives.browser.editor.trees import Action, NoSuchFieldError, Path
from itlives.browser.session import Session

_SUBJECTS = {ChangeEditor.key: ChangeEditor, PowerEditor.key: PowerEditor}
_DECK = "cards"


class Box(TypedDict):
    key: str
    text: str
    file: str
    values: Mapping[str, Any]


def show(session: Session, box: Box, with_fields: bool) -> dict[str, Any]:
    """Return the fault, the words for each place, and if asked the HTML of the fields.

    A text that the fields can't show is `unreadable`, and must be corrected as it is.
    """
    if box["key"] == _DECK:
        deck = _deck(session, box)
        if deck.unreadable:
            return _shown(deck.unreadable, unreadable=True)
        return _shown(deck.fault, fields=session.render("editor/deck.html", "fields", deck))
    subject = _subject(session, box)
    if fault := subject.document.unreadable:
        return _shown(fault, unreadable=True)
    fault, words = subject.judge()
    return _shown(
        fault,
        words={place: session.render(subject.template, "words", it) for place, it in words.items()},
        fields=session.render(subject.template, "fields", subject, trees) if with_fields else None,
    )


def change(session: Session, box: Box, actions: Sequence[Action]) -> dict[str, str]:
    """Return the form's values that these actions change. An unreadable text is never changed."""
    if box["key"] == _DECK:
        deck = _deck(session, box)
        for action in actions:
            deck.act(action)
        return {} if deck.unreadable else {_DECK: deck.text, "deck": deck.deck}
    subject = _subject(session, box)
    if subject.document.unreadable:
        return {}
    with suppress(NoSuchFieldError):
        for action in actions:
            subject.act(action)
        return {subject.key: subject.text, **subject.filled}
    return {}


def suggest(session: Session, box: Box, path: Path, before: str = "", after: str = "") -> str:
    """Return the HTML of what can go into a field, or be added to a list or a mapping."""
    subject, template = _subject(session, box), "editor/suggestions.html"
    try:
        _, shape = trees.find(*subject.part_at(path))
        if isinstance(shape, Items) and isinstance(shape.item, Variants):
            return session.render(template, "items", path, suggestions.kinds_of_item(shape.item))
        names = suggestions.names_for(subject, path, before, after)
    except NoSuchFieldError:
        return ""
    return session.render(template, "keys" if isinstance(shape, Entries) else "names", path, names)


def recipes(session: Session, box: Box, known: Sequence[Recipe]) -> str:
    """Return the HTML of the recipes that fit today's rules."""
    fitting = _subject(session, box).fitting(known)
    return session.render("editor/suggestions.html", "recipes", fitting)


def _subject(session: Session, box: Box) -> Subject:
    return _SUBJECTS[box["key"]](session.now, box["file"], box["values"])


def _deck(session: Session, box: Box) -> DeckEditor:
    return DeckEditor(session.now, session.login, box["text"], box["values"])


def _shown(fault: Fault | None, **rest: object) -> dict[str, Any]:
    nothing = {"unreadable": False, "words": {}, "fields": None}
    return {"fault": fault._asdict() if fault else None, **nothing, **rest}
