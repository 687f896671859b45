"""Applying a Change's edits, which add, alter or retire piece templates."""

import re
from collections.abc import Sequence

from itlives.games.sourcery.pieces.catalogue import Catalogue
from itlives.games.sourcery.pieces.template import Template, read_template
from itlives.games.sourcery.pieces.wording import article
from itlives.rules import edits, limits
from itlives.rules.edits import Edit, Keys
from itlives.rules.effects import Verbs
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook.revisions import Revision
from itlives.rules.words import quoted, slug

_ARTICLE_KIND = "piece"
_NAME = re.compile(r"[a-z][a-z0-9'/]*(?:[ -][a-z0-9'/]+)*")


def apply_edits(old: Catalogue, written: Sequence[Node]) -> tuple[Catalogue, list[Revision]]:
    """Return the catalogue after the edits, and a revision for each piece that they touch.

    Raises a `Refusal` that points at the first bad edit.
    """
    pieces, compiled = dict(old.written["pieces"]), dict(old.templates)
    for index, node in enumerate(written):
        with within("edits", index):
            edit = edits.read_edit(node, [_ARTICLE_KIND], "add piece: glass cannon")
            name, keys = _apply_edit(pieces, edit, old.verbs)
            pieces[name], compiled[name] = keys, read_template(name, keys, old.verbs)
            _check_starters(old, compiled[name], edit)
    new = Catalogue({**old.written, "pieces": pieces}, old.verbs, compiled)
    changed = [name for name in compiled if compiled[name] is not old.templates.get(name)]
    return new, [_revision(old, new, name) for name in changed]


def _apply_edit(pieces: dict[str, Keys], edit: Edit, verbs: Verbs) -> tuple[str, Keys]:
    """Return the name of the edited piece, and its keys after the edit."""
    if edit.verb == "add":
        with within(edit.head):
            name = _parse_new_name(pieces, edit.name)
        return name, edits.merge_keys({}, edit.keys)
    name = edits.find({_ARTICLE_KIND: pieces}, edit)
    if edit.verb == "retire" and read_template(name, pieces[name], verbs).retired:
        reason = f"The {name} is retired already. Leave this edit out."
        raise Refusal("unknown-rule", reason, edit.head)
    keys = edit.keys if edit.verb == "alter" else {"retired": "yes"}
    return name, edits.merge_keys(pieces[name], keys)


def _parse_new_name(pieces: dict[str, Keys], written: str) -> str:
    name = written.replace("\u2019", "'")
    if not name.isascii() or not _NAME.fullmatch(name := name.lower()):
        fix = "Use words of a to z, digits and apostrophes, a letter first."
        raise Refusal("bad-value", f"{quoted(written)} can't be a piece's name. {fix}")
    if slug(name) in map(slug, pieces):
        reason = f'There is a piece {quoted(name)} already. Use "alter piece", or another name.'
        raise Refusal("name-taken", reason)
    if len(pieces) >= limits.ARTICLES:
        raise Refusal("too-long", "The rulebook is full. Alter an existing piece instead.")
    return name


def _check_starters(old: Catalogue, template: Template, edit: Edit) -> None:
    """Refuse an edit that makes a starter deck illegal, since newcomers rely on those decks."""
    for name, starter in old.starters.items():
        if template.name in starter.cards and (
            template.retired
            or template.level > 1
            or old.templates[template.name].kind == "generator" != template.kind
        ):
            reason = (
                f'The starter deck "{name}" could no longer be chosen. Alter the piece in '
                "another way, such as its cost."
            )
            raise Refusal("fixed-rule", reason, edit.head)


def _revision(old: Catalogue, new: Catalogue, name: str) -> Revision:
    after = article(new.templates[name], new.written["pieces"][name])
    if name not in old.templates:
        return Revision("added", None, after)
    is_retired = new.templates[name].retired > old.templates[name].retired
    before = article(old.templates[name], old.written["pieces"][name])
    return Revision("retired" if is_retired else "altered", before, after)
