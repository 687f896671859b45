"""Undoing what a Change did to the written rulebook."""

from collections.abc import Iterable

from itlives.rules.edits import Keys
from itlives.rules.rulebook.revisions import Revision
from itlives.rules.rulebook.rulebook import Rulebook, Written


def changed_keys(revision: Revision) -> set[str]:
    """Return the keys of its article to which a revision gave another value."""
    before, after = _sides(revision)
    return {key for key in {*before, *after} if before.get(key) != after.get(key)}


def overlaps(earlier: Revision, later: Revision) -> bool:
    """Return whether `later` changed what `earlier` wrote."""
    if earlier.article.label != later.article.label or not changed_keys(earlier):
        return False
    is_whole = not (earlier.before and earlier.after and later.after)
    return bool(changed_keys(later) if is_whole else changed_keys(earlier) & changed_keys(later))


def undone(rulebook: Rulebook, standard: Rulebook, revisions: Iterable[Revision]) -> Written:
    """Return the articles with these revisions undone. No later revision may overlap them."""
    written = {kind: dict(section) for kind, section in rulebook.written.items()}
    for revision in revisions:
        kind, name = revision.article.label
        if revision.before is None:
            written[kind].pop(name, None)
        elif revision.after is None:
            # The order decides which effects play first, so a standard article gets its old place.
            section = {**written[kind], name: revision.before.written}
            order = {**standard.written[kind], **section}
            written[kind] = {other: section[other] for other in order if other in section}
        elif name in written[kind]:
            changed, before = changed_keys(revision), revision.before.written
            kept = {key: value for key, value in written[kind][name].items() if key not in changed}
            written[kind][name] = kept | {key: before[key] for key in before if key in changed}
    return written


def _sides(revision: Revision) -> tuple[Keys, Keys]:
    before, after = revision.before, revision.after
    return before.written if before else {}, after.written if after else {}
