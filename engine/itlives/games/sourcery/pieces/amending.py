"""A Change's edits to the templates."""

import re
from collections.abc import Sequence

from itlives.core.articles import Revision
from itlives.games.sourcery.pieces.catalogue import Catalogue
from itlives.games.sourcery.pieces.template import Template, read_template
from itlives.games.sourcery.pieces.wording import article
from itlives.language import edits, limits
from itlives.language.edits import Edit, Keys
from itlives.language.effects import Verbs
from itlives.language.model import Node
from itlives.language.refusal import Refusal, within
from itlives.language.words import quoted, slug

_KIND = "piece"
_NAME = re.compile(r"[a-z][a-z0-9'/]*(?:[ -][a-z0-9'/]+)*")


def amended(old: Catalogue, written: Sequence[Node]) -> tuple[Catalogue, list[Revision]]:
    pieces, read = dict(old.written["pieces"]), dict(old.templates)
    for place, node in enumerate(written):
        with within("edits", place):
            edit = edits.read_edit(node, [_KIND], "add piece: glass cannon")
            name, keys = _edited(pieces, edit, old.verbs)
            pieces[name], read[name] = keys, read_template(name, keys, old.verbs)
            _check_starters(old, read[name], edit)
    new = Catalogue({**old.written, "pieces": pieces}, old.verbs, read)
    touched = [name for name in read if read[name] is not old.templates.get(name)]
    return new, [_revision(old, new, name) for name in touched]


def _edited(pieces: dict[str, Keys], edit: Edit, verbs: Verbs) -> tuple[str, Keys]:
    if edit.verb == "add":
        with within(edit.head):
            name = _new_name(pieces, edit.name)
        return name, edits.altered({}, edit.keys)
    name = edits.find({_KIND: pieces}, edit)
    if edit.verb == "retire" and read_template(name, pieces[name], verbs).retired:
        reason = f"The {name} is retired already. Leave this edit out."
        raise Refusal("unknown-rule", reason, edit.head)
    keys = edit.keys if edit.verb == "alter" else {"retired": "yes"}
    return name, edits.altered(pieces[name], keys)


def _new_name(pieces: dict[str, Keys], written: str) -> str:
    name = written.replace("\u2019", "'")
    if not name.isascii() or not _NAME.fullmatch(name := name.lower()):
        fix = "Use words of a to z, digits and apostrophes, a letter first."
        raise Refusal("bad-value", f"{quoted(written)} can't be a piece's name. {fix}")
    if slug(name) in map(slug, pieces):
        reason = f'There is a piece {quoted(name)} already. Use "alter piece", or another name.'
        raise Refusal("name-taken", reason)
    if len(pieces) >= limits.ARTICLES:
        raise Refusal("too-long", "The rulebook has room for no other piece. Alter one.")
    return name


def _check_starters(old: Catalogue, template: Template, edit: Edit) -> None:
    """A newcomer must always be able to choose one."""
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
